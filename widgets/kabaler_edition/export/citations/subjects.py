"""What can be cited in each file of the book, and under which name."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from difflib import get_close_matches

from kabaler.catalogue import ENTRIES, Entry
from kabaler.errors import VariantError
from kabaler.readings import STANDINGS, Reading, in_force
from kabaler.statement import as_numbered
from kabaler.table import full_cites
from kabaler.words import Text, quoted
from kabaler_edition.export.citations.model import EDITION, TITLE, WORKS, CitationError, Subject
from kabaler_edition.paths import BOOK
from kabaler_edition.text import Document, Passage, read_document, read_entry
from kabaler_edition.text.features import rules_of
from kabaler_edition.text.language import local, message, prose, words
from kabaler_edition.text.model import PageBreak
from kabaler_edition.text.targets import variant_anchor

# What a set of readings is called when none of them departs from the edition's.
OWN_READINGS = message("the edition’s own")


def subjects_in(document: Document) -> Iterator[Subject]:
    """The page as a whole comes first: an entry is its author's, and any other page is the edition's."""
    entry, work = ENTRIES.get(document.slug), WORKS[document.source]
    docname = document.path.relative_to(BOOK).with_suffix("").as_posix()
    title = (
        entry.title if entry else document.heading.corrected.rstrip(".") if document.heading else words("Title page")
    )
    title = f"{work.article}: {title}" if work.article else title
    whole = Subject("entry", document.slug, title, work, f"{docname}.html", _pages(document.all_passages))
    own = local(TITLE) if docname == "index" else document.title if entry else prose(document.title)
    yield whole if entry else Subject("page", docname, own, work, whole.path)
    for passage in document.all_passages:
        yield from _in_passage(passage, whole, words("heading") if passage is document.heading else "")
    if entry:
        yield from _editorial_parts(entry, document, whole)


def find_subject(name: str) -> Subject:
    if name == EDITION.name:
        return EDITION
    slug, _, asked = name.partition("/")
    if slug in ENTRIES and "+" in asked:
        return _chosen_readings(ENTRIES[slug], asked.split("+"))
    files = {path.relative_to(BOOK).with_suffix("").as_posix(): path for path in BOOK.rglob("*.md")}
    near = (
        read_document(path)
        for docname, path in files.items()
        if name == docname or name.startswith(path.parent.name if path.stem == "index" else path.stem)
    )
    known = {subject.name: subject for document in near for subject in subjects_in(document)}
    if name in known:
        return known[name]
    close = get_close_matches(name[:80].lower(), [*known, *ENTRIES, *files], 1)
    advice = f"Did you mean {close[0]}?" if close else "Name an entry, or a part of one: see `kabaler cite --help`."
    raise CitationError(f"There is nothing called {quoted(name)} to cite. {advice}")


def set_of_readings(document: Document, ids: str, names: str) -> Subject:
    """`ids` are all the readings in force, joined by +, so that the link outlasts a change of default."""
    whole = next(subjects_in(document))
    return _part(whole, "readings", ids, words("readings: {names}", names=names), variant_anchor(ids))


def typeset(text: str) -> str:
    return text.replace("'", "’")


def _name(reading: Reading) -> str:
    return local(Text(reading.en, reading.nb))


def _chosen_readings(entry: Entry, asked: Sequence[str]) -> Subject:
    try:
        ids = in_force(entry.slug, entry.choices, asked)
    except VariantError as error:
        raise CitationError(str(error)) from None
    defaults = [choice.default for choice in entry.choices]
    departures = [_name(reading) for reading in entry.readings if reading.id in ids and reading.id not in defaults]
    return set_of_readings(read_entry(entry.slug), "+".join(ids), "; ".join(departures) or local(OWN_READINGS))


def _in_passage(passage: Passage, whole: Subject, place: str) -> Iterator[Subject]:
    def subject(kind: str, name: str, title: str, *pages: int) -> Subject:
        return Subject(kind, name, title, whole.work, f"{whole.path}#{name}", _first_and_last(pages))

    title = f"{whole.title}, {place or '§' + passage.id.rpartition('-')[2]}"
    yield subject("passage", passage.id, title, passage.page, passage.last_page)
    page = passage.page
    for number, sentence in enumerate(() if place else passage.sentences, 1):
        worded = []
        for segment in sentence.segments:
            page = segment.page if isinstance(segment, PageBreak) else page
            worded += [page] if segment.text.strip() else []
        cited = subject("sentence", f"{passage.id}.{number}", f"{title}.{number}", *worded)
        yield replace(cited, within=passage.id, words=sentence.corrected)
    for emendation in passage.emendations:
        name = words("Emendation {letter} to {title}", letter=emendation.id[-1], title=title)
        yield subject("emendation", emendation.id, name, passage.page_of(emendation))


def _editorial_parts(entry: Entry, document: Document, whole: Subject) -> Iterator[Subject]:
    by_cite = {
        subject.name: subject.pages for passage in document.passages for subject in _in_passage(passage, whole, "")
    }

    def resting_on(cites: Iterable[str]) -> tuple[int, ...]:
        return _first_and_last(page for cite in cites for page in by_cite.get(cite, ())) or whole.pages

    for reading in entry.readings:
        title = words("variant {id}: {name}", id=reading.id, name=_name(reading))
        variant = _part(whole, "variant", reading.id, title, variant_anchor(reading.id))
        remark = typeset(words("Standing: {standing}.", standing=STANDINGS[reading.standing]))
        yield replace(variant, pages=resting_on(full_cites(entry.slug, reading.cites)), remark=remark)
    rules = _part(whole, "rules", "rules", words("the rules"))
    yield rules
    for number, stated in enumerate(as_numbered(rules_of(entry).statements), 1):
        rule = _part(whole, "rule", f"rule-{number}", words("rule {number}", number=number))
        # A later version may number its rules otherwise, so the citation carries the words.
        said = typeset(local(stated.text))
        yield replace(rule, pages=resting_on(stated.cites), remark=said, within=rules.name, words=said)
    yield _part(whole, "figure", "figure", words("the figure"))
    yield _part(whole, "essay", "commentary", words("commentary"))
    yield _part(whole, "essay", "earlier-and-elsewhere", words("earlier and elsewhere"))
    if entry.is_patience:
        yield _part(whole, "odds", "odds", words("the odds"))
    elif entry.chapter != "tricks":
        yield _part(whole, "measurement", "measured", words("the computer’s results"))


def _part(whole: Subject, kind: str, name: str, title: str, anchor: str = "") -> Subject:
    return replace(
        whole,
        kind=kind,
        name=f"{whole.name}/{name}",
        title=typeset(f"{whole.title}, {title}"),
        path=f"{whole.path}#{anchor or name}",
    )


def _pages(passages: Sequence[Passage]) -> tuple[int, ...]:
    return _first_and_last(page for passage in passages for page in (passage.page, passage.last_page))


def _first_and_last(pages: Iterable[int]) -> tuple[int, ...]:
    """Or the only one. The cover has no number."""
    numbers = [page for page in pages if page >= 1]
    return tuple(sorted({min(numbers), max(numbers)})) if numbers else ()
