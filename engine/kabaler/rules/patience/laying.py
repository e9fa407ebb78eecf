"""Laying cards from pile to pile: on the tableau, in spaces, in the hand, on the discards."""

from collections.abc import Callable, Sequence

from kabaler.cards import ANY_CARD, BIT, DOWN, NO_CARD, OF_RANK, CardSet
from kabaler.piles import Piles, names, numbers
from kabaler.reach import Reach
from kabaler.rule import Action, Attempt, Condition, Move, Relevance, Rule, Setting
from kabaler.rules.patience.lifting import Lift, OneAtATime
from kabaler.rules.patience.orders import Order
from kabaler.state import State
from kabaler.statement import Editorial
from kabaler.table import Table
from kabaler.wanted import a_card
from kabaler.words import NOTHING, Text, cards, phrase, say, sentences


class Lay(Action):
    """Free cards of `sources` go on those of the `targets` that want them."""

    # Whether the game's `Lift` rules apply, or only top cards move.
    carries_runs = False

    def __init__(self, targets: Piles, sources: Sequence[Piles]) -> None:
        self.targets, self.sources = targets, tuple(sources)
        self.reach = Reach(takes=sources, lays=[targets], reads=[targets], apart=[targets])

    def wants(self, state: State) -> Sequence[CardSet]:
        """For each target, the cards that it would take now."""
        raise NotImplementedError

    def attach(self, table: Setting) -> None:
        lifts = [rule for rule in table.rules if isinstance(rule, Lift) and self.carries_runs]
        by_pile = {index: lift.depths for lift in lifts if not isinstance(lift, OneAtATime) for index in lift.piles}
        self._tops = tuple(index for index in numbers(self.sources) if index not in by_pile)
        self._runs = tuple((index, by_pile[index]) for index in numbers(self.sources) if index in by_pile)
        # Each move is made once and kept, since making one is slow.
        self._ways: list[dict[int, list[Move]]] = [{} for _ in table.slots]

    def moves(self, state: State) -> list[Move]:
        wants, wanted = self.wants(state), NO_CARD
        for want in wants:
            wanted |= want
        moves: list[Move] = []
        if not wanted:
            return moves
        piles = state.piles
        # Plain loops, since this is the engine's hottest path.
        free = []
        for source in self._tops:
            if (pile := piles[source]) and (bit := BIT[pile[-1]] & wanted):
                free.append((source, 1, bit))
        for source, depths in self._runs:
            if pile := piles[source]:
                for depth in depths(pile):
                    if bit := BIT[pile[-depth]] & wanted:
                        free.append((source, depth, bit))
        for source, depth, bit in free:
            ways = self._ways[source].get(depth)
            if ways is None:
                ways = self._ways[source][depth] = [Move(self, source, target, depth) for target in self.targets]
            own = source - self.targets.start
            for number in range(len(wants)):
                if wants[number] & bit and number != own:
                    moves.append(ways[number])
        return moves

    def advances(self, state: State, move: Move) -> bool:
        """Uncovering a face-down card cannot be done twice."""
        if self.is_final:
            return True
        pile, depth = state.piles[move.source], move.depth
        return len(pile) > depth and pile[-depth - 1] >= DOWN

    def takes_from(self, source: int) -> bool:
        return any(source in group for group in self.sources)

    def wanted_on(self, state: State, target: int) -> CardSet:
        wants = self.wants(state)
        return wants[target - self.targets.start] if wants else NO_CARD

    def concerns(self, state: State, target: int) -> bool:
        """Whether this is the rule for that target as it now lies."""
        return True

    def relevance(self, state: State, attempt: Attempt) -> Relevance:
        if attempt.target not in self.targets or attempt.pairs:
            return Relevance.NONE
        from_source = self.takes_from(attempt.source)
        if self.concerns(state, attempt.target):
            return Relevance.BOTH_ENDS if from_source else Relevance.TARGET_AS_IT_LIES
        return Relevance.ONE_END if from_source else Relevance.MENTIONS_TARGET

    def supply(self) -> Text:
        return say("Use free cards from {sources}.", "Bruk frie kort fra {sources}.", sources=names(self.sources))


class Build(Lay, plain=True, tells="order"):
    """Building on piles that are not empty. A card that is built on a foundation stays there."""

    carries_runs = True

    def __init__(self, targets: Piles, order: Order, sources: Sequence[Piles], mechanic: str = "packing") -> None:
        super().__init__(targets, sources)
        self.mechanic, self.is_final = mechanic, targets.kind.role == "foundation"
        self.order, self.followers = order, order.followers
        self.reach = Reach(takes=sources, lays=[targets], sees=[targets])

    def text(self) -> Text:
        supply = phrase("with free cards from {sources}", "med frie kort fra {sources}", sources=names(self.sources))
        if self.sources == (self.targets,):
            supply = Text("moving cards from one to another", "ved å flytte kort fra den ene til den andre")
        building = say(
            "Build {how}, {supply}.", "Bygg {how}, {supply}.", how=self.order.on(self.targets.name), supply=supply
        )
        return sentences(building, self.order.corner_note())

    def wants(self, state: State) -> Sequence[CardSet]:
        followers, targets = self.followers, self.targets
        return [followers[pile[-1]] if pile else NO_CARD for pile in state.piles[targets.start : targets.stop]]

    def concerns(self, state: State, target: int) -> bool:
        return bool(state.piles[target])

    def gist(self) -> Text:
        return say("Build {order}.", "Bygg {order}.", order=self.order.text(corner=False))


