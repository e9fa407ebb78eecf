"""Two top cards that match are discarded, or covered."""

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import combinations

from kabaler.cards import BIT, DOWN, RANK, SUIT, Card, CardSet, card_name, relation
from kabaler.piles import Piles, names, numbers
from kabaler.reach import Reach
from kabaler.rule import Action, Attempt, Move, Relevance
from kabaler.rules.patience.dealing import show_stock
from kabaler.state import STOCK, Draft, State
from kabaler.view import View
from kabaler.words import NOTHING, Text, phrase, say, sentences


class Match:
    """`text` completes "two cards …"."""

    def __init__(self, test: Callable[[Card, Card], bool], text: Text) -> None:
        self.test, self.text = test, text

    @cached_property
    def partners(self) -> tuple[CardSet, ...]:
        return relation(self.test)

    def mismatch(self, one: Card, other: Card) -> Text:
        return say(
            "These two are no pair: they must be {match}.",
            "Disse to er ikke et par: De må være {match}.",
            match=self.text,
        )


class Total(Match):
    def __init__(self, total: int) -> None:
        words = phrase(
            "that total {total} (ace 1, jack 11, queen 12, king 13)",
            "som til sammen blir {total} (ess 1, knekt 11, dame 12, konge 13)",
            total=total,
        )
        super().__init__(lambda one, other: RANK[one] + RANK[other] == total, words)
        self.total = total

    def mismatch(self, one: Card, other: Card) -> Text:
        return say(
            "{one} and {other} make {sum}, not {total}.",
            "{one} og {other} blir {sum}, ikke {total}.",
            one=card_name(one),
            other=card_name(other),
            sum=RANK[one] + RANK[other],
            total=self.total,
        )


SAME_RANK = Match(lambda one, other: RANK[one] == RANK[other], Text("of the same rank", "av samme verdi"))
SAME_SUIT = Match(lambda one, other: SUIT[one] == SUIT[other], Text("of the same suit", "i samme farge"))


class Pairing(Action):
    """With `across`, the piles are a grid that wide and the two cards must touch."""

    gesture, is_final = "pair", True

    def __init__(self, groups: Sequence[Piles], match: Match, across: int | None = None) -> None:
        self.groups, self.match, self.across = tuple(groups), match, across
        self.indexes, self.partners = numbers(groups), match.partners
        couples = [(a, b) for (i, a), (j, b) in combinations(enumerate(self.indexes), 2) if self._touch(i, j)]
        self._later = [(index, [(b, Move(self, a, b)) for a, b in couples if a == index]) for index in self.indexes]

    def _touch(self, first: int, second: int) -> bool:
        if self.across is None:
            return True
        (row, place), (other_row, other_place) = divmod(first, self.across), divmod(second, self.across)
        return abs(row - other_row) <= 1 and abs(place - other_place) <= 1

    def touching(self) -> Text:
        words = Text(
            "They must touch: side by side, one above the other, or at the corners.",
            "De må berøre hverandre: side om side, det ene ovenfor det andre eller hjørne mot hjørne.",
        )
        return words if self.across else NOTHING

    def moves(self, state: State) -> list[Move]:
        piles, partners = state.piles, self.partners
        tops = [BIT[pile[-1]] if pile else 0 for pile in piles]
        moves: list[Move] = []
        for index, others in self._later:
            if tops[index] and (wanted := partners[piles[index][-1]]):
                for other, move in others:
                    if wanted & tops[other]:
                        moves.append(move)
        return moves

    def relevance(self, state: State, attempt: Attempt) -> Relevance:
        ends = (attempt.source in self.indexes) + (attempt.target in self.indexes)
        return (Relevance.NONE, Relevance.ONE_END, Relevance.BOTH_ENDS)[ends]

    def objection(self, state: State, attempt: Attempt) -> Text | None:
        if attempt.word or attempt.target not in self.indexes:
            return None
        if attempt.source not in self.indexes:
            return Text("That card cannot be used for a pair.", "Det kortet kan ikke brukes i et par.")
        one, other = state.piles[attempt.source][-1], state.piles[attempt.target][-1:]
        if not other:
            return Text("There is no card there to pair it with.", "Der ligger det ikke noe kort å pare det med.")
        if other[0] >= DOWN:
            return Text("That card lies face down.", "Det kortet ligger skjult.")
        if not self.partners[one] & BIT[other[0]]:
            return self.match.mismatch(one, other[0])
        if self.across:
            return Text(
                "They match, but do not lie so that they can be paired.",
                "De passer, men ligger ikke slik at de kan pares.",
            )
        return None

    def gist(self) -> Text:
        return say("Pair two cards {match}.", "Finn to kort {match}.", match=self.match.text)


class DiscardPairs(Pairing, declared=True):
    mechanic = "pairing"

    def __init__(self, groups: Sequence[Piles], match: Match, discards: Piles, across: int | None = None) -> None:
        super().__init__(groups, match, across)
        self.discards = discards
        self.reach = Reach(takes=groups, lays=[discards], apart=groups if across else ())

    def text(self) -> Text:
        pairing = say(
            "From {piles}, discard any two free cards {match}.",
            "Fra {piles} kan du kaste to frie kort {match}.",
            match=self.match.text,
            piles=names(self.groups),
        )
        return sentences(pairing, self.touching())

    def apply(self, draft: Draft, move: Move) -> None:
        draft.move(move.source, self.discards.start)
        draft.move(move.target, self.discards.start)


class CoverPairs(Pairing, declared=True):
    mechanic = "covering"
    # A pair stays a pair until it is covered, and the same cards come whichever is covered first.
    harmless = True

    def __init__(self, groups: Sequence[Piles], match: Match) -> None:
        super().__init__(groups, match)
        self.reach = Reach(takes=[STOCK], lays=groups, sees=groups, apart=groups)

    def text(self) -> Text:
        return say(
            "Find two top cards {match}, and cover them with the next two of the stock, the earlier pile first.",
            "Finn to toppkort {match}, og dekk dem med de to neste kortene fra stokken, først på den bunken som ble "
            "lagt først.",
            match=self.match.text,
        )

    def moves(self, state: State) -> list[Move]:
        return super().moves(state) if len(state.piles[STOCK]) >= 2 else []

    def apply(self, draft: Draft, move: Move) -> None:
        draft.deal(move.source)
        draft.deal(move.target)

    def show(self, state: State, seat: int, view: View) -> None:
        show_stock(state, view)
