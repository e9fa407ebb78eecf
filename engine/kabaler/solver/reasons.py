"""Why the fair player makes a move: the first thing that its plan gains, told from the cards that are known."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from kabaler.cards import DOWN, Card, card_name
from kabaler.piles import Role
from kabaler.rule import NOWHERE, Move
from kabaler.ruleset import Ruleset
from kabaler.solver.sight import shows_unknown
from kabaler.state import State
from kabaler.words import NOTHING, Text, message, said, sentences

# A gain that is further off than this explains nothing.
MOVES_AHEAD = 8
ONLY_MOVE = message("It is the only move.")
HOLD_BACK = message("No card gains by being moved first.")
ROOM = message("It makes room for the moves that follow.")
LEAST_BAD = message("Nothing gains at once, and this costs least.")
WINS = message("The cards seen so far show a way to win from here.")


class Step(NamedTuple):
    """A move of cards: the first `card` of those moved, what it lay on, and the roles of the two piles."""

    move: Move
    card: Card
    uncovered: Card | None
    leaves: Role
    reaches: Role
    fills_space: bool

    @property
    def removes(self) -> bool:
        return self.move.rule.gesture == "pair" or self.reaches == "discard"

    def takes_from(self, pile: int) -> bool:
        return self.move.source == pile or (self.move.rule.gesture == "pair" and self.move.target == pile)


def reason(rules: Ruleset, seen: State, line: list[Move], wins: bool) -> Text:
    steps = _steps(rules, seen, line)
    if not steps:
        why = ONLY_MOVE if len(rules.moves(seen)) == 1 else _why_command(rules, seen)
    elif gain := _gain(steps[0], steps[1:]):
        why = said("It {gain}.", gain=gain)
    elif later := next(filter(None, (_gain(step, steps[at + 1 :]) for at, step in enumerate(steps))), None):
        why = said("It prepares a move that {gain}.", gain=later)
    else:
        why = _order(rules, seen, steps[0]) or (ROOM if len(steps) > 1 or wins else LEAST_BAD)
    return sentences(why, WINS if wins else NOTHING)


def _why_command(rules: Ruleset, seen: State) -> Text:
    if all(move.source == NOWHERE for move in rules.moves(seen)):
        return message("No other choice looks better.")
    return HOLD_BACK


def _steps(rules: Ruleset, state: State, line: list[Move]) -> list[Step]:
    """As far as the first command, or the first card that is not known."""
    steps = []
    for move in line[:MOVES_AHEAD]:
        if move.source == NOWHERE or shows_unknown(state):
            break
        pile, after = state.piles[move.source], rules.after(state, move)
        uncovered = pile[-move.depth - 1] if len(pile) > move.depth and not move.rule.plucks else None
        roles = rules.slots[move.source].group.kind.role, rules.slots[move.target].group.kind.role
        steps.append(Step(move, pile[-move.depth], uncovered, *roles, not state.piles[move.target]))
        state = after
    return steps


def _gain(step: Step, later: Sequence[Step]) -> Text | None:
    """Completes "It …"."""
    card, source, target = card_name(step.card), step.move.source, step.move.target
    from_source = next((each for each in later if each.takes_from(source) or each.move.target == source), None)
    onto_target = next((each for each in later if target in (each.move.source, each.move.target)), None)
    follower = card_name(onto_target.card) if onto_target and onto_target.move.target == target else None
    if step.uncovered is not None and step.uncovered >= DOWN:
        return message("turns up a hidden card")
    if step.uncovered is not None and from_source and from_source.takes_from(source):
        freed = card_name(step.uncovered)
        if from_source.removes:
            return message("frees {card}, which can then be discarded", card=freed)
        if from_source.reaches == "foundation":
            return message("frees {card}, which can then go up", card=freed)
    if step.reaches == "foundation" and step.leaves != "foundation":
        if follower:
            return message("puts up {a}, so that {b} can follow", a=card, b=follower)
        return message("puts up {card}", card=card)
    if step.leaves == "tableau" and step.uncovered is None and (step.removes or not step.fills_space):
        if from_source and from_source.fills_space:
            return message("makes a space for {card}", card=card_name(from_source.card))
        return message("clears a place")
    if step.leaves == "reserve":
        return message("shortens the reserve, which must be used up")
    if step.leaves == "waste":
        return message("uses {card} before it is buried", card=card)
    if step.removes and step.uncovered is not None:
        return message("brings {card} into play", card=card_name(step.uncovered))
    if follower and not step.removes and not step.fills_space:
        return message("gives {card} somewhere to go", card=follower)
    return None


def _order(rules: Ruleset, seen: State, step: Step) -> Text | None:
    if step.uncovered is not None:
        return said("It uncovers {card}.", card=card_name(step.uncovered))
    return ONLY_MOVE if len(rules.moves(seen)) == 1 else None
