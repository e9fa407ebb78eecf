"""Naboerne, p. 41."""

from collections.abc import Iterable

from kabaler.cards import turned_over
from kabaler.vocabulary import *

CHOICES = (
    Choice(common("may-decline", "reading", "1.2 2.1"), common("must-play", "reading", "2.1 3.1"), default="must-play"),
    Choice(
        Reading("fill-empty-places", "reading", "1.4 2.1", "Only empty places are filled", "Bare tomme plasser fylles"),
        Reading("fill-every-place", "reading", "1.4", "Every discard is replaced", "Hvert kastet kort erstattes"),
    ),
    Choice(
        Reading("shuffle-twice", "reading", "3.1-2", "Both sweeps are shuffled", "Det blandes begge ganger"),
        Reading("shuffle-once", "reading", "3.2", "Only the first is shuffled", "Det blandes bare første gang"),
    ),
    Choice(
        Reading("close-again", "reading", "4.1-2", "Holes are closed again and again", "Hullene fylles gang på gang"),
        Reading("close-once", "reading", "4.1-2", "Holes are closed once", "Hullene fylles én gang"),
        Reading("close-singly", "reading", "4.2", "Holes are closed one by one", "Hullene fylles ett og ett"),
    ),
    Choice(
        Reading("touching", "reading", "1.2", "A pair must touch", "Et par må berøre hverandre"),
        Reading("cadogan-lines", "witness", "1.2", "Cadogan's rows and columns", "Cadogans rader og rekker"),
    ),
)
CLOSING = {
    "close-again": Text(
        "All are closed together, as often as holes appear.", "Alle fylles samlet, så ofte det blir hull."
    ),
    "close-once": Text("All are closed together, once only.", "Alle fylles samlet, bare én gang."),
    "close-singly": Text("You may stop and discard after any card.", "Du kan stanse og kaste etter hvert kort."),
}
DISCARD_FIRST = Text("While there is a pair, you must discard.", "Så lenge det finnes par, må du kaste.")
REFILL = Text(
    "A place left empty is filled at once from the stock.", "En plass som blir tom, fylles straks fra stokken."
)
ACE_IS_ONE = Text("ace 1", "ess 1")
IN_LINE = Text("They must lie in one row or one column.", "De må ligge i samme rad eller samme rekke.")


class DiscardInSquare(DiscardPairs, declared=True):
    """If `in_line`, a pair shares a row or a column. If `replaces`, the stock covers the two places."""

    def __init__(self, places: Piles, discards: Piles, in_line: bool, replaces: bool) -> None:
        self.in_line, self.replaces = in_line, replaces
        super().__init__([places], Total(14), discards, across=5)
        self.reach = Reach(takes=[STOCK, places], lays=[places, discards], apart=[places])

    def _touch(self, first: int, second: int) -> bool:
        if self.in_line:
            return first // 5 == second // 5 or first % 5 == second % 5
        return super()._touch(first, second)

    def touching(self) -> Text:
        return IN_LINE if self.in_line else super().touching()

    def text(self) -> Text:
        replacing = Text("Each is replaced from the stock at once.", "Hvert av dem erstattes straks fra stokken.")
        return sentences(super().text(), replacing if self.replaces else NOTHING)

    def apply(self, draft: Draft, move: Move) -> None:
        super().apply(draft, move)
        for place in (move.source, move.target):
            if self.replaces and draft.piles[STOCK]:
                draft.deal(place)


class Cover(Command, declared=True):
    mechanic = "play-in-deal"
    word, pile = "deal", STOCK

    def __init__(self, places: Piles, turn: int) -> None:
        self.places, self.turn = places, turn
        self.reach = Reach(takes=[STOCK], lays=[places], apart=[places])

    def text(self) -> Text:
        return Text(
            "Lay the stock one card at a time on top of the square, row by row from the top left and round again. "
            "Look for pairs after each card, and then go on from where you stopped.",
            "Legg ett og ett kort fra stokken oppå firkanten, rad for rad fra øverst til venstre og så om igjen. Se "
            "etter par for hvert kort du legger, og fortsett så der du slapp.",
        )

    def label(self, state: State, option: int) -> Text:
        return Text("Lay a card", "Legg et kort")

    def report(self, state: State, option: int) -> Text:
        card = card_name(state.piles[STOCK][-1] & ~DOWN)
        return say("{card} was dealt.", "{card} ble lagt ut.", card=card)

    def options(self, state: State) -> Iterable[int]:
        return (0,) if state.piles[STOCK] else ()

    def perform(self, draft: Draft, option: int) -> None:
        draft.deal(self.places[draft.counters[self.turn]])
        draft.counters[self.turn] = (draft.counters[self.turn] + 1) % 25

    def gestures(self, state: State, option: int) -> Iterable[Gesture]:
        return [Gesture(STOCK, self.places[state.counters[self.turn]])]

    def show(self, state: State, seat: int, view: View) -> None:
        show_stock(state, view)
        turn = state.counters[self.turn]
        if state.piles[STOCK] and (covered := state.piles[self.places[turn]]):
            view["scene"]["next"] = f"{self.places.kind.letter}{turn + 1}"
            view["facts"].append(fact(Text("Next card covers", "Neste kort dekker"), card_name(covered[-1])))


