"""Foundations: piles that start from a base rank and are built to a set length."""

from collections.abc import Sequence

from kabaler.cards import ACE, ANY_CARD, BIT, DOWN, NO_CARD, OF_RANK, OF_SUIT, RANK, SUIT, CardSet, rank_mark, rank_name
from kabaler.piles import Piles, names
from kabaler.reach import Reach
from kabaler.rule import Attempt, Move, Rule
from kabaler.rules.patience.dealing import Deal
from kabaler.rules.patience.laying import Lay
from kabaler.rules.patience.orders import UP_IN_SUIT, Order
from kabaler.state import STOCK, Draft, State
from kabaler.view import View, fact
from kabaler.wanted import a_card
from kabaler.words import AND, NOTHING, Text, listing, phrase, say, sentences

# As a base rank: that of the card which `Starter` laid on the first foundation.
STARTER = 0


class Starter(Rule):
    mechanic = "chance-base"

    def __init__(self, *rows: Piles) -> None:
        self.rows = rows

    def text(self) -> Text:
        return say(
            "Turn up a starter card. It begins the first of {piles}, and sets the rank for the others.",
            "Vend et utleggerkort. Det blir grunnkort i den første av {piles} og bestemmer hvilken verdi de andre skal "
            "begynne på.",
            piles=names(self.rows, AND),
        )

    def set_up(self, draft: Draft) -> None:
        for foundations in self.rows:
            draft.deal(foundations.start)


class Found(Lay, plain=True, tells="order"):
    """Four foundations take one base card of each suit; eight take both."""

    mechanic = "foundations"
    is_final = True

    def __init__(
        self,
        targets: Piles,
        sources: Sequence[Piles],
        base: int = ACE,
        order: Order = UP_IN_SUIT,
        length: int = 13,
    ) -> None:
        super().__init__(targets, sources)
        self.base, self.order, self.length = base, order, length
        self.followers = order.round_the_corner().followers
        self.reach = self.reach._replace(apart=())

    def text(self) -> Text:
        start = Text("a card of the starter card's rank", "et kort av samme verdi som utleggerkortet")
        building = say(
            "Each {pile} begins with {start}{suits} and is built {order}{course}.",
            "Hver {pile} begynner med {start}{suits} og bygges {order}{course}.",
            pile=self.targets.kind.one,
            start=start if self.base == STARTER else a_card(self.base),
            suits=Text(", one of each suit,", ", én bunke for hver farge,") if len(self.targets) == 4 else NOTHING,
            order=self.order.text(corner=False),
            course=self._course(),
        )
        return sentences(building, self.supply())

    def _course(self) -> Text:
        corner = phrase(", {corner},", ", {corner},", corner=self.order.corner())
        if self.base == STARTER:
            return phrase(
                "{corner} until it holds {n} cards", "{corner} til den har {n} kort", corner=corner, n=self.length
            )
        ranks = [self.base + self.order.steps[0] * n for n in range(self.length)]
        named = [rank_name((rank - 1) % 13 + 1) for rank in ranks]
        if abs(self.order.steps[0]) > 1:
            return phrase(": {ranks}", ": {ranks}", ranks=listing(named))
        corner = NOTHING if 1 <= ranks[-1] <= 13 else corner
        return phrase("{corner} to the {last}", "{corner} til og med {last}", corner=corner, last=named[-1])

    def base_rank(self, state: State) -> int:
        return self.base or RANK[next(filter(None, state.piles[self.targets.start : self.targets.stop]))[0]]

    def wants(self, state: State) -> Sequence[CardSet]:
        piles = state.piles[self.targets.start : self.targets.stop]
        followers, length, bases = self.followers, self.length, NO_CARD
        if b"" in piles:
            bases = OF_RANK[self.base_rank(state)]
            if len(piles) == 4:
                for pile in piles:
                    if pile:
                        bases &= ~OF_SUIT[SUIT[pile[0]]]
        return [(followers[pile[-1]] if len(pile) < length else NO_CARD) if pile else bases for pile in piles]

    def marks(self, state: State) -> dict[int, str]:
        return dict.fromkeys(self.targets, rank_mark(self.base_rank(state)))

    def show(self, state: State, seat: int, view: View) -> None:
        if self.base == STARTER:
            label = say("{piles} start from", "{piles} starter på", piles=self.targets.name)
            view["facts"].append(fact(label, rank_name(self.base_rank(state))))

    def objection(self, state: State, attempt: Attempt) -> Text | None:
        if attempt.target in self.targets and len(state.piles[attempt.target]) == self.length:
            return Text("That pile is complete.", "Den bunken er ferdig.")
        return None

    def gist(self) -> Text:
        start = Text("the starter card’s rank", "utleggerkortets verdi") if self.base == STARTER else a_card(self.base)
        return say(
            "Build {order} from {start}.", "Bygg {order} fra {start}.", order=self.order.text(corner=False), start=start
        )


class DealPuttingUp(Deal):
    """An opening deal in which the cards that fit a foundation, or only the aces, go there as they come."""

    def __init__(self, piles: Piles, size: int, found: Found, only_aces: bool = False) -> None:
        super().__init__(piles, size)
        self.found, self.sifted = found, OF_RANK[ACE] if only_aces else ANY_CARD

    def text(self) -> Text:
        sifting = say(
            "{card} is put up as it comes, and another is dealt in its place.",
            "{card} legges opp når det kommer, og et nytt kort legges i stedet.",
            card=Text("a card that fits a foundation", "et kort som passer på en grunnbunke,")
            if self.sifted == ANY_CARD
            else a_card(ACE),
        )
        return sentences(super().text(), sifting)

    def lay(self, draft: Draft, index: int, face_up: bool) -> None:
        while draft.piles[STOCK]:
            card = BIT[draft.piles[STOCK][-1] & ~DOWN] & self.sifted
            wants = zip(self.found.targets, self.found.wants(draft.freeze()), strict=True)
            target = next((foundation for foundation, want in wants if want & card), index)
            draft.deal(target)
            if target == index:
                return


class StarterIsLowest(Rule, declared=True):
    def __init__(self, founding: Found, building: Lay) -> None:
        self.founding, self.building = founding, building
        self.reach = Reach(sees=[building.targets], reads=[founding.targets])

    def text(self) -> Text:
        return say(
            "In {piles} nothing is built on a card of the starter card's rank.",
            "I {piles} bygges det ikke på kort av samme verdi som utleggerkortet.",
            piles=self.building.targets.name,
        )

    def restrict(self, state: State, moves: list[Move]) -> list[Move]:
        lowest = self.founding.base_rank(state)
        return [
            move for move in moves if move.rule is not self.building or RANK[state.piles[move.target][-1]] != lowest
        ]

    def objection(self, state: State, attempt: Attempt) -> Text | None:
        return say(
            "Nothing goes on {card}, which is the lowest rank in this game.",
            "Ingenting legges på {card}, som er laveste verdi i dette spillet.",
            card=a_card(self.founding.base_rank(state)),
        )
