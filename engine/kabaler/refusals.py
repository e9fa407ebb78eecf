"""Why a move is refused: the reason in this position, in one sentence, and the rule that it rests on."""

from collections.abc import Sequence
from typing import NamedTuple

from kabaler.cards import BIT, DOWN, NO_CARD, card_name
from kabaler.notation import attempt_of, matching
from kabaler.reports import place_of, possibility
from kabaler.rule import NOWHERE, Attempt, Command, Move, Relevance
from kabaler.rules.patience.laying import Lay
from kabaler.rules.patience.lifting import Lift
from kabaler.ruleset import Ruleset
from kabaler.state import State
from kabaler.statement import Statement
from kabaler.wanted import described
from kabaler.words import Text, message, said

# Said where nothing better is known. A test looks for it in every game.
NOT_NOW = message("That cannot be done now.")


class Reason(NamedTuple):
    """`piles` are those that the sentence speaks of."""

    text: Text
    stated: Statement | None = None
    piles: tuple[int, ...] = ()


class Hearing:
    """One position. With no `seat`, a card is tried by its owner, and anything else by whoever may move."""

    def __init__(self, rules: Ruleset, state: State, legal: Sequence[Move], seat: int | None = None) -> None:
        self.rules, self.state, self.legal, self.seat = rules, state, legal, seat
        self.statements = rules.table.statements
        self.seats = {move.rule.seat for move in legal} if seat is None else {seat}

    def reason(self, attempts: Sequence[Attempt]) -> Reason:
        source = attempts[0].source
        owner = None if source == NOWHERE else self.rules.slots[source].group.kind.owner
        if owner is not None and self.seat is None:
            self.seats = {owner}
        elif owner not in (None, self.seat) and not any(rule.gesture == "pair" for rule in self.rules.actions):
            who = self.rules.table.seats[owner or 0]
            return Reason(said("Those cards are {who}’s.", who=who), None, (source,))
        # A command may name the pile that was tapped for it.
        attempts = [Attempt(word=attempt.word) if attempt.word else attempt for attempt in attempts]
        if struck := self._struck_out(attempts):
            return struck
        scored = [
            (each.rule.relevance(self.state, attempt), each, attempt)
            for attempt in attempts
            for each in self.statements
        ]
        # Of two rules that fit equally, the seat's own and then the one in force is the better explanation.
        score, best, attempt = max(scored, key=lambda r: (r[0], r[1].rule.seat in self.seats, r[1].applies(self.state)))
        guards = (each for each in self.statements if attempt.target in each.guards)
        stated = best if score else next(guards, None)
        if attempt.word:
            able = [(each, attempt) for score, each, attempt in scored if score and each.rule.seat in self.seats]
            return self._of_command(able)
        return self._of_source(attempt, score, stated) or self._of_target(attempt, stated)

    def _struck_out(self, attempts: Sequence[Attempt]) -> Reason | None:
        """If a rule offers the move and another forbids it."""
        state, offered = self.state, self.rules.unrestricted(self.state)
        for stated in self.statements:
            if not stated.applies(state):
                continue
            tried = matching([move for move in offered if move.rule.seat in self.seats], attempts)
            before, offered = offered, stated.rule.restrict(state, offered)
            if tried and not any(move in offered for move in tried):
                return self._forbidden(stated, tried[0], before)
        return None

    def _forbidden(self, stated: Statement, tried: Move, offered: list[Move]) -> Reason:
        state, rule = self.state, stated.rule
        if objection := rule.objection(state, attempt_of(tried)):
            return Reason(objection, stated)
        # The moves that stand in the way are those beside which the rule strikes this one out.
        rivals = [move for move in offered if move != tried and tried not in rule.restrict(state, [tried, move])]
        if not rivals or not rule.restrict(state, [tried]):
            return Reason(NOT_NOW, stated)
        first = next((move for move in rivals if move in self.legal), rivals[0])
        if first.rule.seat != tried.rule.seat:
            who = self.rules.table.seats[first.rule.seat]
            return Reason(said("It is {who}’s turn.", who=who), stated)
        if first.rule.mechanic == "choice":
            return Reason(message("Your choice comes first."), stated)
        if isinstance(first.rule, Command):
            label = first.rule.label(state, first.option)
            return Reason(said("“{label}” comes first.", label=label), stated)
        can = possibility(self.rules, state, first)
        text = said("{can}, and that comes first.", can=can)
        return Reason(text, stated, (first.source, first.target))

    def _of_command(self, givers: list[tuple[Statement, Attempt]]) -> Reason:
        """The last rule first: when the stock is out, what matters is why it cannot be dealt again."""
        for stated, attempt in reversed(givers):
            if stated.applies(self.state) and (objection := stated.rule.objection(self.state, attempt)):
                return Reason(objection, stated)
        for stated, _ in givers:
            if stated.when and not stated.applies(self.state):
                return Reason(_only_when(stated.when.text), stated)
        return Reason(NOT_NOW, givers[0][0] if givers else None)

    def _of_source(self, attempt: Attempt, score: Relevance, stated: Statement | None) -> Reason | None:
        """If the card cannot be taken at all, or a rule has a reason of its own."""
        source, depth = attempt.source, attempt.depth
        card = self.state.piles[source][-depth]
        if source == attempt.target:
            return Reason(message("The card lies there already."), stated, (source,))
        objection = stated.rule.objection(self.state, attempt) if stated and stated.applies(self.state) else None
        if card & DOWN and not (objection and score >= Relevance.SOURCE_HELD):
            return self._of_hidden(source, stated)
        if depth > 1 and score < Relevance.NOT_LIFTED and not self._lifts_runs(source):
            return Reason(said("{card} is covered.", card=card_name(card)), None, (source,))
        if objection:
            return Reason(objection, stated, (source if score >= Relevance.SOURCE_HELD else attempt.target,))
        return None

    def _of_hidden(self, source: int, stated: Statement | None) -> Reason:
        for stated_here in self.statements:
            rule = stated_here.rule
            if isinstance(rule, Command) and rule.pile == source and rule.mechanic != "redeal":
                return Reason(
                    message(
                        "These cards are dealt in their turn, and not placed by choice.",
                    ),
                    stated_here,
                    (source,),
                )
        return Reason(message("That card lies face down."), stated, (source,))

    def _lifts_runs(self, source: int) -> bool:
        """Whether some rule can take more than the top card of the pile."""
        lifted = any(isinstance(rule, Lift) and source in rule.piles for rule in self.rules.table.rules)
        return lifted or any(action.plucks and action.takes_from(source) for action in self.rules.actions)

    def _of_target(self, attempt: Attempt, stated: Statement | None) -> Reason:
        """What the rules that lay cards on that pile want there now."""
        state, source, target = self.state, attempt.source, attempt.target
        card = state.piles[source][-attempt.depth]
        lays = [
            (each, rule)
            for each in self.statements
            if isinstance(rule := each.rule, Lay) and target in rule.targets and rule.seat in self.seats
        ]
        leaves, reaches = (self.rules.slots[end].group.kind.role for end in (source, target))
        if leaves in ("foundation", "discard") and not any(rule.takes_from(source) for rule in self.rules.actions):
            return Reason(message("That card stays where it lies."), stated, (source,))
        if not lays and reaches == "discard" and any(rule.gesture == "pair" for rule in self.rules.actions):
            text = message("Cards go there in pairs: lay one on the other.")
            return Reason(text, stated, (target,))
        if not lays:
            return Reason(message("No card can be laid there."), stated, (target,))
        if not any(rule.concerns(state, target) for _, rule in lays):
            return Reason(self._takes(target, NO_CARD) or NOT_NOW, stated, (target,))
        open_to = [(each, rule) for each, rule in lays if rule.concerns(state, target) and rule.takes_from(source)]
        if not open_to:
            text = message("No card goes there from the lit pile.")
            return Reason(text, stated, (source,))
        in_force = [rule for each, rule in open_to if each.applies(state)]
        wanted = NO_CARD
        for rule in in_force:
            wanted |= rule.wanted_on(state, target)
        if BIT[card] & wanted:
            for each, rule in open_to:
                if objection := rule.objection(state, attempt):
                    return Reason(objection, each, (target,))
            if attempt.depth > 1:
                text = message("Only one card at a time goes there.")
                return Reason(text, stated, (target,))
            return Reason(NOT_NOW, stated, (target,))
        for each, rule in open_to:
            if each.when and rule not in in_force and (not in_force or BIT[card] & rule.wanted_on(state, target)):
                return Reason(_only_when(each.when.text), each, (target,))
        barred = said("{card} cannot go there.", card=card_name(card))
        return Reason(self._takes(target, wanted) or barred, stated, (target,))

    def _takes(self, target: int, wanted: int) -> Text | None:
        below, role = self.state.piles[target], self.rules.slots[target].group.kind.role
        where = place_of(self.rules, self.state, target) if below else message("in that space")
        if wanted:
            what = described(wanted)
            where = message("there") if role == "discard" else where
            return what and said("Only {what} can go {where}.", what=what, where=where)
        if below and role == "cell":
            return message("That place already holds a card.")
        if not below or role == "discard":
            return message("No card can go there now.")
        return said("No card can go {where}.", where=where)


def _only_when(condition: Text) -> Text:
    return said("That is allowed only {when}.", when=condition)
