"""Read a list of cards as people write one: on one line or many, numbered, labelled, or under a title."""

from __future__ import annotations

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from kabaler.cards import CODE, FACE, SECOND_PACK, Pile
from kabaler.errors import PackError
from kabaler.typed_cards import fault_in, is_rank_or_suit, normalised, scan, words_of
from kabaler.words import Text, figure, message, quoted, said, say, sentences

LONGEST_PACK = 20_000
PACK = message("the pack")
_SPREADSHEET_HINT = re.compile(r'"?sep=."?')
# The numbers of a list: at the head of each line, or before each card.
_NUMBERINGS = (
    re.compile(r"""^[-*>|"(\[\s]*(?:(?:card|kort|no|nr)[.\s]*)?([0-9]{1,3})(?![\w♣♦♥♠♧♢♡♤])""", re.IGNORECASE),
    re.compile(r"(?<!\w)([0-9]{1,3})[.):]"),
)

# By the number of the line.
Lines = dict[int, str]


class CardList(NamedTuple):
    """The cards of each line that has any, the lines taken for titles or remarks, and why the reading stopped."""

    lines: dict[int, Pile]
    passed_over: Lines
    fault: Text | None = None

    @property
    def cards(self) -> Pile:
        return b"".join(self.lines.values())


def read_pack(text: str, full_pack: Pile) -> Pile:
    """The typed pack, checked against the game's own. A card's second occurrence is of the second pack."""
    typed = read_list(text)
    check_cards(typed, full_pack, PACK)
    cards = typed.cards
    return bytes(card | SECOND_PACK if card in cards[:at] else card for at, card in enumerate(cards))


def write_pack(pack: Pile) -> str:
    return " ".join(CODE[card] for card in pack)


def read_list(text: str, what: Text = PACK) -> CardList:
    """Nothing is taken for a title or a number if the whole text reads as cards."""
    if len(text) > LONGEST_PACK:
        raise PackError(too_long(what, len(text), LONGEST_PACK))
    numbered = enumerate(normalised(text).splitlines(), 1)
    lines = {n: _unlabelled(line.partition("#")[0]) for n, line in numbered if not _SPREADSHEET_HINT.fullmatch(line)}
    plain = _read(lines, {})
    if not plain.fault:
        return plain
    body, passed_over = _without_remarks(lines)
    tries = [_read(body, passed_over), *filter(None, (_read_numbered(body, passed_over, way) for way in _NUMBERINGS))]
    # The reading that gets furthest knows best what is wrong.
    best = max(reversed(tries), key=lambda found: (not found.fault, len(found.cards)))
    if best.fault:
        raise PackError(best.fault)
    return best


def check_cards(typed: CardList, wanted: Pile, what: Text) -> None:
    if not typed.cards:
        raise PackError(
            said(
                "{what} is empty, and this game needs {n} cards.",
                what=what,
                n=len(wanted),
            )
        )
    have, need = Counter(typed.cards), Counter(card & FACE for card in wanted)
    if have == need:
        return
    count = said(
        "{what} has {n} cards and this game needs {m}.",
        what=what,
        n=len(typed.cards),
        m=len(wanted),
    )
    faults = {
        message("Missing"): sorted((need - have).elements()),
        message("Repeated too often"): sorted(card for card in have - need if card in need),
        message("Not used in this game"): sorted(card for card in have if card not in need),
    }
    named = [
        say("{fault}: {cards}.", "{fault}: {cards}.", fault=fault, cards=write_pack(bytes(found)))
        for fault, found in faults.items()
        if found
    ]
    unread = [
        said("Line {n}, {line}, was not read as cards.", n=n, line=line)
        for n, line in typed.passed_over.items()
        if need - have
    ]
    raise PackError(sentences(count, *named, *unread[:3]))


def too_long(what: Text, length: int, limit: int) -> Text:
    return said(
        "{what} is {n} characters long; the limit is {limit}.",
        what=what,
        n=figure(length),
        limit=figure(limit),
    )


def _read(lines: Lines, passed_over: Lines) -> CardList:
    """A card's two words may stand on two lines, as when a paragraph has been wrapped."""
    placed = [(n, word) for n, line in lines.items() for word in words_of(line)]
    words = [word for _, word in placed]
    found: dict[int, Pile] = {}
    for count, (at, _, meanings) in enumerate(scan(words), 1):
        line = placed[at][0]
        if len(meanings) != 1:
            blamed, why = fault_in(words[at : at + 2], meanings)
            if placed[0][0] < placed[-1][0]:
                lead = said("Card {n} on line {line}, {card},", n=count, line=line, card=quoted(blamed))
            else:
                lead = said("Card {n}, {card},", n=count, card=quoted(blamed))
            return CardList(found, passed_over, sentences(lead, why))
        found[line] = found.get(line, b"") + bytes(meanings)
    return CardList(found, passed_over)


def _read_numbered(lines: Lines, passed_over: Lines, numbering: re.Pattern[str]) -> CardList | None:
    numbers = [int(number) for line in lines.values() for number in numbering.findall(line)]
    if len(numbers) < 2:
        return None
    found = _read({n: numbering.sub(" ", line) for n, line in lines.items()}, passed_over)
    falls = [(before, after) for before, after in pairwise(numbers) if after < before]
    if found.fault or not falls:
        return found
    # As in a list set in two columns, whose order is not that of its lines.
    return found._replace(
        fault=said(
            "In the list, number {after} comes after number {before}. Write the cards in their order.",
            before=falls[0][0],
            after=falls[0][1],
        )
    )


def _unlabelled(line: str) -> str:
    """Without a label such as "Row 2:" or "c1:". The colon of "12: AS" or "spar: 7" follows no label."""
    label, colon, rest = line.partition(":")
    if not colon:
        return line
    words = words_of(label)
    is_part = len(words) == 1 and (words[0].isdigit() or is_rank_or_suit(words[0]))
    is_label = (len(words) == 1 and not is_part and ":" not in rest) or _is_remark(label)
    return rest if is_label and not is_part else line


def _without_remarks(lines: Lines) -> tuple[Lines, Lines]:
    """The lines from the first with cards to the last, and those above and below, quoted."""
    written = {n: line for n, line in lines.items() if words_of(line)}
    with_cards = [n for n, line in written.items() if not _is_remark(line)]
    body = {n: line for n, line in written.items() if not with_cards or with_cards[0] <= n <= with_cards[-1]}
    return body, {n: quoted(line.strip()) for n, line in written.items() if n not in body}


def _is_remark(line: str) -> bool:
    """A title may name a card in passing, but a line of cards with a slip in it is no title."""
    words = words_of(line)
    scanned = list(scan(words))
    strange = [words[at] for at, _, meanings in scanned if not meanings and not is_rank_or_suit(words[at])]
    named = sum(bool(meanings) for _, _, meanings in scanned)
    return sum(word.isalpha() and len(word) > 2 for word in strange) >= max(2, named) if named else bool(strange)
