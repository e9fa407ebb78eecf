"""The games and tricks of Augusta Stang's *Kabaler og kortkunster*. Only the names listed here are public."""

from importlib import import_module
from typing import TYPE_CHECKING

from kabaler.catalogue import entries
from kabaler.errors import (
    AmbiguousMoveError,
    IllegalMoveError,
    KabalerError,
    MalformedMoveError,
    MoveError,
    PackError,
    RecordError,
    UnknownGameError,
    VariantError,
)
from kabaler.game import Game, replay, start

# The solver is imported at its first use, so that the browser's first move does not wait for it.
_LATE = {"Result": "solver", "solve": "solver", "autoplay": "solver.hints", "hint": "solver.hints"}

if TYPE_CHECKING:
    from kabaler.solver import Result, solve
    from kabaler.solver.hints import autoplay, hint
else:

    def __getattr__(name: str) -> object:
        if name not in _LATE:
            raise AttributeError(f"module 'kabaler' has no attribute {name!r}")
        return getattr(import_module(f"kabaler.{_LATE[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *_LATE})


__version__ = "1.1.0"
__all__ = [
    "AmbiguousMoveError",
    "Game",
    "IllegalMoveError",
    "KabalerError",
    "MalformedMoveError",
    "MoveError",
    "PackError",
    "RecordError",
    "Result",
    "UnknownGameError",
    "VariantError",
    "autoplay",
    "entries",
    "hint",
    "replay",
    "solve",
    "start",
]
