"""A pile that is spread out at the end of a deal, so that any of its cards can be taken."""

from collections.abc import Iterable, Sequence

from kabaler.cards import BIT, FACE_UP
from kabaler.layout import column, rightward
from kabaler.piles import Kind, Piles
from kabaler.reach import Reach
from kabaler.rule import Action, Attempt, Command, Condition, Gesture, Move, Relevance, Setting
from kabaler.rules.patience.laying import Lay
from kabaler.state import STOCK, Draft, State
from kabaler.table import Table
from kabaler.view import View
from kabaler.wanted import described
from kabaler.words import Text, phrase, say

SPREAD = Kind("reserve", "o", Text("spread row", "utbredt rad"), Text("the spread", "de utbredte kortene"))
# Two rows keep 34 cards legible on a narrow table.
ROW_LENGTH, ROW_ROOM = 17, 7.4


def spread_rows(table: Table, y: float) -> Piles:
    return table.piles(SPREAD, column(2, y=y), rightward(ROW_ROOM))


class Spread(Command, declared=True):
    """For `opened` to lapse with the deal, give this rule to the redeal as its `layout`."""

    word, part = "spread", "play"

    def __init__(self, pile: int, name: Text, rows: Piles) -> None:
        self.pile, self.pile_name, self.rows = pile, name, rows
        after = phrase("once {pile} has been spread", "når {pile} er bredt ut", pile=name)
        self.opened = Condition(lambda position: bool(position.counters[self.is_open]), after, Reach())
        # An empty pile need not be spread.
        self.done = Condition(
            lambda position: not (position.piles[STOCK] or position.piles[pile]), after, Reach(counts=[STOCK, pile])
        )
        self.reach = Reach(takes=[pile, rows], lays=[rows], apart=[rows])

    def attach(self, table: Setting) -> None:
        self.is_open = table.counter()

    def text(self) -> Text:
        return say(
            "Spread {pile} face up, keeping its order.",
            "Bre ut {pile} med forsiden opp, uten å endre rekkefølgen.",
            pile=self.pile_name,
        )

    def label(self, state: State, option: int) -> Text:
        return say("Spread {pile}", "Bre ut {pile}", pile=self.pile_name)

    def options(self, state: State) -> Iterable[int]:
        return (0,) if state.piles[self.pile] else ()

    def perform(self, draft: Draft, option: int) -> None:
        cards = draft.gather([self.pile]).translate(FACE_UP)
        draft.piles[self.rows[0]], draft.piles[self.rows[1]] = cards[:ROW_LENGTH], cards[ROW_LENGTH:]
        draft.counters[self.is_open] = 1

    def gestures(self, state: State, option: int) -> Iterable[Gesture]:
        return [Gesture(self.pile, row) for row in self.rows]

    def set_up(self, draft: Draft) -> None:
        draft.counters[self.is_open] = 0

    def report(self, state: State, option: int) -> Text:
        return Text("The pile was spread out.", "Bunken ble bredt ut.")


class Pluck(Action, declared=True):
    """Any card of the spread goes wherever one of the rules `founding` wants it."""

    mechanic = "foundations"
    plucks = is_final = True

    def __init__(self, rows: Piles, founding: Sequence[Lay]) -> None:
        self.rows, self.founding = rows, tuple(founding)
        homes = [group for lay in founding for group in lay.reach.reads]
        self.reach = Reach(takes=[rows], lays=homes, reads=homes)

    def text(self) -> Text:
        return Text(
            "Any card of the spread may go to a foundation where it fits. The others keep their order.",
            "Hvert av kortene som er bredt ut, kan legges på en grunnbunke der det passer. De andre beholder "
            "rekkefølgen.",
        )

    def moves(self, state: State) -> list[Move]:
        if not self.rows.count(state):
            return []
        wants = [pair for lay in self.founding for pair in enumerate(lay.wants(state), lay.targets.start)]
        return [
            Move(self, row, target, depth)
            for row in self.rows
            for depth, card in enumerate(state.piles[row][::-1], 1)
            for target, want in wants
            if want & BIT[card]
        ]

    def apply(self, draft: Draft, move: Move) -> None:
        draft.put(move.target, draft.take(move.source, move.depth))

    def relevance(self, state: State, attempt: Attempt) -> Relevance:
        return Relevance.SOURCE_HELD.when(attempt.source in self.rows)

    def show(self, state: State, seat: int, view: View) -> None:
        if self.rows.count(state) and view["status"] == "playing":
            view["prompt"] = self.text().json()

    def objection(self, state: State, attempt: Attempt) -> Text | None:
        for lay in self.founding:
            if attempt.target in lay.targets:
                what = described(lay.wanted_on(state, attempt.target))
                if what is None:
                    return Text("No card can go there now.", "Ingen kort kan legges der nå.")
                return say("Only {what} can go there.", "Bare {what} kan legges der.", what=what)
        return Text("A card of the spread can only be put up.", "Et kort som er bredt ut, kan bare legges opp.")
