"""Each page's metadata for Zotero, and the citations that its Cite buttons fetch."""

from __future__ import annotations

from html import escape
from textwrap import shorten
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from kabaler.catalogue import ENTRIES
from kabaler_edition.export.citations import EDITION, FORMATS, Subject, site_address, subjects_in
from kabaler_edition.export.citations.formats import MIXED, reference
from kabaler_edition.export.citations.model import YEAR
from kabaler_edition.export.citations.subjects import OWN_READINGS, set_of_readings, typeset
from kabaler_edition.export.files import write_json
from kabaler_edition.sphinx.directives import text_to_write
from kabaler_edition.sphinx.markup import paragraph, root_from, web
from kabaler_edition.text import Document
from kabaler_edition.text.language import local

# The page fills these in: its own address where no base URL is set, and the readings that the reader chooses.
OWN_ADDRESS, CHOSEN_IDS, CHOSEN_NAMES = "<site>/", "<ids>", "<names>"


class EditionCitation(SphinxDirective):
    def run(self) -> list[nodes.Node]:
        return [web(paragraph("citation-text", reference(EDITION)), "p", data_citable="edition")]


def add_citations(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: nodes.document | None) -> None:
    if tree is None or not (document := text_to_write(app, page)):
        return
    site = site_address(app.config.html_baseurl)
    file = f"_static/citations/{document.slug if document.slug in ENTRIES else page}.json"
    write_json(app.outdir / file, _by_anchor(document, site or OWN_ADDRESS))
    tags = {**metadata(next(subjects_in(document)), site), "kabaler-citations": root_from(page) + file}
    lines = ['<link rel="schema.DC" href="http://purl.org/dc/elements/1.1/">']
    lines += [f'<meta name="{name}" content="{escape(value)}">' for name, value in tags.items() if value]
    context["head_metadata"] = context.get("head_metadata", "") + "".join(f"\n{line}" for line in lines)


def _by_anchor(document: Document, site: str) -> dict[str, object]:
    def citation(subject: Subject) -> dict[str, object]:
        formats = {name: write(subject, site) for name, write in FORMATS.items()}
        opening = shorten(subject.words, 60, placeholder=" …")
        return {"name": subject.name, "within": subject.within, "opening": opening, "formats": formats}

    found: dict[str, object] = {
        subject.path.partition("#")[2] or ("page" if subject.kind == "page" else subject.name): citation(subject)
        for subject in (EDITION, *subjects_in(document))
    }
    entry = ENTRIES.get(document.slug)
    if entry and len(entry.choices) > 1:
        choices = [
            [
                {"id": r.id, "name": {"en": typeset(r.en), "nb": r.nb}, "default": r.id == choice.default}
                for r in choice.readings
            ]
            for choice in entry.choices
        ]
        blank = citation(set_of_readings(document, CHOSEN_IDS, CHOSEN_NAMES))
        found["readings"] = {**blank, "choices": choices, "unchanged": local(OWN_READINGS)}
    return found


def metadata(subject: Subject, site: str) -> dict[str, str]:
    """The tags that Zotero's Embedded Metadata translator reads. Without a base URL it takes the page's address.

    `citation_book_title` makes a section of a book, whatever else is said, and `og:type` a web page.
    """
    work, common = subject.work, {"citation_title": subject.title, "citation_public_url": site and site + subject.path}
    if subject.editorial:
        return common | {
            "og:type": "website",
            "og:site_name": subject.container,
            "citation_date": str(YEAR),
            "citation_language": MIXED,
        }
    return common | {
        "citation_author": ", ".join(work.author or ()),
        "citation_book_title": work.title,
        "citation_publisher": work.publisher,
        "eprints.place_of_pub": work.place,
        "citation_firstpage": str(subject.pages[0]),
        "citation_lastpage": "".join(map(str, subject.pages[1:])),
        "citation_language": work.language,
        "DC.date": work.date(),
        "prism.edition": work.edition_in_full,
    }
