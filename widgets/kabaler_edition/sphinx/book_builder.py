"""The builder of the books. It writes the EPUB, and leaves the same pages as an outline for the PDF."""

from __future__ import annotations

import json
import posixpath
from collections.abc import Set
from html import escape
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.builders.epub3 import Epub3Builder

from kabaler_edition.export import BUILDER, COVER, OUTLINE
from kabaler_edition.export.books import SUBTITLE
from kabaler_edition.export.citations import EDITION, site_address
from kabaler_edition.export.citations.formats import reference
from kabaler_edition.sphinx.selection import built_entries
from kabaler_edition.text.language import local, message, words
from kabaler_edition.text.targets import docname_of, entry_at

# The navigation files take the title page to be the root document.
TITLE_PAGE = "index"
BEFORE = ("about/introduction", "front/title-page", "front/contents")
ESSAYS = ("about/where-her-games-came-from", "about/was-stang-right")
AFTER = (*ESSAYS, "about/note-on-the-text", "about/glossary", "about/bibliography", "about/rights")
# Classes of what serves the site alone.
WEB_ONLY = {"web-only", "entry-cards", "toctree-wrapper", "needs-script"}
# Sphinx declares only the book's own.
OTHER_LANGUAGES = ("no", "de")
ACCESSIBILITY = {
    "accessMode": ("textual", "visual"),
    "accessModeSufficient": ("textual,visual",),
    "accessibilityFeature": ("alternativeText", "readingOrder", "structuralNavigation", "tableOfContents"),
    "accessibilityHazard": ("none",),
}
ACCESSIBILITY_SUMMARY = message(
    "The text reflows, and each passage is marked with its language. The rules say in words how each game is "
    "laid out. A figure has a short name and a caption, but its cards are not listed."
)


