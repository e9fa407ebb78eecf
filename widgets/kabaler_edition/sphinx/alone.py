"""embed/SLUG.html: an entry's table alone, for a frame on any page."""

from __future__ import annotations

from collections.abc import Iterable
from html import escape
from pathlib import Path

from docutils import nodes
from docutils.frontend import get_default_settings
from docutils.utils import new_document
from docutils.writers.html5_polyglot import Writer
from jinja2 import Environment, FileSystemLoader
from sphinx.addnodes import pending_xref
from sphinx.builders import Builder

import kabaler
from kabaler.catalogue import Entry
from kabaler_edition.assets.drawing import sprite
from kabaler_edition.sphinx.entry.rules import rules_section
from kabaler_edition.sphinx.markup import as_html
from kabaler_edition.sphinx.translator import Translator
from kabaler_edition.sphinx.widget import widget_html
from kabaler_edition.text import Document, read_entry
from kabaler_edition.text.examples import read_example
from kabaler_edition.text.language import FOLDERS, LANGUAGE, message
from kabaler_edition.text.targets import docname_of
from kabaler_edition.text.translation import translated_into, translation_of

FOLDER = "embed"


def write_tables(
    root: Path, entries: Iterable[Entry], edition: str, languages: Iterable[str], builder: Builder
) -> None:
    """In the language that is being written, whose folder `root` is. The site must also get the assets.

    `edition` is the book's address in that language as seen from these pages, or empty.
    """
    template = Environment(loader=FileSystemLoader(Path(__file__).with_name("theme"))).get_template("alone.html")
    (root / FOLDER).mkdir(parents=True, exist_ok=True)
    site = "../" * (1 + FOLDERS[LANGUAGE.get()].count("/"))
    twins = next((f"{site}{FOLDERS[other]}{FOLDER}/" for other in languages if other != LANGUAGE.get()), "")
    for entry in entries:
        document = read_entry(entry.slug)
        page = template.render(
            entry=entry,
            edition=edition,
            language=LANGUAGE.get(),
            site=site,
            twin=twins and f"{twins}{entry.slug}.html",
            page=f"{docname_of(entry)}.html",
            version=kabaler.__version__,
            words=lambda english, **markup: as_html(message(english)).format(**markup),
            sprite=sprite(),
            widget=widget_html(entry.slug, read_example(document)),
            rules=_rules(entry, document, builder),
            text=_sentences(document),
        )
        (root / FOLDER / f"{entry.slug}.html").write_text(page, encoding="utf-8")


def _rules(entry: Entry, document: Document, builder: Builder) -> str:
    """As the entry has them, without its figure and its tools. Only a link to the entry's own text stays a link."""
    tree = new_document(entry.slug, get_default_settings(Writer))
    parts = rules_section(entry).findall(nodes.Element)
    rules = next(part for part in parts if "data-rules" in part.get("web_attributes", ()))
    rules["web_after"] = ""
    rules[:] = [part for part in rules.children if not isinstance(part, nodes.figure)]
    tree += rules
    anchors = {*document.sentences, *(passage.id for passage in document.passages)}
    for link in list(tree.findall(pending_xref)):
        passage, dot, numbers = link["reftarget"].partition(".")
        anchor = passage + dot + numbers.partition("-")[0]
        own = nodes.reference("", "", *link.children, refid=anchor, classes=["cite"]) if anchor in anchors else None
        link.replace_self(own or link.children)
    translator = Translator(tree, builder)
    rules.walkabout(translator)
    return "".join(translator.body)


def _sentences(document: Document) -> str:
    """What a refusal or a rule may quote."""
    parts, into = [], translated_into(document.language)
    for passage in document.passages:
        original, translation = "", ""
        for number, sentence in enumerate(passage.sentences, 1):
            cite = f"{passage.id}.{number}"
            original += f'<span id="{cite}" data-cite="{cite}">{escape(sentence.corrected)}</span> '
            translation += f'<span data-cite="{cite}">{escape(translation_of(document, sentence))}</span> '
        parts.append(f'<p id="{passage.id}" lang="{document.language}">{original}</p>')
        if into == LANGUAGE.get():
            parts.append(f'<p lang="{into}">{translation}</p>')
    return "".join(parts)
