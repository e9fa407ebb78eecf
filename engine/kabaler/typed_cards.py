"""Read cards as people type them: `TH`, `10h`, `♥10`, `hj 10`, `ruter kn`, `hjerter treer`, `queen of spades`."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence

from kabaler.cards import CLUBS, CODE, DIAMONDS, HEARTS, SPADES, Card, card_of
from kabaler.words import OR, Text, listing, message, sentences


def _lexicon(first: int, *spellings: str) -> dict[str, int]:
    return {word: value for value, words in enumerate(spellings, first) for word in words.split()}


_SUITS = _lexicon(
    0,
    "c ♣ ♧ club clubs k kl kløver klover kloever klör klöver klør",
    "d ♦ ♢ diamond diamonds r ru ruter ruder",
    "h ♥ ♡ heart hearts hj hjerter hjerte hjærter",
    "s ♠ ♤ spade spades sp spar spader",
)
_RANKS = _lexicon(
    1,
    "a 1 01 14 ace one e es ess esset ener",
    "2 02 two deuce to toer toeren",
    "3 03 three tre treer treeren",
    "4 04 four fire firer fireren",
    "5 05 five fem femmer femmeren",
    "6 06 six seks sekser sekseren",
    "7 07 seven syv syver syveren sju sjuer sjueren",
    "8 08 eight otte otter åtte åtter åtteren aatte",
    "9 09 nine ni nier nieren",
    "t 10 ten ti tier tieren",
    "j 11 jack knave kn knegt knekt knekten knægt",
    "q 12 queen d dame damen dama dronning dronningen",
    "k 13 king konge kongen",
)
_FILLERS = {"", "of", "the", "and", "then", "i", "av", "og", "så", "deretter"}
# Unicode's playing cards stand in rows of 16, with a knight between the jack and the queen.
_PICTURES = {
    0x1F0A0 + 16 * row + rank + (rank > 11): f" {CODE[card_of(rank, suit)]} "
    for row, suit in enumerate((SPADES, HEARTS, DIAMONDS, CLUBS))
    for rank in range(1, 14)
}
# Emoji selectors after suit signs, byte-order marks, soft hyphens, zero-width and direction marks, the end of DOS.
_INVISIBLE = dict.fromkeys((0xFE0E, 0xFE0F, 0xFEFF, 0xAD, *range(0x200B, 0x2010), 0x2060, 0x1A))
_SEPARATORS = re.compile(r"""[-‐–—−→•·*>&+!\s,;:.|/"'`“”„‘’«»\[\](){}]+""")
_HOW = message("Write cards like TH, 10h, ♥10 or hj 10.")


def normalised(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate({**_INVISIBLE, **_PICTURES})


def words_of(line: str) -> list[str]:
    return [word for word in _SEPARATORS.split(line) if word.lower() not in _FILLERS]


def is_rank_or_suit(word: str) -> bool:
    return word.lower() in _RANKS or word.lower() in _SUITS


def scan(words: Sequence[str]) -> Iterator[tuple[int, int, set[Card]]]:
    """Where each card's words start and stop, and the cards that they may mean. Words are paired from the left."""
    at = 0
    while at < len(words):
        word, following = words[at].lower(), "".join(words[at + 1 : at + 2]).lower()
        paired = _paired(word, following) | _paired(following, word)
        stop = at + 1 + bool(paired)
        # "es" and "kn" are ranks before they are anything else.
        yield at, stop, paired or (set() if word in _RANKS else _joined(word))
        at = stop


def fault_in(words: Sequence[str], meanings: set[Card]) -> tuple[str, Text]:
    """Which of these words, the first two of a card that cannot be read, are to blame, and why."""
    if meanings:
        options = listing(sorted(CODE[card] for card in meanings), OR)
        _, stop, _ = next(scan(words))
        why = message("is ambiguous: it may be {cards}.", cards=options)
        return " ".join(words[:stop]), why
    blamed, why = words[0], message("is not a card.")
    if is_rank_or_suit(blamed) and words[1:] and not (is_rank_or_suit(words[1]) or _joined(words[1].lower())):
        blamed = " ".join(words)
    elif blamed.lower() in _RANKS:
        why = message("has no suit.")
    elif blamed.lower() in _SUITS:
        why = message("has no rank.")
    return blamed, sentences(why, _HOW)


def card_in_move(word: str) -> Card | None:
    """In a move, c11 is a pile that the game lacks and not the jack of clubs."""
    found = [meanings for _, _, meanings in scan(words_of(normalised(word)))]
    is_one_card = len(found) == 1 and len(found[0]) == 1
    return found[0].pop() if is_one_card and not re.fullmatch(r"[a-z](1[1-4]|0.)", word) else None


def _paired(rank: str, suit: str) -> set[Card]:
    return {card_of(_RANKS[rank], _SUITS[suit])} if rank in _RANKS and suit in _SUITS else set()


def _joined(word: str) -> set[Card]:
    """The edition's own codes come first, so that KD is the king of diamonds."""
    if word.isascii() and word.upper() in CODE:
        return {CODE.index(word.upper())}
    cuts = [(word[:cut], word[cut:]) for cut in range(1, min(len(word), 16))]
    return {card for left, right in cuts for card in _paired(left, right) | _paired(right, left)}
