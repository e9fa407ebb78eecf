"""Her formula for the stock: the turned cards that fit "are laid there, the rest in a pile"."""

from collections.abc import Sequence

from kabaler.piles import Piles, names
from kabaler.reach import Reach
from kabaler.rule import Move, Rule, Setting
from kabaler.rules.patience.laying import Lay, Spaces
from kabaler.rules.patience.stock import TurnStock
from kabaler.state import STOCK, Draft, State
from kabaler.table import Table
from kabaler.words import NOTHING, Text, say, sentences


class TurnedMustGo(Rule, declared=True, tells="rank"):
    """The card just turned may not be covered while one of `rules` would take it. An uncovered card is not bound."""

    mechanic = "compulsion"

    def __init__(self, waste: Piles, rules: Sequence[Lay]) -> None:
        self.waste, self.rules = waste.start, tuple(rules)

    def attach(self, table: Setting) -> None:
        self.stock_size, self.waste_size, self.just_turned = table.counter(), table.counter(), table.counter()
        covered = any(isinstance(rule, Lay) and self.waste in rule.targets for rule in table.rules)
        self.reach = Reach(counts=[STOCK, self.waste], needs_stock=not covered)
        filling = (rule for rule in table.rules if isinstance(rule, Spaces) and rule.takes_from(self.waste))
        named = [rule.targets for rule in self.rules]
        self.spares_spaces = any(rule.targets in named and rule not in self.rules for rule in filling)

    def text(self) -> Text:
        must = say(
            "If the card just turned fits on {piles}, it must be played before you turn another.",
            "Hvis kortet du nettopp har vendt, passer på {piles}, må det spilles før du vender et nytt.",
            piles=names([rule.targets for rule in self.rules]),
        )
        spared = Text("It need not go into a space.", "Det trenger ikke legges på en tom plass.")
        return sentences(must, spared if self.spares_spaces else NOTHING)

    def settle(self, draft: Draft) -> None:
        counters, stock, waste = draft.counters, len(draft.piles[STOCK]), len(draft.piles[self.waste])
        if waste != counters[self.waste_size]:
            counters[self.just_turned] = int(waste > counters[self.waste_size] and stock < counters[self.stock_size])
        counters[self.stock_size], counters[self.waste_size] = stock, waste

    def restrict(self, state: State, moves: list[Move]) -> list[Move]:
        waste = self.waste
        if state.counters[self.just_turned] and any(m.source == waste and m.rule in self.rules for m in moves):
            return [move for move in moves if not self._covers(move)]
        return moves

    def _covers(self, move: Move) -> bool:
        return move.target == self.waste if isinstance(move.rule, Lay) else isinstance(move.rule, TurnStock)


def state_turned_card(table: Table, cites: str, waste: Piles, *rules: Lay) -> None:
    """State the answer to `turned_card`. It must follow any other rule that forbids a move of `rules`."""
    if table.reads("turned-must-go"):
        table.rule(cites, TurnedMustGo(waste, rules))
