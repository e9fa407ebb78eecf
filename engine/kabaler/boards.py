"""A board is an open layout, typed with one pile to a line. It is turned into the pack that deals it."""

from __future__ import annotations

import re
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from kabaler.cards import DOWN, EITHER_PACK, FACE, Pile
from kabaler.errors import PackError
from kabaler.packs import LONGEST_PACK, CardList, check_cards, read_list, read_pack, too_long, write_pack
from kabaler.ruleset import Ruleset
from kabaler.shuffle import Generator
from kabaler.state import STOCK, State
from kabaler.typed_cards import scan, words_of
from kabaler.words import Text, cards, listing, message, quoted, said, sentences

BOARD = message("the board")
# Enough to tell the cards that always lie in one place, and the piles that are ever dealt to.
TRIAL_DEALS = 8
# As fc-solve writes them: "Foundations: H-0 C-0 D-0 S-0" and "Freecells: - - - -".
_SOLVERS_LINE = re.compile(r"[^\w#]*(?:foundations?|founds|free ?cells?|fc)\s*:([^#]*).*", re.IGNORECASE)


class Form(NamedTuple):
    """`lines` holds the piles of each line: one pile, or a row of single cards. `fixed` cards have their own places."""

    lines: list[list[int]]
    fixed: Pile
    # How many cards each line has, unless that depends on the deal.
    lengths: list[int] | None


def takes_board(rules: Ruleset) -> bool:
    """Whether the whole pack lies face up at the start."""
    return _form(rules) is not None


def write_board(rules: Ruleset, state: State) -> str:
    """An opening position, as `pack_from_board` reads it."""
    return "\n".join(map(write_pack, _lines(_needed_form(rules), state)))


def pack_from_board(rules: Ruleset, text: str) -> str:
    form, full_pack = _needed_form(rules), rules.table.pack
    # Dealing the pack in its own order shows where each of its places goes.
    traced = b"".join(_lines(form, rules.deal(full_pack, 0)))
    taken_out = bytes(card & FACE for card in full_pack if card not in traced)
    typed = read_list(_without_solvers_lines(text, taken_out), BOARD)
    if taken_out and len(typed.cards) == len(full_pack):
        raise PackError(
            said(
                "Leave {cards} out of the board: they are laid out before the deal.",
                cards=write_pack(taken_out),
            )
        )
    check_cards(typed, traced, BOARD)
    _check_shape(rules, form, typed)
    by_place = sorted(zip(map(full_pack.index, traced), typed.cards, strict=True))
    # Where the cards decide the deal, they were dealt as they are read.
    for order in (bytes(card for _, card in by_place), typed.cards):
        pack = write_pack(taken_out + order)
        if _alike(form, _dealt(rules, form, pack), list(typed.lines.values())):
            return pack
    raise PackError(
        said(
            "No deal of {title} gives this board. See how its rules deal the cards.",
            title=rules.table.entry.title,
        )
    )


def board_notice(rules: Ruleset, pack: str) -> Text | None:
    """What to tell a reader whose typed pack is also a board, and as a board another table."""
    if len(pack.splitlines()) < 2 or not (form := _form(rules)):
        return None
    try:
        as_board = pack_from_board(rules, pack)
    except PackError:
        return None
    try:
        if _dealt(rules, form, pack) == _dealt(rules, form, as_board):
            return None
    except PackError:
        pass  # It lacks the cards that are laid out beforehand, as a board does.
    return said(
        "These lines have the lengths of {piles}, but a pack is dealt out card by card, which gives another table. "
        "If the lines show the table, give them as a board.",
        piles=rules.slots[form.lines[0][0]].group.name,
    )


