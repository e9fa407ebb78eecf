"""A game is its start and its moves."""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterable

from kabaler.boards import board_notice, pack_from_board
from kabaler.catalogue import find_entry
from kabaler.errors import IllegalMoveError, KabalerError, MalformedMoveError, PackError, RecordError, VariantError
from kabaler.notation import write_move
from kabaler.packs import read_pack, write_pack
from kabaler.readings import in_force
from kabaler.record import MOST_MOVES, Record, read_record, write_record
from kabaler.referee import interpret
from kabaler.reports import report
from kabaler.rule import Ending, Move
from kabaler.ruleset import Ruleset, ruleset
from kabaler.shuffle import Generator, seed_of
from kabaler.state import State
from kabaler.view import ONLOOKER, Status, View
from kabaler.viewing import view_of
from kabaler.words import NOTHING, Text, figure, message, quoted, said, sentences

HIGHEST_DEAL = 999_999_999_999


class Game:
    """Made by `start` or `replay`. `rules`, `state`, `states` and `legal` are the engine's own, and may change."""

    def __init__(self, rules: Ruleset, deal: int | None, pack: str | None) -> None:
        if not isinstance(rules, Ruleset):
            raise KabalerError("A Game is made by kabaler.start or kabaler.replay.")
        if pack is None:
            generator = Generator(deal or 0)
            cards, seed = generator.shuffled(rules.table.pack), generator.next()
        else:
            cards = read_pack(pack, rules.table.pack)
            pack, seed = write_pack(cards), seed_of(cards)
        self.rules, self.deal, self.pack = rules, deal, pack
        self.slug, self.variants = rules.table.entry.slug, rules.table.readings
        self.states = [rules.deal(cards, seed)]
        self._played: list[tuple[str, Move]] = []
        self._judged: tuple[dict[str, Move], Ending | None] | None = None

    def __repr__(self) -> str:
        return f"<Game {self.slug}, {len(self._played)} moves, {self.status}>"

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def history(self) -> list[str]:
        """The moves made so far."""
        return [name for name, _ in self._played]

    @property
    def status(self) -> Status:
        """With several seats, this is how it stands for seat 0."""
        ending = self._judge()[1]
        return ending.status if ending else "playing"

    @property
    def legal(self) -> dict[str, Move]:
        return self._judge()[0]

    def moves(self, seat: int | None = None) -> list[str]:
        """The legal moves, of every seat or of one."""
        if seat is None:
            return list(self._judge()[0])
        self._check_seat(seat)
        return [name for name, move in self.legal.items() if move.rule.seat == seat]

    def play(self, move: str) -> None:
        """Make a move, or raise a `MoveError` that says why not and change nothing."""
        legal, ending = self._judged or self._judge()
        self._advance(move, legal, ending)

    def undo(self) -> None:
        if not self._played:
            raise IllegalMoveError(message("There is no move to undo."))
        self.states.pop()
        self._played.pop()
        self._judged = None

    def view(self, seat: int = 0) -> View:
        """What a seat may see; seat -1 sees only what lies face up."""
        self._check_seat(seat)
        last = report(self.rules, self.states[-2], self._played[-1][1]) if self._played else None
        return view_of(self.rules, self.state, seat, *self._judge(), last)

    def record(self) -> str:
        """The game as text, for `replay`."""
        return write_record(self.as_record())

    def steps(self) -> list[tuple[State, Move]]:
        """Each move made, with the position before it."""
        return [(state, move) for state, (_, move) in zip(self.states, self._played, strict=False)]

    def as_record(self) -> Record:
        return Record(self.slug, self.variants, self.deal, self.pack, tuple(self.history))

    def restore(self, move: str) -> None:
        """Play a recorded move. Circling is not looked for, so that a keener look cannot spoil an old record."""
        rules, state = self.rules, self.state
        ending = rules.outcome(state)
        self._advance(
            move, {} if ending else {write_move(rules, state, way): way for way in rules.moves(state)}, ending
        )

    def _advance(self, name: str, legal: dict[str, Move], ending: Ending | None) -> None:
        if not isinstance(name, str):
            raise MalformedMoveError(said("A move is text, not {kind}.", kind=type(name).__name__))
        if ending:
            raise IllegalMoveError(sentences(message("The game is over."), ending.text))
        if len(self._played) >= MOST_MOVES:
            raise IllegalMoveError(said("A game holds at most {n} moves.", n=MOST_MOVES))
        state = self.states[-1]
        move = legal.get(name)
        if move is None:
            move = interpret(self.rules, state, list(legal.values()), name)
            name = write_move(self.rules, state, move)
        self.states.append(self.rules.after(state, move))
        self._played.append((name, move))
        self._judged = None

    def _judge(self) -> tuple[dict[str, Move], Ending | None]:
        if self._judged is None:
            rules, state = self.rules, self.states[-1]
            ending = rules.outcome(state)
            moves = [] if ending else rules.moves(state)
            ending = ending or rules.blocked(state, moves)
            self._judged = ({} if ending else {write_move(rules, state, move): move for move in moves}), ending
        return self._judged

    def _check_seat(self, seat: int) -> None:
        last = len(self.rules.table.seats) - 1
        if not isinstance(seat, int) or not ONLOOKER <= seat <= last:
            raise KabalerError(f"{self.slug} has no seat {quoted(seat)}; its seats are 0 to {last}.")


