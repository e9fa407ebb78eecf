"""Damekabalen, pp. 56–57."""

from collections.abc import Iterable, Sequence

from kabaler.cards import FACE_DOWN, turned_over
from kabaler.vocabulary import *

CHOICES = (
    Choice(
        Reading("queen-stays", "reading", "4.3", "The bottom three go, the queen stays", "Tre legges bort, damen blir"),
        Reading(
            "queen-and-bottom-three", "reading", "4.2-3", "She goes with the bottom three", "Damen og tre nederste"
        ),
        Reading("queen-and-next-two", "reading", "4.3 5.1", "She goes with the two under her", "Damen og to under"),
    ),
    Choice(
        Reading("queens-barred", "reading", "4.1", "No queen joins the helpers", "Ingen dame blant hjelpekortene"),
        Reading(
            "queens-built", "reading", "3.1 4.1", "Queens may be built or tucked", "Damer kan bygges og stikkes under"
        ),
    ),
    Choice(
        Reading("last-aside-first", "reading", "4.3 5.1", "The helper pile from the top", "Hjelpebunken ovenfra"),
        Reading("first-aside-first", "reading", "5.1", "The helper pile from the bottom", "Hjelpebunken nedenfra"),
    ),
    Choice(common("spaces-from-waste", "editorial", "1.6"), common("spaces-stay-empty", "reading", "1.6")),
    turned_card("2.4"),
    Choice(
        Reading("tucking", "author", "3.1", "A card may be tucked under", "Et kort kan stikkes under"),
        Reading(
            "cadogan-no-tucking", "witness", "3.1", "Cadogan's: no tucking", "Hos Cadogan: ingenting stikkes under"
        ),
    ),
)

STOCK_PILE = single("waste", "w", "the stock pile", "kortstokkbunken")
HELPER_PILE = single("reserve", "a", "the helper pile", "hjelpebunken")
AT_ONCE = Text("at once", "straks")
IN_VAIN = Text(
    "Stop if, without playing any, you turn twice as many cards as the helper pile and the stock pile hold together.",
    "Gi opp hvis du ikke har fått spilt noe etter å ha vendt dobbelt så mange kort som det er i hjelpebunken og "
    "kortstokkbunken til sammen.",
)
ONE_HELPER = Text("Helper cards move one at a time, from the top.", "Hjelpekortene flyttes ett om gangen, fra toppen.")
QUEEN_REPLACED = Text(
    "The cards left over are the stock. A queen in the row goes under the stock, and its top card takes her place.",
    "Kortene som er igjen, er stokken. En dame i raden stikkes under stokken og erstattes med det øverste kortet der.",
)
# What a queen on the stock pile sends aside: the words, how many from the bottom, how many from the top.
WASTE_QUEEN = {
    "queen-stays": (
        Text("that pile’s bottom three cards; she stays", "de tre nederste kortene i den bunken; hun blir liggende"),
        3,
        0,
    ),
    "queen-and-bottom-three": (
        Text("her and that pile’s bottom three cards", "henne og de tre nederste kortene i den bunken"),
        3,
        1,
    ),
    "queen-and-next-two": (Text("her and the two cards under her", "henne og de to kortene under henne"), 0, 3),
}
TWO_PILES = Text(
    "Leave room for two piles that begin empty: the stock pile, where the cards turned from the stock lie face up "
    "with only the top one free, and the helper pile, for cards laid aside.",
    "La det være plass til to bunker som er tomme fra først av: kortstokkbunken, der kortene du vender fra stokken, "
    "ligger åpne med bare det øverste fritt, og hjelpebunken, for kort som legges til side.",
)


def is_queen(card: Card, pile: Pile) -> bool:
    return RANK[card] == QUEEN


class Tuck(Lay, declared=True):
    """The player lays the card on the lone helper, and it slips underneath."""

    mechanic = "packing"
    followers = UP_IN_SUIT.followers

    tucks = True

    def __init__(self, helpers: Piles, free: Sequence[Piles]) -> None:
        super().__init__(helpers, free)
        self.reach = Reach(takes=[helpers, *free], lays=[helpers])

    def text(self) -> Text:
        tucking = Text(
            "A helper card that lies alone may have the next higher card of its suit tucked under it.",
            "Under et hjelpekort som ligger alene, kan du stikke inn kortet som er én verdi høyere i samme farge.",
        )
        return sentences(tucking, self.supply())

    def wants(self, state: State) -> Sequence[CardSet]:
        piles = state.piles[self.targets.start : self.targets.stop]
        return [self.followers[pile[0]] if len(pile) == 1 else NO_CARD for pile in piles]

    def apply(self, draft: Draft, move: Move) -> None:
        draft.put_under(move.target, draft.take(move.source))

    def relevance(self, state: State, attempt: Attempt) -> Relevance:
        if attempt.target not in self.targets or not (pile := state.piles[attempt.target]):
            return Relevance.NONE
        return Relevance.VERY_MOVE.when(self.followers[pile[0]] & BIT[state.piles[attempt.source][-1]])

    def objection(self, state: State, attempt: Attempt) -> Text | None:
        return Text(
            "A card is tucked only under one that lies alone.", "Et kort stikkes bare under et som ligger alene."
        )


