"""What each fault of a pile costs. This only orders the search; no verdict depends on it.

A pile is judged as the pile beneath its top card, plus what that card adds, so a move costs a step or two to judge.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from kabaler.cards import BIT, DOWN, FACE, NO_CARD, RANK, SUIT, Card, CardSet
from kabaler.piles import Piles
from kabaler.rules.patience.laying import Lay, Spaces
from kabaler.solver.sight import is_unknown
from kabaler.solver.structure import Structure
from kabaler.state import State

LAST_TURN = 12
_NEVER = LAST_TURN + 1
# How much it matters to cover a card, by when it is needed; and to cover one that is not known.
_URGENCY, _UNKNOWN_URGENCY = tuple((1 - turn / LAST_TURN) ** 2 for turn in range(_NEVER)), 0.35


class Weights(NamedTuple):
    """What each fault of a position costs; only `near` is a merit."""

    to_do: float = 10  # each card that the goal still needs
    near: float = 5  # a card that a foundation wants, at the top of its pile
    fade: float = 0.35  # how fast that merit falls with each card above it
    haste: float = 0.8  # and with each card that must go up before it
    crowded: float = 10  # having no space; each space halves it
    card: float = 1  # each card on the tableau
    blocker: float = 6  # a card above one that must go up before it
    built_blocker: float = 3  # the same, if it is built on the card under it
    own_blocker: float = 4  # more, within one suit
    burial: float = 1  # each card above another, the more the sooner that one is needed
    gap: float = 10  # a card that lies on another without being built on it
    stranded: float = 3  # more, if it is a king, or whatever rank is needed last
    loose: float = 1  # a card that is not in an unbroken run from such a card at the head of its pile
    hidden: float = 10  # a face-down card
    occupied: float = 5  # a place that could be a space
    misheaded: float = 3  # such a place, unless its first card is of the rank needed last
    low_head: float = 5  # more, the sooner its first card is needed
    held: float = 10  # a card in the hand
    reserve: float = 15  # a card in a reserve
    stock: float = 12  # a card in the stock
    waste: float = 12  # a card in a waste
    waste_high: float = 3  # more, the later it is needed
    waste_blocker: float = 2  # a blocker there
    waste_own_blocker: float = 2
    waste_burial: float = 0.03
    waste_leap: float = 0.3  # among several wastes, each rank by which a card misses lying one below the last
    wait: float = 10  # each step to the cards that hold the game up, where the goal names them


class Judged:
    """One pile. `below` is the same without its top card, and `key` stands for it in the key of a position."""

    __slots__ = (
        *("below", "bit", "card", "cards", "cost", "future", "in_suit", "key", "near", "near_for"),
        *("run", "size", "soonest", "sound", "takes", "urgency"),
    )

    def __init__(self, below: Judged | None = None, card: Card = 0) -> None:
        self.below: Judged = below or self
        self.card, self.key = card, 0
        self.size: int = below.size + 1 if below else 0
        self.cost: float = below.cost if below else 0.0
        # The card as one that may be wanted, and the cards that may be built on it.
        self.bit: CardSet = 1 << (card & FACE) if below and not is_unknown(card) else NO_CARD
        self.takes: CardSet = NO_CARD
        self.cards: CardSet = below.cards | self.bit if below else NO_CARD
        # When the first of its cards is needed, of all and of each suit, and how urgent they are together.
        self.soonest: int = below.soonest if below else _NEVER
        self.in_suit: tuple[int, ...] = below.in_suit if below else (_NEVER,) * 4
        self.urgency: float = below.urgency if below else 0.0
        # The length of the run that it ends in, and whether that is the whole pile, under a fit head.
        self.run, self.sound = 0, False
        # Kept here by `scoring.py`.
        self.near = 0.0
        self.near_for: object = None
        self.future: tuple[CardSet, CardSet, CardSet] | None = None


Appraisal = Callable[[Judged], None]


class Judge:
    def __init__(self, structure: Structure, state: State, weights: Weights) -> None:
        self.structure, self.weights = structure, weights
        # For each card, when its rank is needed: 0 is first. Foundations that run both ways leave no such order.
        self._turn: tuple[int, ...] | None = None
        self._heads = tuple(rank - 1 for rank in RANK)
        self._wastes = sum(len(group) for group in structure.groups if group.kind.role == "waste")
        founds = structure.founds
        if len(founds) == 1 and abs(founds[0].order.steps[0]) == 1 and len(founds[0].order.steps) == 1:
            base, step = founds[0].base_rank(state), founds[0].order.steps[0]
            self._turn = tuple((rank - base) * step % 13 for rank in RANK)
            self._heads = self._turn if step > 0 else self._heads
        has_homes = any(group.kind.role == "foundation" for group in structure.groups)
        if not has_homes and any(build.order.steps == (-1,) for build in structure.builds):
            self._turn = tuple(13 - rank for rank in RANK)

    def appraisal(self, group: Piles) -> Appraisal:
        """What adds the top card's own cost to a pile of this group."""
        weights, role = self.weights, group.kind.role
        if role == "tableau":
            return _Tableau(self, group).appraise
        if role == "waste" and not self._is_played_onto(group):
            return self._one_of_several_wastes if self._wastes > 1 else self._waste
        price = {"reserve": weights.reserve, "cell": weights.held}.get(role, 0.0)

        def by_the_card(pile: Judged) -> None:
            pile.cost += price

        return by_the_card

    def _is_played_onto(self, waste: Piles) -> bool:
        """Whether this waste is where the cards are meant to end, as in Golf."""
        gives = any(isinstance(rule, Lay) and waste in rule.sources for rule in self.structure.playing)
        return not gives and any(build.targets == waste for build in self.structure.builds)

    def blocking(self, pile: Judged, blocker: float, own_blocker: float, burial: float) -> float:
        """What the top card costs by lying above the others, at these prices."""
        card, below = pile.card, pile.below
        if self._turn is None:
            return 0.0
        cost = burial * below.urgency
        if not pile.bit:
            pile.urgency += _UNKNOWN_URGENCY
            return cost
        turn, suit = self._turn[card], SUIT[card]
        pile.urgency += _URGENCY[turn]
        if turn > below.soonest:
            cost += blocker
        else:
            pile.soonest = turn
        if turn > below.in_suit[suit]:
            return cost + own_blocker
        pile.in_suit = (*below.in_suit[:suit], turn, *below.in_suit[suit + 1 :])
        return cost

    def lateness(self, pile: Judged) -> float:
        """From 0 for a top card that is built on last, such as an ace, to 1 for one that heads a full run."""
        return self._heads[pile.card] / LAST_TURN if pile.bit and self._turn else 0.5

    def _waste(self, pile: Judged) -> None:
        weights = self.weights
        blocking = self.blocking(pile, weights.waste_blocker, weights.waste_own_blocker, weights.waste_burial)
        lateness = self.lateness(pile)
        pile.cost += weights.waste + weights.waste_high * lateness + blocking

    def _one_of_several_wastes(self, pile: Judged) -> None:
        self._waste(pile)
        if pile.below.size:
            pile.cost += self.weights.waste_leap * ((RANK[pile.below.card] - RANK[pile.card] - 1) % 13)


