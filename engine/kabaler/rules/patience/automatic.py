"""What follows from a move by itself, because the book leaves no choice."""

from collections.abc import Sequence

from kabaler.cards import DOWN, RANK
from kabaler.piles import Piles, names, numbers
from kabaler.reach import Reach
from kabaler.rule import Attempt, Relevance, Rule
from kabaler.state import Draft, State
from kabaler.wanted import a_card
from kabaler.words import Text, listing, say, sentences


class TurnUp(Rule, plain=True, tells="rank"):
    mechanic = "hidden-cards"

    def __init__(self, piles: Piles) -> None:
        self.piles = piles
        self.reach = Reach(takes=[piles], lays=[piles])

    def text(self) -> Text:
        return say(
            "A face-down card in {piles} is turned as soon as it is uncovered.",
            "Et skjult kort i {piles} vendes så snart det ikke lenger er dekket.",
            piles=self.piles.name,
        )

    def settle(self, draft: Draft) -> None:
        for index, pile in enumerate(draft.piles[self.piles.start : self.piles.stop], self.piles.start):
            if pile and pile[-1] >= DOWN:
                draft.deal(index, source=index)


class Refill(Rule, declared=True, tells="rank"):
    """An empty pile takes the top card of the first of the `supplies` that has one."""

    mechanic = "refill"

    def __init__(self, piles: Piles, supplies: Sequence[Piles]) -> None:
        self.piles, self.supplies, self._sources = piles, tuple(supplies), numbers(supplies)
        self.reach = Reach(takes=supplies, lays=[piles], sees=[piles])

    def text(self) -> Text:
        first, *others = self.supplies
        filling = say(
            "A space among {piles} is filled at once from {first}.",
            "En tom plass blant {piles} fylles straks fra {first}.",
            piles=self.piles.name,
            first=first.name,
        )
        if not others:
            return filling
        rest = listing((group.name for group in others), Text("and then", "og deretter"))
        return sentences(filling, say("If that is empty, use {rest}.", "Er den tom, brukes {rest}.", rest=rest))

    def settle(self, draft: Draft) -> None:
        piles = draft.piles
        if b"" not in piles[self.piles.start : self.piles.stop]:
            return
        for index in self.piles:
            for source in self._sources:
                if not piles[index] and piles[source]:
                    draft.deal(index, source=source)

    def relevance(self, state: State, attempt: Attempt) -> Relevance:
        return Relevance.TARGET_AS_IT_LIES.when(attempt.target in self.piles and not state.piles[attempt.target])


class SetAside(Rule, declared=True, tells="rank"):
    """Cards of one rank leave the `sources` as they show: `throughout` the game, or else only in the opening deal."""

    mechanic, part = "discarding", "play"

    def __init__(self, rank: int, aside: Piles, sources: Sequence[Piles], throughout: bool = True) -> None:
        self.rank, self.aside, self.throughout = rank, aside.start, throughout
        self.sources, self._indexes = tuple(sources), numbers(sources)
        self.reach = Reach(takes=sources, lays=[aside])

    def text(self) -> Text:
        parts = {"card": a_card(self.rank), "sources": names(self.sources)}
        if self.throughout:
            return say(
                "{card} is set aside as soon as it shows in {sources}.",
                "{card} legges til side så snart kortet viser seg i {sources}.",
                **parts,
            )
        return say(
            "{card} that shows in {sources} before play is set aside, and the card beneath is turned. "
            "Those that show later stay in play.",
            "{card} som ligger åpent i {sources} før spillet, legges til side, og kortet under vendes. "
            "De som viser seg senere, blir i spillet.",
            **parts,
        )

    def set_up(self, draft: Draft) -> None:
        piles = draft.piles
        for index in self._indexes:
            while piles[index] and RANK[piles[index][-1]] == self.rank:
                draft.deal(self.aside, source=index)
                if piles[index] and piles[index][-1] >= DOWN:
                    draft.deal(index, source=index)

    def settle(self, draft: Draft) -> None:
        if self.throughout:
            self.set_up(draft)

    def relevance(self, state: State, attempt: Attempt) -> Relevance:
        return Relevance.OUT_OF_PLAY.when(self.aside in (attempt.source, attempt.target))

    def objection(self, state: State, attempt: Attempt) -> Text | None:
        if attempt.source == self.aside:
            return Text("That card is out of play.", "Det kortet er ute av spillet.")
        return say(
            "Only {card} goes there, and by itself.",
            "Bare {card} legges der, og det skjer av seg selv.",
            card=a_card(self.rank),
        )


class CloseUp(Rule, declared=True):
    mechanic = "closing-up"

    def __init__(self, piles: Piles) -> None:
        self.piles = piles
        self.reach = Reach(shifts=[piles], apart=[piles])

    def text(self) -> Text:
        return Text(
            "Gaps are closed at once by sliding the later cards back, in the order in which they lie.",
            "Hull lukkes straks ved at kortene etter hullet skyves tilbake, uten at rekkefølgen endres.",
        )

    def settle(self, draft: Draft) -> None:
        start, stop = self.piles.start, self.piles.stop
        kept = [pile for pile in draft.piles[start:stop] if pile]
        draft.piles[start:stop] = kept + [b""] * (stop - start - len(kept))
