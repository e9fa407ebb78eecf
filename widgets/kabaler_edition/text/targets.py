"""What can be linked to (games, passages, emendations, variants, sources): their names, pages, anchors and labels."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from kabaler.catalogue import ENTRIES, Entry
from kabaler.words import Text
from kabaler_edition.text import Document, bibliography, labels
from kabaler_edition.text.language import local, words


class Target(NamedTuple):
    """Where a link leads. `sentences` counts those of a passage."""

    docname: str
    anchor: str
    title: str
    sentences: int = 0


def variant_anchor(reading: str) -> str:
    return f"variant-{reading}"


def owner_of(kind: str, name: str) -> str:
    """The slug in a target's name."""
    if kind in ("game", "variant"):
        return name.partition("/")[0]
    passage = name.partition(".")[0]
    return passage.partition("-title")[0] if "-title" in passage else passage.rpartition("-")[0]


def full_name(kind: str, name: str, slug: str) -> str:
    """Within an entry, `3.2`, `2a` and `runs` are short for its own passage, emendation and variant."""
    if kind == "variant" and "/" not in name:
        return f"{slug}/{name}"
    if kind in ("passage", "emendation") and owner_of(kind, name) not in ENTRIES and name[:1].isdigit():
        return f"{slug}-{name}"
    return name


def source_targets(book: Path) -> dict[tuple[str, str], Target]:
    works = bibliography.read_bibliography(book).values()
    return {("source", work.key): Target(bibliography.PAGE, work.anchor, work.label) for work in works}


def targets_in(docname: str, document: Document) -> dict[tuple[str, str], Target]:
    """Keyed by kind and name."""
    targets = {}
    for passage in document.all_passages:
        targets["passage", passage.id] = Target(docname, passage.id, cite_label(passage.id), len(passage.sentences))
        for emendation in passage.emendations:
            targets["emendation", emendation.id] = Target(docname, emendation.id, emendation.id)
    if entry := entry_at(docname):
        targets["game", entry.slug] = Target(docname, "", entry.title)
        for reading in entry.readings:
            name = local(Text(reading.en, reading.nb))
            targets["variant", f"{entry.slug}/{reading.id}"] = Target(docname, variant_anchor(reading.id), name)
    return targets


def docname_of(entry: Entry) -> str:
    """The entry's path in the book and in the site, without a suffix."""
    return f"{entry.chapter}/{entry.slug}"


def entry_at(docname: str) -> Entry | None:
    """The entry whose page this is, if it is one's."""
    entry = ENTRIES.get(docname.rpartition("/")[2])
    return entry if entry and docname_of(entry) == docname else None


def cite_label(cite: str, here: str = "") -> str:
    """ "maja-2.1-3" is "Maja §2.1–3", or "§2.1–3" on Maja's own page."""
    passage, dot, sentences = cite.partition(".")
    slug, _, number = passage.rpartition("-")
    place = words("heading") if number == "title" else f"§{number}{dot}{sentences.replace('-', '–')}"
    return place if slug == here else f"{title_of(slug)} {place}"


def title_of(slug: str) -> str:
    if slug in ENTRIES:
        return ENTRIES[slug].title
    name = labels.CHAPTERS.get(slug) or labels.FRONT_PAGES.get(slug)
    return local(name) if name else slug.replace("-", " ").capitalize()