class Spaces(Lay, plain=True, tells="rank"):
    """Filling an empty pile, if and when the player likes: with any card, only with `rank`, or with any `but` one."""

    mechanic = "spaces"
    carries_runs = True

    def __init__(self, targets: Piles, sources: Sequence[Piles], rank: int | None = None, but: int = 0) -> None:
        super().__init__(targets, sources)
        self.rank, self.but, self.takes = rank, but, ANY_CARD & ~OF_RANK[but] if rank is None else OF_RANK[rank]
        self.reach = Reach(takes=sources, lays=[targets], sees=[targets])

    def text(self) -> Text:
        if self.rank is None:
            what = Text("any free card", "et hvilket som helst fritt kort")
            run = Text(" or run", " eller en serie")
        else:
            what = a_card(self.rank)
            run = Text(", or a run headed by one,", ", eller en serie som begynner med et slikt kort,")
        filling = say(
            "A space among {piles} may be filled {only}with {what}{run} from {sources}. It may also be left open.",
            "En tom plass blant {piles} kan {only}fylles med {what}{run} fra {sources}. Den kan også bli stående tom.",
            piles=self.targets.name,
            only="" if self.rank is None else Text("only ", "bare "),
            what=what,
            run=run if self._runs else "",
            sources=names(self.sources),
        )
        return sentences(filling, self.exception())

    def exception(self) -> Text:
        return (
            say("{card} may not go there.", "{card} kan ikke legges der.", card=a_card(self.but))
            if self.but
            else NOTHING
        )

    def wants(self, state: State) -> Sequence[CardSet]:
        piles = state.piles[self.targets.start : self.targets.stop]
        return [NO_CARD if pile else self.takes for pile in piles] if b"" in piles else ()

    def concerns(self, state: State, target: int) -> bool:
        return not state.piles[target]


class Hold(Spaces, plain=True, tells="rank"):
    """Places that hold one card each."""

    mechanic = "hand"
    carries_runs = False

    def text(self) -> Text:
        holding = say(
            "Up to {count} from {sources} may be held in {hand}, and played again in any order.",
            "Inntil {count} fra {sources} kan holdes på {hand} og spilles ut igjen i den rekkefølgen du vil.",
            count=cards(len(self.targets)),
            sources=names(self.sources),
            hand=self.targets.name,
        )
        return sentences(holding, self.exception())


class DiscardUnwanted(Lay, declared=True):
    """A free card that is `unwanted` goes to the discards. The game says which those are, with `words=`.

    `unwanted` may look at the counters and at the sources, and must treat those of one group alike.
    """

    mechanic = "discarding"
    is_final = True

    def __init__(
        self, discards: Piles, sources: Sequence[Piles], unwanted: Callable[[State], CardSet], harmless: bool = False
    ) -> None:
        super().__init__(discards, sources)
        self.unwanted, self.harmless = unwanted, harmless
        self.reach = Reach(takes=sources, lays=[discards])

    def wants(self, state: State) -> Sequence[CardSet]:
        return (self.unwanted(state),)


class StayEmpty(Rule):
    """States what the absence of a `Spaces` rule means, so that the reader is told."""

    def __init__(self, piles: Piles) -> None:
        self.piles = piles

    def text(self) -> Text:
        return say(
            "A space among {piles} is never filled.",
            "En tom plass blant {piles} fylles aldri.",
            piles=self.piles.name,
        )

    def relevance(self, state: State, attempt: Attempt) -> Relevance:
        return Relevance.TARGET_CLOSED.when(attempt.target in self.piles and not state.piles[attempt.target])

    def objection(self, state: State, attempt: Attempt) -> Text | None:
        return Text("That space stays empty.", "Den plassen blir stående tom.")


class NoBuilding(Rule):
    """States what the absence of a `Build` rule means."""

    def __init__(self, piles: Piles) -> None:
        self.piles = piles

    def text(self) -> Text:
        return say("Nothing is built on {piles}.", "Det bygges ikke på {piles}.", piles=self.piles.name)

    def relevance(self, state: State, attempt: Attempt) -> Relevance:
        if attempt.target not in self.piles:
            return Relevance.NONE
        # A space is better explained by a rule about spaces, if the game has one.
        return Relevance.TARGET_CLOSED if state.piles[attempt.target] else Relevance.MENTIONS_TARGET


class GivesOnly(Rule):
    """States that only the top card of these piles is free and that nothing is laid on them."""

    def __init__(self, *groups: Piles) -> None:
        self.groups = groups

    def text(self) -> Text:
        return say(
            "Only the top card is free in {piles}, and no card may be moved there.",
            "Bare det øverste kortet i {piles} er fritt, og ingen kort kan flyttes dit.",
            piles=names(self.groups, Text("and in", "og i")),
        )

    def relevance(self, state: State, attempt: Attempt) -> Relevance:
        if attempt.depth > 1 and any(attempt.source in group for group in self.groups):
            return Relevance.NOT_LIFTED
        return Relevance.TARGET_CLOSED.when(any(attempt.target in group for group in self.groups))


def state_spaces(table: Table, cites: str, piles: Piles, when: Condition | None = None) -> None:
    """The rule for an emptied pile, in a game that offers the choice `spaces`."""
    if table.reads("spaces-filled"):
        table.rule(Editorial(cites), Spaces(piles, [piles]), when)
    else:
        table.rule(Editorial(cites), StayEmpty(piles))
