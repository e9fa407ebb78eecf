"""A game's rules under one set of readings: the one source of legality for player, hints and solver."""

from functools import lru_cache

from kabaler.cards import FACE, Pile, turned_over
from kabaler.catalogue import ENTRIES
from kabaler.rule import Action, Command, Ending, Move, Rule
from kabaler.state import Draft, State
from kabaler.statement import Statement
from kabaler.table import Table
from kabaler.words import NOTHING, message, sentences

NO_MOVE = Ending("lost", message("The patience is lost: no move is left."))
CIRCLING = Ending(
    "lost",
    message(
        "The patience is lost: the moves that are left only go round in a circle.",
    ),
)
# The look for a way out of a circle is bounded, so that it costs a player no noticeable time.
CIRCLE_POSITIONS, CIRCLE_WIDTH = 400, 12
OPEN_POSITIONS_KEPT = 200


class Ruleset:
    """Asks the rules of a finished `Table` for the deal, the moves and the ending. It holds no position."""

    def __init__(self, table: Table) -> None:
        self.table, self.slots = table, tuple(table.slots)
        self.ids = tuple(slot.id for slot in table.slots)
        for rule in table.rules:
            rule.attach(table)
        # What a reader is told. All of `table.rules` are played, but only the rules of these `show` anything.
        self.statements = tuple(stated for stated in table.statements if self.told_as(stated) is stated)
        self.rules = tuple(stated.rule for stated in self.statements)
        self.actions = tuple(rule for rule in table.rules if isinstance(rule, Action))
        self.has_twins = len({card & FACE for card in table.pack}) < len(table.pack)
        conditional = [(stated.when and stated.when.holds, stated.rule) for stated in table.statements]
        self._offers = tuple((holds, rule.moves) for holds, rule in conditional if isinstance(rule, Action))
        self._settlers = tuple((holds, rule.settle) for holds, rule in conditional if rule.has("settle"))
        self._restrictions = tuple((holds, rule.restrict) for holds, rule in conditional if rule.has("restrict"))
        self._judges = self.having("outcome")
        self._open: set[State] = set()

    def having(self, hook: str) -> tuple[Rule, ...]:
        """The rules that override a hook."""
        return tuple(rule for rule in self.table.rules if rule.has(hook))

    def told_as(self, stated: Statement) -> Statement:
        """A rule that is the same for several seats is told once, as the first seat's."""
        if not stated.rule.seat:
            return stated
        return next(other for other in self.table.statements if other.text == stated.text)

    def number_of(self, stated: Statement) -> int:
        """Its place among the rules that a reader is told."""
        return self.statements.index(self.told_as(stated))

    def deal(self, pack: Pile, seed: int) -> State:
        """The opening position, from a pack read from the top."""
        piles = (turned_over(pack), *[b""] * (len(self.slots) - 1))
        draft = Draft(State(piles, tuple(self.table.counters), seed))
        for rule in self.table.rules:
            rule.set_up(draft)
        return self._settled(draft)

    def outcome(self, state: State) -> Ending | None:
        """The ending that a rule declares here. A game may also end by being `blocked`."""
        for judge in self._judges:
            if ending := judge.outcome(state):
                return ending
        return None

    def unrestricted(self, state: State) -> list[Move]:
        moves: list[Move] = []
        for holds, offer in self._offers:
            if holds is None or holds(state):
                moves += offer(state)
        return moves

    def moves(self, state: State) -> list[Move]:
        """The legal moves, in a position that has no `outcome`."""
        moves = self.unrestricted(state)
        for holds, restrict in self._restrictions:
            if holds is None or holds(state):
                moves = restrict(state, moves)
        return moves

    def after(self, state: State, move: Move) -> State:
        draft = Draft(state)
        move.rule.apply(draft, move)
        return self._settled(draft)

    def blocked(self, state: State, moves: list[Move]) -> Ending | None:
        """The ending if there is no move, or if every line of play provably circles without advancing."""
        # A game for several has its own rule for when play is at a standstill.
        if moves and (len(self.table.seats) > 1 or _leads_on(state, moves) or not self._circles(state, moves)):
            return None
        if ending := next(filter(None, (rule.blocked(state) for rule in self.rules)), None):
            return ending
        ending = CIRCLING if moves else NO_MOVE
        # A redeal is stated after the deal that it repeats, and is the last thing to run out.
        used_up = (rule.used_up(state) for rule in reversed(self.actions) if isinstance(rule, Command))
        return ending._replace(text=sentences(ending.text, next(filter(None, used_up), NOTHING)))

    def _settled(self, draft: Draft) -> State:
        for holds, settle in self._settlers:
            if holds is None or holds(draft):
                settle(draft)
        return draft.freeze()

    def _circles(self, state: State, moves: list[Move]) -> bool:
        if state not in self._open and self._is_closed(state, moves):
            return True
        # Whatever can reach this position is open too, which spares the search as a player moves to and fro.
        if len(self._open) > OPEN_POSITIONS_KEPT:
            self._open.clear()
        self._open.add(state)
        return False

    def _is_closed(self, state: State, moves: list[Move]) -> bool:
        seen, unexplored = {state}, [(state, moves)]
        for position, ways in unexplored:
            for move in ways:
                following = self.after(position, move)
                if following in seen:
                    continue
                seen.add(following)
                if len(seen) > CIRCLE_POSITIONS or following in self._open or self.outcome(following):
                    return False
                onward = self.moves(following)
                # A line that runs out of moves is left for the player to play out.
                if not onward or _leads_on(following, onward):
                    return False
                unexplored.append((following, onward))
        return True


def _leads_on(state: State, moves: list[Move]) -> bool:
    if len(moves) > CIRCLE_WIDTH:
        return True
    for move in reversed(moves):  # noqa: SIM110 - twice as fast as any(), on the path of every move
        if move.rule.advances(state, move):
            return True
    return False


@lru_cache(maxsize=512)
def ruleset(slug: str, readings: tuple[str, ...]) -> Ruleset:
    """`readings` holds one reading of each of the game's choices, as `readings.in_force` gives them."""
    table = Table(ENTRIES[slug], readings)
    ENTRIES[slug].definition.define(table)
    return Ruleset(table)
