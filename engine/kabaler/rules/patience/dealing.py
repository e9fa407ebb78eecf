"""Laying cards out: at the start, a row at a time, or afresh after gathering."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import Literal

from kabaler.cards import DOWN, EITHER_PACK, Card, Pile, card_name, turned_over
from kabaler.piles import Piles
from kabaler.reach import Reach
from kabaler.rule import NOWHERE, Attempt, Command, Condition, Gesture, Move, Rule, Setting
from kabaler.state import STOCK, Draft, Position, State
from kabaler.view import View, fact
from kabaler.words import Text, cards, listing, phrase, say, sentences

Facing = Literal["up", "down", "top"]
_FACINGS: dict[Facing, Text] = {
    "up": Text("face up", "med forsiden opp"),
    "down": Text("face down", "med baksiden opp"),
    "top": Text("with only the last card face up", "slik at bare det siste kortet ligger åpent"),
}
_EACH_TOP = Text("with only the last card of each face up", "slik at bare det siste kortet i hver ligger åpent")


class TakeOut(Rule):
    """Lay certain cards out before the deal, one on each pile. Each is drawn from where it first occurs."""

    def __init__(self, piles: Piles, wanted: Pile, what: Text | None = None) -> None:
        self.piles, self.wanted, self.what = piles, wanted, what

    def text(self) -> Text:
        return say(
            "Take out {what}, and lay them out to begin {piles}.",
            "Ta ut {what}, og legg dem opp som første kort i {piles}.",
            what=self.what or listing(map(card_name, self.wanted)),
            piles=self.piles.name,
        )

    def set_up(self, draft: Draft) -> None:
        for index, card in zip(self.piles, self.wanted, strict=True):
            stock = draft.piles[STOCK].translate(EITHER_PACK)
            draft.put(index, draft.take(STOCK, len(stock) - stock.rindex(card | DOWN)))


class Deal(Rule):
    """Deal row by row from the left, until each pile has had its `sizes` or the cards run out.

    `across` is for the wording: single cards that lie in rows of that many.
    """

    def __init__(self, piles: Piles, sizes: int | Sequence[int], facing: Facing = "up", across: int = 0) -> None:
        self.piles, self.facing, self.across = piles, facing, across
        self.sizes = (sizes,) * len(piles) if isinstance(sizes, int) else tuple(sizes)

    def text(self) -> Text:
        parts = {"piles": self.piles.name, "facing": _FACINGS[self.facing], "total": cards(sum(self.sizes))}
        if len(self.piles) == 1:
            return say("Deal {total} to {piles}, {facing}.", "Legg {total} i {piles}, {facing}.", **parts)
        if set(self.sizes) == {1}:
            shape = Text("a row", "en rad")
            if self.across:
                shape = phrase("{n} rows of {m}", "{n} rader på {m}", n=len(self.piles) // self.across, m=self.across)
            return say(
                "Deal {total} {facing} in {shape}, to form {piles}.",
                "Legg ut {total} {facing} i {shape}. Dette er {piles}.",
                shape=shape,
                **parts,
            )
        return say(
            "Deal {shape}, one card to each in turn, {facing}.",
            "Legg ut {shape}, ett kort i hver etter tur, {facing}.",
            shape=self._shape(),
            facing=_EACH_TOP if self.facing == "top" else parts["facing"],
        )

    def _shape(self) -> Text:
        (count, size), *others = [(len(list(alike)), size) for size, alike in groupby(self.sizes)]
        if len(others) > 1:
            count, lengths = len(self.sizes), listing(self.sizes)
        else:
            lengths = listing([size])
        shape = phrase(
            "{n} {piles} of {size} cards", "{n} {piles} på {size} kort", n=count, piles=self.piles.plural, size=lengths
        )
        if len(others) != 1:
            return shape
        count, size = others[0]
        more = Text("one", "én") if count == 1 else count
        return phrase("{shape} and {n} of {size}", "{shape} og {n} på {size}", shape=shape, n=more, size=size)

    def set_up(self, draft: Draft) -> None:
        for row in range(1, max(self.sizes) + 1):
            for index, size in zip(self.piles, self.sizes, strict=True):
                if row <= size and draft.piles[STOCK]:
                    self.lay(draft, index, self.facing == "up" or (self.facing == "top" and row == size))

    def lay(self, draft: Draft, index: int, face_up: bool) -> None:
        """Give one pile its next card. A game that passes over some cards overrides this."""
        draft.deal(index, face_up)


class DealPassingOver(Deal):
    """A card that is `unfit` for its pile goes under the stock. The game says which those are, with `also=`.

    It is replaced at once or, with `afterwards`, when every pile has had its one card.
    """

    def __init__(
        self, piles: Piles, size: int, unfit: Callable[[Card, Pile], bool], across: int = 0, afterwards: bool = False
    ) -> None:
        super().__init__(piles, size, across=across)
        self.unfit, self.afterwards = unfit, afterwards

    def set_up(self, draft: Draft) -> None:
        if self.afterwards:
            Deal(self.piles, 1).set_up(draft)
            for index in self.piles:
                draft.deal(STOCK, face_up=False, source=index)
                self.lay(draft, index, face_up=True)
            return
        super().set_up(draft)
        # No card of the stock would do for some pile.
        while self.piles.count(draft) < sum(self.sizes):
            draft.piles[STOCK] = draft.shuffled(draft.gather([STOCK, *self.piles]))
            super().set_up(draft)

    def lay(self, draft: Draft, index: int, face_up: bool) -> None:
        for _ in draft.piles[STOCK]:
            card = draft.take(STOCK)
            if not self.unfit(card, draft.piles[index]):
                draft.put(index, card)
                return
            draft.put_under(STOCK, card, face_up=False)


class DealRow(Command, plain=True):
    mechanic = "dealing-on"
    word, pile = "deal", STOCK

    def __init__(self, piles: Piles) -> None:
        self.piles = piles
        self.reach = Reach(takes=[STOCK], lays=[piles], sees=[piles], apart=[piles], needs_stock=True)

    def text(self) -> Text:
        return say(
            "You may deal another card face up on each of {piles} from the left, spaces included, "
            "for as long as the stock lasts.",
            "Du kan legge ut et nytt åpent kort på hver av {piles} fra venstre, også på tomme plasser, så langt "
            "stokken rekker.",
            piles=self.piles.name,
        )

    def label(self, state: State, option: int) -> Text:
        return say("Deal {count}", "Legg {count}", count=cards(min(len(self.piles), len(state.piles[STOCK]))))

    def options(self, state: State) -> Iterable[int]:
        return (0,) if state.piles[STOCK] else ()

    def due(self, position: Position) -> Sequence[int]:
        """The piles that a full deal would give a card."""
        return list(self.piles)

    def perform(self, draft: Draft, option: int) -> None:
        for index in self.due(draft):
            if draft.piles[STOCK]:
                draft.deal(index)

    def gestures(self, state: State, option: int) -> Iterable[Gesture]:
        return [Gesture(STOCK, index) for index in self.due(state)]

    def show(self, state: State, seat: int, view: View) -> None:
        show_stock(state, view)

    def report(self, state: State, option: int) -> Text:
        count = min(len(self.due(state)), len(state.piles[STOCK]))
        dealt = card_name(state.piles[STOCK][-1] & ~DOWN) if count == 1 else cards(count)
        return say("{dealt} was dealt." if count == 1 else "{dealt} were dealt.", "{dealt} ble lagt ut.", dealt=dealt)


class PlaceLastCards(Command, declared=True):
    """Takes over from `dealing` when the stock will not go round: `last-3` deals a card on the third pile."""

    mechanic, word = "dealing-on", "last"

    def __init__(self, dealing: DealRow) -> None:
        self.dealing, self.piles = dealing, dealing.piles
        self.reach = dealing.reach

    def attach(self, table: Setting) -> None:
        self.slots = table.slots
        # While the last cards are being dealt, 1 for each pile that may still have one.
        self.waiting = [table.counter() for _ in self.piles]

    def text(self) -> Text:
        return Text(
            "But when too few cards are left to go round, you choose where each goes before you turn it. "
            "No two go to the same place, and all are laid before you play on.",
            "Men når det er for få kort igjen til at alle får ett, velger du hvor hvert skal ligge før du vender det. "
            "To kort kan ikke legges på samme sted, og alle legges før du spiller videre.",
        )

    def name(self, option: int) -> str:
        return f"last-{option + 1}"

    def label(self, state: State, option: int) -> Text:
        return say("Deal on {pile}", "Legg på {pile}", pile=self.slots[self.piles[option]].name)

    def options(self, state: State) -> Iterable[int]:
        due = self.dealing.due(state)
        short = 0 < len(state.piles[STOCK]) < len(due)
        return self._still_waiting(state) or [index - self.piles.start for index in due if short]

    def perform(self, draft: Draft, option: int) -> None:
        others = set(self.options(draft.freeze())) - {option}
        draft.deal(self.piles[option])
        for place, counter in enumerate(self.waiting):
            draft.counters[counter] = int(place in others and bool(draft.piles[STOCK]))

    def gestures(self, state: State, option: int) -> Iterable[Gesture]:
        return [Gesture(STOCK, self.piles[option])]

    def restrict(self, state: State, moves: list[Move]) -> list[Move]:
        if self._still_waiting(state):
            return [move for move in moves if move.rule is self]
        return [move for move in moves if move.rule is not self.dealing] if self.options(state) else moves

    def _still_waiting(self, state: State) -> list[int]:
        return [place for place, counter in enumerate(self.waiting) if state.counters[counter]]

    def report(self, state: State, option: int) -> Text:
        return say("{card} was dealt.", "{card} ble lagt ut.", card=card_name(state.piles[STOCK][-1] & ~DOWN))

    def objection(self, state: State, attempt: Attempt) -> Text | None:
        if attempt.word and self.options(state):
            return Text("Choose where each of the last cards goes.", "Velg hvor hvert av de siste kortene skal ligge.")
        return None


class Redeal(Command, declared=True, tells="rank"):
    """Gather piles into the stock, and lay them out on the same piles by the rule `layout`, if there is one.

    Unshuffled, the pile gathered first is dealt first, bottom card first. `order` lists the piles as they are
    gathered and `how` puts that in words. `deals` counts the opening deal too; None is no limit.
    """

    mechanic, part = "redeal", "end"
    word, pile = "redeal", STOCK
    backwards = False

    def __init__(
        self,
        order: Iterable[int],
        how: Text,
        deals: int | None,
        layout: Rule | None = None,
        shuffles: bool = False,
    ) -> None:
        self.order, self.how, self.deals = tuple(order), how, deals
        self.layout, self.shuffles, self.is_final = layout, shuffles, deals is not None
        later = Text("from the second deal on", "fra og med andre utlegg")
        self.has_been_done = Condition(lambda position: position.counters[self.redeals] > 0, later, Reach())
        self.reach = Reach(takes=[STOCK, self.order], lays=[STOCK, self.order], apart=[] if shuffles else [self.order])

    def attach(self, table: Setting) -> None:
        self.redeals = table.counter()
        if self.pile == STOCK and table.slots[STOCK].place is None:
            self.pile = NOWHERE

    def text(self) -> Text:
        again = Text("Shuffle, and deal again in the same way.", "Bland, og legg ut igjen på samme måte.")
        if not self.shuffles:
            again = say(
                "Deal again without shuffling, beginning with {card}.",
                "Legg ut igjen uten å blande, og begynn med {card}.",
                card=Text("the top card of the pile gathered last", "det øverste kortet i bunken du tok sist")
                if self.backwards
                else Text("the bottom card of the pile gathered first", "det underste kortet i bunken du tok først"),
            )
        limit = Text("There is no limit.", "Det kan du gjøre så ofte du vil.")
        if self.deals:
            limit = say("There are {n} deals in all.", "Kortene legges ut {n} ganger i alt.", n=self.deals)
        return sentences(say("Gather {how}.", "Samle {how}.", how=self.how), again, limit)

    def label(self, state: State, option: int) -> Text:
        return (
            Text("Shuffle and deal again", "Bland og legg ut igjen")
            if self.shuffles
            else Text("Gather and deal again", "Samle og legg ut igjen")
        )

    def options(self, state: State) -> Iterable[int]:
        return (0,) if self.deals is None or state.counters[self.redeals] + 1 < self.deals else ()

    def perform(self, draft: Draft, option: int) -> None:
        if self.deals:
            draft.counters[self.redeals] += 1
        gathered = self.gather(draft)
        draft.piles[STOCK] += draft.shuffled(gathered) if self.shuffles else turned_over(gathered)
        self.lay_out(draft)

    def gather(self, draft: Draft) -> Pile:
        return draft.gather(self.order)[:: -1 if self.backwards else 1]

    def lay_out(self, draft: Draft) -> None:
        if self.layout:
            self.layout.set_up(draft)

    def show(self, state: State, seat: int, view: View) -> None:
        if self.deals:
            view["facts"].append(fact(Text("Deal", "Utlegg"), out_of(state.counters[self.redeals] + 1, self.deals)))

    def report(self, state: State, option: int) -> Text:
        if self.shuffles:
            return Text("The cards were shuffled for a new deal.", "Kortene ble blandet til et nytt utlegg.")
        return Text("The cards were gathered for a new deal.", "Kortene ble samlet til et nytt utlegg.")

    def used_up(self, state: State) -> Text | None:
        if not self.deals or state.counters[self.redeals] + 1 < self.deals:
            return None
        if self.deals == 2:
            return Text("Both deals have been used.", "Begge utleggene er brukt.")
        return say("All {n} deals have been used.", "Alle de {n} utleggene er brukt.", n=self.deals)


class Regather(Redeal, declared=True):
    """An unshuffled redeal, in a game that offers the choice `dealing_end`."""

    def attach(self, table: Setting) -> None:
        super().attach(table)
        self.backwards = table.reads("last-pile-first")


def show_stock(state: State, view: View) -> None:
    view["facts"].append(fact(Text("Cards in stock", "Kort i stokken"), len(state.piles[STOCK])))


def out_of(number: int, total: int) -> Text:
    return Text(f"{number} of {total}", f"{number} av {total}")