class _Tableau:
    def __init__(self, judge: Judge, group: Piles) -> None:
        structure = judge.structure
        self.judge, self.weights = judge, judge.weights
        self.followers = next((build.followers for build in structure.builds if group.start in build.targets), None)
        self.fillable = any(isinstance(rule, Spaces) and group.start in rule.targets for rule in structure.playing)

    def appraise(self, pile: Judged) -> None:
        weights, below, card, followers = self.weights, pile.below, pile.card, self.followers
        lateness, built = self.judge.lateness(pile), False
        cost = weights.card + (weights.hidden if card >= DOWN else 0.0)
        if not below.size:
            pile.sound = lateness == 1
            if self.fillable:
                cost += weights.occupied + (0.0 if pile.sound else weights.misheaded)
                cost += weights.low_head * (1 - lateness)
        elif followers:
            built = bool(pile.bit and below.bit and followers[below.card] & BIT[card])
            pile.sound = built and below.sound
            if not built:
                cost += weights.gap + (weights.stranded if lateness == 1 else 0.0)
        pile.run = below.run + 1 if built else 1
        if followers:
            pile.takes = followers[card] if pile.bit else NO_CARD
            cost += 0.0 if pile.sound else weights.loose
        blocker = weights.built_blocker if built else weights.blocker
        pile.cost += cost + self.judge.blocking(pile, blocker, weights.own_blocker, weights.burial)
