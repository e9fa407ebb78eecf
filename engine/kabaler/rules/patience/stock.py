"""Turning the stock onto a waste pile, pass after pass."""

from collections.abc import Iterable

from kabaler.cards import DOWN, card_name, turned_over
from kabaler.layout import at
from kabaler.piles import IN_HAND, WASTE, Piles
from kabaler.reach import Reach
from kabaler.rule import Attempt, Command, Condition, Gesture, Move, Relevance, Setting
from kabaler.rules.patience.dealing import out_of, show_stock
from kabaler.state import STOCK, Draft, State
from kabaler.table import Table
from kabaler.view import View, fact
from kabaler.words import Text, say, sentences

TURN_CARD, TURN_OVER = 0, 1
TURNED = IN_HAND._replace(letter="t")


class TurnStock(Command, plain=True, tells="rank"):
    """`deal` turns a card and `redeal` turns the waste over. `passes` counts the first too; None is no limit."""

    mechanic = "stock"
    word, pile = "deal", STOCK
    # Positions are told apart by whether a card has been turned only if `not_begun` is asked for.
    _tells_start = 0

    def __init__(self, waste: Piles, passes: int | None) -> None:
        self.waste, self.passes = waste, passes
        self.reach = Reach(takes=[STOCK], lays=[waste]) if passes == 1 else Reach([STOCK, waste], [STOCK, waste])

    def attach(self, table: Setting) -> None:
        self.passes_done, self.begun = table.counter(), table.counter()

    def not_begun(self) -> Condition:
        self._tells_start = 1
        words = Text(
            "until the first card is turned onto the waste", "fram til det første kortet er lagt i avkastbunken"
        )
        return Condition(lambda position: not position.counters[self.begun], words, Reach())

    def text(self) -> Text:
        turning = say(
            "Turn the stock one card at a time onto {waste}.",
            "Vend ett og ett kort fra stokken over i {waste}.",
            waste=self.waste.name,
        )
        if self.passes == 1:
            return sentences(turning, Text("There is only one pass.", "Du går gjennom stokken bare én gang."))
        again = say(
            "When the stock is out, turn {waste} over without shuffling and begin again.",
            "Når stokken er tom, snur du {waste} uten å blande og begynner på nytt.",
            waste=self.waste.name,
        )
        limit = Text("You may do so as often as you like.", "Det kan du gjøre så ofte du vil.")
        if self.passes:
            limit = say("There are {n} passes in all.", "Du kan gå gjennom stokken {n} ganger i alt.", n=self.passes)
        return sentences(turning, again, limit)

    def name(self, option: int) -> str:
        return "redeal" if option else "deal"

    def words(self) -> tuple[str, ...]:
        return "deal", "redeal"

    def label(self, state: State, option: int) -> Text:
        return Text("Turn the waste over", "Snu bunken") if option else Text("Turn a card", "Vend et kort")

    def report(self, state: State, option: int) -> Text:
        if option:
            return Text("The cards were turned over for a new pass.", "Bunken ble snudd til en ny gjennomgang.")
        return say("{card} was turned.", "{card} ble vendt.", card=card_name(state.piles[STOCK][-1] & ~DOWN))

    def options(self, state: State) -> Iterable[int]:
        if state.piles[STOCK]:
            return (TURN_CARD,)
        more = self.passes is None or state.counters[self.passes_done] + 1 < self.passes
        return (TURN_OVER,) if more and state.piles[self.waste.start] else ()

    def perform(self, draft: Draft, option: int) -> None:
        if option == TURN_CARD:
            draft.deal(self.waste.start)
            draft.counters[self.begun] = self._tells_start
            return
        draft.piles[STOCK] = turned_over(draft.gather(self.waste))
        # Without a limit only the first pass is told from the others, so that a fruitless pass repeats a position.
        draft.counters[self.passes_done] = draft.counters[self.passes_done] + 1 if self.passes else 1

    def gestures(self, state: State, option: int) -> Iterable[Gesture]:
        return [Gesture(self.waste.start, STOCK) if option == TURN_OVER else Gesture(STOCK, self.waste.start)]

    def advances(self, state: State, move: Move) -> bool:
        return self.passes is not None or not state.counters[self.passes_done]

    def relevance(self, state: State, attempt: Attempt) -> Relevance:
        return super().relevance(state, attempt) or Relevance.ONE_END.when(
            STOCK in (attempt.source, attempt.target) or attempt.target in self.waste
        )

    def show(self, state: State, seat: int, view: View) -> None:
        show_stock(state, view)
        passes = (
            out_of(state.counters[self.passes_done] + 1, self.passes) if self.passes else Text("no limit", "ubegrenset")
        )
        view["facts"].append(fact(Text("Pass", "Gjennomgang"), passes))

    def used_up(self, state: State) -> Text | None:
        if state.piles[STOCK] or self.options(state):
            return None
        if self.passes == 1:
            return Text("The only pass has been used.", "Den eneste gjennomgangen er brukt.")
        if self.passes and self.passes == state.counters[self.passes_done] + 1:
            if self.passes == 2:
                return Text("Both passes have been used.", "Begge gjennomgangene er brukt.")
            return say("All {n} passes have been used.", "Alle de {n} gjennomgangene er brukt.", n=self.passes)
        return super().used_up(state)


