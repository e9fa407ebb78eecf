"""De fem matadorer, pp. 6–7."""

from collections.abc import Iterable

from kabaler.cards import FACE_UP
from kabaler.vocabulary import *
from kabaler.words import cards

CHOICES = (
    Choice(
        Reading("packet-turned", "reading", "2.2 3.1", "Turn the packet over to deal", "Snu pakken før utlegget"),
        Reading("from-the-face", "reading", "3.1", "Deal from the packet's face", "Legg ut fra pakkens forside"),
    ),
    Choice(
        Reading("sift-last-pile", "reading", "3.2", "The last pile is sifted too", "Også siste bunke undersøkes"),
        Reading("show-last-pile", "reading", "3.2-3", "The last pile is only shown", "Siste bunke blir bare vist"),
    ),
)

KEPT = single("reserve", "k", "the cards kept", "kortene som er igjen")
MATADOR_RANKS = (ACE, 10, 11, 12, 13)
TURNED_OVER = Text("Turn the packet face down and deal from its top.", "Snu pakken og legg ut fra toppen.")
FROM_THE_FACE = Text(
    "Begin with the card on the packet's face.", "Begynn med det kortet i pakken som vender forsiden ut."
)


class DealFewer(Redeal, declared=True):
    def __init__(self, piles: Piles, kept: Piles, turned: bool) -> None:
        super().__init__(kept, kept.name, deals=len(piles))
        self.piles, self.turned = piles, turned
        self.reach = Reach(takes=[STOCK, kept], lays=[piles], counts=[piles], apart=[piles])

    def text(self) -> Text:
        again = Text(
            "When every pile has been examined, deal the cards kept, unshuffled and face down, row by row into four "
            "piles, and examine those; then into three, two and one.",
            "Når alle bunkene er undersøkt, legger du ut kortene som er igjen, ublandet og skjult, rad for rad i fire "
            "bunker, og undersøker dem på samme måte. Gjenta med tre bunker, så to og til slutt én.",
        )
        return sentences(again, TURNED_OVER if self.turned else FROM_THE_FACE)

    def width(self, position: Position) -> int:
        return len(self.piles) - position.counters[self.redeals]

    def options(self, state: State) -> Iterable[int]:
        return () if self.piles.count(state) else super().options(state)

    def gather(self, draft: Draft) -> Pile:
        return super().gather(draft)[:: 1 if self.turned else -1]

    def lay_out(self, draft: Draft) -> None:
        for dealt in range(len(draft.piles[STOCK])):
            draft.deal(self.piles[dealt % self.width(draft)], face_up=False)


class Sift(Command, declared=True):
    mechanic = "discarding"
    word = "deal"
    # Turning the piles is all that the player does.
    goes_unasked = False

    def __init__(self, rounds: DealFewer, kept: Piles, discards: Piles, suit: Choose, sifts_last: bool) -> None:
        self.rounds, self.kept, self.discards, self.suit, self.sifts_last = rounds, kept, discards, suit, sifts_last
        self.reach = Reach(takes=[rounds.piles], lays=[kept, discards], apart=[rounds.piles])

    def text(self) -> Text:
        sifting = Text(
            "Turn over each pile in turn, from the left. Discard down to its first matador, or the whole pile if it "
            "has none, and lay the rest face up on the cards kept.",
            "Snu bunkene etter tur, fra venstre. Kast kortene ned til første matador, eller hele bunken om den ikke "
            "har noen, og legg resten åpent på kortene som er igjen.",
        )
        last = Text(
            "Nothing is discarded from the last, single pile.", "Når det bare er én bunke igjen, kastes ingenting."
        )
        return sentences(sifting, NOTHING if self.sifts_last else last)

    def options(self, state: State) -> Iterable[int]:
        """The option is the leftmost pile that is left."""
        return [index for index in self.rounds.piles if state.piles[index]][:1]

    def pile_for(self, option: int) -> int:
        return option

    def label(self, state: State, option: int) -> Text:
        return Text("Turn the next pile", "Snu neste bunke")

    def above_matador(self, position: Position, index: int) -> int:
        pile, suit = position.piles[index], self.suit.answer(position)
        if not self.sifts_last and self.rounds.width(position) == 1:
            return 0
        matadors = (at for at, card in enumerate(pile) if SUIT[card] == suit and RANK[card] in MATADOR_RANKS)
        return next(matadors, len(pile))

    def report(self, state: State, option: int) -> Text:
        gone = self.above_matador(state, option)
        return say(
            "The pile was turned: {gone} discarded, {kept} kept.",
            "Bunken ble snudd: {gone} kastet, {kept} beholdt.",
            gone=cards(gone),
            kept=cards(len(state.piles[option]) - gone),
        )

    def perform(self, draft: Draft, option: int) -> None:
        gone = self.above_matador(draft, option)
        pile = draft.gather([option]).translate(FACE_UP)
        draft.piles[self.discards.start] += pile[:gone]
        draft.piles[self.kept.start] += pile[gone:][::-1]

    def gestures(self, state: State, option: int) -> Iterable[Gesture]:
        return [Gesture(option, self.discards.start), Gesture(option, self.kept.start)]


class OnlyMatadors(Goal, declared=True):
    def __init__(self, piles: Piles, kept: Piles) -> None:
        self.piles, self.kept = piles, kept
        self.reach = Reach(counts=[piles, kept])

    def aim(self) -> Text:
        return Text("the five matadors alone are left", "bare de fem matadorene er igjen")

    def distance(self, state: State) -> int:
        unsifted = self.piles.count(state)
        return unsifted + self.kept.count(state) - len(MATADOR_RANKS) + bool(unsifted)


def define(table: Table) -> None:
    piles = table.piles(PILES, row(5))
    kept = table.piles(KEPT, at(0, 1.4), rightward(6.5))
    discards = table.piles(DISCARDS, at(5.5, 0))
    table.label(kept, "Kept", "Igjen")
    table.label(discards, "Discards", "Kastet")
    suit = choose_suit(
        Text(
            "Choose a suit. Its ace, king, queen, jack and 10 are the five matadors.",
            "Velg en farge. Ess, konge, dame, knekt og 10 i den fargen er de fem matadorene.",
        )
    )
    rounds = DealFewer(piles, kept, turned=table.reads("packet-turned"))

    table.rule("1.1", Deal(piles, [11, 11, 10, 10, 10], "down"))
    table.rule("1.2-3", suit)
    sifting = Sift(rounds, kept, discards, suit, table.reads("sift-last-pile"))
    table.rule("2", sifting, when=suit.made, guards=[piles, kept, discards])
    table.rule(
        "3.1-2",
        rounds,
        supplied={
            Text("unshuffled", "ublandet"): "",
            Text("row by row", "rad for rad"): "1.1",
            TURNED_OVER if rounds.turned else FROM_THE_FACE: "2.2 3.1",
        },
    )
    table.rule("3.3", OnlyMatadors(piles, kept))
