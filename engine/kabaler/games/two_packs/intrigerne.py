"""Intrigerne, pp. 45–47."""

from collections.abc import Iterable, Sequence

from kabaler.cards import FACE_DOWN
from kabaler.statement import Wording
from kabaler.vocabulary import *

CHOICES = (
    Choice(
        Reading("fan-ends-chain", "editorial", "3.1-3", "A king ends the chain", "En konge stanser kjeden"),
        Reading("fan-as-pile", "editorial", "3.1-3", "The last fan is the kings' pile", "Siste vifte er kongenes"),
        Reading("thirteenth-pile", "reading", "3.1-2", "A king goes under the 13th pile", "Kongen går under 13. bunke"),
        default="thirteenth-pile",
    ),
    Choice(
        Reading("hidden-card-free", "reading", "3.3", "A hidden card may go up", "Et skjult kort kan legges opp"),
        Reading("hidden-card-tucked", "reading", "3.1", "It is always tucked in", "Det stikkes alltid under"),
    ),
    dealing_end("4.2"),
    Choice(
        Reading("no-transfer", "as-printed", "2.5", "Cards put up stay", "Kort som er lagt opp, blir liggende"),
        Reading("leoni-transfer", "witness", "2.5", "Leoni's Own: they may cross", "Leoni's Own: de kan flyttes over"),
    ),
)
HIDDEN = single("stock", "s", "the face-down pile", "den skjulte bunken")
THIRTEENTH = single("tableau", "k", "the 13th pile", "den 13. bunken")
GATHERING = Text(
    "the top row from the left, then the fans in order, then the bottom row",
    "øverste rad fra venstre, så viftene i rekkefølge, så nederste rad",
)
AND_THE_REST = Text(
    "and last the cards left from under the face-down pile", "og til sist kortene som lå under den skjulte bunken"
)
RECALLED = Text("and the same rank is called for the next", "og samme verdi nevnes for det neste")
KINGS_PILE = Text(
    "The face-down pile is the 13th, so a king is tucked under it, and you take its top card.",
    "Den skjulte bunken er den trettende, så en konge stikkes under den, og du tar det øverste kortet der.",
)
OTHERS_TOO = Text(
    "The same goes for a queen in the second deal, and a queen or jack in the third, which then have no pile. "
    "Such cards lie face up, here beside the pile, and the top one is free once the face-down cards are gone.",
    "Det samme gjelder en dame i andre utlegg, og en dame eller knekt i tredje, som da ikke har noen bunke. "
    "Slike kort ligger åpent, her ved siden av bunken, og det øverste er fritt når de skjulte kortene er brukt opp.",
)
UNDER_FAN = Text(
    "A card whose rank has no pile goes under the last fan, and {then}.",
    "Et kort som ikke har noen bunke, stikkes under den siste viften, og {then}.",
)
ENDLESS = Text(
    "The chain ends when a card is tucked under a pile whose cards all belong there and cannot go up.",
    "Kjeden stanser når et kort stikkes under en bunke der alle kortene hører hjemme og ingen kan legges opp.",
)


class CountOut(Rule):
    """`spare` holds the cards tucked under the face-down pile, under the reading that has them."""

    def __init__(self, piles: Piles, fans: Piles, spare: Piles | None) -> None:
        self.piles, self.fans, self.spare = piles, fans, spare

    def attach(self, table: Setting) -> None:
        self.in_use = table.counter(len(self.piles) + 1)

    def text(self) -> Text:
        return Text(
            "Deal face up to 12 piles in two rows of six, calling a rank for each pile, from ace to queen. "
            "A card of the rank called goes aside, "
            "on the face-down pile, and the same rank is called for the next. After each round lay a new fan of 4 "
            "cards, until the cards run out. "
            "The second deal has the first 11 piles and fans of 3, the third the first 10 and fans of 2.",
            "Legg åpne kort i 12 bunker i to rader på seks, og nevn en verdi for hver bunke, fra ess til dame. Et kort "
            "med verdien du nevner, legges til side i den skjulte bunken, og samme verdi nevnes for det neste. Etter "
            "hver runde legges en ny vifte på 4 kort, til kortene tar slutt. I andre utlegg bruker du de 11 første "
            "bunkene og vifter på 3 kort, i tredje de 10 første og vifter på 2.",
        )

    def set_up(self, draft: Draft) -> None:
        draft.counters[self.in_use] -= 1
        size, piles, aside = draft.counters[self.in_use], draft.piles, b""
        fan = self.fans.start
        while piles[STOCK]:
            for rank in range(1, size + 1):
                while piles[STOCK] and RANK[piles[STOCK][-1]] == rank:
                    aside += bytes([draft.take(STOCK)])
                if piles[STOCK]:
                    draft.deal(self.piles[rank - 1])
            for _ in range(min(size - 8, len(piles[STOCK]))):
                draft.deal(fan)
            fan += 1
        piles[STOCK] = aside.translate(FACE_DOWN)

    def home(self, position: Position, card: Card) -> int:
        """The pile of the card's rank or, if this deal has none, the 13th or the last fan."""
        if RANK[card] <= position.counters[self.in_use]:
            return self.piles.start + RANK[card] - 1
        if self.spare:
            return self.spare.start
        return max((fan for fan in self.fans if position.piles[fan]), default=self.fans.start)


