"""Den lunefulde, pp. 55–56."""

from kabaler.vocabulary import *

CHOICES = (
    Choice(
        Reading("full-rows", "reading", "2.1 ludvig-2.3", "A card put up is replaced", "Et opplagt kort erstattes"),
        Reading("gaps-in-rows", "reading", "2.2 pariserinden-2.2", "It leaves a gap", "Det etterlater et hull"),
    ),
    corner("2.4 halvcirkelen-2.4", turned=False),
    spaces("2.3-4"),
    dealing_end("3.1"),
    Choice(
        Reading("gather-columns", "reading", "3.1", "Gather column by column", "Samle rekke for rekke"),
        Reading("gather-rows", "reading", "2.1 3.1", "Gather row by row", "Samle rad for rad"),
    ),
    Choice(
        common("may-hold-back", "reading", "2.2"),
        Reading(
            "modern-must-put-up", "witness", "2.2", "Capricieuse's putting up", "Tvungen opplegging som i Capricieuse"
        ),
    ),
)
IN_ROWS = Text(
    "in overlapping rows of 12, which form the columns", "i rader på 12 som dekker hverandre og danner rekkene"
)
FROM_THE_LEFT = Text("the columns from the left, each into a pile", "rekkene fra venstre, hver til en bunke")
FROM_THE_TOP = Text(
    "the rows from the top, each from the left into a pile", "radene ovenfra, hver fra venstre til en bunke"
)
MUST = Text(
    "A card in hand that fits a foundation must go there.",
    "Et kort du har i hånden, og som passer på en grunnbunke, må legges der.",
)


class GatherRows(Regather, declared=True):
    def gather(self, draft: Draft) -> Pile:
        columns = [draft.gather([index]) for index in self.order]
        cards = b"".join(pile[depth : depth + 1] for depth in range(max(map(len, columns))) for pile in columns)
        return cards[::-1] if self.backwards else cards


def define(table: Table) -> None:
    table.stock(at(0, 0))
    hand = table.piles(IN_HAND, at(1, 0))
    foundations = aces_and_kings(table, row(4, 3.6), row(4, 8))
    label_up_and_down(table, (5.55, -0.18), (9.95, -0.18))
    columns = table.piles(COLUMNS, row(12, y=1.15), downward(4.5))
    table.label(hand, "Hand", "Hånden")
    dealing = DealThroughHand(hand, columns, IN_ROWS, replaces=table.reads("full-rows"))
    order = EITHER_WAY_IN_SUIT.round_the_corner(table.reads("round-the-corner"))

    table.rule("1.1", TakeOutAcesAndKings(foundations))
    founding = table.rule("1.2-3 3.1", UpAndDown(foundations, [hand, columns]))
    table.rule("2.1-2", dealing)
    table.rule("2.2-3", Frozen(columns, dealing.under_way))
    if table.reads("modern-must-put-up"):
        table.rule(Editorial(), Before([founding], MUST, then=[dealing]))
    table.rule("2.3-4", Build(columns, order, [columns]), when=dealing.finished, supplied={CORNER: "2.4"})
    table.rule(Editorial("2.3"), OneAtATime(columns))
    state_spaces(table, "2.3-4", columns, when=dealing.finished)
    gather, how = table.pick({"gather-columns": (Regather, FROM_THE_LEFT), "gather-rows": (GatherRows, FROM_THE_TOP)})
    table.rule(
        "3.1", gather(columns, how, 3, dealing), when=dealing.finished, supplied={how: "3.1", DEALING_END: "3.1"}
    )
    table.rule("3.2", AllOn(foundations))
