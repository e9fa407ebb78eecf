"""Play during the deal: each card is held for a moment, and may go up before it is laid in its place."""

from collections.abc import Iterable, Sequence

from kabaler.cards import DOWN, card_name
from kabaler.piles import Piles
from kabaler.reach import Reach
from kabaler.rule import Attempt, Command, Condition, Gesture, Relevance, Setting
from kabaler.rules.patience.dealing import show_stock
from kabaler.state import STOCK, Draft, Position, State
from kabaler.view import View
from kabaler.words import NOTHING, Text, say, sentences


class DealThroughHand(Command, declared=True):
    """`deal` lays the card in hand, if it is still there, and turns the next.

    `places` is one round of the deal and `how` puts it in words. If `replaces`, a card that goes up from the hand
    leaves its place to the next card; otherwise the place is passed over. As a redeal's `layout`, it starts afresh.
    """

    mechanic = "play-in-deal"
    word, pile = "deal", STOCK

    def __init__(self, hand: Piles, places: Iterable[int], how: Text, replaces: bool = True) -> None:
        self.hand, self.places, self.how, self.replaces = hand.start, tuple(places), how, replaces
        self.under_way = Condition(
            self.dealing, Text("during the deal", "under utleggingen"), Reach(counts=[STOCK, hand])
        )
        self.finished = Condition(
            lambda position: not self.dealing(position),
            Text("when all the cards have been dealt", "når alle kortene er lagt ut"),
            self.under_way.reach,
        )
        self.reach = Reach(takes=[STOCK, hand], lays=[hand, self.places], apart=[self.places])

    def attach(self, table: Setting) -> None:
        self.turn, self.slots = table.counter(), table.slots

    def text(self) -> Text:
        return say(
            "Deal the cards one at a time, {how}. The card in your hand may go to a foundation instead, "
            "if it fits; {then}.",
            "Legg ut kortene ett og ett, {how}. Kortet du har i hånden, kan i stedet legges på en grunnbunke "
            "hvis det passer; {then}.",
            how=self.how,
            then=Text("the next card then takes its place", "da får neste kort plassen")
            if self.replaces
            else Text("its place is then passed over", "da hopper du over plassen det skulle hatt"),
        )

    def dealing(self, position: Position) -> bool:
        return bool(position.piles[STOCK] or position.piles[self.hand])

    def round(self, position: Position) -> Sequence[int]:
        return self.places

    def place(self, position: Position) -> int:
        """Where the card in hand belongs. Without `replaces`, its turn was counted when it was taken up."""
        return self.round(position)[position.counters[self.turn] - (not self.replaces)]

    def set_up(self, draft: Draft) -> None:
        draft.counters[self.turn] = 0

    def options(self, state: State) -> Iterable[int]:
        return (0,) if self.dealing(state) else ()

    def perform(self, draft: Draft, option: int) -> None:
        if draft.piles[self.hand]:
            draft.move(self.hand, self.place(draft))
            if self.replaces:
                self._count(draft)
        if draft.piles[STOCK]:
            if not self.replaces:
                self._count(draft)
            self.take_up(draft)
        else:
            self.set_up(draft)

    def gestures(self, state: State, option: int) -> Iterable[Gesture]:
        return [Gesture(self.hand, self.place(state)) if state.piles[self.hand] else Gesture(STOCK, self.hand)]

    def take_up(self, draft: Draft) -> None:
        draft.deal(self.hand)

    def label(self, state: State, option: int) -> Text:
        if state.piles[self.hand]:
            return say("Lay it on {pile}", "Legg det på {pile}", pile=self.slots[self.place(state)].name)
        return Text("Take the next card", "Ta neste kort")

    def report(self, state: State, option: int) -> Text:
        if not (held := state.piles[self.hand]):
            return self.report_next(state)
        laid = say("{card} was dealt.", "{card} ble lagt ut.", card=card_name(held[-1]))
        return sentences(laid, self.report_next(state))

    def report_next(self, state: State) -> Text:
        if not (stock := state.piles[STOCK]):
            return NOTHING
        return say("{card} was turned.", "{card} ble vendt.", card=card_name(stock[-1] & ~DOWN))

    def relevance(self, state: State, attempt: Attempt) -> Relevance:
        by_hand = attempt.source == self.hand and attempt.target in self.places
        if by_hand or attempt.source == STOCK:
            return Relevance.SOURCE_HELD
        return super().relevance(state, attempt) or Relevance.MENTIONS_TARGET.when(attempt.target == self.hand)

    def show(self, state: State, seat: int, view: View) -> None:
        show_stock(state, view)
        if (held := state.piles[self.hand]) and view["status"] == "playing":
            view["prompt"] = say(
                "Put up {card} if you can and wish to, or deal on to lay it on {pile}.",
                "Legg opp {card} hvis du kan og vil, eller legg videre, så havner kortet på {pile}.",
                card=card_name(held[-1]),
                pile=self.slots[self.place(state)].name,
            ).json()

    def _count(self, draft: Draft) -> None:
        draft.counters[self.turn] = (draft.counters[self.turn] + 1) % len(self.round(draft))

    def objection(self, state: State, attempt: Attempt) -> Text | None:
        if attempt.source == self.hand and attempt.target in self.places:
            pile = self.slots[self.place(state)].name
            return say("This card is due on {pile}.", "Dette kortet skal på {pile}.", pile=pile)
        return super().objection(state, attempt)
