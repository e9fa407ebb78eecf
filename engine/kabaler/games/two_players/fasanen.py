"""Fasanen, pp. 72–74."""

from collections.abc import Iterable
from typing import NamedTuple

from kabaler.cards import BIT
from kabaler.rules.seats.turns import (
    BOTH,
    LETTERS,
    OWN_PILE,
    OWN_STOCK,
    PackEach,
    RaceStock,
    fits,
    owned,
    pack_of,
    seat_players,
    signed,
    victory,
)
from kabaler.scene import Tally
from kabaler.view import MoveView, faces, piles_of
from kabaler.vocabulary import *

CHOICES = (
    runs("2.2 3.2", allowed=True),
    Choice(
        Reading("match", "author", "6.2", "A match to 52", "Først til 52"),
        Reading("single-deal", "editorial", "5 6.3", "One deal decides", "Én omgang avgjør"),
    ),
)
OWN_COLUMNS = Kind("tableau", "c", Text("column", "rekke"), Text("your columns", "rekkene dine"))
GAME, MOST_DEALS = 52, 20
BY_THREES = Text(
    "Turn your stock onto your pile three cards at a time.", "Vend tre og tre kort fra stokken til bunken din."
)
PASSES = Text(
    "The last packet is as many as are left. When the stock is out, turn the pile over without shuffling, so long as "
    "the next pass will bring up a card that fits.",
    "Til slutt vender du så mange som er igjen. Når stokken er tom, snur du bunken uten å blande, så lenge neste "
    "gjennomgang vil vise et kort som passer.",
)
THREES = sentences(BY_THREES, PASSES)
TO_THE_KING = Text("up in suit to the king", "oppover i farge til og med konge")
ONLY_TO_FREE = Text(
    "A card that lies on a face-up card moves to another column only to free that card for an ace pile.",
    "Et kort som allerede ligger på et åpent kort, kan bare flyttes til en annen rekke hvis kortet under da kan legges "
    "på en essbunke.",
)
OR_TO_DIG = Text(
    "It may also do so if the cards beneath can then move off in turn, until one is free for an ace pile, "
    "a face-down card is uncovered or the column is empty.",
    "Det kan også flyttes hvis kortene under så kan flyttes etter tur, til ett av dem kan legges på en essbunke, et "
    "skjult kort kommer fram eller rekken er tom.",
)
IF_BOTH = Text(
    "if both do, the higher total, and a tie means another deal",
    "hvis begge gjør det, vinner den som har høyest sum, og står det likt, spilles en omgang til",
)
KING_STAYS = Text(
    "A king that already heads a column does not move to a space.",
    "En konge som allerede ligger øverst i en rekke, flyttes ikke til en tom plass.",
)


class Pack(Build):
    """Going from one face-up card to its like changes nothing, and would keep a player from ever being stuck."""

    def __init__(self, columns: Piles, sources: list[Piles], found: Found, singly: bool) -> None:
        super().__init__(columns, DOWN_ALTERNATING, sources)
        self.found, self.singly = found, singly

    def moves(self, state: State) -> list[Move]:
        return [move for move in super().moves(state) if not self._is_idle(state, move)]

    def _is_idle(self, state: State, move: Move) -> bool:
        return move.source in self.targets and not self._is_worth_baring(state, state.piles[move.source][: -move.depth])

    def _is_worth_baring(self, state: State, rest: Pile) -> bool:
        if not rest or rest[-1] >= DOWN or fits(state, rest[-1:], [self.found]):
            return True
        if not self.singly:
            return False
        if RANK[rest[-1]] == KING:
            return len(rest) > 1 and not all(state.piles[index] for index in self.targets)
        return fits(state, rest[-1:], [self]) and self._is_worth_baring(state, rest[:-1])

    def objection(self, state: State, attempt: Attempt) -> Text | None:
        if (
            self.takes_from(attempt.source)
            and self.wanted_on(state, attempt.target) & BIT[state.piles[attempt.source][-attempt.depth]]
        ):
            return Text(
                "It fits, but the card that it would uncover cannot go up.",
                "Det passer, men kortet under kan ikke legges opp.",
            )
        return None


