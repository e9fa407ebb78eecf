"""Moves as text.

`QC-h1` lays the queen of clubs, with any cards on it, on pile h1; `8C+8D` pairs two cards; `deal` is a command.
With two packs a card is named with its pile (`c8.QC-c2`), and `c8.QC2` is the second such card from the top.
A face-down card is named by its pile alone.

A player may also type a pile for its top card (`c8-h1`), a card for the pile it lies on (`JC-QC`), a letter for
any pile of a group (`AC-f`), and `e` for an empty place on the tableau (`QC-e`).
"""

from __future__ import annotations

import re
from collections.abc import Sequence

from kabaler.cards import CODE, DOWN, EITHER_PACK, FACE, card_name
from kabaler.errors import IllegalMoveError, MalformedMoveError
from kabaler.rule import Attempt, Command, Move
from kabaler.ruleset import Ruleset
from kabaler.state import State
from kabaler.typed_cards import card_in_move
from kabaler.words import message, quoted, said

LONGEST_MOVE = 80
_HOW = message("Write a move like QC-h1, 8C+8D or deal.")


def write_move(rules: Ruleset, state: State, move: Move) -> str:
    action, source, target, depth = move
    if action.gesture == "lay":
        # Most moves are of one open card, and every legal move is written.
        if depth == 1 and (card := state.piles[source][-1]) < DOWN:
            name = f"{CODE[card]}-{rules.ids[target]}"
            return f"{rules.ids[source]}.{name}" if rules.has_twins else name
        return f"{write_card(rules, state, source, depth)}-{rules.ids[target]}"
    if isinstance(action, Command):
        return action.name(depth)
    return f"{write_card(rules, state, source, depth)}+{write_card(rules, state, target, 1)}"


def write_card(rules: Ruleset, state: State, index: int, depth: int) -> str:
    pile = state.piles[index]
    card = pile[-depth]
    if card & DOWN:
        return rules.ids[index] + (f".{depth}" if depth > 1 else "")
    if not rules.has_twins:
        return CODE[card]
    second = depth > 1 and card & FACE in pile[1 - depth :].translate(EITHER_PACK)
    return f"{rules.ids[index]}.{CODE[card]}{'2' if second else ''}"


def attempt_of(move: Move) -> Attempt:
    action, source, target, depth = move
    if isinstance(action, Command):
        return Attempt(word=action.name(depth))
    return Attempt(source, target, depth, action.gesture == "pair")


def matching(moves: Sequence[Move], attempts: Sequence[Attempt]) -> list[Move]:
    """The moves that any of the attempts may mean."""
    wanted = set(attempts)
    for attempt in attempts:
        if not attempt.word and attempt.depth == 1:
            # A pair may be named in either order, and by laying one card on the other.
            wanted |= {attempt._replace(pairs=True), Attempt(attempt.target, attempt.source, 1, True)}
    found = [move for move in moves if attempt_of(move) in wanted]
    return [move for move in found if attempt_of(move) in attempts] or found


def read_move(rules: Ruleset, state: State, text: str) -> list[Attempt]:
    """Everything that the text may mean here, legal or not."""
    typed = re.sub(r"\s*(?:[-–—−→]>?|\s)\s*", "-", re.sub(r"\s*\+\s*", "+", text[:LONGEST_MOVE].strip().lower()))
    words = [word for action in rules.actions if isinstance(action, Command) for word in action.words()]
    if len(text) <= LONGEST_MOVE and any(f"{typed}-".startswith(f"{word}-") for word in words):
        return [Attempt(word=typed)]
    parts = re.fullmatch(r"([^-+]+)([-+])([^-+]+)", typed)
    if len(text) > LONGEST_MOVE or not parts:
        raise MalformedMoveError(
            said(
                "{text} is not a move here. {how}",
                text=quoted(text),
                how=_HOW,
            )
        )
    sources = [(index, depth) for index, depth in _places(rules, state, parts[1]) if state.piles[index]]
    if not sources:
        raise IllegalMoveError(said("There is no card on {pile}.", pile=parts[1]))
    targets = _places(rules, state, parts[3])
    # A card named as the target means the pile that shows it, if one does.
    on_top = [index for index, depth in targets if depth == 1]
    if not on_top:
        covered = card_name(state.piles[targets[0][0]][-targets[0][1]])
        raise IllegalMoveError(said("{card} is covered.", card=covered))
    sources.sort(key=lambda place: place[1])
    return [Attempt(source, target, depth, parts[2] == "+") for source, depth in sources for target in on_top]


def _places(rules: Ruleset, state: State, name: str) -> list[tuple[int, int]]:
    """(pile, depth) for each place that a name may mean."""
    pile_name, dot, card = name.rpartition(".")
    if not dot:
        pile_name, card = (name, "") if _piles(rules, state, name) else ("", name)
    piles = _piles(rules, state, pile_name) if pile_name else range(len(rules.slots))
    if card == "e":
        raise IllegalMoveError(message("No place is empty."))
    if not card and piles:
        return [(index, 1) for index in piles]
    if card.isascii() and card.isdigit() and pile_name and piles:
        deep = [(index, int(card)) for index in piles if 1 <= int(card) <= len(state.piles[index])]
        if deep:
            return deep
    second = len(card) == 3 and card[:2].upper() in CODE and card[2] == "2"
    face = card_in_move(card[:2] if second else card)
    if face is None or not piles:
        raise MalformedMoveError(
            said(
                "{name} is no card or pile here. {how}",
                name=quoted(name),
                how=_HOW,
            )
        )
    found: list[tuple[int, int]] = []
    for index in piles:
        depths = [
            depth for depth, lying in enumerate(state.piles[index].translate(EITHER_PACK)[::-1], 1) if lying == face
        ]
        found += [(index, depth) for depth in (depths[1:] if second else depths[:1])]
    if not found:
        where = message("there") if pile_name else message("on the table")
        raise IllegalMoveError(
            said(
                "{card} is not to be seen {where}.",
                card=card_name(face),
                where=where,
            )
        )
    return found


def _piles(rules: Ruleset, state: State, name: str) -> list[int]:
    slots = list(enumerate(rules.slots))
    named = [index for index, slot in slots if name in (slot.id, slot.group.kind.letter)]
    if name == "e" and not named:
        return [index for index, slot in slots if slot.group.kind.role == "tableau" and not state.piles[index]]
    return named
