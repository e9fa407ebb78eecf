"""Uret, pp. 38–39."""

from collections.abc import Sequence

from kabaler.vocabulary import *

CHOICES = (
    Choice(
        Reading("three-passes", "reading", "3.3", "Three passes in all", "Tre gjennomganger i alt"),
        Reading("four-passes", "reading", "3.3", "Three redeals, four passes", "Tre omlegginger, fire gjennomganger"),
        default="four-passes",
    ),
    Choice(common("waste-playable", "editorial", "3.2"), common("turned-card-only", "reading", "3.2")),
    turned_card("3.2"),
)
HOURS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII")
BASES = pile_of("6C 7H 8S 9D TC JH QS AD 2C 3H 4S 5D")
DIAL = Text(
    "Take out these foundations, and lay them like a clock face, as the hours XII to XI: "
    "5♦, 6♣, 7♥, 8♠, 9♦, 10♣, J♥, Q♠, A♦, 2♣, 3♥ and 4♠.",
    "Ta ut disse grunnkortene, og legg dem som tallene på en urskive, fra XII og rundt til XI: 5♦, 6♣, 7♥, 8♠, 9♦, "
    "10♣, Kn♥, D♠, Es♦, 2♣, 3♥ og 4♠.",
)
KINGS = Text("A king goes to the middle as soon as it is turned.", "En konge legges i midten straks den vendes.")
MIDDLE = single("discard", "m", "the middle", "midten")
NEXT_HOUR = relation(lambda below, card: SUIT[below] == SUIT[card] and RANK[card] == RANK[below] % 12 + 1)


class BuildToTheHour(Lay, declared=True):
    mechanic = "foundations"
    is_final = True

    def text(self) -> Text:
        building = Text(
            "Build each foundation up in suit until it shows its hour (ace I, jack XI, queen XII). "
            "The ace follows the queen.",
            "Bygg hver grunnbunke oppover i farge til den viser riktig klokkeslett (ess I, knekt XI, dame XII). Esset "
            "følger etter damen.",
        )
        return sentences(building, self.supply())

    def wants(self, state: State) -> Sequence[CardSet]:
        piles = state.piles[self.targets.start : self.targets.stop]
        return [NEXT_HOUR[pile[-1]] if pile and RANK[pile[-1]] != h else NO_CARD for h, pile in enumerate(piles, 1)]

    def gist(self) -> Text:
        return Text(
            "Build each pile up in suit to its hour.", "Bygg hver bunke oppover i farge til klokkeslettet sitt."
        )


def define(table: Table) -> None:
    table.stock(at(-0.5, 3.75))
    waste = table.piles(WASTE, at(0.5, 3.75))
    hours = table.piles(FOUNDATIONS, ring(12, 0, 0, 3, start=30))
    middle = table.piles(MIDDLE, at(0, 0, "K"))
    table.name(hours, HOURS, ring(12, 0, 0, 4, start=30))
    passes = table.pick({"three-passes": 3, "four-passes": 4})
    watching = None if table.reads("waste-playable") else TurnAndWatch(waste, passes)

    table.rule("1.1-2", TakeOut(hours, BASES), words=DIAL)
    building = BuildToTheHour(hours, [waste])
    if watching:
        table.rule("2.1 2.3 3.2", building, when=watching.just_turned)
    else:
        table.rule("2.1 2.3 3.2", building, supplied={waste: "romeo-3.3"})
    table.rule("3.1-3", watching or TurnStock(waste, passes), supplied={UNSHUFFLED: "kloverbladet-3"})
    table.rule("2.2 3.2", SetAside(KING, middle, [waste]), words=KINGS)
    state_turned_card(table, "3.2", waste, building)
    table.rule(
        "3.3",
        AllOn(hours, total=96),
        words=come_out("every pile shows its hour", "hver bunke viser riktig klokkeslett"),
    )