class KingSpaces(Spaces):
    def moves(self, state: State) -> list[Move]:
        """A king that already heads a column gains nothing by another place."""
        moves = super().moves(state)
        return [move for move in moves if move.source not in self.targets or move.depth < len(state.piles[move.source])]

    def objection(self, state: State, attempt: Attempt) -> Text | None:
        pile = state.piles[attempt.source]
        if attempt.source in self.targets and attempt.depth == len(pile) and RANK[pile[0]] == KING:
            return Text("That king already heads a column.", "Den kongen ligger allerede øverst i en rekke.")
        return None


class Side(NamedTuple):
    stock: Piles
    pile: Piles
    columns: Piles
    turn: RaceStock

    def is_stuck(self, state: State) -> bool:
        return not any(rule.moves(state) for rule in (self.turn, *self.turn.lays))


class LayOut(Rule):
    def __init__(self, sides: list[Side]) -> None:
        self.sides = sides

    def text(self) -> Text:
        return Text(
            "Each lays out a pheasant of 36 cards in rows of 8, 7, 6, 5, 4, 3, 2 and 1, the first card of each row "
            "face up and the rest face down. That makes eight columns, each ending in a face-up card.",
            "Hver legger ut en fasan på 36 kort i rader på 8, 7, 6, 5, 4, 3, 2 og 1, det første kortet i hver rad "
            "åpent og resten skjult. Det blir åtte rekker, som hver ender med et åpent kort.",
        )

    def set_up(self, draft: Draft) -> None:
        for side in self.sides:
            for first in side.columns:
                for index in range(first, side.columns.stop):
                    draft.deal(index, index == first, side.stock.start)


class EachAlone(Rule):
    mechanic = "race"

    def __init__(self, sides: list[Side]) -> None:
        self.own = [{*side.stock, *side.pile, *side.columns} for side in sides]

    def text(self) -> Text:
        return Text(
            "Both play at once. The ace piles are open to both, but neither may lay a card on the other’s pheasant.",
            "Begge spiller samtidig. Essbunkene er felles, men ingen får legge kort på den andres fasan.",
        )

    def relevance(self, state: State, attempt: Attempt) -> Relevance:
        across = any(attempt.source in self.own[seat] and attempt.target in self.own[1 - seat] for seat in BOTH)
        return Relevance.OUT_OF_PLAY.when(across)

    def show(self, state: State, seat: int, view: View) -> None:
        view["scene"]["race"] = True

    def objection(self, state: State, attempt: Attempt) -> Text | None:
        return Text("Those piles are the other player’s.", "De bunkene er den andre spillerens.")