class TuckAndTake(Command, declared=True):
    """Each `deal` is one link of the chain: it tucks the card in hand under its pile and takes the next."""

    mechanic = "hidden-cards"
    word, pile = "deal", STOCK

    def __init__(self, hand: Piles, layout: CountOut, founding: Sequence[Found]) -> None:
        self.hand, self.layout, self.founding = hand.start, layout, founding
        homes, piles = [found.targets for found in founding], [hand, layout.piles, layout.fans, layout.spare or ()]
        self.reach = Reach(takes=[STOCK, *piles], lays=piles, reads=homes, apart=piles)

    def attach(self, table: Setting) -> None:
        self.slots = table.slots
        self.through_fan, self.tucks_first = table.reads("fan-as-pile"), table.reads("hidden-card-tucked")

    def text(self) -> Text:
        return say(
            "When you can go no further, take the top card of the face-down pile. {first} under the pile of its rank, "
            "take the top card of that pile, and so on, in a chain, until you hold a card that fits a foundation. "
            "That card must go up.",
            "Når du ikke kommer videre, tar du det øverste kortet i den skjulte bunken. {first} under bunken med samme "
            "verdi, tar det øverste kortet der og fortsetter slik, i en kjede, til du har et kort som passer på en "
            "grunnbunke. Det kortet må legges opp.",
            first=Text("Even if it fits a foundation, tuck it", "Selv om det passer på en grunnbunke, stikker du det")
            if self.tucks_first
            else Text("Unless it fits a foundation, tuck it", "Hvis det ikke passer på en grunnbunke, stikker du det"),
        )

    def options(self, state: State) -> Iterable[int]:
        return (0,) if state.piles[self.hand] or state.piles[STOCK] else ()

    def restrict(self, state: State, moves: list[Move]) -> list[Move]:
        return [move for move in moves if move.source == self.hand] or moves

    def perform(self, draft: Draft, option: int) -> None:
        if not draft.piles[self.hand]:
            draft.deal(self.hand)
            if not self.tucks_first:
                return
        card = draft.take(self.hand)
        home = self.layout.home(draft, card)
        draft.put_under(home, card)
        if home in (self.layout.spare or ()) and draft.piles[STOCK]:
            draft.deal(self.hand)
        elif (self.through_fan or home not in self.layout.fans) and self._leads_on(draft.freeze(), home):
            draft.move(home, self.hand)

    def gestures(self, state: State, option: int) -> Iterable[Gesture]:
        held = state.piles[self.hand]
        return [Gesture(self.hand, self.layout.home(state, held[-1])) if held else Gesture(STOCK, self.hand)]

    def label(self, state: State, option: int) -> Text:
        if held := state.piles[self.hand]:
            return say("Tuck it under {pile}", "Stikk det under {pile}", pile=self._home_name(state, held[-1]))
        return Text("Take a face-down card", "Ta et skjult kort")

    def report(self, state: State, option: int) -> Text:
        held = state.piles[self.hand]
        card = held[-1] if held else state.piles[STOCK][-1] & ~DOWN
        if not (held or self.tucks_first):
            return say("{card} was turned.", "{card} ble vendt.", card=card_name(card))
        draft = Draft(state)
        self.perform(draft, option)
        taken = draft.piles[self.hand]
        return say(
            "{card} was tucked under its pile, and {then}.",
            "{card} ble stukket under bunken sin, og {then}.",
            card=card_name(card),
            then=phrase("you took {card}", "du tok {card}", card=card_name(taken[-1]))
            if taken
            else Text("the chain ended", "kjeden stanset"),
        )

    def relevance(self, state: State, attempt: Attempt) -> Relevance:
        tucks = attempt.source == self.hand and self.slots[attempt.target].group.kind.role == "tableau"
        return Relevance.SOURCE_HELD if tucks or attempt.source == STOCK else super().relevance(state, attempt)

    def show(self, state: State, seat: int, view: View) -> None:
        view["facts"].append(fact(Text("Face-down cards", "Skjulte kort"), len(state.piles[STOCK])))
        if state.piles[self.hand]:
            view["prompt"] = Text(
                "Put up the card in your hand if it fits; if not, tuck it in.",
                "Legg opp kortet du har i hånden hvis det passer; hvis ikke, stikk det under.",
            ).json()

    def _home_name(self, state: State, card: Card) -> Text:
        return self.slots[self.layout.home(state, card)].name

    def _leads_on(self, state: State, home: int) -> bool:
        """Whether the pile holds a card that belongs elsewhere or can go up."""
        wants = [want for found in self.founding for want in found.wants(state)]
        return any(
            self.layout.home(state, card) != home or any(want & BIT[card] for want in wants)
            for card in state.piles[home]
        )

    def objection(self, state: State, attempt: Attempt) -> Text | None:
        held = state.piles[self.hand]
        if not held or attempt.source == STOCK:
            return super().objection(state, attempt)
        if any(found.wanted_on(state, at) & BIT[held[-1]] for found in self.founding for at in found.targets):
            return say(
                "{card} in your hand must go up first.",
                "Du har {card} i hånden, og det kortet må legges opp først.",
                card=card_name(held[-1]),
            )
        if attempt.source != self.hand:
            return Text("The card in your hand comes first.", "Kortet du har i hånden, går foran.")
        return say(
            "This card goes under {pile}.", "Dette kortet skal under {pile}.", pile=self._home_name(state, held[-1])
        )


