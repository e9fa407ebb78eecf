"""Moves that a patience makes by itself: a step with no choice, and a card that is safe to put up.

Both are judged from the legal moves and the cards that lie face up.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator
from typing import Literal

from kabaler.cards import BIT, EITHER_PACK, FACE, NO_CARD, ONE_PACK, Card, CardSet
from kabaler.game import Game
from kabaler.rule import Command, Move
from kabaler.rules.patience.foundations import Found
from kabaler.rules.patience.laying import Build, Lay, Spaces
from kabaler.ruleset import Ruleset
from kabaler.session.shortcuts import HOME_ROLES
from kabaler.state import State
from kabaler.words import Text, cards, message, said, sentences

Aid = Literal["forced", "safe"]


def likeness(rules: Ruleset, state: State, move: Move) -> object:
    """Equal for moves of one card that differ only in which of two like places they use."""
    rule, source, target, depth = move
    if isinstance(rule, Command):
        return move
    group, below = rules.slots[target].group, state.piles[target]
    alike = group.kind.role == "foundation" if below else isinstance(rule, Spaces | Found)
    return source, depth, (group, below.translate(EITHER_PACK)) if alike else target


def gathers(name: str, move: Move) -> bool:
    """Whether it begins a new pass or a new deal."""
    return name.startswith("redeal") or move.rule.mechanic == "redeal"


def cards_up(rules: Ruleset, state: State) -> set[Card]:
    """The cards that lie face up on the foundations and the discards."""
    homes = (pile for slot, pile in zip(rules.slots, state.piles, strict=True) if slot.group.kind.role in HOME_ROLES)
    return {card for pile in homes for card in pile if BIT[card]}


def due(game: Game, kept_back: Collection[Card]) -> dict[Aid, str]:
    """The move that each aid would make now."""
    if not (game.rules.table.entry.is_patience and game.legal):
        return {}
    state, found = game.state, dict[Aid, str]()
    if forced := _only_move(game):
        found["forced"] = forced
    for name in safe_moves(game):
        if state.piles[game.legal[name].source][-game.legal[name].depth] not in kept_back:
            found.setdefault("safe", name)
    return found


def proceeding(game: Game, aids: Collection[Aid], kept_back: Collection[Card]) -> Iterator[str]:
    """The caller plays each move. Each advances or turns a card, so they come to an end."""
    allowed = set(aids)
    while found := [(aid, name) for aid, name in due(game, kept_back).items() if aid in allowed]:
        aid, name = found[0]
        yield name
        if aid == "forced" and not _builds(game.rules):
            allowed.discard("safe")


def _builds(rules: Ruleset) -> bool:
    """Where nothing is built, finding the card that fits is the whole game, so that is left to the player."""
    return any(isinstance(rule, Build) for rule in rules.actions)


def account(game: Game, played: int, last: Text) -> Text:
    """What went by itself after so many moves had been `played`. `last` tells of the last of them."""
    rules, steps = game.rules, len(game.history) - played
    if steps == 1:
        return sentences(message("One move went by itself."), last)
    lead = said("{n} moves went by themselves.", n=steps)
    up = len(cards_up(rules, game.state) - cards_up(rules, game.states[played]))
    return sentences(lead, said("{count} went up.", count=cards(up)) if up else last)


def _only_move(game: Game) -> str | None:
    rules, state = game.rules, game.state
    name, move = next(iter(game.legal.items()))
    if len({likeness(rules, state, each) for each in game.legal.values()}) > 1 or gathers(name, move):
        return None
    if isinstance(move.rule, Command):
        return name if move.rule.goes_unasked else None
    return name if _builds(rules) and move.rule.advances(state, move) else None


def safe_moves(game: Game) -> list[str]:
    """Moves that put up a card on which nothing need be built, in a place that no other card needs."""
    rules, state = game.rules, game.state
    homeward = {
        name: move
        for name, move in game.legal.items()
        if move.rule.mechanic == "foundations" and rules.slots[move.source].group.kind.role != "foundation"
    }
    if not homeward:
        return []
    spare, kinds = _spare_cards(rules, state), dict[object, set[object]]()
    for move in homeward.values():
        kinds.setdefault((move.source, move.depth), set()).add(likeness(rules, state, move))
    return [
        name
        for name, move in homeward.items()
        if BIT[state.piles[move.source][-move.depth]] & spare and len(kinds[move.source, move.depth]) == 1
    ]


def _spare_cards(rules: Ruleset, state: State) -> CardSet:
    founding = [rule for rule in rules.actions if isinstance(rule, Lay) and rule.mechanic == "foundations"]
    if any(isinstance(rule, Build) for rule in founding):
        # A foundation that is built either way makes every card a choice.
        return NO_CARD
    wanted = {index: want for rule in founding for index, want in zip(rule.targets, rule.wants(state), strict=False)}
    out = Counter(card & FACE for card in set(rules.table.pack) - cards_up(rules, state))
    spare = NO_CARD
    for want, places in Counter(wanted.values()).items():
        if want and sum(out[card] for card in ONE_PACK if BIT[card] & want) <= places:
            spare |= want
    gone = sum(BIT[card] for card in ONE_PACK if not out[card])
    packing = [rule.followers for rule in rules.actions if isinstance(rule, Build)]
    while needed := sum(
        BIT[card]
        for card in ONE_PACK
        if BIT[card] & spare and any(followers[card] & ~(spare | gone) for followers in packing)
    ):
        spare &= ~needed
    return spare
