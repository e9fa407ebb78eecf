"""Andreaskorset, pp. 31–33."""

from collections.abc import Iterable, Sequence

from kabaler.cards import ONE_PACK, SUIT_NAMES, card_of, rank_name
from kabaler.vocabulary import *

CHOICES = (
    Choice(
        Reading(
            "two-on-table", "reading", "4.2-3", "A turned card joins two helpers", "Et vendt kort og to hjelpekort"
        ),
        Reading("three-on-table", "as-printed", "4.2", "All three must be helpers", "Alle tre må være hjelpekort"),
    ),
    Choice(
        Reading("twin-stays", "reading", "3.4", "The middle card's twin stays", "Midtkortets make blir liggende"),
        Reading("twin-on-middle", "editorial", "3.4", "The twin joins the middle card", "Maken legges på midtkortet"),
    ),
    either("4.1", "refill-from-waste", "refill-from-stock"),
    turned_card("4.4"),
)

LOWS = Kind("foundation", "f", Text("low pile", "lav bunke"), Text("the piles marked 1", "bunkene merket 1"))
MIDDLES = Kind(
    "reserve", "m", Text("middle card", "midtkort"), Text("the middle cards, marked 2", "midtkortene, merket 2")
)
HIGHS = Kind("foundation", "g", Text("high pile", "høy bunke"), Text("the piles marked 3", "bunkene merket 3"))
# For each middle card, its run of three.
THREES = [[card_of(RANK[card] + step, SUIT[card]) for step in (-1, 0, 1)] for card in ONE_PACK]
THREE_SETS = [sum(BIT[card] for card in three) for three in THREES]
ARMS = Text(
    "From each corner of the square runs an arm of three places, marked 1, 2 and 3.",
    "Fra hvert hjørne av firkanten går en arm med tre plasser, merket 1, 2 og 3.",
)
LEFT_OVER = Text(
    "The same four cards of the other pack are left over.",
    "De samme fire kortene fra den andre kortstokken blir til overs.",
)
ALL_TWELVE = come_out("each pile marked 1 or 3 holds 12 cards", "hver bunke merket 1 eller 3 har 12 kort")


class LayOutThree(Command, declared=True):
    """An option is the middle card."""

    mechanic = "chance-base"
    word = "three"

    def __init__(self, arms: Sequence[Piles], sources: Sequence[Piles]) -> None:
        self.arms, self.sources, self.free = arms, sources, numbers(sources)
        self.reach = Reach(takes=sources, lays=arms, reads=arms, apart=arms)

    def text(self) -> Text:
        return say(
            "Three cards of one suit in sequence, king and ace being neighbours, may be laid out from {sources} at an "
            "empty corner: the lowest as 1, the middle one as 2, the highest as 3. Each suit has one corner.",
            "Tre kort i rekkefølge i samme farge, der konge og ess er naboer, kan legges ut fra {sources} ved et "
            "ledig hjørne: det laveste som 1, det midterste som 2, det høyeste som 3. Hver farge har ett hjørne.",
            sources=listing(group.name for group in self.sources),
        )

    def name(self, option: int) -> str:
        return f"three-{SUIT_NAMES[SUIT[option]].en}-" + "-".join(rank_name(RANK[card]).en for card in THREES[option])

    def label(self, state: State, option: int) -> Text:
        ranks = listing(rank_name(RANK[card]) for card in THREES[option])
        return say("Lay out {ranks} of {suit}", "Legg ut {suit} {ranks}", ranks=ranks, suit=SUIT_NAMES[SUIT[option]])

    def options(self, state: State) -> Iterable[int]:
        begun = [SUIT[pile[0]] for index in self.arms[1] if (pile := state.piles[index])]
        if len(begun) == 4:
            return ()
        faces = {pile[-1] & FACE for index in self.free if (pile := state.piles[index])}
        seen = sum(BIT[card] for card in faces)
        return [card for card in sorted(faces) if SUIT[card] not in begun and not THREE_SETS[card] & ~seen]

    def perform(self, draft: Draft, option: Card) -> None:
        for source, target in self.gestures(draft.freeze(), option):
            draft.move(source, target)

    def gestures(self, state: State, option: Card) -> Iterable[Gesture]:
        corner = sum(1 for index in self.arms[1] if state.piles[index])
        for card, arm in zip(THREES[option], self.arms, strict=True):
            source = next(i for i in self.free if state.piles[i] and state.piles[i][-1] & FACE == card)
            yield Gesture(source, arm[corner])

    def relevance(self, state: State, attempt: Attempt) -> Relevance:
        at_free_corner = any(attempt.target in arm for arm in self.arms) and not state.piles[attempt.target]
        return Relevance.TARGET_CLOSED if at_free_corner else super().relevance(state, attempt)

    def report(self, state: State, option: int) -> Text:
        ranks = listing(rank_name(RANK[card]) for card in THREES[option])
        return say(
            "The {ranks} of {suit} were laid out.",
            "{suit} {ranks} ble lagt ut.",
            ranks=ranks,
            suit=SUIT_NAMES[SUIT[option]],
        )

    def objection(self, state: State, attempt: Attempt) -> Text | None:
        if attempt.word:
            return None
        return Text(
            "A corner is begun with three free cards in suit and sequence.",
            "Et hjørne må begynne med tre frie kort som følger etter hverandre i samme farge.",
        )

    def gist(self) -> Text:
        return Text(
            "Begin each corner with three cards in suit and sequence.",
            "Begynn hvert hjørne med tre kort på rad i samme farge.",
        )