class Sweep(Redeal, declared=True):
    """The first sweep is always shuffled; `shuffles` is said of the second."""

    def __init__(self, layout: Deal, turn: int, shuffles: bool) -> None:
        super().__init__(layout.piles, Text("the cards that are left", "kortene som er igjen"), 3, layout, shuffles)
        self.turn = turn

    def text(self) -> Text:
        unshuffled = Text(
            "Gather the cards that are left and deal again, for 3 deals in all. Shuffle the first time; the second "
            "time deal the piles out as they lie, row by row, each from its bottom card.",
            "Samle kortene som er igjen, og legg ut på nytt, 3 ganger i alt. Bland første gang; andre gang legges "
            "bunkene ut slik de ligger, rad for rad, hver fra det underste kortet.",
        )
        return super().text() if self.shuffles else unshuffled

    def label(self, state: State, option: int) -> Text:
        return Text("Sweep up and lay out again", "Sop sammen og legg ut igjen")

    def perform(self, draft: Draft, option: int) -> None:
        cards, first = self.gather(draft), not draft.counters[self.redeals]
        draft.piles[STOCK] = draft.shuffled(cards) if first or self.shuffles else turned_over(cards)
        draft.counters[self.redeals] += 1
        draft.counters[self.turn] = 0
        self.lay_out(draft)

    def is_over(self, position: Position) -> bool:
        return position.counters[self.redeals] == 2 and not position.piles[STOCK]


class CloseHoles(Command, declared=True):
    mechanic = "closing-up"
    word = "close"

    def __init__(self, places: Piles, singly: bool, once: bool) -> None:
        self.places, self.singly, self.once = places, singly, once
        self.reach = Reach(takes=[places], lays=[places], apart=[places])

    def attach(self, table: Setting) -> None:
        self.spent = table.counter()

    def text(self) -> Text:
        return Text(
            "You may close the holes in the square. Counting row by row from the top left, move the last card to "
            "the first hole, the last but one to the second, and so on.",
            "Du kan fylle hullene i firkanten. Regn rad for rad fra øverst til venstre, og flytt det siste kortet "
            "til det første hullet, det nest siste til det andre, og så videre.",
        )

    def label(self, state: State, option: int) -> Text:
        if self.singly:
            return Text("Close the first hole", "Fyll det første hullet")
        return Text("Close the holes", "Fyll hullene")

    def next_step(self, position: Position) -> tuple[int, int] | None:
        """The last card's place and the first hole, if the hole comes before it."""
        hole = next((place for place in self.places if not position.piles[place]), self.places.stop)
        later = [place for place in range(hole, self.places.stop) if position.piles[place]]
        return (later[-1], hole) if later else None

    def options(self, state: State) -> Iterable[int]:
        return (0,) if not state.counters[self.spent] and self.next_step(state) else ()

    def perform(self, draft: Draft, option: int) -> None:
        draft.counters[self.spent] = int(self.once)
        while step := self.next_step(draft):
            draft.move(*step)
            if self.singly:
                break

    def gestures(self, state: State, option: int) -> Iterable[Gesture]:
        step = self.next_step(state)
        return [Gesture(*step), Gesture(step[1])] if step else ()

    def report(self, state: State, option: int) -> Text:
        if self.singly:
            return Text("The first hole was closed.", "Det første hullet ble fylt.")
        return Text("The holes were closed.", "Hullene ble fylt.")


def define(table: Table) -> None:
    stock = table.stock(at(0, 0))
    discards = table.piles(DISCARDS, at(0, 4))
    places = table.piles(PLACES._replace(all=Text("the square", "firkanten")), grid(5, 5, x=1.4))
    table.label(discards, "Discards", "Kastet")
    turn = table.counter()
    pairs = DiscardInSquare(places, discards, table.reads("cadogan-lines"), table.reads("fill-every-place"))

    layout = table.rule("1.1", Deal(places, 1, across=5))
    table.rule("1.2-4 2.1", pairs, supplied={ACE_IS_ONE: "1.3", frozenset({IN_LINE}): ""})
    if table.reads("must-play"):
        table.rule("2.1 3.1", Before([pairs], DISCARD_FIRST))
    if table.reads("fill-empty-places"):
        table.rule("1.4", Refill(places, [stock]), words=REFILL)
    table.rule("2.1", Cover(places, turn))
    sweep = table.rule("3.1-2", Sweep(layout, turn, table.reads("shuffle-twice")), STOCK_OUT)
    last = Condition(
        sweep.is_over, Text("when the third deal is all laid out", "når tredje utlegg er lagt helt ut"), STOCK_OUT.reach
    )
    closing, how = CloseHoles(places, table.reads("close-singly"), table.reads("close-once")), table.pick(CLOSING)
    table.rule("4.1-2", closing, last, also=how, supplied={how: "4.1-2"}, part="end")
    table.rule("4.3", AllOn(discards))
