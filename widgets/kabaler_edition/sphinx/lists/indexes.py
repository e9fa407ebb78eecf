"""The indexes: by mechanic, by name and by printed page."""

from __future__ import annotations

import unicodedata
from collections import defaultdict
from itertools import groupby
from string import ascii_uppercase

from docutils import nodes

from kabaler.catalogue import Entry
from kabaler.rules import MECHANICS
from kabaler_edition.sphinx.directives import AcrossEntries
from kabaler_edition.sphinx.markup import Content, box, items, joined, link, paragraph, section, span
from kabaler_edition.text import Passage, TextError, labels
from kabaler_edition.text.features import keeps_secret, rules_of
from kabaler_edition.text.language import LANGUAGE, message, words
from kabaler_edition.text.targets import title_of
from kabaler_edition.text.witnesses import collation_of

# The Norwegian alphabet ends in Æ, Ø, Å; Unicode has them in another order.
ALPHABET = str.maketrans({"æ": "{", "ø": "|", "å": "}", "'": "", "’": "", "-": " ", ".": "", "ö": "o", "ß": "ss"})
ARTICLES = ("The", "Die", "Das", "De", "La", "Le")
POINTERS = {
    ("same",): message("is"),
    ("close", "distant"): message("compare"),
    ("namesake",): message("shares only its name with"),
}


def _game(entry: Entry) -> nodes.Element:
    return link("game", entry.slug, entry.title)


def _jump_bar(targets: dict[str, Content]) -> nodes.paragraph:
    links = (nodes.reference("", "", span("", name), refid=anchor, internal=True) for anchor, name in targets.items())
    return paragraph("jump-bar", *joined(links, " "))


class Mechanics(AcrossEntries):
    def make(self) -> list[nodes.Node]:
        found: dict[str, list[nodes.paragraph]] = defaultdict(list)
        for entry in self.chosen():
            for mechanic, reading in self._mechanics(entry).items():
                if mechanic not in MECHANICS:
                    raise TextError(f"a rule of {entry.slug} has the unknown mechanic {mechanic!r}", None, self.lineno)
                line = paragraph("", _game(entry))
                if reading:
                    only = link("variant", f"{entry.slug}/{reading}", message("in a variant"))
                    line += span("aside", " ", only)
                found[mechanic].append(line)
        return [section(key, name, items("columns", found[key])) for key, name in MECHANICS.items() if key in found]

    @staticmethod
    def _mechanics(entry: Entry) -> dict[str, str]:
        """Each mechanic, with the reading that brings it in if the edition's own rules lack it."""
        mechanics = {rule.mechanic: "" for rule in rules_of(entry).rules}
        for reading in entry.readings:
            for rule in rules_of(entry, reading.id).rules:
                mechanics.setdefault(rule.mechanic, reading.id)
        return {mechanic: reading for mechanic, reading in mechanics.items() if mechanic}


class Names(AcrossEntries):
    """The titles in both languages, and every other name that the witnesses' files give."""

    def make(self) -> list[nodes.Node]:
        lines: list[tuple[str, nodes.paragraph]] = []
        kin: dict[tuple[str, str], dict[Entry, str]] = defaultdict(dict)
        for entry in self.chosen():
            page = span("label", labels.pages(entry.pages))
            lines.append((entry.title, paragraph("own-name", _game(entry), " ", page)))
            if entry.english != entry.title:
                name, same = _inverted(entry.english), span("aside", " ", message("is"), " ")
                lines.append((name, paragraph("", span("language-en", name), same, _game(entry))))
            for relative in collation_of(self.text_of(entry)).relatives:
                # The name of another trick may tell what this one has in common with it: the method.
                telling = keeps_secret(entry) and relative.kinship != "same"
                if not telling and relative.name not in (entry.title, entry.english):
                    kin[_inverted(relative.name), relative.language].setdefault(entry, relative.kinship)
        lines += [(name, _other_name(name, language, entries)) for (name, language), entries in kin.items()]
        lines.sort(key=lambda line: line[0].lower().translate(ALPHABET))
        letters = {
            letter: [line for _, line in group]
            for letter, group in groupby(lines, lambda line: "0" if line[0][0].isdigit() else line[0][0].upper())
        }
        headings = {f"letter-{letter.lower()}": _heading(letter) for letter in letters}
        groups = zip(headings.items(), letters.values(), strict=True)
        sections = [section(anchor, heading, items("columns wide", group)) for (anchor, heading), group in groups]
        bar = _jump_bar(headings)
        # A letter keeps its anchor when its last name goes.
        bar["ids"] = [f"letter-{letter.lower()}" for letter in ascii_uppercase if letter not in letters]
        return [bar, *sections]


def _heading(letter: str) -> Content:
    """A Cyrillic letter may look like a Latin one that is out of its place."""
    if unicodedata.name(letter).startswith("CYRILLIC"):
        return message("Cyrillic {letter}", letter=letter)
    return "0–9" if letter == "0" else letter


def _inverted(name: str) -> str:
    """ "The Shah" is sought under S."""
    article, _, rest = name.replace("'", "’").partition(" ")
    return f"{rest}, {article}" if article in ARTICLES and rest else name.replace("'", "’")


def _other_name(name: str, language: str, entries: dict[Entry, str]) -> nodes.paragraph:
    line = paragraph("", span(f"language-{language}", name))
    if language != LANGUAGE.get():
        line += span("label", " ", labels.NAME_LANGUAGES[language])
    groups = ((verb, [_game(e) for e in entries if entries[e] in kinships]) for kinships, verb in POINTERS.items())
    pointers = (span("", span("aside", " ", verb, " "), *joined(games)) for verb, games in groups if games)
    line += span("", *joined(pointers, ";"))
    return line


class PrintedPages(AcrossEntries):
    """The passages on each printed page of one source."""

    required_arguments = 1

    def make(self) -> list[nodes.Node]:
        pages: dict[int, dict[str, list[Passage]]] = defaultdict(lambda: defaultdict(list))
        for document in self.transcriptions():
            for passage in document.all_passages if document.source == self.arguments[0] else ():
                for page in {max(page, 0) for page in range(passage.page, passage.last_page + 1)}:
                    pages[page][document.slug].append(passage)
        lines = []
        for page, holdings in sorted(pages.items()):
            held = joined((self._holding(slug, passages) for slug, passages in holdings.items()), "; ")
            lines.append(paragraph("", span("page-number", labels.pages(page)), " ", span("", *held)))
            lines[-1]["ids"] = [f"page-{page}" if page else "cover"]
        tens: dict[str, Content] = {f"page-{page}": str(page) for page in sorted(pages) if page and page % 10 == 0}
        return [*([_jump_bar(tens)] if tens else []), box("printed-pages", *lines)]

    @staticmethod
    def _holding(slug: str, passages: list[Passage]) -> nodes.Element:
        numbers = [number for passage in passages if (number := passage.id.rpartition("-")[2]).isdigit()]
        extent = f" §{'–'.join(dict.fromkeys((numbers[0], numbers[-1])))}" if numbers else f" ({words('heading')})"
        return span("", link("passage", passages[0].id, title_of(slug)), extent)
