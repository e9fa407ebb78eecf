"""What a rule does. A game is a list of rules; each overrides only the hooks that it needs.

Who said it, and in which words, is the business of its `Statement`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import IntEnum
from functools import cache, cached_property
from typing import Literal, NamedTuple, Protocol, Self

from kabaler.cards import Pile
from kabaler.piles import Slot
from kabaler.reach import Reach
from kabaler.state import STOCK, Draft, Position, State
from kabaler.view import Status, View
from kabaler.words import NOTHING, Text, message, say

# The parts of a how-to card. "end" is what happens when play comes to a stop: a redeal, a loss, the scoring.
Part = Literal["aim", "layout", "play", "end"]
# The most that a rule can tell of a card's face. "order" is as much as its `order` does.
Telling = Literal["rank", "colour", "order", "suit"]
NOWHERE = -1
NONE_LEFT = message("No cards are left to deal.")


class Move(NamedTuple):
    """The card at `depth` of pile `source` (1 is the top) goes to `target`. A command has neither, but an `option`."""

    rule: Action
    source: int
    target: int
    depth: int = 1

    @property
    def option(self) -> int:
        return self.depth


class Relevance(IntEnum):
    """How well a rule explains why a move is refused. The highest speaks, and of equals the one stated first."""

    NONE = 0
    MENTIONS_TARGET = 1  # It will do if no rule is about that pile as it now lies.
    ONE_END = 2  # It is a rule for the source or for the target.
    TARGET_AS_IT_LIES = 3  # It says what the target takes now, but not from that source.
    BOTH_ENDS = 4  # It is the rule for such moves, and the card does not fit.
    VERY_MOVE = 5  # It is the rule for that very command, card or place.
    TARGET_CLOSED = 6  # No card is laid there, or not in that way.
    SOURCE_HELD = 7  # The card may not leave now, or not in that way.
    NOT_LIFTED = 8  # So many cards do not move together.
    OUT_OF_PLAY = 9  # That card or pile is not the player's to use.

    def when(self, condition: object) -> Relevance:
        return self if condition else Relevance.NONE


class Ending(NamedTuple):
    """How a game ended. With several seats `status` is seat 0's, and `winners` lists the seats that won."""

    status: Status
    text: Text
    winners: tuple[int, ...] = ()


class Condition(NamedTuple):
    """`text` completes "Only …:", as in "when the stock is out". `reach` is what it looks at, if that is known."""

    holds: Callable[[Position], bool]
    text: Text
    reach: Reach | None = None
    tells: Telling = "suit"


class Attempt(NamedTuple):
    """What a player asked for: a card laid or paired, or else a command's word."""

    source: int = NOWHERE
    target: int = NOWHERE
    depth: int = 1
    pairs: bool = False
    word: str = ""


class Gesture(NamedTuple):
    """The top card of `source` carried to `target` or, with no target, a tap on that pile."""

    source: int
    target: int = NOWHERE


class Setting(Protocol):
    """What a rule may ask of the `Table` in `attach`."""

    pack: Pile
    slots: list[Slot]
    rules: list[Rule]

    def counter(self, start: int = 0) -> int: ...

    def reads(self, reading: str) -> bool: ...


class Rule:
    """One rule of one game. docs/games.md says when each hook is called, and what it must and must not do."""

    # A key of `kabaler.rules.MECHANICS`, for the index by mechanic.
    mechanic = ""
    seat = 0
    reach = Reach()
    declared = plain = False
    tells: Telling = "suit"

    def __init_subclass__(cls, declared: bool = False, plain: bool = False, tells: Telling = "suit") -> None:
        """A class promises that its `reach` is complete or, if `plain`, also that no pile is the worse under it for
        holding a card less. No promise is inherited, since a subclass may do what its parent does not."""
        cls.declared, cls.plain, cls.tells = declared or plain, plain, tells

    def by(self, seat: int) -> Self:
        """Make this the rule of one seat, in a game for several."""
        self.seat = seat
        return self

    def has(self, hook: str) -> bool:
        """Whether this rule overrides a hook."""
        return getattr(type(self), hook, None) is not getattr(Rule, hook, None)

    @property
    def affects_play(self) -> bool:
        """False of a rule that only deals, explains or shows."""
        return any(map(self.has, ("moves", "depths", "settle", "restrict", "outcome")))

    @property
    def part(self) -> Part:
        """Where it belongs on a how-to card, if neither its class nor its statement says otherwise."""
        return "layout" if self.has("set_up") else "end" if self.has("outcome") else "play"

    def text(self) -> Text:
        """The rule in words, complete enough to play by with real cards."""
        raise NotImplementedError

    def attach(self, table: Setting) -> None:
        """Called once, when all piles and rules are known: claim counters and precompute here."""

    def set_up(self, draft: Draft) -> None:
        """This rule's part of the opening deal. Rules take their turn in the order given."""

    def settle(self, draft: Draft) -> None:
        """What follows by itself, after the deal and after every move."""

    def restrict(self, state: State, moves: list[Move]) -> list[Move]:
        """Strike out moves that other rules offer."""
        return moves

    def outcome(self, state: State) -> Ending | None:
        """The ending, if this rule ends the game here. The first rule that answers decides."""
        return None

    def blocked(self, state: State) -> Ending | None:
        """The ending when no move leads anywhere, if it is not simply a loss."""
        return None

    def relevance(self, state: State, attempt: Attempt) -> Relevance:
        """How well this rule explains why the attempt is refused."""
        return Relevance.NONE

    def objection(self, state: State, attempt: Attempt) -> Text | None:
        """Why this rule refuses the attempt here, in one sentence, if there is more to say than what the pile wants."""
        return None

    def peeks(self, state: State, seat: int) -> Iterable[int]:
        """Piles whose face-down cards this seat has seen."""
        return ()

    def marks(self, state: State) -> Mapping[int, str]:
        """What to write in the places of piles that have no mark of their own, such as "A"."""
        return {}

    def show(self, state: State, seat: int, view: View) -> None:
        """Add facts, a prompt or a scene to the view."""


