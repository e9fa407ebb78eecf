"""The how-to cards as plain data in one language, from which `sheets.typ` sets the booklet."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from operator import attrgetter

import kabaler
from kabaler.catalogue import Entry
from kabaler.statement import Statement, as_numbered
from kabaler.words import Text
from kabaler_edition.assets.drawing import figure_svg
from kabaler_edition.export.figures import figure_of
from kabaler_edition.measure.advice import HEADING, advice_for
from kabaler_edition.measure.odds.plain import outlook
from kabaler_edition.text import how_to, labels, read_entry
from kabaler_edition.text.examples import read_example
from kabaler_edition.text.features import keeps_secret, rules_of
from kabaler_edition.text.language import message, writing
from kabaler_edition.text.targets import cite_label

TITLE = message("How to lay them")
CREDIT = message(
    "From the playable edition, {version}, of Augusta Stang’s Kabaler og kortkunster. Model-made. CC BY 4.0.",
    version=kabaler.__version__,
)
Side = Callable[[Text], str]


def booklet(entries: Sequence[Entry], language: str) -> dict[str, object]:
    """The tricks are left out, and so keep their secrets."""
    side: Side = attrgetter(language)
    with writing(language):
        sheets = [_sheet(entry, side) for entry in entries if not keeps_secret(entry)]
    return {"language": language, "title": side(TITLE), "credit": side(CREDIT), "sheets": sheets}


def _sheet(entry: Entry, side: Side) -> dict[str, object]:
    document = read_entry(entry.slug)
    numbered = list(enumerate(as_numbered(rules_of(entry).statements), 1))

    def part(name: Text, key: str, *lines: Text) -> list[dict[str, object]]:
        rules = [_rule(number, stated, entry, side) for number, stated in numbered if stated.part == key]
        return [{"name": side(name), "rules": rules, "lines": [*map(side, lines)]}] if rules or lines else []

    closing = [how_to.LOST] * entry.is_patience
    parts = [each for key, name in how_to.PARTS.items() for each in part(name, key, *closing * (key == "end"))]
    parts[1:1] = part(how_to.NEED, "", how_to.needs(entry))
    advice = [(words, cite_label(cite, entry.slug)) for cite, words in how_to.advice_in(document)]
    parts += part(how_to.ADVICE, "", *(Text(f"“{en}” {at}", f"«{nb}» {at}") for (en, nb), at in advice))
    parts += part(HEADING, "", *advice_for(entry.slug))
    view = figure_of(entry, read_example(document)).view
    book = "Pierer" if entry.chapter == "banking" else "Stang"
    english = side(Text(entry.english, "")) if entry.english != entry.title else ""
    odds = side(plain.sentence) if (plain := outlook(entry.slug)) else ""
    return {
        "title": entry.title,
        "subtitle": " · ".join(filter(None, [english, f"{book}, {side(labels.pages(entry.pages))}", odds])),
        "svg": figure_svg(view, standalone=True),
        "parts": parts,
        "terms": [(side(term.name), side(term.meaning)) for term in how_to.terms_in(entry)],
    }


def _rule(number: int, stated: Statement, entry: Entry, side: Side) -> dict[str, object]:
    """On paper a rule names its passages, not each sentence."""
    hers = dict.fromkeys(cite_label(cite.partition(".")[0], entry.slug) for cite in stated.cites_of(editorial=False))
    return {
        "number": number,
        "clauses": [(side(text).replace("'", "’"), ours and stated.is_mixed) for text, _, ours in stated.clauses],
        "sources": " ".join([*hers, *[side(how_to.EDITORIAL)] * stated.editorial]),
    }
