"""Ludvig, pp. 33–34."""

from kabaler.vocabulary import *

CHOICES = (
    Choice(
        Reading("down-to-ace", "editorial", "1.2 4.3", "Kings build down to the ace", "Kongene bygges ned til esset"),
        Reading("down-to-queen", "as-printed", "1.2", "Kings stop at the queen", "Kongene stanser ved damen", False),
    ),
    Choice(
        Reading("four-deals", "reading", "4.3", "Three gatherings, four deals", "Tre omlegginger, fire utlegg"),
        Reading("three-deals", "reading", "4.3", "Three deals in all", "Tre utlegg i alt"),
    ),
    corner("3.3", turned=False),
    spaces("3.3"),
    dealing_end("4.2"),
    Choice(
        Reading(
            "no-transfers", "reading", "3.2-3", "Cards stay on their foundation", "Kort blir liggende på grunnbunken"
        ),
        Reading("cadogan-transfers", "witness", "3.2", "Cadogan's transfers", "Cadogans flytting mellom grunnbunker"),
    ),
)
ROUND = Text("round and round the twelve piles from a to m", "rundt og rundt på de tolv bunkene fra a til m")
FROM_G = Text("the piles from g to m and then from a to f", "bunkene fra g til m og så fra a til f")
# Clockwise from the bottom right; each letter stands on the outer side of its pile.
RING = row(4, 4.2, 3.6, dx=-1) + column(2, 0, 2.3, dy=-1) + row(4, 1.2) + column(2, 5.4, 1.3)
LETTERS = row(4, 4.2, 4.22, dx=-1) + column(2, -0.68, 2.3, dy=-1) + row(4, 1.2, -0.62) + column(2, 6.08, 1.3)
TWO_ROWS = Text(
    "They lie in two rows, and twelve piles will lie round them: a to m, with no j, clockwise from the bottom right.",
    "De ligger i to rader, og rundt dem kommer tolv bunker: a til m, uten j, regnet med klokken fra hjørnet nederst "
    "til høyre.",
)
TO_THE_ACE = frozenset({Text("to the ace", "til og med ess")})


def define(table: Table) -> None:
    table.stock(at(2.2, 5))
    hand = table.piles(IN_HAND, at(3.2, 5))
    table.caption(4.6, 5.45, "Hand", "Hånden")
    foundations = aces_and_kings(table, row(4, 1.2, 1.3), row(4, 1.2, 2.3))
    label_up_and_down(table, (3.15, 1.14), (3.15, 3.38))
    piles = table.piles(PILES, RING)
    lettered = table.name(piles, "abcdefghiklm", LETTERS)
    from_g = [lettered[letter] for letter in "ghiklmabcdef"]
    last = table.pick({"down-to-ace": ACE, "down-to-queen": QUEEN})
    order = EITHER_WAY_IN_SUIT.round_the_corner(table.reads("round-the-corner"))
    deals = table.pick({"four-deals": 4, "three-deals": 3})

    table.rule("1.1 2.1-2", TakeOutAcesAndKings(foundations), also=TWO_ROWS)
    table.rule("1.2 3.2", UpAndDown(foundations, [hand, piles], down_to=last), supplied={TO_THE_ACE: "4.3"})
    dealing = table.rule("2.1-3 3.1", DealThroughHand(hand, piles, ROUND))
    table.rule("2.3 3.2", Frozen(piles, during=dealing.under_way))
    table.rule("3.3", Build(piles, order, [piles]), when=dealing.finished, supplied={CORNER: "3.3"})
    table.rule(Editorial("3.3"), OneAtATime(piles))
    state_spaces(table, "3.3", piles, when=dealing.finished)
    again = Regather(from_g, FROM_G, deals, layout=dealing)
    table.rule("4.1-3", again, when=dealing.finished, supplied={DEALING_END: "4.2"})
    if table.reads("cadogan-transfers"):
        table.rule(Editorial(), Transfer(foundations, both_ways=True), when=again.has_been_done)
    table.rule("4.3", AllOn(foundations))
