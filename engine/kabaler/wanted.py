"""A set of cards in a few words: "a red 7", "the 5 or 7 of clubs"."""

from kabaler.cards import ACE, BIT, ONE_PACK, RANK, RED, SUIT, SUIT_NAMES, CardSet, card_name, rank_name
from kabaler.words import OR, Text, listing, message

MOST_NAMED = 4


def a_card(rank: int) -> Text:
    """The rank with its article: "an ace", "en konge"."""
    if rank == ACE:
        return message("an ace")
    return message("an {rank}", rank=rank) if rank == 8 else message("a {rank}", rank=rank_name(rank))


def described(wanted: CardSet) -> Text | None:
    """None if there is no short way to say it."""
    cards = [card for card in ONE_PACK if BIT[card] & wanted]
    ranks, suits = sorted({RANK[card] for card in cards}), sorted({SUIT[card] for card in cards})
    if len(ranks) == 13 and len(suits) == 1:
        return SUIT_NAMES[suits[0]]
    if not cards or len(ranks) > MOST_NAMED:
        return None
    if len(cards) == len(ranks) * len(suits):
        if len(suits) == 4:
            return listing(map(a_card, ranks), OR)
        if len(suits) == 2 and len({RED[card] for card in cards}) == 1:
            return listing((_coloured(rank, RED[cards[0]]) for rank in ranks), OR)
        if len(suits) == 1 or len(ranks) == 1:
            return message(
                "the {ranks} of {suits}",
                ranks=listing(map(rank_name, ranks), OR),
                suits=listing((SUIT_NAMES[suit] for suit in suits), OR),
            )
    return listing(map(card_name, cards), OR) if len(cards) <= MOST_NAMED else None


def _coloured(rank: int, red: bool) -> Text:
    if rank == ACE:
        return message("a red ace") if red else message("a black ace")
    name = rank_name(rank)
    return message("a red {rank}", rank=name) if red else message("a black {rank}", rank=name)
