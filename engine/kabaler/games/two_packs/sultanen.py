"""Sultanen, pp. 42–44."""

from collections.abc import Iterable, Sequence

from kabaler.cards import FACE_UP
from kabaler.vocabulary import *

CHOICES = (
    Choice(
        Reading("make-up-from-stock", "editorial", "4.1-3", "The stock makes up three", "Stokken fyller opp til tre"),
        Reading("waste-only", "reading", "4.2-3", "Only the waste renews a pile", "Bare avkastbunken fornyer"),
    ),
    turned_card("3.4"),
    Choice(
        Reading("three-passes", "reading", "5.1", "Three passes in all", "Tre gjennomganger i alt"),
        Reading("cadogan-one-pass", "witness", "5.1", "Cadogan's single pass", "Cadogans ene gjennomgang"),
    ),
)

THRONE = single("reserve", "k", "the middle", "midten")
# Clockwise round the aces, with room below each for its fan.
AROUND = [(2, -3.3), (3.8, -1.8), (3.8, 1.05), (2, 2.4), (-2, 2.4), (-3.8, 1.05), (-3.8, -1.8), (-2, -3.3)]
UPPER, SIDE, LOWER = downward(2.3, grows=False), downward(2.75, grows=False), downward(2.3)
SPREADS = [UPPER, SIDE, LOWER, LOWER, LOWER, LOWER, SIDE, UPPER]
ROUNDS = 3
RENEW_FIRST = Text(
    "An empty helper pile is renewed before anything else is done, if there are cards to renew it with.",
    "En tom hjelpebunke fornyes før noe annet gjøres, så sant det finnes kort å fornye den med.",
)
CIRCLE = Text("They lie in a circle round the king.", "De ligger i en ring om kongen.")
EIGHT_QUEENS = come_out("all eight aces are built up to the queen", "alle de åtte essene er bygd opp til dame")
FROM_STOCK = Text("If that runs out, the stock makes up the number.", "Blir avkastbunken tom, tas resten fra stokken.")
WHAT_THERE_IS = Text("If that has too few, take what there is.", "Er det for få kort der, tar du dem som finnes.")


class Enthrone(TakeOut):
    def __init__(self, throne: Piles, discards: Piles) -> None:
        super().__init__(throne, pile_of("KH"), Text("a king of hearts", "en hjerter konge"))
        self.discards = discards

    def text(self) -> Text:
        return Text(
            "Lay one king of hearts in the middle, and throw the other seven kings aside.",
            "Legg én hjerter konge i midten, og legg de sju andre kongene til side.",
        )

    def set_up(self, draft: Draft) -> None:
        super().set_up(draft)
        pack = draft.piles[STOCK]
        draft.piles[STOCK] = bytes(card for card in pack if RANK[card] != KING)
        draft.piles[self.discards.start] = bytes(card for card in pack if RANK[card] == KING).translate(FACE_UP)


class DealRounds(Command, declared=True):
    """The counter is the round being dealt, and one more than `ROUNDS` when the deal is over."""

    mechanic = "play-in-deal"
    word, pile = "deal", STOCK

    def __init__(self, helpers: Piles, found: Found) -> None:
        self.helpers, self.found = helpers, found
        self.reach = Reach(takes=[STOCK], lays=[helpers], reads=[found.targets, *found.sources], apart=[helpers])

    def attach(self, table: Setting) -> None:
        self.round = table.counter(1)

    def text(self) -> Text:
        return Text(
            "Deal three rounds of 8 cards face up around the aces, each half over the last, to form the helper piles. "
            "During this deal a card that is put up on an ace pile is replaced from the stock at once.",
            "Legg tre runder på 8 åpne kort omkring essene, hver halvt over den forrige. Dette er hjelpebunkene. "
            "Legger du et kort på en essbunke under utleggingen, erstattes det straks fra stokken.",
        )

    def is_on(self, position: Position) -> bool:
        return position.counters[self.round] <= ROUNDS

    def label(self, state: State, option: int) -> Text:
        return Text("Deal the next 8 cards", "Legg de neste 8 kortene")

    def options(self, state: State) -> Iterable[int]:
        return (0,) if state.counters[self.round] < ROUNDS else ()

    def perform(self, draft: Draft, option: int) -> None:
        draft.counters[self.round] += 1

    def gestures(self, state: State, option: int) -> Iterable[Gesture]:
        return [Gesture(STOCK, index) for index in self.helpers]

    def settle(self, draft: Draft) -> None:
        if not self.is_on(draft):
            return
        for index in self.helpers:
            if len(draft.piles[index]) < draft.counters[self.round] and draft.piles[STOCK]:
                draft.deal(index)
        if draft.counters[self.round] == ROUNDS and not self.found.moves(draft.freeze()):
            draft.counters[self.round] += 1

    def show(self, state: State, seat: int, view: View) -> None:
        if self.is_on(state):
            view["facts"].append(fact(Text("Round", "Runde"), out_of(state.counters[self.round], ROUNDS)))
            if self.found.moves(state):
                view["prompt"] = Text(
                    "Put up the cards that fit the aces.", "Legg opp det som passer på essene."
                ).json()

    def report(self, state: State, option: int) -> Text:
        return Text("The next 8 cards were dealt.", "De neste 8 kortene ble lagt ut.")


