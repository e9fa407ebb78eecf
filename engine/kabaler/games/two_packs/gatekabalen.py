"""Gatekabalen, pp. 36–38."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from kabaler.cards import rank_mark
from kabaler.rules.patience.goals import Scheduled, Timetable
from kabaler.vocabulary import *
from kabaler.wanted import a_card

CHOICES = (
    Choice(
        Reading("column-in-order", "reading", "1.6-7", "The column is laid from the top", "Rekken legges ovenfra"),
        Reading(
            "column-any-order", "reading", "1.6", "The column is laid in any order", "Rekken legges i fri rekkefølge"
        ),
    ),
    Choice(
        Reading("third-pile-first", "editorial", "4.1", "Redeal from the third pile", "Legg om fra tredje bunke"),
        Reading("left-pile-first", "editorial", "4.1", "Redeal from the left pile", "Legg om fra venstre bunke"),
    ),
)

STREET = Kind("foundation", "f", Text("place", "plass"), Text("the eight rows", "de åtte radene"))
TURNED = single("cell", "t", "the hand", "hånden")
TOP_ROW = Text(
    "Lay 12 cards to the right of the starter card, one after another, each one rank higher than the last, "
    "regardless of suit, the ace following the king. Every place is filled with the card just turned from the "
    "stock, or with the top card of a waste pile.",
    "Legg 12 kort til høyre for utleggerkortet, ett etter ett, hvert én verdi høyere enn det forrige, "
    "uten hensyn til farge, med ess etter konge. Alle plassene fylles med kortet du nettopp vendte fra stokken, "
    "eller med det øverste i en avkastbunke.",
)
OTHER_ROWS = Text(
    "Lay the other seven rows like the first, each from left to right without a gap. No row waits for another.",
    "Legg de sju andre radene på samme måte som den første, hver fra venstre mot høyre uten hull. Du trenger ikke "
    "gjøre ferdig én rad før du går til en annen.",
)
NO_SHIFTING = Text(
    "It may go there even if it fits in the rows. No card moves from one waste pile to another.",
    "Det kan legges der selv om det passer i radene. Ingen kort flyttes mellom avkastbunkene.",
)
CORNER_CARD = Text(
    "Turn up a starter card, and lay it at the top left. It is the corner of what will be eight rows of 13 cards. "
    "Leave room too for a first, a second and a third waste pile, which begin empty.",
    "Vend et utleggerkort, og legg det øverst til venstre. Det er hjørnet i det som skal bli åtte rader på 13 kort. "
    "Sett også av plass til tre avkastbunker (første, andre og tredje), som er tomme til å begynne med.",
)


class Stage(NamedTuple):
    name: Text
    rule: Text
    after: Condition | None = None


class LayStreet(Action, declared=True, tells="rank"):
    """Each of the `lines` of places is filled in order. A place's rank rises by one to the right and by one down."""

    mechanic, is_final = "foundations", True

    def __init__(self, street: Piles, lines: Sequence[Sequence[int]], sources: Sequence[Piles], stage: Stage) -> None:
        self.first, self.sources, self.stage = street.start, numbers(sources), stage
        self.rise = {street[n]: sum(divmod(n, 13)) for line in lines for n in line}
        self.lines = [[street[n] for n in line] for line in lines]
        self.reach = Reach(takes=sources, lays=[street], reads=[street], apart=[street])

    def text(self) -> Text:
        return self.stage.rule

    def rank_at(self, state: State, place: int) -> int:
        return (RANK[state.piles[self.first][0]] + self.rise[place] - 1) % 13 + 1

    def moves(self, state: State) -> list[Move]:
        piles = state.piles
        tops = [(source, RANK[pile[-1]]) for source in self.sources if (pile := piles[source])]
        moves: list[Move] = []
        for line in self.lines:
            for place in line:
                if not piles[place]:
                    wanted = self.rank_at(state, place)
                    moves += [Move(self, source, place) for source, rank in tops if rank == wanted]
                    break
        return moves

    def relevance(self, state: State, attempt: Attempt) -> Relevance:
        return Relevance.BOTH_ENDS.when(attempt.target in self.rise)

    def marks(self, state: State) -> dict[int, str]:
        return {place: rank_mark(self.rank_at(state, place)) for place in self.rise}

    def show(self, state: State, seat: int, view: View) -> None:
        begun = self.stage.after is None or self.stage.after.holds(state)
        if begun and not all(state.piles[place] for place in self.rise):
            view["facts"].append(fact(Text("Now being laid", "Nå legges"), self.stage.name))

    def gist(self) -> Text:
        return Text(
            "Lay the rows in order of rank, regardless of suit.", "Legg radene etter verdi, uten hensyn til farge."
        )

    def objection(self, state: State, attempt: Attempt) -> Text | None:
        if state.piles[attempt.target]:
            return Text("That place already holds a card.", "Den plassen er opptatt.")
        if attempt.source not in self.sources:
            return Text("A card in the street stays there.", "Et kort i gaten blir liggende.")
        if attempt.target not in [
            next((place for place in line if not state.piles[place]), None) for line in self.lines
        ]:
            return Text("The place before it must be filled first.", "Plassen foran må fylles først.")
        card = a_card(self.rank_at(state, attempt.target))
        return say("Only {card} can go in that place.", "Bare {card} kan legges på den plassen.", card=card)