def start(
    slug: str,
    deal: int | None = None,
    *,
    pack: str | None = None,
    board: str | None = None,
    variants: Iterable[str] | None = None,
) -> Game:
    """Begin a game from a deal number, a pack read from the top, or an open layout with one pile to a line.

    With none of them the deal is random. A pack that looks like such a layout is dealt as a pack, with a warning.
    """
    choices = find_entry(slug).choices
    rules = ruleset(slug, in_force(slug, choices, _ids(variants)))
    sources = {"a deal number": deal, "a pack": pack, "a board": board}
    if len(given := [name for name, source in sources.items() if source is not None]) > 1:
        raise PackError(f"Give {given[0]} or {given[1]}, not both.")
    if board is not None:
        return Game(rules, None, pack_from_board(rules, _text("board", board)))
    if pack is not None:
        return _from_pack(rules, _text("pack", pack))
    return Game(rules, int.from_bytes(os.urandom(8)) % 999_999 + 1 if deal is None else _checked(deal), None)


def _ids(variants: object) -> list[str]:
    if variants is None:
        return []
    ids = list(variants) if isinstance(variants, Iterable) and not isinstance(variants, str | bytes) else [variants]
    if wrong := [type(name).__name__ for name in ids if not isinstance(name, str)]:
        raise VariantError(f'A variant is named by its id, such as "alternate-colours", not by {wrong[0]}.')
    return list(map(str, ids))


def _text(name: str, cards: object) -> str:
    if not isinstance(cards, str):
        raise PackError(f'A {name} is text, such as "8D 7H QD …", not {type(cards).__name__}.')
    return cards


def _from_pack(rules: Ruleset, pack: str) -> Game:
    notice = board_notice(rules, pack)
    try:
        game = Game(rules, None, pack)
    except PackError as error:
        raise PackError(sentences(error.reason, notice or NOTHING)) from None
    if notice:
        warnings.warn(notice.en, stacklevel=3)
    return game


def _checked(deal: int) -> int:
    if type(deal) is not int or not 0 <= deal <= HIGHEST_DEAL:
        shown = message("a number that large") if isinstance(deal, int) and abs(deal) > 10**30 else quoted(deal)
        raise PackError(
            said(
                "A deal number is a whole number from 0 to {most}, not {shown}.",
                most=figure(HIGHEST_DEAL),
                shown=shown,
            )
        )
    return deal


def replay(record: str) -> Game:
    """The game that a record holds. If it is damaged, the `RecordError` carries the moves that are valid."""
    return resume(*read_record(record))


def resume(record: Record, damage: Text | None = None) -> Game:
    try:
        readings = in_force(record.slug, find_entry(record.slug).choices, record.variants, stored=True)
        game = start(record.slug, record.deal, pack=record.pack, variants=readings)
    except KabalerError as error:
        lead = damage or message("The game cannot be dealt.")
        raise RecordError(sentences(lead, error.reason)) from error
    for number, move in enumerate(record.moves, 1):
        try:
            game.restore(move)
        except KabalerError as error:
            fault = said(
                "Move {n}, {move}, cannot be played:",
                n=number,
                move=quoted(move),
            )
            raise RecordError(sentences(damage or NOTHING, fault, error.reason, _valid(number - 1)), game) from error
    if damage:
        raise RecordError(sentences(damage, _valid(len(record.moves))), game)
    return game


def _valid(count: int) -> Text:
    if count > 1:
        return message("The first {count} moves are valid.", count=count)
    if count:
        return message("The first move is valid.")
    return message("Only the deal is valid.")
