"""The game on the table, with undo and redo. Several moves made by one gesture are one step."""

from __future__ import annotations

from collections.abc import Generator, Iterable, Sequence
from itertools import chain
from typing import Any, NotRequired, TypedDict

from kabaler.cards import Card
from kabaler.errors import IllegalMoveError, KabalerError
from kabaler.game import Game
from kabaler.record import write_link
from kabaler.session.gestures import Drag, Tap, gestures_of
from kabaler.session.picture import Picture, picture_of
from kabaler.session.shared_screen import SharedScreen
from kabaler.session.shortcuts import can_deal_on, finishing_moves
from kabaler.session.slots import ButtonSlot, slots_of
from kabaler.session.telling import Lit, first_step, lit_for
from kabaler.session.unasked import Aid, cards_up, due
from kabaler.session.upright import Upright, upright_of
from kabaler.view import View
from kabaler.words import Words, message

DEAL_ON = message("Deal on to a choice")


class Snapshot(TypedDict):
    """Everything that the browser needs to show a position and to keep it."""

    deal: int | None
    pack: str | None
    variants: tuple[str, ...]
    link: str
    # The link with the undone moves too, and how many of its moves each step has; none if each has one.
    line: str
    steps: list[int]
    played: int
    canUndo: bool
    canRedo: bool
    canFinish: bool
    dealOn: Words | None
    drags: list[Drag]
    taps: list[Tap]
    # The aids that would make a move here, if `proceed` were sent.
    due: list[Aid]
    # The opening line, before any move.
    first: Words | None
    lit: list[Lit]
    view: View
    picture: Picture
    upright: Upright | None
    slots: dict[str, ButtonSlot]
    # The seat for which the computer has just moved.
    mover: NotRequired[int]


class Session:
    """One table in one tab: its game, whose view is shown, and the steps that can be undone and redone."""

    def __init__(self) -> None:
        self._game: Game | None = None
        # The seat whose view is shown.
        self.seat = 0
        self.screen = SharedScreen()
        # Cards that Undo has taken down again. They no longer go up by themselves.
        self.kept_back: set[Card] = set()
        # The search under way, if any; see advice.py.
        self.search: Generator[float, None, Any] | None = None
        self._steps: list[int] = []
        self._undone: list[list[str]] = []

    @property
    def begun(self) -> bool:
        return self._game is not None

    @property
    def game(self) -> Game:
        if self._game is None:
            raise KabalerError("No game has been started.")
        return self._game

    def begin(self, game: Game, steps: Sequence[int] = ()) -> None:
        """`steps` are as in a snapshot. If they do not fit the game, each move is a step."""
        moves = len(game.history)
        fit = all(type(size) is int and size > 0 for size in steps) and sum(steps) == moves
        self._game, self.seat, self.screen.looking = game, 0, None
        self.kept_back = set()
        self._steps, self._undone = list(steps) if fit else [1] * moves, []

    def step(self, moves: Iterable[str], joined: bool = False) -> None:
        """Play all the moves or none. With `joined` they are undone together with the step before."""
        count = 0
        try:
            for move in moves:
                self.game.play(move)
                count += 1
        except KabalerError:
            self._take_back(count)
            raise
        if count:
            self._steps.append(count + (self._steps.pop() if joined and self._steps else 0))
            self._undone.clear()

    def undo(self) -> None:
        if not self._steps:
            raise IllegalMoveError(message("There is no move to undo."))
        count = self._steps.pop()
        self._undone.append(self.game.history[-count:])
        were_up = cards_up(self.game.rules, self.game.state)
        self._take_back(count)
        self.kept_back |= were_up - cards_up(self.game.rules, self.game.state)

    def redo(self) -> None:
        if not self._undone:
            raise IllegalMoveError(message("There is no move to redo."))
        moves = self._undone.pop()
        for move in moves:
            self.game.restore(move)
        self._steps.append(len(moves))

    def rewind(self, played: int = 0) -> None:
        """Go back until only so many moves are played. The rest can be redone."""
        history = self.game.history
        while len(history) > max(played, 0):
            count = min(self._steps[-1], len(history) - played)
            if rest := self._steps.pop() - count:
                self._steps.append(rest)
            self._undone.append(history[-count:])
            del history[-count:]
            self._take_back(count)

    def snapshot(self) -> Snapshot:
        game = self.game
        view = self.screen.shared_view(game) if len(self.screen.people) > 1 else game.view(self.seat)
        record, ahead = game.as_record(), self._undone[::-1]
        link, steps = write_link(record), self._steps + [len(step) for step in ahead]
        drags, taps = gestures_of(game, view, taken_back=ahead[0][0] if ahead else "")
        return {
            "deal": game.deal,
            "pack": game.pack,
            "variants": game.variants,
            "link": link,
            "line": write_link(record._replace(moves=(*record.moves, *chain(*ahead)))) if ahead else link,
            "steps": steps if sum(steps) > len(steps) else [],
            "played": len(record.moves),
            "canUndo": bool(self._steps),
            "canRedo": bool(self._undone),
            "canFinish": len(finishing_moves(game)) > 1,
            "dealOn": DEAL_ON.json() if can_deal_on(game) else None,
            "drags": drags,
            "taps": taps,
            "due": list(due(game, self.kept_back)),
            "first": None if record.moves else first_step(game, view),
            "lit": lit_for(game, view),
            "view": view,
            "picture": picture_of(view),
            "upright": upright_of(game, view),
            "slots": slots_of(view),
        }

    def _take_back(self, count: int) -> None:
        for _ in range(count):
            self.game.undo()
