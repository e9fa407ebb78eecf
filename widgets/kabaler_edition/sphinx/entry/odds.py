"""The odds of one patience: a section of its page. The build fails if they were measured under other rules."""

from __future__ import annotations

from docutils import nodes
from sphinx import addnodes

from kabaler.catalogue import Entry
from kabaler.readings import Reading
from kabaler.words import Text, sentences
from kabaler_edition.measure.odds.comparing import Difference, differences
from kabaler_edition.measure.odds.figures import Odds, all_odds, percent
from kabaler_edition.measure.odds.figures import span as between
from kabaler_edition.measure.odds.plain import outlook
from kabaler_edition.measure.odds.samples import DEFAULT
from kabaler_edition.measure.odds.stamps import check_current
from kabaler_edition.sphinx.markup import (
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
    with_heading,
)
from kabaler_edition.text.language import Part, decimal, local, message

CHAPTER = "about/was-stang-right"
# A wider range says too little to be printed, and the counts are given instead.
WIDEST = 0.3
FAIR = message("The fair player wins")
KNOWN = message("Can be won, every card known")
EASIER = message("Readings that make it easier: ")
HARDER = message("Readings that make it harder: ")
NEVER = message("Readings that make it impossible: ")
FOLD = message("The figures behind this")
KEY = message(
    "The fair player is a program that sees only the table, remembers the cards it has seen, and takes nothing back. "
    "Where choices matter, a better player may win more. Ranges in brackets are 95% intervals. ",
)
UNNAMED = message(
    "A reading is named only where the same deals show a clear difference that is not the program's own doing. ",
)


def odds_section(entry: Entry) -> list[nodes.section]:
    if not entry.is_patience:
        return []
    check_current(entry)
    plain, found = outlook(entry.slug), differences(entry.slug)
    assert plain is not None
    differing = {reading: found[reading.id] for reading in entry.readings if reading.id in found and reading.winnable}
    groups = {
        EASIER: [reading for reading, difference in differing.items() if difference.easier],
        HARDER: [reading for reading, difference in differing.items() if not difference.easier],
        NEVER: [reading for reading in entry.readings if not reading.winnable],
    }
    compared = [
        paragraph("no-search", lead, *joined((_name(entry, reading) for reading in readings), "; "), ".")
        for lead, readings in groups.items()
        if readings
    ]
    said = paragraph("no-search", sentences(plain.sentence, plain.length))
    return [section("odds", message("The odds"), said, *compared, _figures(entry, differing))]


def _name(entry: Entry, reading: Reading) -> nodes.Node:
    return link("variant", f"{entry.slug}/{reading.id}", span("named-reading", Text(reading.en, reading.nb)))


def _figures(entry: Entry, differing: dict[Reading, Difference]) -> nodes.Node:
    method = addnodes.pending_xref("", span("", message("How this is measured.")), refdomain="std", reftype="doc")
    method.attributes.update(reftarget=f"/{CHAPTER}", refexplicit=True)
    figures = box(
        "no-search",
        table("odds", {FAIR: 50, KNOWN: 50}, [row(*odds_cells(all_odds(entry.slug)[DEFAULT]))]),
        *(paragraph("aside", _name(entry, reading), ". ", _evidence(each)) for reading, each in differing.items()),
        paragraph("aside web-only", KEY, UNNAMED if entry.choices else "", method),
    )
    return beside(figures, f'<details class="odds-figures"><summary>{as_html(FOLD)}</summary>', "</details>")


def _evidence(difference: Difference) -> Text:
    sides = message("this reading"), message("the edition's rules")
    easy, hard = sides if difference.easier else sides[::-1]
    parts: dict[str, Part] = {"n": difference.deals, "gained": difference.gained, "lost": difference.lost}
    parts |= {"easy": easy, "hard": hard}
    if difference.proved:
        return message(
            "Of the same {n} deals, {gained} can be won only under {easy}, and at most {lost} only under {hard}.",
            **parts,
        )
    return message(
        "Of the same {n} deals, the fair player won {gained} only under {easy}, and {lost} only under {hard}.", **parts
    )


def odds_cells(odds: Odds) -> list[list[nodes.Node]]:
    """The two cells under FAIR and KNOWN: each a figure, with its sample beneath."""
    return [_cell(FAIR, *fair_figure(odds)), _cell(KNOWN, *known_figure(odds))]


def fair_figure(odds: Odds) -> tuple[Text, Text]:
    won = message("{w} of {n} deals", w=odds.played.hits, n=odds.played.deals)
    if odds.exact is not None:
        return decimal(f"{odds.exact:.2%}"), message("exact; won {won}", won=won)
    low, high = odds.played.interval
    if high - low > WIDEST:
        return won, message("too few for a percentage")
    if not odds.played.hits:
        return won, decimal(f"({between(low, high)})")
    return decimal(f"{percent(odds.fair)}%"), sentences(won, decimal(f"({between(low, high)})"))


def known_figure(odds: Odds) -> tuple[Text, Text]:
    won, deals, (low, high) = odds.won.hits, odds.won.deals, odds.winnable_interval
    rest = message("{n} proved lost", n=deals - odds.possible.hits)
    if odds.undecided:
        rest = message("{lost}, {n} undecided", lost=rest, n=odds.undecided)
    if high - low <= WIDEST:
        counts = message("{w} won, {rest}", w=won, rest=rest)
        return decimal(between(odds.won.value, odds.possible.value)), sentences(
            counts, decimal(f"({between(low, high)})")
        )
    if not odds.undecided:
        return message("{w} of {n} deals", w=won, n=deals), rest
    if won:
        return message("At least {w} of {n}", w=won, n=deals), rest
    return message("None found in {n}", n=deals), rest


def _cell(heading: Text, figure: Text, note: Text) -> list[nodes.Node]:
    counts, bracket, interval = local(note).partition("(")
    kept_whole = [span("interval", bracket + interval)] if bracket else []
    return [with_heading(paragraph("share", figure), heading), paragraph("aside", counts, *kept_whole)]
