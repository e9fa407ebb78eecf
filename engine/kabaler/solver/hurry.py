"""An unsound shortcut for the fair player, who needs a win and not a proof."""

from __future__ import annotations

from kabaler.rule import NOWHERE, Move
from kabaler.ruleset import Ruleset
from kabaler.solver.pruning import Pruning
from kabaler.state import State


class Hurried(Pruning):
    """Every card goes up at once. Where that seldom does harm, the search gets much further for it."""

    def __init__(self, rules: Ruleset) -> None:
        super().__init__(rules)
        self._homes = {index for index, slot in enumerate(rules.slots) if slot.group.kind.role == "foundation"}

    def safe_move(self, state: State) -> Move | None:
        homes = self._homes
        for move in self.rules.moves(state):
            if move.target in homes and move.source not in homes and move.source != NOWHERE:
                return move
        return None
