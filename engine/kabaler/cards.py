"""A card is a byte and a pile is `bytes`, bottom card first, so that states hash and copy cheaply.

The low six bits are the face (13 x suit + rank - 1). One bit tells the two packs apart and one marks a card as
face down. A `CardSet` has one bit for each face; no face-down card is in any set.
"""

from collections.abc import Callable, Iterable

from kabaler.words import Text, message

Card = int
Pile = bytes
CardSet = int

FACE, SECOND_PACK, DOWN = 63, 64, 128
ACE, JACK, QUEEN, KING = 1, 11, 12, 13
CLUBS, DIAMONDS, HEARTS, SPADES = SUITS = range(4)
RANKS = range(ACE, KING + 1)
RANK_LETTERS, SUIT_LETTERS, SUIT_SIGNS = "A23456789TJQK", "CDHS", "♣♦♥♠"

ONE_PACK = bytes(range(52))
TWO_PACKS = ONE_PACK + bytes(card | SECOND_PACK for card in ONE_PACK)

# Tables indexed by card.
RANK = tuple((card & FACE) % 13 + 1 for card in range(256))
SUIT = tuple((card & FACE) // 13 % 4 for card in range(256))
RED = tuple(suit in (DIAMONDS, HEARTS) for suit in SUIT)
CODE = tuple(RANK_LETTERS[RANK[card] - 1] + SUIT_LETTERS[SUIT[card]] for card in range(256))
BIT = tuple(0 if card & DOWN else 1 << (card & FACE) for card in range(256))
BY_CODE = {CODE[card]: card for card in ONE_PACK}

# Tables for `bytes.translate`.
FACE_UP = bytes(card & ~DOWN for card in range(256))
FACE_DOWN = bytes(card | DOWN for card in range(256))
EITHER_PACK = bytes(card & ~SECOND_PACK for card in range(256))

NO_CARD: CardSet = 0
ANY_CARD: CardSet = (1 << 52) - 1

SUIT_NAMES = (
    message("clubs"),
    message("diamonds"),
    message("hearts"),
    message("spades"),
)
_NAMED_RANKS = {
    ACE: message("ace"),
    JACK: message("jack"),
    QUEEN: message("queen"),
    KING: message("king"),
}


def card_of(rank: int, suit: int) -> Card:
    """Ranks turn the corner, so 14 is the ace and 0 the king."""
    return 13 * suit + (rank - 1) % 13


def card_set(test: Callable[[Card], bool]) -> CardSet:
    return sum(BIT[card] for card in ONE_PACK if test(card))


OF_RANK = (NO_CARD, *(sum(BIT[card_of(rank, suit)] for suit in SUITS) for rank in RANKS))
OF_SUIT = tuple(sum(BIT[card_of(rank, suit)] for rank in RANKS) for suit in SUITS)


def relation(test: Callable[[Card, Card], bool]) -> tuple[CardSet, ...]:
    """For each card, the set of others that `test(card, other)` accepts. A face-down card accepts none."""
    sets = [sum(BIT[other] for other in ONE_PACK if test(card, other)) for card in ONE_PACK] + [NO_CARD] * 12
    return (*sets, *sets, *[NO_CARD] * 128)


def pile_of(codes: str) -> Pile:
    """From exact codes, as in "AS TD". What people type is read by `kabaler.packs`."""
    return bytes(BY_CODE[code] for code in codes.split())


def each_suit(rank: int, suits: Iterable[int] = (HEARTS, DIAMONDS, CLUBS, SPADES)) -> Pile:
    return bytes(card_of(rank, suit) for suit in suits)


def turned_over(pile: Pile) -> Pile:
    """A face-up pile turned face down as a whole: its bottom card is now on top."""
    return pile[::-1].translate(FACE_DOWN)


def rank_name(rank: int) -> Text:
    return _NAMED_RANKS.get(rank, Text(str(rank), str(rank)))


def rank_mark(rank: int) -> str:
    """As written in an empty place: "A", "10", "K"."""
    return "10" if rank == 10 else RANK_LETTERS[rank - 1]


def card_name(card: Card) -> Text:
    if card & DOWN:
        return message("a face-down card")
    return message("the {rank} of {suit}", rank=rank_name(RANK[card]), suit=SUIT_NAMES[SUIT[card]])
