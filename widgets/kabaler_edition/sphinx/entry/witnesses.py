"""The section "Earlier and elsewhere": an entry's other names, and the descriptions that were compared with it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from docutils import nodes

from kabaler.catalogue import ENTRIES
from kabaler.words import Text
from kabaler_edition.sphinx.entry.passages import cite_links
from kabaler_edition.sphinx.markup import (
    Content,
    as_html,
    beside,
    box,
    joined,
    link,
    paragraph,
    row,
    section,
    span,
    table,
)
from kabaler_edition.text import Document, labels
from kabaler_edition.text.bibliography import Work
from kabaler_edition.text.language import message, prose
from kabaler_edition.text.witnesses import Collation, Difference, Relative, Witness, collation_of, italic_runs

ANCHOR = "earlier-and-elsewhere"
TITLE = message("Earlier and elsewhere")
COMPARISON = message("Where they agree and differ")
OPENED, SECOND_HAND = message("opened"), message("at second hand, from ")
DOT = "\u00a0· "
MOST_AT_THE_HEAD = 3


def nearest_relatives(document: Document) -> list[nodes.paragraph]:
    """The line at the head of an entry, which leads to the section."""
    alike = (relative for relative in collation_of(document).relatives if relative.kinship in ("same", "close"))
    entry = ENTRIES[document.slug]
    others = {relative.name: relative for relative in alike if relative.name not in (entry.title, entry.english)}
    names = joined(map(name_of, list(others.values())[:MOST_AT_THE_HEAD]))
    compare = nodes.reference("", "", span("", message("Compare")), refid=ANCHOR, internal=True)
    return [paragraph("relatives no-search", compare, " ", *names)] if names else []


def witnesses_section(document: Document) -> nodes.section:
    collation = collation_of(document)
    made = section(ANCHOR, TITLE, paragraph("", *_prose(collation.account)))
    if collation.relatives:
        made += box("other-names no-search", *_names(collation.relatives))
    # One table stands open, so that the section stays short.
    shown = next((w for kinship in ("same", "close") for w in collation.witnesses if w.kinship == kinship), None)
    made += [_witness(witness, document, witness is shown) for witness in collation.witnesses]
    if collation.not_found:
        sought = message("Not found: ")
        made += paragraph("not-found no-search", span("aside", sought), *_prose(collation.not_found), ".")
    return made


def name_of(relative: Relative) -> nodes.inline:
    return span(f"relative language-{relative.language}", relative.name)


def source_link(work: Work) -> nodes.Element:
    return link("source", work.key, work.label)


def _prose(words: str) -> list[Content]:
    return [nodes.emphasis("", run) if italic else run for run, italic in italic_runs(prose(words))]


def _place(found: Relative | Witness, names: Sequence[str]) -> list[Content]:
    """Where in its source a thing stands, unless the name says so already."""
    if found.at in names and not found.url:
        return []
    work = (found.through if isinstance(found, Witness) else None) or found.source
    place = _from_source(found.at, work, found.at in names)
    return [nodes.reference("", "", place, refuri=found.url) if found.url else place]


def _from_source(words: str, work: Work, is_name: bool) -> nodes.inline:
    """A title is left as it is, in its work's language. What describes a place, such as "Contents, no. 2", is not."""
    said = words if is_name else prose(words)
    return span(f"language-{work.language}" if said == words else "", said)


def witness_name(witness: Witness, collation: Collation) -> nodes.inline:
    named = next((relative for relative in collation.relatives if relative.name == witness.name), None)
    return (
        span(f"language-{named.language}", named.name) if named else _from_source(witness.name, witness.source, False)
    )


def _names(relatives: Sequence[Relative]) -> Iterator[nodes.Element]:
    """By language. Names that are alike in kinship and place share a line."""
    for language, heading in labels.NAME_LANGUAGES.items():
        own = (relative for relative in relatives if relative.language == language)
        lines = [_line(list(group)) for _, group in groupby(own, lambda r: (r.kinship, r.source, r.at, r.url))]
        if lines:
            yield box("", paragraph("label", heading), *lines)


def _line(relatives: Sequence[Relative]) -> nodes.paragraph:
    first = relatives[0]
    source = joined([source_link(first.source), *_place(first, [relative.name for relative in relatives])])
    note = span("sources", DOT, labels.KINSHIPS[first.kinship], DOT, *source)
    return paragraph("", *joined(map(name_of, relatives)), note)


def _witness(witness: Witness, document: Document, shown: bool) -> nodes.Element:
    facts: list[Content] = [labels.KINSHIPS[witness.kinship]]
    place = _place(witness, [witness.name])
    if witness.through:
        facts.append(span("", SECOND_HAND, *joined([source_link(witness.through), *place])))
    else:
        facts += place if witness.kinship == "title" else [OPENED, *place]
    note = span("sources", DOT, *joined(facts, DOT))
    source = nodes.strong("", "", source_link(witness.source))
    name = span("relative", witness_name(witness, collation_of(document)))
    made = box("witness no-search", paragraph("", source, ", ", name, note))
    if witness.agrees or witness.differs:
        fold = f"<details{' open' * shown}><summary>{as_html(COMPARISON)}</summary>"
        made += beside(_comparison(witness, document), fold, "</details>")
    return made


def _comparison(witness: Witness, document: Document) -> nodes.table:
    rows = [_difference(difference, document.slug) for difference in witness.differs]
    if witness.agrees:
        agreed = joined((span("", *_prose(point)) for point in witness.agrees), " ")
        alike = paragraph("", span("label", message("In both")), " ", *agreed)
        rows.insert(0, nodes.row("", nodes.entry("", alike, morecols=1)))
    ours, theirs = document.source.capitalize(), witness.source.label
    return table("comparison", {Text(ours, ours): 50, Text(theirs, theirs): 50}, rows, stacks=False)


def _difference(difference: Difference, slug: str) -> nodes.row:
    cites = span("sources", *joined(cite_links(difference.cites, slug), " "))
    theirs = paragraph("", *_prose(difference.witness))
    if difference.variant:
        reading = link("variant", f"{slug}/{difference.variant}", message("See the reading"))
        theirs += [nodes.Text(" "), span("sources", reading)]
    return row([paragraph("", *_prose(difference.stang), " ", cites)], [theirs])