class Stated(Rule):
    """A rule whose words the game gives. By itself it does nothing: it tells what other rules carry out."""

    def __init__(self, words: Text) -> None:
        self.words = words

    def text(self) -> Text:
        return self.words


class Action(Rule):
    """A rule that offers moves."""

    gesture: Literal["lay", "pair", "command"] = "lay"
    # Whether only the card at the move's depth goes, without those above it.
    plucks = False
    # Whether the card goes under the pile.
    tucks = False
    # Whether its moves can be proved never to spoil a win, so that the solver may make them at once.
    harmless = False
    # Whether none of its moves can be made again and again.
    is_final = False

    def moves(self, state: State) -> Sequence[Move]:
        raise NotImplementedError

    def apply(self, draft: Draft, move: Move) -> None:
        _, source, target, depth = move
        draft.move(source, target, depth)

    def advances(self, state: State, move: Move) -> bool:
        """True if the move can never be made again and again. A game with no such move in reach is lost."""
        return self.is_final

    def takes_from(self, source: int) -> bool:
        return any(source in group for group in self.reach.piles("takes"))

    def gist(self) -> Text:
        """What the player does by this rule, in a few words for the table's opening line."""
        return NOTHING


class Command(Action):
    """A move that is a word, such as `deal`. With several options it is `word-option`, such as `suit-hearts`."""

    gesture, is_final = "command", True
    word = ""
    # The pile that a player may click to give the command.
    pile = NOWHERE
    # Whether the table may give it for the player, when there is no other move.
    goes_unasked = True

    def options(self, state: State) -> Iterable[int]:
        """The options open now; `(0,)` for a plain command that may be given."""
        raise NotImplementedError

    def perform(self, draft: Draft, option: int) -> None:
        raise NotImplementedError

    def label(self, state: State, option: int) -> Text:
        """The words on its button."""
        raise NotImplementedError

    def name(self, option: int) -> str:
        """Lower-case letters, digits and hyphens. Records keep it, so it is permanent."""
        return self.word

    def words(self) -> tuple[str, ...]:
        """The words that its moves begin with."""
        return (self.word,)

    def pile_for(self, option: int) -> int:
        return self.pile

    def gestures(self, state: State, option: int) -> Iterable[Gesture]:
        """What a player would do with the cards to mean this, besides tapping its pile. No hidden card may decide."""
        return ()

    def report(self, state: State, option: int) -> Text:
        """What was done, in the past tense, for anyone at the table. `state` is the position before."""
        return say("{label}.", "{label}.", label=self.label(state, option))

    def moves(self, state: State) -> Sequence[Move]:
        return list(map(self._move, options)) if (options := self.options(state)) else ()

    @cached_property
    def _move(self) -> Callable[[int], Move]:
        """Each move is made once and kept, since making one is slow."""
        return cache(lambda option: Move(self, NOWHERE, NOWHERE, option))

    def apply(self, draft: Draft, move: Move) -> None:
        self.perform(draft, move.option)

    def relevance(self, state: State, attempt: Attempt) -> Relevance:
        if any(f"{attempt.word}-".startswith(f"{word}-") for word in self.words()):
            return Relevance.VERY_MOVE
        return Relevance.MENTIONS_TARGET.when(attempt.target == self.pile == STOCK)

    def used_up(self, state: State) -> Text | None:
        """Why it can never be given again, if that is so. It is told when the game is lost, too."""
        out = self.pile == STOCK and not state.piles[STOCK]
        return NONE_LEFT if out else None

    def objection(self, state: State, attempt: Attempt) -> Text | None:
        return self.used_up(state) if attempt.word else None