class BarQueens(Rule, declared=True):
    def __init__(self, helpers: Piles, free: Sequence[Piles]) -> None:
        self.helpers, self.reach = helpers, Reach(sees=free)

    def text(self) -> Text:
        return Text("No queen may be laid among the helpers.", "Ingen dame kan legges blant hjelpekortene.")

    def restrict(self, state: State, moves: list[Move]) -> list[Move]:
        return [
            move for move in moves if move.target not in self.helpers or RANK[state.piles[move.source][-1]] != QUEEN
        ]

    def objection(self, state: State, attempt: Attempt) -> Text | None:
        return Text("A queen cannot go there.", "En dame kan ikke legges der.")


class Aside(Rule):
    """What a queen sends to the helper pile, unless she can be built on one of the `places`."""

    def __init__(self, pile: Piles, places: Sequence[Piles], on_top: bool) -> None:
        self.pile, self.places, self.on_top = pile.start, places, on_top

    def attach(self, table: Setting) -> None:
        self.homes = [r for r in table.rules if isinstance(r, Found | Build | Tuck) and r.targets in self.places]

    def text(self) -> Text:
        return say(
            "Cards laid aside go face down {where} the helper pile, in the order in which they were dealt. "
            "A queen that can be played sends nothing aside.",
            "Kort som tas til side, legges skjult {where} hjelpebunken, i den rekkefølgen de ble lagt ut. Kan damen "
            "spilles, legges ingen kort til side.",
            where=Text("on top of", "øverst i") if self.on_top else Text("under", "underst i"),
        )

    def is_due(self, draft: Draft, card: Card) -> bool:
        if RANK[card] != QUEEN:
            return False
        state = draft.freeze()
        return not any(want & BIT[card] for home in self.homes for want in home.wants(state))

    def add(self, draft: Draft, packet: Pile) -> None:
        pile = draft.piles[self.pile]
        draft.piles[self.pile] = pile + packet if self.on_top else packet + pile


class TendReserve(Rule, declared=True):
    mechanic = "refill"

    def __init__(self, reserve: Piles, helpers: Piles, aside: Aside) -> None:
        self.reserve, self.helpers, self.aside = reserve.start, helpers, aside
        self.reach = Reach(
            takes=[reserve, aside.pile], lays=[reserve, helpers, aside.pile], reads=[helpers, *aside.places]
        )

    def text(self) -> Text:
        return Text(
            "The top card of the reserve is turned, and fills a space among the helpers at once. "
            "A queen there fills no space: she is laid aside with the four cards beneath her.",
            "Det øverste kortet i reservebunken vendes, og flyttes straks hvis det blir en tom plass blant "
            "hjelpekortene. Er det en dame, fyller hun ingen plass, men legges til side sammen med de fire kortene "
            "under.",
        )

    def settle(self, draft: Draft) -> None:
        piles, reserve = draft.piles, self.reserve
        while piles[reserve]:
            draft.deal(reserve, source=reserve)
            if self.aside.is_due(draft, piles[reserve][-1]):
                self.aside.add(draft, piles[reserve][-5:].translate(FACE_DOWN))
                piles[reserve] = piles[reserve][:-5]
            elif RANK[piles[reserve][-1]] != QUEEN and b"" in piles[self.helpers.start : self.helpers.stop]:
                draft.move(reserve, piles.index(b"", self.helpers.start))
            else:
                return