class TurnToHand(TurnStock, declared=True, tells="rank"):
    def __init__(self, hand: Piles) -> None:
        super().__init__(hand, passes=1)
        self.reach = self.reach._replace(sees=[hand])

    def text(self) -> Text:
        return Text(
            "Turn the stock one card at a time. Each card must be laid before the next is turned.",
            "Vend ett og ett kort fra stokken. Hvert kort må legges før det neste vendes.",
        )

    def options(self, state: State) -> Iterable[int]:
        return (TURN_CARD,) if state.piles[STOCK] and not state.piles[self.waste.start] else ()

    def words(self) -> tuple[str, ...]:
        return ("deal",)

    def show(self, state: State, seat: int, view: View) -> None:
        show_stock(state, view)
        if state.piles[self.waste.start]:
            view["prompt"] = Text(
                "Lay the card in the street or on a pile.", "Legg kortet i gaten eller i en bunke."
            ).json()

    def objection(self, state: State, attempt: Attempt) -> Text | None:
        if attempt.word and (held := state.piles[self.waste.start]):
            return say("{card} must be laid first.", "{card} må legges først.", card=card_name(held[-1]))
        return super().objection(state, attempt)


class Wait(Lay, declared=True, tells="rank"):
    mechanic = "stock"
    is_final = True

    def text(self) -> Text:
        return Text(
            "The turned card may be laid face up on any of the three waste piles.",
            "Det vendte kortet kan legges åpent i hvilken som helst av de tre avkastbunkene.",
        )

    def wants(self, state: State) -> Sequence[CardSet]:
        return (ANY_CARD,) * 3


class Paved(Scheduled, plain=True, tells="rank"):
    parts, last_turn = (9, 13), 19

    def timetable(self, state: State) -> Timetable:
        places = state.piles[self.groups[0].start : self.groups[0].stop]
        return _timetable(RANK[places[0][0]], bytes(map(len, places)))


@lru_cache(maxsize=4096)
def _timetable(corner: int, laid: bytes) -> Timetable:
    """The top row and the first column come before turn 0. After them the rows keep abreast in rank."""
    turns: list[list[int]] = [[] for _ in range(14)]
    for place in range(104):
        down, along = divmod(place, 13)
        if not laid[place]:
            turn = along - 20 if not down else down - 8 if not along else down + along
            turns[(corner + down + along - 1) % 13 + 1].append(turn)
    return tuple(tuple(sorted(each)) for each in turns)


def define(table: Table) -> None:
    stock = table.stock(at(0, 8.3))
    hand = table.piles(TURNED, at(0, 9.3))
    piles = table.piles(PILES._replace(role="waste"), column(3, x=1.5, y=8.3), rightward(11.5))
    street = table.piles(STREET, grid(13, 8))
    table.caption(0.45, 10.45, "Hand", "Hånden")
    free, heads = [hand, piles], range(13, 104, 13)
    row_done = filled([street[12]], "when the top row is full", "når øverste rad er full")
    column_done = filled([street[n] for n in heads], "when the first column is full", "når første rekke er full")
    all_laid = emptied(
        [stock, hand], "when the last card of the stock is laid", "når det siste kortet i stokken er lagt"
    )
    in_order = table.reads("column-in-order")
    first_column = phrase(
        "Lay seven cards under the starter card, each one rank higher than the one above, {order}.",
        "Legg sju kort under utleggerkortet, hvert én verdi høyere enn det over, {order}.",
        order=Text("from the top down", "ovenfra og ned") if in_order else Text("in any order", "i fri rekkefølge"),
    )
    first = Stage(Text("the top row", "øverste rad"), TOP_ROW)
    second = Stage(Text("the first column", "første rekke"), first_column, row_done)
    third = Stage(Text("the other rows", "de andre radene"), OTHER_ROWS, column_done)
    gathering = Text(
        "the third waste pile, then the second, then the first",
        "den tredje avkastbunken, så den andre og så den første",
    )

    table.rule("1.1-2 1.6-7 2.1", Starter(street), words=CORNER_CARD)
    table.rule("1.2-5", LayStreet(street, [range(1, 13)], free, first), guards=[street])
    table.rule("1.6", LayStreet(street, [heads] if in_order else [[n] for n in heads], free, second), row_done)
    table.rule("1.7 3.3-4", LayStreet(street, [range(n + 1, n + 13) for n in heads], free, third), column_done)
    table.rule("2.1", TurnToHand(hand))
    table.rule("2.1-2", Wait(piles, [hand]), also=NO_SHIFTING, supplied={NO_SHIFTING: "2.2-4"})
    again = Redeal(reversed(list(piles)), gathering, deals=2)
    table.rule("4.1", again, all_laid, supplied={DEALING_END: "4.1"})
    again.backwards = table.reads("left-pile-first")
    table.rule(Editorial("1.7"), Paved(street))
