"""Halvcirkelen, pp. 26–28."""

from collections.abc import Sequence

from kabaler.vocabulary import *

CHOICES = (
    Choice(
        Reading("parking", "author", "3.2", "A card may wait between its piles", "Et kort kan vente mellom bunkene"),
        Reading("transfers", "witness", "3.2", "Cards pass between foundations", "Kort flyttes mellom grunnbunker"),
    ),
    spaces("2.1-2"),
)
MIDWAY = Kind("cell", "m", Text("middle place", "midtplass"), Text("the middle places", "midtplassene"))
SHIFTS = 3
CURVE = Text(
    "Lay the piles in a semicircle above the two rows of foundations.",
    "Legg bunkene i en halvsirkel over de to radene med grunnbunker.",
)
ONLY_UP = Text(
    "Each place holds one card at a time, which can go only to one of the two.",
    "Det er plass til ett kort om gangen, og det kan bare flyttes videre til en av de to bunkene.",
)
BETWEEN = Text(
    "Lay the kings in a row above the aces, with an empty row between: the middle places, where a card may wait.",
    "Legg kongene i en rad over essene, med en tom rad imellom: midtplassene, der et kort kan vente.",
)


class Park(Lay, declared=True):
    mechanic = "hand"
    is_final = True

    def __init__(self, midway: Piles, packets: Piles, foundations: Piles) -> None:
        super().__init__(midway, [packets])
        self.foundations = foundations
        self.reach = self.reach._replace(reads=[midway, foundations], apart=[midway, foundations])

    def text(self) -> Text:
        return Text(
            "A card that fits both the ace pile and the king pile of its suit "
            "may wait in the middle place between them.",
            "Et kort som passer både på essbunken og kongebunken i sin farge, kan vente på midtplassen mellom dem.",
        )

    def wants(self, state: State) -> Sequence[CardSet]:
        fits = next_cards(self.foundations, state)
        return [NO_CARD if state.piles[place] else fits[n] & fits[n + 4] for n, place in enumerate(self.targets)]

    def objection(self, state: State, attempt: Attempt) -> Text | None:
        if self.wanted_on(state, attempt.target) or state.piles[attempt.target]:
            return None
        return Text(
            "A card waits there only if it fits the piles on both sides.",
            "Et kort venter der bare hvis det passer på begge sider.",
        )


class Shift(Redeal, declared=True):
    def __init__(self, packets: Piles) -> None:
        super().__init__(packets, NOTHING, deals=SHIFTS + 1)
        self.reach = Reach(takes=[packets], lays=[packets])

    def text(self) -> Text:
        return Text(
            "Three times in the game you may take the bottom card of every pile in the semicircle and lay it on top.",
            "Tre ganger i spillet kan du ta det underste kortet i hver bunke i halvsirkelen og legge det øverst.",
        )

    def label(self, state: State, option: int) -> Text:
        return Text("Bring the bottom cards to the top", "Legg de underste kortene øverst")

    def perform(self, draft: Draft, option: int) -> None:
        draft.counters[self.redeals] += 1
        for index in self.order:
            draft.piles[index] = draft.piles[index][1:] + draft.piles[index][:1]

    def show(self, state: State, seat: int, view: View) -> None:
        view["facts"].append(fact(Text("Shifts left", "Omlegginger igjen"), SHIFTS - state.counters[self.redeals]))

    def report(self, state: State, option: int) -> Text:
        return Text("The bottom cards were brought to the top.", "De underste kortene ble lagt øverst.")

    def used_up(self, state: State) -> Text | None:
        used = Text(
            "The bottom cards have been brought up three times.", "De underste kortene er hentet opp tre ganger."
        )
        return None if self.options(state) else used


def define(table: Table) -> None:
    packets = table.piles(PILES, ring(16, 1.5, 2, 5.15, start=-90, step=12, turned=True))
    kings_row = 0 if table.reads("parking") else 1
    foundations = aces_and_kings(table, row(4, y=2), row(4, y=kings_row))
    label_up_and_down(table, (-0.6, 2.45), (-0.6, kings_row + 0.45))
    midway = [table.piles(MIDWAY, row(4, y=1))] if table.reads("parking") else []

    table.rule("1.1 3.2" if midway else "1.1", TakeOutAcesAndKings(foundations), also=BETWEEN if midway else NOTHING)
    table.rule("1.2", Deal(packets, 6), also=CURVE)
    table.rule("1.3 2.1", UpAndDown(foundations, [packets, *midway]))
    table.rule("2.1-5", Build(packets, EITHER_WAY_IN_SUIT.round_the_corner(), [packets]))
    table.rule(Editorial("2.3-5"), OneAtATime(packets))
    state_spaces(table, "2.1-2", packets)
    if midway:
        table.rule("3.2", Park(midway[0], packets, foundations), also=ONLY_UP, supplied={ONLY_UP: "3.2"})
    else:
        table.rule(Editorial("3.2"), Transfer(foundations, both_ways=True))
    table.rule("3.1 4", Shift(packets))
    table.rule("4", AllOn(foundations))
