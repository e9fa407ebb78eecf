"""Stjernen, pp. 52–53."""

from kabaler.vocabulary import *

CHOICES = (
    Choice(
        common("refill-from-waste", "editorial", "3.1"),
        Reading("no-refill", "as-printed", "3.1", "Helpers are not replaced", "Hjelpekortene erstattes ikke"),
        Reading(
            "refill-from-centre", "editorial", "3.2", "Helpers come from the centre", "Hjelpekort tas fra midtbunken"
        ),
    ),
)
CENTRE = single("reserve", "r", "the centre pile", "midtbunken")
NO_BUILDING = Text(
    "Only the top card of the centre pile is free. No card may be moved onto it or onto the helpers.",
    "Bare det øverste kortet i midtbunken er fritt. Ingen kort kan flyttes dit eller til hjelpekortene.",
)
RING = Text(
    "Leave room round it for the star: a ring of four ace piles and four king piles, begun as those cards come.",
    "La det være plass rundt den til stjernen: en ring av fire essbunker og fire kongebunker, som du begynner på etter "
    "hvert som essene og kongene kommer.",
)
BY_TWOS = Order((2,), "suit")
# The rays point outward, but none stands on its head.
RAYS = [ray._replace(angle=(ray.angle + 90) % 180 - 90) for ray in ring(8, 3.15, 1.4, 1.9, turned=True)]


def define(table: Table) -> None:
    stock = table.stock(at(0, 4.2))
    waste = table.piles(WASTE, at(0, 5.2))
    centre = table.piles(CENTRE, at(3.15, 1.4))
    aces, kings = table.piles(ACE_PILES, RAYS[::2]), table.piles(KING_PILES, RAYS[1::2])
    helpers = table.piles(HELPERS, grid(6, 2, 1.3, 4.2))
    for place, base in zip(ring(8, 3.6, 1.85, 2.85), [("A", "Es"), ("K", "K")] * 4, strict=True):
        table.caption(place.x, place.y, *base)
    supplies = table.pick(
        {"refill-from-waste": [waste, stock], "no-refill": [], "refill-from-centre": [centre, waste, stock]}
    )

    table.rule("1.1 1.3", Deal(centre, 12), also=RING)
    table.rule("1.1", Deal(helpers, 1, across=6))
    table.rule("1.3 2.1 2.3 3.1", Found(aces, [centre, helpers, waste], ACE, BY_TWOS), supplied={waste: "3.3"})
    table.rule("1.3 2.1-2 3.1", Found(kings, [centre, helpers, waste], KING, BY_TWOS), supplied={waste: "3.3"})
    table.rule(Editorial("3.1"), GivesOnly(centre, helpers), words=NO_BUILDING)
    table.rule(Editorial("3.1"), Refill(helpers, supplies) if supplies else StayEmpty(helpers))
    table.rule("1.2 3.3", TurnStock(waste, passes=3), supplied={UNSHUFFLED: "kloverbladet-3"})
    table.rule(Editorial("2.2-3"), AllOn(aces, kings))
