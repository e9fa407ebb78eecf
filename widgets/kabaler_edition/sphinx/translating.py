"""What Sphinx's own gettext machinery needs added: prose that is no paragraph, and a fault for what is missing."""

from __future__ import annotations

import shutil
from pathlib import Path
from textwrap import shorten
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.transforms import SphinxTransform
from sphinx.util import logging
from sphinx.util.nodes import extract_messages

from kabaler_edition.text import TextError
from kabaler_edition.text.catalogues import ADVICE, faults, norwegian, path_of
from kabaler_edition.text.compiling import engine_faults
from kabaler_edition.text.extraction import EXTRACTORS
from kabaler_edition.text.language import ASKED, LANGUAGE
from kabaler_edition.text.targets import entry_at

logger = logging.getLogger(__name__)

DOMAIN = "book"
# A line number that sorts such prose after the page's paragraphs.
AFTER_THE_PAGE = 10_000


def configure(app: Sphinx, config: Config) -> None:
    """Sphinx compiles a catalogue where it lies, and an installed book may not be written to. So it gets a copy."""
    LANGUAGE.set(config.language)
    try:
        norwegian(DOMAIN)
    except TextError as error:
        raise SystemExit(f"kabaler: {error}") from None
    if config.language == "nb":
        folder = Path(app.doctreedir, "locale")
        (folder / "nb" / "LC_MESSAGES").mkdir(parents=True, exist_ok=True)
        shutil.copy2(path_of(DOMAIN), folder / "nb" / "LC_MESSAGES")
        config.locale_dirs = [str(folder)]


def check_interface(app: Sphinx) -> None:
    if app.config.language == "nb" and app.builder.name == "html":
        found = [fault for domain, extract in EXTRACTORS.items() for fault in faults(domain, extract())]
        for fault in (*found, *engine_faults()):
            place = f"{fault.path}:{fault.line or 1}"
            logger.warning("%s", fault.message, location=place, type="kabaler", subtype="nb")


def begin_page(app: Sphinx, docname: str, source: list[str]) -> None:
    ASKED.clear()


class MarkUntranslatable(SphinxTransform):
    """Her titles stay as they are, and what a directive has generated is in the page's language already."""

    # Before Sphinx gives a node without a source its own words for one.
    default_priority = 5

    def apply(self, **kwargs: Any) -> None:
        if entry_at(self.env.docname) and (title := self.document.next_node(nodes.title)):
            title["translatable"] = False
        for node in self.document.findall(nodes.TextElement):
            # sphinx-design keeps no source for a card's title.
            if node.parent.get("design_component") == "card-title":
                node.rawsource = node.astext()
            # A field is front matter, of which `prose` asks for what the page shows.
            if isinstance(node, nodes.field_name) or (not node.rawsource and not isinstance(node, nodes.Inline)):
                node["translatable"] = False


class CheckTranslated(SphinxTransform):
    # Just after Sphinx has translated.
    default_priority = 21

    def apply(self, **kwargs: Any) -> None:
        for node, english in extract_messages(self.document) if self.config.language == "nb" else ():
            done = node.get("translated") or isinstance(node, nodes.image)
            if not done and norwegian(DOMAIN).get((None, english)) != english:
                _report(english, node)
                self.env.note_reread()


def finish_page(app: Sphinx, tree: nodes.document) -> None:
    """The prose that the page asked for is handed to the gettext builder as paragraphs, or checked."""
    if app.builder.name == "gettext":
        # The drawings are generated, and named from interface.po.
        for image in tree.findall(nodes.image):
            image["alt"] = ""
    for english in ASKED:
        if app.builder.name == "gettext":
            tree += nodes.paragraph(english, english)
            tree[-1].source, tree[-1].line = tree["source"], AFTER_THE_PAGE
        elif app.config.language == "nb" and (None, english) not in norwegian(DOMAIN):
            _report(english, (app.env.docname, 1))
            app.env.note_reread()


def _report(english: str, place: nodes.Node | tuple[str, int]) -> None:
    known = (None, english) in norwegian(DOMAIN)
    fault = "is not one paragraph. Mend it in" if known else f"is missing or outdated. {ADVICE}"
    words = f"the Norwegian for {shorten(english, 60, placeholder=' …')!r} {fault} {DOMAIN}.po"
    logger.warning("%s", words, location=place, type="kabaler", subtype="nb")
