"""What the widget may ask of any game."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import chain, takewhile
from typing import NotRequired, TypedDict

from kabaler.boards import board_notice
from kabaler.catalogue import ENTRIES
from kabaler.errors import IllegalMoveError, KabalerError, MoveError, PackError, RecordError
from kabaler.game import replay, start
from kabaler.record import write_link
from kabaler.session.current import Session, Snapshot
from kabaler.session.shortcuts import dealing_on, finishing_moves
from kabaler.session.telling import Refusal, refusal_of
from kabaler.session.unasked import Aid, account, proceeding
from kabaler.statement import StatementView
from kabaler.words import Text, Words, quoted, said

Responder = Callable[..., Mapping[str, object]]


class Shown(TypedDict):
    """The reply to any request that may have changed the position."""

    game: Snapshot


class Started(Shown, total=False):
    """`doubt` says that a typed pack looks like a board."""

    doubt: Words


class Address(TypedDict):
    slug: str
    title: str
    page: str
    link: str


class Problem(TypedDict):
    """Bad input other than a move. `valid` is the part of a damaged record that can still be opened."""

    text: Words
    valid: NotRequired[Address]


class Failure(TypedDict, total=False):
    """What any request may get instead of its reply. A new worker has `noGame`, and must be sent `open` first."""

    refusal: Refusal
    problem: Problem
    noGame: bool


class Rules(TypedDict):
    rules: list[StatementView]


class Recorded(TypedDict):
    record: str


def shown(session: Session) -> Shown:
    return {"game": session.snapshot()}


def failure(error: KabalerError) -> Failure:
    if isinstance(error, MoveError):
        return {"refusal": {"text": error.reason.json(), "cites": error.cites, "rule": error.rule}}
    problem: Problem = {"text": error.reason.json()}
    if isinstance(error, RecordError) and error.game:
        entry, link = ENTRIES[error.game.slug], write_link(error.game.as_record())
        page = f"{entry.chapter}/{entry.slug}.html"
        problem["valid"] = {"slug": entry.slug, "title": entry.title, "page": page, "link": link}
    return {"problem": problem}


def _start(
    session: Session,
    slug: str,
    deal: int | str | None = None,
    pack: str | None = None,
    board: str | None = None,
    variants: Sequence[str] = (),
    moves: Sequence[str] = (),
) -> Started:
    game = start(slug, _deal(deal), pack=pack, board=board, variants=variants)
    for move in moves:
        game.play(move)
    session.begin(game)
    if pack and (doubt := board_notice(game.rules, pack)):
        return {"game": session.snapshot(), "doubt": doubt.json()}
    return {"game": session.snapshot()}


def _deal(typed: int | str | None) -> int | None:
    if not isinstance(typed, str):
        return typed
    digits = "".join(typed.replace(",", "").split())
    if not (digits.isascii() and digits.isdigit() and len(digits) <= 30):
        raise PackError(
            said(
                "A deal number is a whole number, such as 1914, not {typed}.",
                typed=quoted(typed),
            )
        )
    return int(digits)


def _open(
    session: Session, slug: str, record: str, seat: int = 0, steps: Sequence[int] = (), played: int | None = None
) -> Shown:
    """`record` is any text with a record or a link in it. The moves after the first `played` are left to redo."""
    game = replay(record)
    if game.slug != slug:
        title = ENTRIES[game.slug].title
        raise RecordError(said("This is a game of {title}.", title=title), game)
    session.begin(game, steps)
    session.seat = seat
    if played is not None:
        session.rewind(played)
    return shown(session)


def _play(session: Session, move: str, rest: Sequence[str] = ()) -> Shown:
    """`rest` is the rest of a run. It stops short if a card that it uncovers makes some other move compulsory."""
    game, played = session.game, len(session.game.history)
    session.step(chain([move], takewhile(lambda name: name in game.legal, rest)))
    reply, made = shown(session), len(game.history) - played
    if made > len(rest) > 0:
        told = said("The run was moved card by card, in {n} moves.", n=made)
        reply["game"]["view"]["last"] = told.json()
    return reply


def _proceed(session: Session, aids: Sequence[Aid]) -> Shown:
    """Make the moves that go by themselves, as one step."""
    game, played = session.game, len(session.game.history)
    session.step(proceeding(game, aids, session.kept_back))
    reply = shown(session)
    view = reply["game"]["view"]
    if len(game.history) > played and view["last"]:
        view["last"] = account(game, played, Text(**view["last"])).json()
    return reply


def _undo(session: Session) -> Shown:
    session.undo()
    return shown(session)


def _redo(session: Session) -> Shown:
    session.redo()
    return shown(session)


def _rewind(session: Session, played: int) -> Shown:
    session.rewind(played)
    return shown(session)


def _finish(session: Session) -> Shown:
    session.step(finishing_moves(session.game))
    return shown(session)


def _deal_on(session: Session) -> Shown:
    session.step(dealing_on(session.game))
    return shown(session)


def _explain(session: Session, source: str = "", depth: int = 1, target: str = "") -> Failure:
    """Why a gesture that matches no offered move is refused. With no `target`, the pile was tapped."""
    game, people = session.game, session.screen.people
    if not game.legal and (ending := game.view(session.seat)["ending"]):
        raise IllegalMoveError(Text(**ending))
    return {"refusal": refusal_of(game, people[0] if len(people) == 1 else None, source, depth, target)}


def _record(session: Session) -> Recorded:
    return {"record": session.game.record()}


def _rules(session: Session) -> Rules:
    return {"rules": [stated.json() for stated in session.game.rules.statements]}


REQUESTS = (_start, _open, _play, _proceed, _undo, _redo, _rewind, _finish, _deal_on, _explain, _record, _rules)