def define(table: Table) -> None:
    thirteenth = table.reads("thirteenth-pile")
    hidden = table.stock(at(6.9 if thirteenth else 7.4, 2.4), HIDDEN)
    hand = table.piles(IN_HAND, at(7.4, 3.75))
    fans = table.piles(FANS, grid(4, 2, dx=2.25), rightward(2.1))
    places = grid(6, 2, 0.5, 2.4, dy=1.35)
    piles = table.piles(PILES, places)
    spare = table.piles(THIRTEENTH, at(7.9, 2.4)) if thirteenth else None
    aces, kings = table.piles(ACE_PILES, row(4, 0.3, 4.95)), table.piles(KING_PILES, row(4, 4.55, 4.95))
    label_up_and_down(table, (2.25, 6.05), (6.5, 6.05))
    for place, rank in zip(places, [*map(str, range(1, 11)), "J Kn", "Q D"], strict=True):
        table.caption(place.x + 0.45, place.y - 0.16, *rank.split())
    table.caption(7.85, 3.59, "Hand", "Hånden")
    tableau = Piles(PILES._replace(all=Text("the piles or the fans", "bunkene eller viftene")), fans.start, aces.start)
    chain = filled(hand, "while you hold a card", "mens du har et kort i hånden")
    spent = emptied([hidden, hand], "when the face-down pile is used up", "når den skjulte bunken er brukt opp")
    order = [*range(piles.start, piles[6]), *fans, *range(piles[6], aces.start)]
    free = [Piles(PILES, piles.start, aces.start), fans, hand]
    gathering = GATHERING
    supplied: dict[Wording | Piles, str] = {DEALING_END: ""}

    layout = table.rule("1 4.3-4", CountOut(piles, fans, spare), supplied={RECALLED: "1.3"})
    rising = table.rule("2.1-5", Found(aces, free))
    falling = table.rule("2.1-5", Found(kings, free, KING, DOWN_IN_SUIT))
    if table.reads("leoni-transfer"):
        table.rule(Editorial(), Transfer(Piles(FOUNDATIONS, aces.start, kings.stop), both_ways=True))
    table.rule(Editorial("2.5"), NoBuilding(tableau))
    table.rule("3.1-5", TuckAndTake(hand, layout, [rising, falling]), guards=[hand])
    if spare:
        table.caption(7.85, 2.24, "13")
        covered = Condition(
            lambda position: bool(position.piles[STOCK]),
            Text("until its face-down cards are gone", "før de skjulte kortene er brukt opp"),
            STOCK_OUT.reach,
        )
        words = sentences(KINGS_PILE, OTHERS_TOO)
        table.rule("3.1-2", Frozen(spare, covered), words=words, supplied={OTHERS_TOO: "2.5 4.3-4"})
        gathering = phrase("{rows}, {rest}", "{rows}, {rest}", rows=GATHERING, rest=AND_THE_REST)
        supplied[AND_THE_REST] = "4.2"
    else:
        then = Text("you take no card in its place", "du tar ikke noe nytt kort")
        if table.reads("fan-as-pile"):
            then = Text("you take the top card of that fan", "du tar det øverste kortet i den")
        table.rule(Editorial("3.1-3"), Stated(say(*UNDER_FAN, then=then)))
    table.rule(Editorial("3.3"), Stated(ENDLESS))
    table.rule(Editorial("3.3-4"), Frozen(tableau, chain))
    table.rule("4.1-4", Regather(order, gathering, 3, layout), when=spent, supplied=supplied)
    table.rule("4.5", AllOn(aces, kings))