@lru_cache(maxsize=64)
def _form(rules: Ruleset) -> Form | None:
    def deal(number: int) -> State:
        return rules.deal(Generator(number).shuffled(rules.table.pack), 0)

    first = deal(0).piles
    if not rules.table.entry.is_patience or first[STOCK] or any(card & DOWN for card in b"".join(first)):
        return None
    trials = [deal(number) for number in range(TRIAL_DEALS)]
    lines: dict[object, list[int]] = {}
    fixed = b""
    for index, slot in enumerate(rules.slots):
        if len({state.piles[index].translate(EITHER_PACK) for state in trials}) == 1:
            fixed += first[index].translate(EITHER_PACK)
        elif slot.group.kind.role == "foundation" and (column := _column_below(rules, index)) in lines:
            lines[column].insert(0, index)
        elif slot.place and all(len(first[other]) < 2 for other in slot.group):
            lines.setdefault((slot.group.start, slot.place.y), []).append(index)
        else:
            lines[index] = [index]
    form = Form(list(lines.values()), fixed, None)
    shape, *others = {tuple(map(len, _lines(form, state))) for state in trials}
    return form if others else form._replace(lengths=list(shape))


def _column_below(rules: Ruleset, index: int) -> int | None:
    """A foundation that is dealt its first card, as Slangekabalen's kings are, heads the line of this pile."""
    head = rules.slots[index].place
    columns = ((at, slot.place) for at, slot in enumerate(rules.slots) if slot.group.kind.role == "tableau")
    return next((at for at, place in columns if head and place and place.x == head.x and place.y > head.y), None)


def _needed_form(rules: Ruleset) -> Form:
    if form := _form(rules):
        return form
    raise PackError(
        said(
            "{title} takes no board, since its cards do not all lie face up at the start. Give a pack.",
            title=rules.table.entry.title,
        )
    )


def _lines(form: Form, state: State) -> list[Pile]:
    """A gap in a row is where a fixed card fell before it was moved to its place."""
    moved = iter(form.fixed)
    return [b"".join(state.piles[index] or bytes(islice(moved, 1)) for index in line) for line in form.lines]


def _dealt(rules: Ruleset, form: Form, pack: str) -> list[Pile]:
    state = rules.deal(read_pack(pack, rules.table.pack), 0)
    return [line.translate(EITHER_PACK) for line in _lines(form, state)]


def _alike(form: Form, dealt: list[Pile], typed: list[Pile]) -> bool:
    """A gap does not show which of the fixed cards left it."""
    gaps = bytes.maketrans(form.fixed, bytes([DOWN]) * len(form.fixed))
    return [line.translate(gaps) for line in dealt] == [line.translate(gaps) for line in typed]


def _without_solvers_lines(text: str, taken_out: Pile) -> str:
    if len(text) > LONGEST_PACK:
        raise PackError(too_long(BOARD, len(text), LONGEST_PACK))
    lines = text.splitlines()
    for at, line in enumerate(lines):
        if found := _SOLVERS_LINE.fullmatch(line):
            if any(card not in taken_out for _, _, meanings in scan(words_of(found[1])) for card in meanings):
                raise PackError(
                    said(
                        "Line {n}, {line}, holds a card. A board is the table as dealt, before any move.",
                        n=at + 1,
                        line=quoted(line.strip()),
                    )
                )
            lines[at] = ""
    return "\n".join(lines)


def _check_shape(rules: Ruleset, form: Form, typed: CardList) -> None:
    how = message(
        "Write each pile on a line of its own, with its free card last, and each row of single cards from the left.",
    )
    if len(typed.lines) != len(form.lines):
        count = said(
            "{title} needs {m} lines of cards, and the board has {n}.",
            title=rules.table.entry.title,
            m=len(form.lines),
            n=len(typed.lines),
        )
        raise PackError(sentences(count, how))
    for (number, line), length in zip(typed.lines.items(), form.lengths or (), strict=False):
        if len(line) != length:
            raise PackError(
                said(
                    "Line {n} has {have} and should have {need}. The lines have {lengths} cards.",
                    n=number,
                    have=cards(len(line)),
                    need=length,
                    lengths=listing(form.lengths or ()),
                )
            )