class TurnAndWatch(TurnStock, declared=True):
    """For rules that hold only of the card `just_turned`, and not of one that is uncovered on the waste."""

    def __init__(self, waste: Piles, passes: int | None) -> None:
        super().__init__(waste, passes)
        self.just_turned = Condition(
            lambda position: position.counters[self.height] == len(position.piles[waste.start]),
            Text("for the card just turned", "for kortet som nettopp er vendt"),
            Reach(counts=[waste]),
        )
        self.reach = self.reach._replace(counts=[waste])

    def attach(self, table: Setting) -> None:
        super().attach(table)
        self.height = table.counter()

    def perform(self, draft: Draft, option: int) -> None:
        super().perform(draft, option)
        draft.counters[self.height] = len(draft.piles[self.waste.start])


class TurnAndPass(TurnStock, declared=True, tells="rank"):
    """The turned card has a place of its own. If it is not used it joins `passed`, where it is out of play."""

    def __init__(self, turned: Piles, passed: Piles, passes: int) -> None:
        super().__init__(passed, passes)
        self.turned = turned
        self.reach = Reach(takes=[turned, *self.reach.takes], lays=[turned, *self.reach.lays])

    def text(self) -> Text:
        only = Text(
            "Each card passes through your hand, and can be played only as it is turned, not from the waste.",
            "Du tar hvert kort i hånden og kan bare spille det med en gang, ikke senere fra avkastbunken.",
        )
        return sentences(super().text(), only)

    def options(self, state: State) -> Iterable[int]:
        last_card_waits = state.piles[self.turned.start] and not state.piles[STOCK]
        if last_card_waits and state.counters[self.passes_done] + 1 != self.passes:
            return (TURN_OVER,)
        return super().options(state)

    def perform(self, draft: Draft, option: int) -> None:
        if draft.piles[self.turned.start]:
            draft.move(self.turned.start, self.waste.start)
        if option == TURN_CARD:
            draft.deal(self.turned.start)
        else:
            super().perform(draft, option)

    def gestures(self, state: State, option: int) -> Iterable[Gesture]:
        turned, passed = self.turned.start, self.waste.start
        if option == TURN_OVER:
            return [Gesture(passed, STOCK)]
        return [Gesture(STOCK, turned), Gesture(turned, passed)]

    def relevance(self, state: State, attempt: Attempt) -> Relevance:
        if attempt.source in self.waste or attempt.target in self.waste:
            return Relevance.SOURCE_HELD
        return super().relevance(state, attempt) or Relevance.MENTIONS_TARGET.when(attempt.target in self.turned)

    def objection(self, state: State, attempt: Attempt) -> Text | None:
        if attempt.source in self.waste:
            return Text(
                "A card that has been passed is out of play for this pass.",
                "Et kort du har latt gå forbi, kan ikke brukes mer i denne gjennomgangen.",
            )
        return super().objection(state, attempt)


def stock_and_waste(table: Table, x: float, y: float, passes: int) -> tuple[Piles, TurnStock]:
    """Lay them out for a game that offers "turned-card-only". Gives the pile to play from, and the rule."""
    table.stock(at(x, y))
    if table.reads("waste-playable"):
        waste = table.piles(WASTE, at(x + 1, y))
        return waste, TurnStock(waste, passes)
    turned, passed = table.piles(TURNED, at(x + 1, y)), table.piles(WASTE, at(x + 2, y))
    table.label(turned, "Hand", "Hånden")
    table.label(passed, "Passed", "Forbi")
    return turned, TurnAndPass(turned, passed, passes)
