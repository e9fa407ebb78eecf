"""The `term` directive of the glossary, and the links to it from the Norwegian text."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from kabaler_edition.sphinx.directives import AcrossEntries
from kabaler_edition.sphinx.entry.passages import cite_links
from kabaler_edition.sphinx.markup import as_html, beside, box, joined, paragraph, web
from kabaler_edition.sphinx.selection import built_entries
from kabaler_edition.text import TextError, read_document
from kabaler_edition.text.language import in_english, message, prose
from kabaler_edition.text.targets import entry_at

GLOSSARY = "about/glossary"
OPTIONS = ("english", "forms", "example")


@dataclass(frozen=True)
class Term:
    """`gloss` is its sense in the page's language; `forms` matches the word's spellings.

    `example` is the id of a sentence that has one.
    """

    headword: str
    gloss: str
    forms: re.Pattern[str]
    example: str

    @property
    def anchor(self) -> str:
        return "term-" + self.headword.translate(str.maketrans({"æ": "ae", "ø": "o", " ": "-"}))


def read_terms(env: BuildEnvironment) -> dict[str, Term]:
    if GLOSSARY not in env.found_docs:
        return {}
    terms = {}
    for block in read_document(env.doc2path(GLOSSARY)).blocks:
        if block.name == "term" and all(option in block.options for option in OPTIONS):
            english, forms, example = (block.options[option] for option in OPTIONS)
            spellings = sorted((form.strip() for form in forms.split(",")), key=len, reverse=True)
            pattern = re.compile(rf"\b(?:{'|'.join(map(re.escape, spellings))})\b", re.IGNORECASE)
            # With the headword, since the same English may stand for another word elsewhere.
            gloss = prose(f"{block.argument}: {english}").partition(": ")[2]
            terms[block.argument] = Term(block.argument, gloss, pattern, example)
    return terms


class TermDirective(AcrossEntries):
    """A definition, one sentence that shows the word in use, and every passage that has it."""

    required_arguments = 1
    final_argument_whitespace = True
    has_content = True
    option_spec: ClassVar = dict.fromkeys(OPTIONS, str)

    def make(self) -> list[nodes.Node]:
        term = read_terms(self.env).get(self.arguments[0])
        if term is None:
            raise TextError(f"a term stands in the glossary and has {', '.join(OPTIONS)}", None, self.lineno)
        uses = {cite: words for cite, words in self._sentences().items() if term.forms.search(words[0])}
        head = paragraph("headword", nodes.strong("", term.headword, classes=["language-no"]), " ")
        head += nodes.emphasis("", term.gloss)
        made = box("term", head, *self.parse_content_to_nodes())
        made["ids"] = [term.anchor]
        if term.example in uses:
            original, english = uses[term.example]
            quoted = nodes.emphasis("", original, classes=["language-no"])
            made += paragraph(
                "in-use no-search", quoted, in_english(f" “{english}”"), " ", *cite_links([term.example], "")
            )
        elif not self.config.kabaler_only:
            raise TextError(f"{term.example} does not show the word {term.headword}", None, self.lineno)
        if passages := list(dict.fromkeys(cite.partition(".")[0] for cite in uses)):
            count = len(passages)
            summary = as_html(message("In 1 passage") if count == 1 else message("In {n} passages", n=count))
            listed = paragraph("web-only no-search", *joined(cite_links(passages, "")))
            made += beside(listed, f"<details><summary>{summary}</summary>", "</details>")
        return [made]

    def _sentences(self) -> dict[str, tuple[str, str]]:
        """Her entries, read once for all the terms."""
        kept = self.env.current_document
        if "kabaler_sentences" not in kept:
            kept["kabaler_sentences"] = {
                cite: (sentence.corrected, sentence.english)
                for document in map(self.text_of, built_entries(self.config))
                if document.source == "stang"
                for cite, sentence in document.sentences.items()
            }
        sentences: dict[str, tuple[str, str]] = kept["kabaler_sentences"]
        return sentences


def depend_on_glossary(app: Sphinx, tree: nodes.document) -> None:
    if entry_at(app.env.docname) and GLOSSARY in app.env.found_docs:
        app.env.note_dependency(app.env.doc2path(GLOSSARY))


def link_terms(app: Sphinx, tree: nodes.document, docname: str) -> None:
    """Only a term's first use in an entry is linked, so that the text stays quiet."""
    if app.builder.name != "html" or not entry_at(docname):
        return
    glossary = app.builder.get_relative_uri(docname, GLOSSARY)
    sides = [side for side in tree.findall(nodes.paragraph) if {"original", "language-no"} <= set(side["classes"])]
    for term in read_terms(app.env).values():
        for text in _running_text(sides):
            if found := term.forms.search(text):
                address = f"{glossary}#{term.anchor}"
                link = nodes.reference("", found[0], refuri=address, classes=["glossed"])
                web(link, "a", href=address, title=f"{term.headword}: {term.gloss}")
                text.parent.replace(text, [nodes.Text(text[: found.start()]), link, nodes.Text(text[found.end() :])])
                break


def _running_text(sides: list[nodes.paragraph]) -> Iterator[nodes.Text]:
    """The words of her passages that are not already part of a link."""
    for side in sides:
        if "heading" not in side.parent["classes"]:
            for sentence in side.children:
                for part in sentence.children:
                    is_fix = isinstance(part, nodes.Element) and "fix" in part["classes"]
                    yield from (text for text in (part.children if is_fix else [part]) if isinstance(text, nodes.Text))
