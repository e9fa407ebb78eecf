"""Tullen, pp. 41–42."""

from kabaler.vocabulary import *

CHOICES = (
    Choice(
        Reading("spaces-from-bundle", "editorial", "2.3", "The bundle fills spaces", "Tullen fyller tomme plasser"),
        common("spaces-from-waste", "editorial", "tieren-2.5"),
        common("spaces-filled", "editorial", "harpen-3.1"),
    ),
    starter_corner("1.3-4 hemmeligheten-3.2"),
    Choice(
        *runs("1.3", allowed=False).readings,
        Reading("toad-whole-piles", "witness", "1.3", "American Toad's whole piles", "Hele bunker som i American Toad"),
    ),
    Choice(
        Reading("bundle-advised", "reading", "2.3", "“Take it first” is advice", "«Ta det først» er et råd"),
        Reading("bundle-first", "reading", "2.3", "“Take it first” is a rule", "«Ta det først» er en regel"),
    ),
    turned_card("2.2"),
)
BUNDLE = single("reserve", "t", "the bundle", "tullen")
FIRST = Text(
    "When the bundle's top card fits a foundation or a helper, it must be played before anything else.",
    "Når det øverste kortet i tullen passer på en grunnbunke eller et hjelpekort, må det spilles før alt annet.",
)
TWENTY = Text(
    "Deal 20 cards face up in one pile on the left, the bundle.",
    "Legg 20 åpne kort i én bunke til venstre. Dette er tullen.",
)
ONLY_THE_BUNDLE = Text(
    "No other card may go there while the bundle lasts.", "Ingen andre kort kan legges der så lenge tullen varer."
)
NEVER_A_HELPER = Text(
    "A card from another helper pile never fills a space.",
    "Et kort fra en annen hjelpebunke fyller aldri en tom plass.",
)


def define(table: Table) -> None:
    foundations = table.piles(FOUNDATIONS, row(8, x=1.4))
    bundle = table.piles(BUNDLE, at(0, 1.35))
    helpers = table.piles(HELPER_PILES, row(8, x=1.4, y=1.35), downward(3.5))
    table.stock(at(0, 2.7))
    waste = table.piles(WASTE, at(0, 3.8))
    table.label(foundations, "Starter cards", "Utleggerkortene")
    table.label(bundle, "Bundle", "Tullen")
    table.label(helpers, "Helper row", "Hjelperekken")
    order, sources = DOWN_IN_SUIT.round_the_corner(not table.reads("no-corner")), [bundle, helpers, waste]

    table.rule("1.1-2", Deal(bundle, 20), words=TWENTY)
    table.rule("1.3", Deal(helpers, 1))
    table.rule("1.4", Starter(foundations))
    found = table.rule("1.4-5 2.2-3", Found(foundations, sources, STARTER), supplied={CORNER: "1.4-5", waste: "2.2"})
    build = table.rule(
        "1.3 2.2-3",
        Build(helpers, order, sources),
        supplied={helpers: "damekabalen-1.5", waste: "2.2", CORNER: "1.4 hemmeligheten-3.2"},
    )
    if table.reads("break-at-starter"):
        table.rule(Editorial("1.3-4"), StarterIsLowest(found, build))
    lifts = {
        "single-cards": OneAtATime(helpers),
        "runs": Runs(helpers, order),
        "toad-whole-piles": WholePiles(helpers, or_last_card=True),
    }
    table.rule(Editorial("1.3"), table.pick(lifts))
    table.rule(Editorial("1.1 2.3"), GivesOnly(bundle))
    if table.reads("spaces-from-bundle"):
        table.rule(Editorial("2.3"), Spaces(helpers, [bundle]), also=ONLY_THE_BUNDLE)
        used_up = emptied([bundle], "when the bundle is used up", "når tullen er tømt")
        table.rule(Editorial(), Spaces(helpers, [waste]), when=used_up, also=NEVER_A_HELPER)
    else:
        table.rule(Editorial(), Spaces(helpers, [waste] if table.reads("spaces-from-waste") else sources))
    if table.reads("bundle-first"):
        table.rule("2.3", FirstFrom(bundle, [found, build], FIRST))
    table.rule("2.1-2 2.4", TurnStock(waste, passes=2), supplied={UNSHUFFLED: "kloverbladet-3"})
    state_turned_card(table, "2.2", waste, found, build)
    table.rule(Editorial("1.5 2.3"), AllOn(foundations))