class Score(Rule):
    """The score sheet: for each deal and seat, the cards put up and the cards left in hand."""

    def __init__(self, sides: list[Side], aces: Piles, deals: int) -> None:
        self.sides, self.aces, self.deals = sides, aces, deals

    def attach(self, table: Setting) -> None:
        self.scored, self.closed = table.counter(), table.counter()
        self.lines = [[(table.counter(), table.counter()) for _ in BOTH] for _ in range(self.deals)]

    def text(self) -> Text:
        return Text(
            "The deal ends when both are stuck. "
            "You score one for each of your cards on the ace piles, less one for each left in your stock and pile.",
            "Omgangen er slutt når begge står fast. "
            "Du får ett poeng for hvert av dine kort på essbunkene, minus ett for hvert kort i stokken og bunken din.",
        )

    def count(self, position: Position, seat: int) -> tuple[int, int]:
        side, up = self.sides[seat], b"".join(position.piles[self.aces.start : self.aces.stop])
        return len(pack_of(seat, up)), side.stock.count(position) + side.pile.count(position)

    def sheet(self, state: State) -> list[list[Tally]]:
        totals = [0, 0]
        rows: list[list[Tally]] = []
        for line in self.lines[: state.counters[self.scored]]:
            counts = [(state.counters[up], state.counters[hand]) for up, hand in line]
            totals = [total + up - hand for total, (up, hand) in zip(totals, counts, strict=True)]
            rows.append([{"up": c[0], "hand": c[1], "total": t} for c, t in zip(counts, totals, strict=True)])
        return rows

    def settle(self, draft: Draft) -> None:
        state = draft.freeze()
        if draft.counters[self.closed] or not all(side.is_stuck(state) for side in self.sides):
            return
        for seat, (up, hand) in enumerate(self.lines[draft.counters[self.scored]]):
            draft.counters[up], draft.counters[hand] = self.count(draft, seat)
        draft.counters[self.scored] += 1
        draft.counters[self.closed] = 1

    def restrict(self, state: State, moves: list[Move]) -> list[Move]:
        return [move for move in moves if isinstance(move.rule, NextDeal)] if state.counters[self.closed] else moves

    def show(self, state: State, seat: int, view: View) -> None:
        counts = [self.count(state, each) for each in BOTH]
        closed = state.counters[self.closed]
        now: list[Tally] | None = None if closed else [{"up": up, "hand": hand} for up, hand in counts]
        sheet = self.sheet(state)
        view["scene"]["sheet"] = {"deals": sheet, "now": now, "game": GAME if self.deals > 1 else None}
        if self.deals > 1:
            view["facts"].append(fact(Text("Deal", "Omgang"), len(sheet) + (not closed)))
            for who, total in zip(LETTERS, [line["total"] for line in sheet[-1]] if sheet else (0, 0), strict=False):
                view["facts"].append(fact(say("{who}’s total", "{who}s sum", who=who), signed(total)))
        if closed and view["status"] == "playing":
            sums = {who: f"{up} − {hand} = {signed(up - hand)}" for who, (up, hand) in zip("ab", counts, strict=True)}
            view["prompt"] = say(
                "Both are stuck. A scores {a}, and B {b}.", "Begge står fast. A får {a}, og B {b}.", **sums
            ).json()
        elif seat in BOTH and not closed and self.sides[seat].is_stuck(state):
            view["prompt"] = say("{who} is stuck for now.", "{who} står fast inntil videre.", who=LETTERS[seat]).json()
        elif seat in BOTH and not closed and not self.sides[seat].turn.moves(state):
            view["prompt"] = say("{who} can still move.", "{who} kan fortsatt flytte.", who=LETTERS[seat]).json()

    def objection(self, state: State, attempt: Attempt) -> Text | None:
        return Text("This deal is over.", "Denne omgangen er slutt.")


class NextDeal(Command):
    mechanic, word = "redeal", "redeal"

    def __init__(self, score: Score, layout: LayOut) -> None:
        self.score, self.layout = score, layout

    def text(self) -> Text:
        if self.score.deals == 1:
            return Text("The higher score wins.", "Den som har flest poeng, vinner.")
        return Text(
            "After a deal each takes back a pack, shuffles and lays out again. "
            "The scores are added up, and a total may fall, even below nothing. "
            "The first to reach 52 wins; if both do, the higher total, and a tie means another deal.",
            "Etter en omgang tar spillerne hver sin kortstokk igjen, blander og legger ut på nytt. Poengene summeres, "
            "og summen kan synke, også under null. Den som først når 52, vinner; hvis begge gjør det, vinner den som "
            "har høyest sum, og står det likt, spilles en omgang til.",
        )

    def label(self, state: State, option: int) -> Text:
        return Text("Shuffle and deal again", "Bland og legg ut igjen")

    def report(self, state: State, option: int) -> Text:
        return say("Deal {n} was laid out.", "Omgang {n} ble lagt ut.", n=state.counters[self.score.scored] + 1)

    def options(self, state: State) -> Iterable[int]:
        return (0,) if state.counters[self.score.closed] else ()

    def perform(self, draft: Draft, option: int) -> None:
        cards = draft.gather(range(len(draft.piles)))
        for seat, side in enumerate(self.score.sides):
            draft.piles[side.stock.start] = draft.shuffled(pack_of(seat, cards))
        self.layout.set_up(draft)
        draft.counters[self.score.closed] = 0

    def outcome(self, state: State) -> Ending | None:
        if not state.counters[self.score.closed]:
            return None
        sheet = self.score.sheet(state)
        a, b = (line["total"] for line in sheet[-1])
        if len(sheet) < self.score.deals and (max(a, b) < GAME or a == b):
            return None
        totals = say("A has {a} and B {b}.", "A har {a} og B {b}.", a=signed(a), b=signed(b))
        if a == b:
            return Ending("drawn", sentences(totals, Text("It is a draw.", "Det er uavgjort.")))
        return victory(int(b > a), sentences(totals, say("{who} wins.", "{who} vinner.", who=LETTERS[b > a])))