class TurnForQueens(TurnStock, declared=True):
    """`left` is how many cards were circulating at the last new pass, and `idle` how many were turned in vain."""

    def __init__(self, waste: Piles, aside: Aside, toll: tuple[Text, int, int]) -> None:
        super().__init__(waste, passes=None)
        self.aside, self.toll = aside, toll
        self.reach = Reach(takes=[STOCK, waste, aside.pile], lays=[STOCK, waste, aside.pile], reads=aside.places)

    def attach(self, table: Setting) -> None:
        self.left, self.idle = table.counter(), table.counter()

    def text(self) -> Text:
        return say(
            "Turn the stock one card at a time onto the stock pile. When a queen comes there, lay aside {toll}. "
            "Each time the stock is out, take up the helper pile, unshuffled, as the new stock. The stock pile is "
            "never turned over: you go on laying on it.",
            "Legg ett og ett kort fra stokken i kortstokkbunken. Når en dame kommer dit, legger du til side {toll}. "
            "Hver gang stokken er tom, tar du opp hjelpebunken som ny stokk, uten å blande. Kortstokkbunken snus "
            "aldri: Du legger videre på den.",
            toll=self.toll[0],
        )

    def label(self, state: State, option: int) -> Text:
        return Text("Take up the helper pile", "Ta opp hjelpebunken") if option else super().label(state, option)

    def report(self, state: State, option: int) -> Text:
        if option:
            return Text(
                "The helper pile was taken up for a new pass.", "Hjelpebunken ble tatt opp til en ny gjennomgang."
            )
        draft = Draft(state)
        self.perform(draft, option)
        if gone := len(draft.piles[self.aside.pile]) - len(state.piles[self.aside.pile]):
            aside = say("Cards laid aside: {gone}.", "Kort lagt til side: {gone}.", gone=gone)
            return sentences(super().report(state, option), aside)
        return super().report(state, option)

    def options(self, state: State) -> Iterable[int]:
        if state.piles[STOCK]:
            return (TURN_CARD,)
        aside = len(state.piles[self.aside.pile])
        left = aside + len(state.piles[self.waste.start])
        in_vain = left == state.counters[self.left] and state.counters[self.idle] >= 2 * left
        return (TURN_OVER,) if aside and not in_vain else ()

    def perform(self, draft: Draft, option: int) -> None:
        piles, counters, waste = draft.piles, draft.counters, self.waste.start
        if option == TURN_OVER:
            piles[STOCK] = draft.gather([self.aside.pile])
            left = len(piles[STOCK]) + len(piles[waste])
            counters[self.idle] = len(piles[STOCK]) + (counters[self.idle] if left == counters[self.left] else 0)
            counters[self.left] = left
            return
        draft.deal(waste)
        if self.aside.is_due(draft, piles[waste][-1]):
            pile, (_, bottom, top) = piles[waste], self.toll
            first, last = min(bottom, len(pile) - 1), max(len(pile) - top, 0)
            self.aside.add(draft, turned_over(pile[:first] + pile[last:]))
            piles[waste] = pile[first:last]

    def gestures(self, state: State, option: int) -> Iterable[Gesture]:
        return [Gesture(self.aside.pile, STOCK)] if option == TURN_OVER else super().gestures(state, option)

    def advances(self, state: State, move: Move) -> bool:
        return True

    def show(self, state: State, seat: int, view: View) -> None:
        show_stock(state, view)
        view["facts"].append(fact(Text("In the helper pile", "I hjelpebunken"), len(state.piles[self.aside.pile])))


def define(table: Table) -> None:
    table.stock(at(2.5, 1.4))
    waste = table.piles(STOCK_PILE, at(3.5, 1.4))
    reserve = table.piles(RESERVE, at(0.5, 1.4))
    helper_pile = table.piles(HELPER_PILE, at(6.5, 1.4))
    kings = table.piles(KING_PILES, row(8))
    helpers = table.piles(HELPERS, row(7, x=0.5, y=2.55), downward(3.5))
    table.label(reserve, "Reserve")
    table.caption(3.45, 1.22, "Stock and stock pile", "Stokk og kortstokkbunke")
    table.label(helper_pile, "Helper pile", "Hjelpebunken")
    free = [helpers, reserve, waste]
    used_up = emptied([reserve], "when the reserve is used up", "når reservebunken er brukt opp")
    open_to_queens = table.pick({"queens-barred": [kings], "queens-built": [kings, helpers]})
    aside = Aside(helper_pile, open_to_queens, on_top=table.reads("last-aside-first"))

    table.rule("1.1-2 2.4 4.2", Deal(reserve, 32, "top"), also=TWO_PILES)
    table.rule("1.3 4.1", DealPassingOver(helpers, 1, is_queen, afterwards=True), also=QUEEN_REPLACED)
    found = table.rule("2.1-2 2.4", Found(kings, free, base=KING), supplied={waste: "5.3"})
    table.rule("1.4 3.2 5.1", Build(helpers, DOWN_IN_SUIT, free), supplied={waste: "5.3"})
    table.rule("1.5", OneAtATime(helpers), words=ONE_HELPER)
    if table.reads("tucking"):
        table.rule("3.1-2", Tuck(helpers, free), supplied={waste: "5.3"})
    if table.reads("queens-barred"):
        table.rule("4.1", BarQueens(helpers, free))
    table.rule("1.2 1.6 4.2", TendReserve(reserve, helpers, aside), supplied={AT_ONCE: "1.6"})
    table.rule(Editorial("1.2"), GivesOnly(reserve))
    if table.reads("spaces-from-waste"):
        table.rule(Editorial("1.6"), Spaces(helpers, [waste], but=QUEEN), when=used_up)
    turning = TurnForQueens(waste, aside, table.pick(WASTE_QUEEN))
    table.rule("2.3-4 4.3 5.1-2", turning, also=IN_VAIN, supplied={IN_VAIN: "5.2"})
    state_turned_card(table, "2.4", waste, found)
    table.rule(Editorial("2.4 4.2-3"), aside, guards=[helper_pile])
    table.rule("5.3", AllOn(kings))
