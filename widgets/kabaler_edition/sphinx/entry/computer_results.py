"""The `measured` directive: the figures that `kabaler measure` found for a game for several players."""

from __future__ import annotations

from typing import Any

from docutils import nodes

from kabaler.catalogue import Entry
from kabaler.rules.banking.bank import written
from kabaler.words import Text, figure
from kabaler_edition.measure.computer import data_path, read_figures
from kabaler_edition.sphinx.directives import BookDirective
from kabaler_edition.sphinx.markup import Content, citable, paragraph, row, span, table
from kabaler_edition.text import TextError
from kabaler_edition.text.language import decimal, message, words
from kabaler_edition.text.targets import entry_at

COLUMNS = {
    message("Your points"): 28,
    message("If you stand"): 24,
    message("If you buy"): 24,
    message("Advice"): 24,
}
BUY, STAND, EITHER = message("buy"), message("stand"), message("either")
# The table shows so many totals on each side of the one where the advice turns.
AROUND = 3


class Measured(BookDirective):
    def make(self) -> list[nodes.Node]:
        entry = entry_at(self.env.docname)
        if entry is None or not data_path(entry.slug).exists():
            raise TextError("nothing is measured for this page; run `kabaler measure`", None, self.lineno)
        self.env.note_dependency(data_path(entry.slug))
        figures = read_figures(entry.slug)
        made: list[nodes.Node] = _bank(figures) if "french" in figures else []
        result = _come_out(entry, figures["come_out"]) if "come_out" in figures else _against_chance(figures)
        command = nodes.literal("", f"kabaler measure {entry.slug}")
        summary = paragraph("", result, " ", message("The figures come from"), " ", command, ".")
        return [*made, citable(summary, "p", "measurement", "measured")]


def advice(total: dict[str, Any]) -> Text:
    """A difference within two standard errors decides nothing."""
    difference = total["buy"] - total["stand"]
    return EITHER if abs(difference) <= 2 * total["error"] else BUY if difference > 0 else STAND


def _against_chance(figures: dict[str, Any]) -> str:
    banking = message("half of them as banker and half as the only punter")
    return words(
        "The computer sees only what its seat may see. Against a player who picks any legal move at random, it won "
        "{won} of {games} games, drew {drawn} and lost {lost}, playing {seating}.",
        seating=banking if "french" in figures else message("each seat by turns"),
        **{name: figure(figures["against_chance"][name]) for name in ("won", "games", "drawn", "lost")},
    )


def _come_out(entry: Entry, by_reading: dict[str, dict[str, int]]) -> str:
    return " ".join(
        words(
            "When {reading}, the patience came out in {won} of {games} deals.",
            reading=Text(reading.en.lower(), reading.nb.lower()),
            won=figure(found["won"]),
            games=figure(found["games"]),
        )
        for reading in entry.readings
        if (found := by_reading[reading.id])
    )


def _bank(figures: dict[str, Any]) -> list[nodes.Node]:
    french, german = figures["french"], figures["german"]
    advantage = message(
        "The banker’s advantage was measured over {rounds} rounds with each pack, against one punter who stakes "
        "evenly and takes no new cards. With the French pack, {french_habit}, the banker gains {french_share} of the "
        "stakes. With the German pack, {german_habit}, he gains {german_share}. The margins are two standard errors.",
        rounds=figure(french["rounds"]),
        french_habit=_habit(french),
        french_share=_share(french),
        german_habit=_habit(german),
        german_share=_share(german),
    )
    key = message(
        "The tables give the punter’s average result in stakes against that banker, for standing and for buying a "
        "card and playing on in the same way. Below these totals buy, and above them stand. With the French pack:"
    )
    second = paragraph("", message("With the German pack:"))
    return [paragraph("", advantage), paragraph("", key), _when_to_buy(french), second, _when_to_buy(german)]


def _when_to_buy(results: dict[str, Any]) -> nodes.Element:
    rows = [_row(total) for soft in (False, True) for total in _near_the_turn(results, soft)]
    return table("buying", COLUMNS, rows, stacks=False)


def _habit(results: dict[str, Any]) -> str:
    punter, banker, soft = (results["habit"][name] for name in ("punter", "banker", "soft"))
    both = words(
        "the punter standing on {punter} and the banker on {banker}", punter=written(punter), banker=written(banker)
    )
    return f"{both} {words('(both on {points} while an ace counts 11)', points=written(soft))}" if soft else both


def _share(results: dict[str, Any]) -> Text:
    return decimal(f"{results['advantage'] * 100:.1f}% ± {results['error'] * 200:.1f}".replace("-", "−"))


def _near_the_turn(results: dict[str, Any], soft: bool) -> list[dict[str, Any]]:
    totals = [total for total in results["totals"] if total["soft"] == soft]
    turn = sum(total["buy"] > total["stand"] for total in totals)
    return totals[max(0, turn - AROUND + soft) : turn + AROUND - soft]


def _row(total: dict[str, Any]) -> nodes.row:
    points = written(total["points"])
    name = span("", points, message(", an ace as 11")) if total["soft"] else span("", points)
    results = [decimal(f"{total[way]:+.2f}".replace("-", "−")) for way in ("stand", "buy")]
    cells: list[Content] = [name, *results, advice(total)]
    return row(*([paragraph("", cell)] for cell in cells))
