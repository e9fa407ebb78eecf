"""Onkel Edvards kabal, pp. 51–52."""

from kabaler.vocabulary import *

CHOICES = (
    Choice(
        Reading(
            "helpers-stay-free", "reading", "2.2-3 4.1", "The helpers stay in play", "Hjelpekortene er fortsatt frie"
        ),
        Reading("side-pile-alone", "reading", "4.1 4.3", "The side pile is played alone", "Sidebunken spilles alene"),
    ),
    dealing_end("4.3"),
    Choice(
        Reading("starters-may-wait", "reading", "1.1", "A starter card may wait", "Et utleggerkort kan vente"),
        Reading("starters-go-up", "reading", "1.2", "Starter cards must go up", "Utleggerkortene må legges opp"),
        default="starters-go-up",
    ),
)
UPPER = Kind("foundation", "f", Text("upper pile", "øvre bunke"), Text("the upper piles", "de øvre bunkene"))
LOWER = Kind("foundation", "g", Text("lower pile", "nedre bunke"), Text("the lower piles", "de nedre bunkene"))
SIDE = single("reserve", "r", "the side pile", "sidebunken")
STARTERS = Text(
    "Turn up two starter cards. The first begins a row of four foundations, the upper piles, "
    "and sets their rank. The second does the same for another row, the lower piles.",
    "Vend to utleggerkort. Det første legges først i en rad med fire grunnbunker, de øvre bunkene, og bestemmer "
    "hvilken verdi de skal begynne på. Det andre gjør det samme for en rad til, de nedre bunkene.",
)
STARTERS_FIRST = Text(
    "A helper card that can begin a foundation must be put up before more are dealt.",
    "Et hjelpekort som kan bli grunnkort, må legges opp før det legges ut flere.",
)
GATHERING = Text(
    "helper piles 1 and 2, then the side pile in the order it was laid, then helper piles 3 and 4",
    "hjelpebunke 1 og 2, så sidebunken i den rekkefølgen den ble lagt, så hjelpebunke 3 og 4",
)


class FourAndTwo(DealRow, declared=True):
    def __init__(self, helpers: Piles, side: Piles) -> None:
        super().__init__(helpers)
        self.side = side
        self.reach = self.reach._replace(lays=[helpers, side])

    def text(self) -> Text:
        return Text(
            "Deal a card face up on each of the four helper piles, empty ones too, and two face down on the side pile. "
            "Play, and deal again, for as long as the stock lasts.",
            "Legg et åpent kort på hver av de fire hjelpebunkene, også de tomme, og to skjulte kort i sidebunken. "
            "Spill det du kan, og legg ut på nytt, så langt stokken rekker.",
        )

    def label(self, state: State, option: int) -> Text:
        return Text("Deal four and two", "Legg fire og to")

    def perform(self, draft: Draft, option: int) -> None:
        super().perform(draft, option)
        for _ in draft.piles[STOCK][:2]:
            draft.deal(self.side.start, face_up=False)


def define(table: Table) -> None:
    table.stock(at(0, 2.2))
    upper, lower = table.piles(UPPER, row(4, 1.7)), table.piles(LOWER, row(4, 1.7, 1))
    helpers = table.piles(HELPER_PILES, row(4, 1.7, 2.2))
    side = table.piles(SIDE, at(6.4, 2.2))
    rows = spread_rows(table, y=3.6)
    label_up_and_down(table, (1, 0.45), (1, 1.45))
    table.label(side, "Side")
    table.caption(3.65, 3.4, "The side pile is spread here", "Sidebunken bres ut her")
    spreading = Spread(side.start, side.name, rows)
    order = [helpers[0], helpers[1], *rows, helpers[2], helpers[3]]

    table.rule("1.1-2", Starter(upper, lower), words=STARTERS)
    rising = table.rule("1 2.2-3", Found(upper, [helpers], STARTER), supplied={CORNER: "4.4"})
    falling = table.rule("1 2.2-3", Found(lower, [helpers], STARTER, DOWN_IN_SUIT), supplied={CORNER: "4.4"})
    dealing = table.rule("2.1 2.3-4", FourAndTwo(helpers, side), guards=[side], part="layout")
    if table.reads("starters-go-up"):
        table.rule("1.2", Before([rising, falling], STARTERS_FIRST, then=[dealing], beginning=[upper, lower]))
    table.rule(Editorial("2.2"), OneAtATime(helpers))
    table.rule(Editorial("2.2"), NoBuilding(helpers))
    table.rule("3.1-2", Transfer(paired(upper, lower), both_ways=True), supplied={BOTTOM_STAYS: "1.1"})
    table.rule("4.1-2", spreading, when=STOCK_OUT, guards=[rows])
    table.rule("4.1-2", Pluck(rows, [rising, falling]))
    if table.reads("side-pile-alone"):
        table.rule("4.1 4.3", Frozen(helpers, spreading.opened))
    table.rule(
        "4.3-4",
        Regather(order, GATHERING, 3, spreading),
        when=spreading.done,
        supplied={UNSHUFFLED: "kloverbladet-3", DEALING_END: "4.3"},
    )
    table.rule("4.4", AllOn(upper, lower))