class BuildTwelve(Lay, declared=True):
    mechanic = "foundations"
    is_final = True

    def __init__(self, targets: Piles, sources: Sequence[Piles], order: Order) -> None:
        super().__init__(targets, sources)
        self.order, self.followers = order.round_the_corner(), order.round_the_corner().followers

    def text(self) -> Text:
        building = say(
            "Build {order} on {piles}, until each holds 12 cards.",
            "Bygg {order} på {piles}, til hver har 12 kort.",
            piles=self.targets.name,
            order=self.order.text(corner=False),
        )
        return sentences(building, self.order.corner_note(), self.supply())

    def wants(self, state: State) -> Sequence[CardSet]:
        piles = state.piles[self.targets.start : self.targets.stop]
        return [self.followers[pile[-1]] if 0 < len(pile) < 12 else NO_CARD for pile in piles]


class JoinMiddle(Lay, declared=True):
    is_final = True

    def text(self) -> Text:
        joining = Text("A middle card takes its twin and nothing else.", "På et midtkort kan du bare legge maken.")
        return sentences(joining, self.supply())

    def wants(self, state: State) -> Sequence[CardSet]:
        return [BIT[pile[0]] if pile else NO_CARD for pile in state.piles[self.targets.start : self.targets.stop]]


def arms(number: int) -> list[Place]:
    """One place on each arm of the cross. The numbers run down the table, as the remains of her drawing do."""
    upper, lower = 4 - number, number
    corners = [
        (-upper, -0.6 * upper),
        (3 + upper, -0.6 * upper),
        (-lower, 3 + 0.6 * lower),
        (3 + lower, 3 + 0.6 * lower),
    ]
    return [Place(x, y, 0, str(number)) for x, y in corners]


def define(table: Table) -> None:
    stock = table.stock(at(0.95, 4.7))
    waste = table.piles(WASTE, at(2.05, 4.7))
    helpers = table.piles(HELPERS, grid(4, 4))
    lows, middles, highs = (table.piles(kind, arms(n)) for n, kind in enumerate((LOWS, MIDDLES, HIGHS), 1))
    free = [helpers, waste]
    starters = table.pick({"two-on-table": free, "three-on-table": [helpers]})
    supplies = table.pick({"refill-from-waste": [waste, stock], "refill-from-stock": [stock, waste]})

    table.rule("1.1 1.3 2.1", Deal(helpers, 1, across=4), also=ARMS)
    table.rule(
        "1.2-4 2.1 4.2-3",
        LayOutThree((lows, middles, highs), starters),
        supplied={waste: "4.2"} if waste in starters else {},
    )
    down = table.rule("2.2-3 3.2-3 4.4", BuildTwelve(lows, free, DOWN_IN_SUIT), supplied={waste: "4.4"})
    up = table.rule("2.2-3 3.2-3 4.4", BuildTwelve(highs, free, UP_IN_SUIT), supplied={waste: "4.4"})
    if table.reads("twin-stays"):
        table.rule("2.1 3.4", NoBuilding(middles), also=LEFT_OVER)
    else:
        table.rule(Editorial("3.4"), JoinMiddle(middles, free))
    table.rule(Editorial("4.4"), NoBuilding(helpers))
    table.rule("4.1", Refill(helpers, supplies), supplied={SECOND_SUPPLY: ""})
    table.rule("4.2 5.2", TurnStock(waste, passes=1))
    state_turned_card(table, "4.4", waste, down, up)
    table.rule("5.1", AllOn(lows, highs, total=96), words=ALL_TWELVE)
