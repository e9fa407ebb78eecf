"""Decide which legal move a player means, or else refuse it."""

from kabaler.cards import EITHER_PACK
from kabaler.errors import AmbiguousMoveError, IllegalMoveError
from kabaler.notation import matching, read_move, write_move
from kabaler.refusals import Hearing
from kabaler.rule import Move
from kabaler.ruleset import Ruleset
from kabaler.state import State
from kabaler.words import OR, listing, said, sentences


def interpret(rules: Ruleset, state: State, legal: list[Move], text: str) -> Move:
    attempts = read_move(rules, state, text)
    meant = matching(legal, attempts)
    if not meant:
        why, stated, _ = Hearing(rules, state, legal).reason(attempts)
        if stated is None:
            raise IllegalMoveError(why)
        raise IllegalMoveError(sentences(why, stated.text), stated.cites, rules.number_of(stated))
    if len({_effect(rules, state, move) for move in meant}) > 1:
        options = listing([write_move(rules, state, move) for move in meant], OR)
        raise AmbiguousMoveError(said("That may mean {options}.", options=options))
    return meant[0]


def _effect(rules: Ruleset, state: State, move: Move) -> object:
    """Moves that differ only in which of two like piles they use need not be told apart."""
    _, source, target, depth = move
    return source, depth, rules.slots[target].group, state.piles[target].translate(EITHER_PACK)