class BookBuilder(Epub3Builder):
    name = BUILDER
    # So that Sphinx turns each figure into a file.
    supported_data_uri_images = False

    def init(self) -> None:
        super().init()
        self.config.epub_cover = (COVER, "cover.html")
        # Sphinx then takes the contents from `get_toc`, and not from the front page.
        self.config.epub_tocscope = "includehidden"
        self.config.epub_description = words("Patiences and card tricks, in Norwegian and English.")
        self.config.epub_publisher = words("The playable edition of Kabaler og kortkunster")
        self.config.epub_contributor = words("A language model (corrections, translation and notes)")
        self.config.epub_copyright = words("CC BY 4.0 for the edition. No right is claimed in the source texts.")
        if self.config.language != "en":
            self.config.epub_identifier = self.config.epub_uid = f"{self.config.epub_uid}-{self.config.language}"
        self.guide_titles = {"toc": words("Contents"), "cover": words("Cover")}
        self.outlines: dict[str, Any] = {}
        self.pages = [*BEFORE]
        for entry in built_entries(self.config):
            self.pages += [page for page in (f"{entry.chapter}/index", docname_of(entry)) if page not in self.pages]
        self.pages += AFTER

    def get_theme_config(self) -> tuple[str, dict[str, str | int | bool]]:
        return BUILDER, {}

    def write_documents(self, docnames: Set[str]) -> None:
        super().write_documents(set(self.pages))

    def write_doc_serialized(self, docname: str, doctree: nodes.document) -> None:
        for node in list(doctree.findall(nodes.Element)):
            if isinstance(node, nodes.raw) or WEB_ONLY & set(node["classes"]) or self._needless(node):
                node.parent.remove(node)
        for link in list(doctree.findall(nodes.reference)):
            target = _target(docname, link)
            if "://" not in target and target.partition("#")[0] not in self.pages:
                link.parent.replace(link, link.children)
        self.outlines[docname] = self._outline(docname, doctree)
        super().write_doc_serialized(docname, doctree)

    def _needless(self, node: nodes.Element) -> bool:
        """In the Norwegian book her text stands alone."""
        return {"english", "language-en"} <= set(node["classes"]) and self.config.language == "nb"

    def gen_additional_pages(self) -> None:
        self.globalcontext |= self._imprint()
        self.handle_page(TITLE_PAGE, {"title": self.config.project}, "title.html")

    def get_toc(self) -> None:
        titles = {TITLE_PAGE: self.config.project} | {page: self.env.titles[page].astext() for page in self.pages}
        self.refnodes = [
            {"level": 2 if entry_at(page) else 1, "refuri": page + self.out_suffix, "text": escape(title)}
            for page, title in titles.items()
        ]

    def build_content(self) -> None:
        """Sphinx's template of the package has no place for these."""
        super().build_content()
        added = [f"<dc:language>{language}</dc:language>" for language in OTHER_LANGUAGES]
        described = ACCESSIBILITY | {"accessibilitySummary": (local(ACCESSIBILITY_SUMMARY),)}
        added += [f'<meta property="schema:{key}">{one}</meta>' for key, many in described.items() for one in many]
        package = self.outdir / "content.opf"
        text = package.read_text(encoding="utf-8").replace("</metadata>", "\n".join([*added, "</metadata>"]))
        package.write_text(
            text.replace(f'href="{COVER}"', f'href="{COVER}" properties="cover-image"'), encoding="utf-8"
        )

    def handle_finish(self) -> None:
        super().handle_finish()
        pages = [{"name": page, "entry": bool(entry_at(page)), "tree": self.outlines[page]} for page in self.pages]
        (self.outdir / OUTLINE).write_text(json.dumps({**self._imprint(), "pages": pages}), encoding="utf-8")

    def _imprint(self) -> dict[str, str]:
        return {
            "language": self.config.language,
            "subtitle": local(SUBTITLE),
            "holds": words(
                "The corrected Norwegian text with an English translation, figures, rules and commentary, "
                "and two banking games from Pierer’s Universal-Lexikon"
            ),
            "edition": words("Playable edition, version {version}", version=self.config.version),
            "citation": reference(EDITION),
            "site": site_address(self.config.html_baseurl),
            "made": words(
                "The corrections, translation and notes are model-made, without sight of the printed pages. "
                "They are licensed under CC BY 4.0."
            ),
            "numbers": words("Page numbers in red brackets, and those that the notes give, are the original’s."),
            "type": words("Set with Typst in EB Garamond."),
            "contents": words("Contents"),
        }

    def _outline(self, docname: str, node: nodes.Node) -> Any:
        """The tree as plain data, so that none of the book's words is ever read as Typst markup."""
        if not isinstance(node, nodes.Element):
            return node.astext().replace("\n", " ")
        outline = {
            "tag": node.tagname,
            "classes": node["classes"],
            "ids": [f"{docname}#{anchor}" for anchor in node["ids"]],
            "children": [self._outline(docname, child) for child in node.children],
        }
        if isinstance(node, nodes.reference):
            outline["target"] = _target(docname, node)
        elif isinstance(node, nodes.image):
            outline |= {"svg": Path(self.srcdir, node["uri"]).read_text(encoding="utf-8"), "alt": node.get("alt", "")}
        elif isinstance(node, nodes.enumerated_list):
            outline["start"] = node.get("start", 1)
        elif isinstance(node, nodes.entry):
            outline["span"] = node.get("morecols", 0) + 1
        elif isinstance(node, nodes.colspec):
            outline["width"] = float(node["colwidth"])
        return outline


def _target(docname: str, link: nodes.reference) -> str:
    """An outside address as it is; else the page's docname, with `#anchor` if there is one."""
    address: str = link.get("refuri", f"#{link.get('refid', '')}")
    if "://" in address:
        return address
    file, _, anchor = address.partition("#")
    page = posixpath.normpath(posixpath.join(posixpath.dirname(docname), file)) if file else docname
    return f"{page.removesuffix('.xhtml')}#{anchor}".removesuffix("#")
