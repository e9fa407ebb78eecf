"""The bibliography's items: in the page's language, each under its short name and with its anchor."""

from __future__ import annotations

import re
from pathlib import Path

from docutils import nodes
from pybtex.database import Entry, parse_file
from pybtex.style import FormattedEntry
from pybtex.style.formatting.unsrt import Style
from sphinx.application import Sphinx

from kabaler_edition.sphinx.markup import instead, span
from kabaler_edition.text import TextError, bibliography
from kabaler_edition.text.language import prose, writing

# The fields that the editor has worded. A title is so if the work's own was not seen.
WORDED = ("title", "howpublished", "edition", "note")


class Translated(Style):  # type: ignore[misc]
    def format_entry(self, label: str, entry: Entry, bib_data: object = None) -> FormattedEntry:
        own = Entry(entry.type, {**entry.fields, **_worded(entry)}, entry.persons)
        own.key = entry.key
        return super().format_entry(label, own, bib_data)

    def format_edition(self, entry: Entry) -> str:
        return str(entry.fields.get("edition", ""))


def ask_for_prose(app: Sphinx, tree: nodes.document) -> None:
    """The items are set when the page is written, which is too late for the catalogue."""
    if app.env.docname == bibliography.PAGE and _works(app):
        for entry in parse_file(app.srcdir / "about" / "sources.bib", encoding="utf-8").entries.values():
            _worded(entry)


def label_items(app: Sphinx, tree: nodes.document, docname: str) -> None:
    """Begin each item with the short name that the entries call it by, give it its anchor, and sort by the names."""
    works = _works(app) if docname == bibliography.PAGE else {}
    for listed in tree.findall(nodes.bullet_list) if works else ():
        listed["classes"].append("bibliography")
        for item in listed.findall(nodes.list_item):
            # The id is `bibtex_cite_id` of conf.py.
            work = works[item["ids"][0].partition("-")[2]]
            item["ids"] = [work.anchor]
            _mark_title(item, work)
            next(item.findall(nodes.paragraph))[:0] = [nodes.strong("", work.label), instead(span("", ": "), " ")]
        listed.children.sort(key=lambda item: item.astext().lower().lstrip("“").removeprefix("the ").removeprefix("a "))


def _works(app: Sphinx) -> dict[str, bibliography.Work]:
    try:
        return bibliography.read_bibliography(Path(app.srcdir))
    except TextError:
        return {}  # Reported when the page was read.


def _worded(entry: Entry) -> dict[str, str]:
    """Braces keep a title's capitals, and are no concern of the translation's."""
    fields = {name: entry.fields[name] for name in WORDED if name in entry.fields}
    fields["title"] = fields["title"].strip("{}")
    if "edition" in fields:
        fields["edition"] = f"{fields['edition'].lower()} edition"
    if entry.fields.get("year") == "n.d.":
        fields["year"] = "n.d."
    worded = {name: prose(text) for name, text in fields.items()}
    return worded | {"title": f"{{{worded['title']}}}"}


def _mark_title(item: nodes.Element, work: bibliography.Work) -> None:
    """A title whose words the translation has changed is a description, in the page's language."""
    with writing("nb"):
        described = re.findall(r"\w+", prose(work.title)) != re.findall(r"\w+", work.title)
    if not described and (text := next((text for text in item.findall(nodes.Text) if work.title in text), None)):
        before, _, after = text.partition(work.title)
        text.parent.replace(
            text, [nodes.Text(before), span(f"language-{work.language}", work.title), nodes.Text(after)]
        )