def define(table: Table) -> None:
    seat_players(table)
    aces = table.piles(ACE_PILES, row(8, y=3.35))
    sides = []
    for seat, y in zip(BOTH, (4.5, 0), strict=True):
        stock, pile = owned(table, OWN_STOCK, seat, at(8.25, y)), owned(table, OWN_PILE, seat, at(8.25, y + 1.05))
        columns = owned(table, OWN_COLUMNS, seat, row(8, y=y), downward(3.25, grows=seat == 0))
        table.caption(8.7, y + 2.3, LETTERS[seat])
        free = [columns, pile]
        founding = Found(aces, free)
        lays = [founding, Pack(columns, free, founding, table.reads("single-cards")), KingSpaces(columns, free, KING)]
        sides.append(Side(stock, pile, columns, RaceStock(stock, pile, 3, lays, THREES)))
    layout, score = LayOut(sides), Score(sides, aces, table.pick({"match": MOST_DEALS, "single-deal": 1}))
    proviso = sentences(ONLY_TO_FREE, OR_TO_DIG if table.reads("single-cards") else NOTHING)

    table.rule("1.1-2", PackEach([side.stock for side in sides]))
    table.rule("1.3-6", layout)
    table.rule("2.2 3.5 4.1", EachAlone(sides))
    for seat, side in enumerate(sides):
        found, build, spaces = side.turn.lays
        lift = Runs(side.columns, DOWN_ALTERNATING) if table.reads("runs") else OneAtATime(side.columns)
        table.rule("2.1 4.2", found.by(seat), supplied={TO_THE_KING: "vaeddelopskabalen-2.3"})
        table.rule("2.2-3 4.2", build.by(seat), also=proviso, supplied={proviso: "5.1"})
        table.rule(Editorial("2.2"), lift.by(seat))
        table.rule("3.3", TurnUp(side.columns).by(seat))
        table.rule("3.4", spaces.by(seat), also=KING_STAYS, supplied={KING_STAYS: "5.1"})
        table.rule("4", side.turn.by(seat), supplied={PASSES: "5.1"})
    table.rule("5", score, part="aim")
    if table.reads("single-deal"):
        table.rule(Editorial("5"), NextDeal(score, layout))
    else:
        table.rule("6.1-3", NextDeal(score, layout), supplied={IF_BOTH: ""})
        limit = say(
            "If nobody has won after {n} deals, the higher total wins.",
            "Har ingen vunnet etter {n} omganger, vinner den som har høyest sum.",
            n=MOST_DEALS,
        )
        table.rule(Editorial("6.3"), Stated(limit), part="end")


def opponent(view: View) -> str:
    """Get to the ace piles first; then empty the hand, where cards cost; then open the longest column.

    Last comes digging: moving a card off a face-up card that cannot go up. The rules allow it only if that card can
    move next, and it is one rank higher. So by digging with the highest card, the computer never goes to and fro.
    """
    piles = piles_of(view)
    tops = b"".join(faces(pile)[-1:] for pile in piles.values() if pile["role"] == "foundation")

    def merit(move: MoveView) -> tuple[int, int]:
        if "target" not in move:
            return 0, 0
        source = piles[move["source"]]
        in_hand, hidden = source["role"] == "waste", len(source["cards"]) - len(faces(source))
        if piles[move["target"]]["role"] == "foundation":
            return 3, 8 if in_hand else hidden
        bared = b"" if in_hand else faces(source)[: move["index"] - hidden]
        if bared and not any(UP_IN_SUIT.allows(top, bared[-1]) for top in tops):
            return 1, RANK[bared[-1]]
        return 2, 8 if in_hand else hidden

    return max(view["moves"], key=merit)["move"]
