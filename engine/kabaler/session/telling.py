"""What the table says besides the view: how to begin, why a gesture is refused, and which piles to light for it."""

import re
from typing import NotRequired, TypedDict

from kabaler.game import Game
from kabaler.refusals import Hearing, Reason
from kabaler.reports import possibility
from kabaler.rule import NONE_LEFT, NOWHERE, Attempt, Command, Move
from kabaler.state import STOCK
from kabaler.view import View
from kabaler.words import NOTHING, Text, Words, message, said, sentences


class Lit(TypedDict):
    """A pile that a message speaks of. If the message calls it by a number, that is its `tag`."""

    pile: str
    tag: str


class Refusal(TypedDict):
    """`text` is the reason. `ruling` stands in for the author's words where the editor supplied the rule."""

    text: Words
    cites: tuple[str, ...]
    rule: int | None
    ruling: NotRequired[Words]
    lit: NotRequired[list[Lit]]


def refusal_of(game: Game, seat: int | None, source: str, depth: int, target: str) -> Refusal:
    """With no `target` the pile was tapped, and with no `source` a deal was asked for.

    `seat` is the reader's, unless several share the screen.
    """
    rules, ids = game.rules, [slot.id for slot in game.rules.slots]
    start = ids.index(source) if source else STOCK
    if target:
        attempts = [Attempt(start, ids.index(target), depth)]
    else:
        commands = [rule for rule in rules.actions if isinstance(rule, Command)]
        commands = [rule for rule in commands if rule.pile_for(0) == start or (not source and rule.word == "deal")]
        attempts = [Attempt(start, word=word) for rule in commands for word in _names(rule)]
    if attempts and (not target or 0 < depth <= len(game.state.piles[start])):
        text, stated, piles = Hearing(rules, game.state, list(game.legal.values()), seat).reason(attempts)
    else:
        text, stated, piles = Reason(_unasked(game, start))
    lit = _named(game, text) or [{"pile": ids[index], "tag": ""} for index in piles]
    if stated is None:
        return {"text": text.json(), "cites": (), "rule": None, "lit": lit}
    refusal: Refusal = {"text": text.json(), "cites": stated.cites, "rule": rules.number_of(stated), "lit": lit}
    if stated.wholly_editorial:
        refusal["ruling"] = stated.text.json()
    return refusal


def _names(command: Command) -> list[str]:
    """What a tap on its pile could mean."""
    return [command.name(option) for option in range(len(command.words())) if command.pile_for(option) != NOWHERE]


def _unasked(game: Game, pile: int) -> Text:
    if game.state.piles[pile]:
        return message("These cards are dealt by themselves when needed.")
    return NONE_LEFT


def lit_for(game: Game, view: View) -> list[Lit]:
    """The piles that the prompt, the facts and the buttons speak of."""
    texts = [view["prompt"], *(move.get("label") for move in view["moves"])]
    due: list[Lit] = [{"pile": pile, "tag": ""} for pile in view["scene"].get("due", ())]
    if covered := view["scene"].get("next"):
        due.append({"pile": covered, "tag": ""})
    return due + _named(game, sentences(*(Text(**text) for text in texts if text)))


def _named(game: Game, text: Text) -> list[Lit]:
    names = ((slot, slot.name.en.rpartition(" ")[2]) for slot in game.rules.slots if slot.name.en in text.en)
    return [
        {"pile": slot.id, "tag": number}
        for slot, number in names
        if len(slot.group) > 1 and re.search(rf"\b{re.escape(slot.name.en)}\b", text.en)
    ]


def first_step(game: Game, view: View) -> Words | None:
    """How this game is played, and one thing that can be done in this deal. A prompt says as much by itself."""
    moves = [game.legal[move["move"]] for move in view["moves"]]
    if view["prompt"] or view["ending"]:
        return None
    gist = next((way for rule in game.rules.actions if (way := rule.gist()).en), NOTHING)
    if not moves:
        return gist.json()
    move = min(moves, key=lambda move: (not move.rule.gist().en, _plainness(game, move)))
    action = move.rule
    if isinstance(action, Command):
        # A race has buttons of its own, and is begun by one of them.
        if view["scene"].get("race"):
            return gist.json()
        label = action.label(game.state, move.option)
        return sentences(gist, said("Begin with “{label}”.", label=label)).json()
    can = possibility(game.rules, game.state, move)
    return sentences(action.gist() if action.gist().en else gist, said("For a start, {can}.", can=can)).json()


def _plainness(game: Game, move: Move) -> int:
    """Lowest for the move that shows best what the game is about."""
    if isinstance(move.rule, Command):
        return 3
    if move.rule.gesture == "pair" or game.rules.slots[move.target].group.kind.role in ("foundation", "discard"):
        return 0
    return 1 if game.state.piles[move.target] else 2
