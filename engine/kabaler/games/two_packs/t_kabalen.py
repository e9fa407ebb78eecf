"""T-kabalen, pp. 39–40."""

from kabaler.vocabulary import *

CHOICES = (
    Choice(
        Reading("king-to-ace", "reading", "4.2", "From king pile to ace pile only", "Bare fra kongebunke til essbunke"),
        Reading("both-ways", "editorial", "4.2 onkel-edvards-kabal-3.1", "Transfers both ways", "Flytting begge veier"),
    ),
    Choice(
        common("may-hold-back", "reading", "4.3"), common("must-put-up", "reading", "2.4 3.1"), default="must-put-up"
    ),
    Choice(
        *dealing_end("5").readings,
        Reading("letter-t-shuffle", "witness", "5", "The Letter T's shuffle", "Blanding som i Bokstaven T"),
    ),
)
IN_ORDER = Text("the helper piles row by row from the left", "hjelpebunkene rad for rad fra venstre")
PLAY_FIRST = Text(
    "No new cards are dealt while a helper fits a foundation.",
    "Det legges ikke nye kort så lenge et hjelpekort passer på en grunnbunke.",
)
SHAPE = Text(
    "They form a T, with the kings as its bar and the aces as its stem.",
    "De danner en T, med kongene som tverrstrek og essene som stamme.",
)
WHICH_WAY = Text(
    "with the kings as its bar and the aces as its stem",
    "med kongene som tverrstrek og essene som stamme",
)


def define(table: Table) -> None:
    table.stock(at(0, 3.8))
    foundations = aces_and_kings(table, column(4, 2.5, 1), row(4, x=1))
    label_up_and_down(table, (3.9, 2.45), (5.4, 0.45))
    helpers = table.piles(HELPER_PILES, grid(6, 2, y=5.15))

    table.rule("1.1", TakeOutAcesAndKings(foundations), also=SHAPE, supplied={WHICH_WAY: "2.1"})
    layout = table.rule("2.1-2", Deal(helpers, 1, across=6))
    founding = table.rule("1.2-4 2.3-4", UpAndDown(foundations, [helpers]))
    table.rule("4.1", NoBuilding(helpers))
    if table.reads("both-ways"):
        table.rule(Editorial("4.2-3"), Transfer(foundations, both_ways=True))
    else:
        table.rule("4.2-3", Transfer(foundations, both_ways=False), supplied={BOTTOM_STAYS: "1.2"})
    dealing = table.rule("3.1-2", DealRow(helpers))
    again = Regather(helpers, IN_ORDER, 3, layout, shuffles=table.reads("letter-t-shuffle"))
    if again.shuffles:
        table.rule(Editorial("5"), again, when=STOCK_OUT)
    else:
        table.rule("5", again, when=STOCK_OUT, supplied={IN_ORDER: "", UNSHUFFLED: "kloverbladet-3", DEALING_END: ""})
    if table.reads("must-put-up"):
        table.rule("2.4 3.1", Before([founding], PLAY_FIRST, then=[dealing, again]))
    table.rule("5", AllOn(foundations))
