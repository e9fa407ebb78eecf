"""Romeo, pp. 25–26."""

from kabaler.vocabulary import *

CHOICES = (corner("2.5", turned=False), runs("3.3-4", allowed=False), turned_card("3.2"))
MIDDLE = Text("They lie in two columns in the middle.", "De ligger i to rekker midt på bordet.")
FLANKS = Text(
    "Deal 8 cards face up, four down each side of the foundations, to form the helper piles.",
    "Legg 8 åpne kort, fire på hver side av grunnbunkene. Dette er hjelpebunkene.",
)
LATER = Text(
    "Later, a card from the stock reaches a space only by way of the waste.",
    "Senere må et kort fra stokken innom avkastbunken før det kan legges på en tom plass.",
)


def define(table: Table) -> None:
    stock = table.stock(at(1.2, 4.25))
    waste = table.piles(WASTE, at(2.2, 4.25))
    foundations = aces_and_kings(table, column(4, x=1.2), column(4, x=2.2))
    label_up_and_down(table, (1.65, -0.18), (2.65, -0.18))
    helpers = table.piles(HELPER_PILES, grid(2, 4, dx=3.4), [leftward(3), rightward(3)] * 4)
    order = EITHER_WAY_IN_SUIT.round_the_corner(table.reads("round-the-corner"))
    turning = TurnStock(waste, passes=1)

    table.rule("1.1", TakeOutAcesAndKings(foundations), also=MIDDLE)
    table.rule("2.1", Deal(helpers, 1, across=2), words=FLANKS)
    found = table.rule("1.2-4 2.2 3.2", UpAndDown(foundations, [helpers, waste]), supplied={waste: "3.3"})
    build = table.rule("2.3-5 3.2", Build(helpers, order, [helpers, waste]), supplied={waste: "3.3", CORNER: "2.5"})
    table.rule(Editorial("3.4"), Runs(helpers, order) if table.reads("runs") else OneAtATime(helpers))
    table.rule("2.6 3.3", Refill(helpers, [stock]), when=turning.not_begun(), also=LATER)
    table.rule("3.1-2 4.1", turning)
    state_turned_card(table, "3.2", waste, found, build)
    table.rule("3.3-4", Spaces(helpers, [waste, helpers]))
    table.rule("4.2-3", AllOn(foundations))
