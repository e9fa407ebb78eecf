"""What a view holds besides piles: a bank's accounts, a score sheet, and what each trick's seats see and hear."""

from __future__ import annotations

from typing import Literal, NotRequired, TypedDict


class Account(TypedDict):
    purse: int
    stake: int
    gain: int
    points: float | None
    soft: bool


class Ledger(TypedDict):
    banker: int
    target: float
    over: bool
    seats: list[Account]


class Tally(TypedDict):
    up: int
    hand: int
    total: NotRequired[int]


class Sheet(TypedDict):
    deals: list[list[Tally]]
    now: list[Tally] | None
    game: int | None


class Heart(TypedDict):
    """A card of Det magiske slag, as much of it as can be seen."""

    index: int | None
    pips: list[tuple[int, int]]


class Scene(TypedDict, total=False):
    pack: Literal["french", "german"]
    bank: Ledger
    race: bool
    # The piles whose top cards must be played before anything else.
    due: list[str]
    # The pile that the next card of the stock will cover.
    next: str
    sheet: Sheet
    # Any trick: the awaited moves with their numbers, the moves that would spoil it, the simulated spectator's mind,
    # and the cards that fit so far.
    options: dict[str, int]
    spoilers: list[str]
    whim: int
    fancy: list[str]
    fitting: list[str]
    # Herrekortene: left and right margins. In Det bestemte kort, `held` is whether the top card has been pushed out.
    margins: list[list[int]]
    held: list[int] | bool
    twirled: bool
    turned: bool
    # Det bestemte kort.
    overhang: int
    cover: int | None
    height: int | None
    turn: int | None
    # 21 kort.
    named: int | None
    counted: int | None
    # Det magiske slag. In Ta av, `lifted` is whether the pack is cut.
    lifted: Heart | bool
    produced: Heart
    half: Heart
    prepared: list[Heart]
    struck: bool
    front: str
    depth: int
    thumb: int | None
    star: int
    count: int | None
    depths: dict[str, int]
    # Den latinske kortkunst, which has two places `shown`, and 25 kort, which has one.
    rows: int | None
    letters: str
    laid: list[int]
    shown: list[int] | int | None
    columns: list[int]
    down: int | None
    # Ta av.
    shuffled: bool
    found: int | None
    cut: int | None
    step: int
    card: str | None
    edges: list[int]
    # At finde to uttrukne kort. `drawn` serves Herrekortene too.
    shuffles: int
    changed: bool
    drawn: list[str]
