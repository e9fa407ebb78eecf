"""A set of cards in a few words: "a red 7", "the 5 or 7 of clubs"."""

from kabaler.cards import ACE, BIT, ONE_PACK, RANK, RED, SUIT, SUIT_NAMES, CardSet, card_name, rank_name
from kabaler.words import OR, Text, listing, message, message_in

MOST_NAMED = 4
# After an article Norwegian needs a noun: "en sjuer".
_NOUNS = {
    2: message_in("a card of this rank", "2"),
    3: message_in("a card of this rank", "3"),
    4: message_in("a card of this rank", "4"),
    5: message_in("a card of this rank", "5"),
    6: message_in("a card of this rank", "6"),
    7: message_in("a card of this rank", "7"),
    8: message_in("a card of this rank", "8"),
    9: message_in("a card of this rank", "9"),
    10: message_in("a card of this rank", "10"),
}


def a_card(rank: int) -> Text:
    """The rank with its article: "an ace", "en konge"."""
    if rank == ACE:
        return message("an ace")
    return message("an {rank}", rank=_noun(rank)) if rank == 8 else message("a {rank}", rank=_noun(rank))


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
    name = _noun(rank)
    return message("a red {rank}", rank=name) if red else message("a black {rank}", rank=name)


def _noun(rank: int) -> Text:
    return _NOUNS.get(rank) or rank_name(rank)