class Renew(Command, declared=True):
    mechanic = "refill"
    word = "renew"

    def __init__(self, helpers: Piles, supplies: Sequence[Piles]) -> None:
        self.helpers, self.supplies = helpers, numbers(supplies)
        self.reach = Reach(takes=[helpers, *supplies], lays=[helpers])

    def text(self) -> Text:
        return Text(
            "An empty helper pile is renewed with three cards from the waste, whatever they are.",
            "En tom hjelpebunke fornyes med tre kort fra avkastbunken, uansett hvilke.",
        )

    def label(self, state: State, option: int) -> Text:
        return Text("Renew from the waste", "Forny fra bunken")

    def has_cards(self, position: Position) -> bool:
        return any(position.piles[source] for source in self.supplies)

    def options(self, state: State) -> Iterable[int]:
        return (0,) if b"" in state.piles[self.helpers.start : self.helpers.stop] and self.has_cards(state) else ()

    def perform(self, draft: Draft, option: int) -> None:
        self.make_up(draft, draft.piles.index(b"", self.helpers.start))

    def gestures(self, state: State, option: int) -> Iterable[Gesture]:
        empty = state.piles.index(b"", self.helpers.start)
        return [Gesture(empty), Gesture(next(index for index in self.supplies if state.piles[index]), empty)]

    def make_up(self, draft: Draft, index: int) -> None:
        for source in self.supplies:
            while len(draft.piles[index]) < 3 and draft.piles[source]:
                draft.deal(index, source=source)

    def show(self, state: State, seat: int, view: View) -> None:
        if self.options(state):
            view["prompt"] = Text(
                "Renew the empty pile: from the waste, or by moving a helper card there first.",
                "Forny den tomme bunken: fra avkastbunken, eller ved å flytte et hjelpekort dit først.",
            ).json()

    def report(self, state: State, option: int) -> Text:
        return Text("The empty pile was renewed.", "Den tomme bunken ble fornyet.")


class RenewWithHelper(Spaces, declared=True):
    def __init__(self, renew: Renew) -> None:
        super().__init__(renew.helpers, [renew.helpers])
        self.renew, self.reach = renew, renew.reach

    def text(self) -> Text:
        return Text(
            "The first of the three may instead be the top card of another helper pile; the other two then follow.",
            "Det første av de tre kan i stedet være det øverste kortet i en annen hjelpebunke; så følger de to andre.",
        )

    def apply(self, draft: Draft, move: Move) -> None:
        super().apply(draft, move)
        self.renew.make_up(draft, move.target)


def define(table: Table) -> None:
    stock = table.stock(at(-4.3, -3.4))
    waste = table.piles(WASTE, at(-3.3, -3.4))
    discards = table.piles(DISCARDS, at(4.1, -3.4))
    table.caption(4.55, -2.3, "Aside", "Kastet")
    throne = table.piles(THRONE, at(0, 0))
    aces = table.piles(ACE_PILES, ring(8, 0, 0, radius=1.9))
    helpers = table.piles(HELPER_PILES, [Place(x, y) for x, y in AROUND], SPREADS)
    supplies, short = table.pick(
        {"make-up-from-stock": ([waste, stock], FROM_STOCK), "waste-only": ([waste], WHAT_THERE_IS)}
    )
    at_once = Text(
        "A helper card that fits an ace pile must be put up before more are dealt.",
        "Et hjelpekort som passer på en essbunke, må legges opp før det legges ut flere.",
    )

    table.rule("1.1-2", Enthrone(throne, discards), guards=[throne, discards])
    table.rule(
        "1.1-2",
        TakeOut(aces, each_suit(ACE, (HEARTS, CLUBS, DIAMONDS, SPADES) * 2), Text("the eight aces", "de åtte essene")),
        also=CIRCLE,
    )
    found = table.rule("1.3 3.1 3.4", Found(aces, [helpers, waste], length=12), supplied={waste: "3.4"})
    rounds = table.rule("2.1-5 3.1", DealRounds(helpers, found), part="layout")
    dealing = Condition(rounds.is_on, Text("during the three rounds", "under de tre rundene"), Reach())
    dealt = Condition(lambda p: not rounds.is_on(p), Text("after the three rounds", "etter de tre rundene"), Reach())
    table.rule("2.2-3", Before([found], at_once), dealing, part="layout")
    build = table.rule("3.1-2 3.4", Build(helpers, DOWN_IN_SUIT, [helpers, waste]), dealt, supplied={waste: "3.4"})
    table.rule(Editorial("3.1-2"), OneAtATime(helpers))
    renew = table.rule("4.1-2", Renew(helpers, supplies), also=short, supplied={short: "4.1"})
    table.rule("4.2-3", RenewWithHelper(renew))
    turning = TurnStock(waste, passes=3 if table.reads("three-passes") else 1)
    table.rule("4.1", Before([renew], RENEW_FIRST, then=[found, rounds, build, turning]))
    table.rule(
        "3.3-4 5.1" if turning.passes == 3 else Editorial("3.3"),
        turning,
        dealt,
        supplied={frozenset({UNSHUFFLED}): "kloverbladet-3"},
    )
    state_turned_card(table, "3.4", waste, found, build)
    table.rule("5.1", AllOn(aces, total=96), words=EIGHT_QUEENS)
