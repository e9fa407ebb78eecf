"""Skynd dig, p. 68."""

from collections.abc import Sequence

from kabaler.cards import FACE_UP
from kabaler.rules.seats.turns import (
    ANYONE,
    BOTH,
    LETTERS,
    OWN_PILE,
    OWN_STOCK,
    TIED,
    CardsLeft,
    Cut,
    PackEach,
    RaceStock,
    Turns,
    fits,
    owned,
    seat_players,
    victory,
)
from kabaler.view import MoveView, faces, piles_of
from kabaler.vocabulary import *

CHOICES = (
    Choice(
        Reading("race", "reading", "2.1 3.1", "Both play at once", "Begge spiller samtidig"),
        Reading("by-turns", "reading", "1.2 2.1", "A card each, by turns", "Ett kort hver, etter tur"),
    ),
    Choice(
        Reading("two-piles", "reading", "1.2", "Two piles in the middle", "To bunker i midten"),
        Reading("one-pile", "reading", "2.2", "One pile in the middle", "Én bunke i midten"),
    ),
    Choice(*corner("2.3", turned=True).readings, default="no-corner"),
    Choice(
        Reading("many-passes", "editorial", "3.2", "Go through the cards again", "Gå gjennom kortene på nytt"),
        Reading("one-pass", "reading", "2.1 3.2", "Go through the cards once", "Gå gjennom kortene én gang"),
    ),
)
MIDDLE = Kind("foundation", "m", Text("middle pile", "midtbunke"), Text("the middle", "midten"))
ONTO_PILE = Text("onto your own pile", "til egen bunke")
ONCE = Text("There is only one pass.", "Du går gjennom stokken bare én gang.")
AGAIN = Text(
    "When the stock is out, turn the pile over without shuffling, as soon as it holds a card that fits.",
    "Når stokken er tom, snur du bunken uten å blande, så snart den har et kort som passer.",
)
STOPS = Text(
    "The game stops when a player is out of cards, or when no card can be played any more.",
    "Spillet stanser når en spiller er kvitt kortene, eller når ingen flere kort kan spilles.",
)
DRAW = Text("Equal numbers are a draw.", "Har begge like mange, er det uavgjort.")


class ByTurns(Turns):
    def card_done(self, draft: Draft, seat: int) -> None:
        self.give(draft, 1 - seat)


class Race(ByTurns):
    mechanic = "race"

    def card_done(self, draft: Draft, seat: int) -> None:
        self.give(draft, ANYONE)

    def show(self, state: State, seat: int, view: View) -> None:
        view["scene"]["race"] = True


class LayOut(Rule):
    def __init__(self, stocks: list[Piles], middle: Piles, turns: Turns) -> None:
        self.stocks, self.middle, self.turns = stocks, middle, turns

    def text(self) -> Text:
        if len(self.middle) > 1:
            return Text(
                "The two cards begin two piles in the middle.",
                "De to kortene legges i midten, som starten på hver sin bunke.",
            )
        return Text(
            "The two cards begin one pile in the middle, the lower on top.",
            "De to kortene legges i én bunke i midten, med det laveste øverst.",
        )

    def set_up(self, draft: Draft) -> None:
        first = self.turns.whose(draft)
        for seat in (1 - first, first):
            draft.deal(self.middle[seat % len(self.middle)], source=self.stocks[seat].start)


class Play(Build):
    def __init__(self, middle: Piles, order: Order, pile: Piles, turns: ByTurns) -> None:
        super().__init__(middle, order, [pile])
        self.turns = turns

    def text(self) -> Text:
        laying = say(
            "Lay the top card of your pile in the middle, building {order}.",
            "Legg det øverste kortet i bunken din i midten; det bygges {order}.",
            order=self.order.text(corner=False),
        )
        return sentences(laying, self.order.corner_note())

    def apply(self, draft: Draft, move: Move) -> None:
        super().apply(draft, move)
        self.turns.card_done(draft, self.seat)


class TurnOne(RaceStock):
    def __init__(self, stock: Piles, pile: Piles, play: Play, again: bool) -> None:
        turning = Text(
            "Turn your stock one card at a time onto your own pile.", "Vend ett og ett kort fra stokken til egen bunke."
        )
        passes = AGAIN if again else ONCE
        super().__init__(stock, pile, 1, [play] if again else [], sentences(turning, passes))
        self.play = play

    def perform(self, draft: Draft, option: int) -> None:
        super().perform(draft, option)
        if not option and not self.play.moves(draft.freeze()):
            self.play.turns.card_done(draft, self.seat)


class FewestCards(CardsLeft):
    def __init__(self, piles: Sequence[Sequence[Piles]], play: Play) -> None:
        fewer = Text("Whoever has fewer cards wins.", "Den som har færrest kort, vinner.")
        super().__init__(piles, sentences(STOPS, fewer, DRAW))
        self.play = play

    def outcome(self, state: State) -> Ending | None:
        held = b"".join(state.piles[group.start] for own in self.piles for group in own).translate(FACE_UP)
        return super().outcome(state) or (None if fits(state, held, [self.play]) else self.blocked(state))

    def blocked(self, state: State) -> Ending:
        left = self.left(state)
        stop = say(
            "No more cards can be played. A has {a} left and B {b}.",
            "Ingen flere kort kan spilles. A har {a} igjen og B {b}.",
            a=left[0],
            b=left[1],
        )
        if left[0] == left[1]:
            return Ending("drawn", sentences(stop, Text("It is a draw.", "Det er uavgjort.")))
        seat = left.index(min(left))
        return victory(seat, sentences(stop, say("{who} wins.", "{who} vinner.", who=LETTERS[seat])))


def define(table: Table) -> None:
    seat_players(table)
    rows = (2.5, 0)
    stocks = [owned(table, OWN_STOCK, seat, at(0.6, rows[seat])) for seat in BOTH]
    piles = [owned(table, OWN_PILE, seat, at(1.8, rows[seat])) for seat in BOTH]
    middle = table.piles(MIDDLE, row(2, 0.6, 1.25, dx=1.2) if table.reads("two-piles") else at(1.2, 1.25))
    for seat in BOTH:
        table.caption(0.1, rows[seat] + 0.45, LETTERS[seat])
        table.caption(3.2, rows[seat] + 0.45, "Pile", "Bunke")
    order = EITHER_WAY_ANY_SUIT.round_the_corner(table.reads("round-the-corner"))
    race = Text(
        "Whoever begins turns a card, and may lay it. After that both play at once, as fast as they can.",
        "Den som begynner, vender ett kort og kan legge det på. Deretter spiller begge samtidig, så fort de kan.",
    )
    alternately = Text(
        "The players take turns, and a turn is one card, laid in the middle or left on the pile.",
        "Spillerne spiller etter tur, og en tur er ett kort, som legges i midten eller blir liggende i bunken.",
    )
    turns = table.pick({"race": Race(race), "by-turns": ByTurns(alternately)})
    cut = Text(
        "Both lay out a card, and the lower begins; the ace counts one.",
        "Begge legger ut et kort, og den som har det laveste, begynner; esset teller som 1.",
    )
    plays = [Play(middle, order, pile, turns) for pile in piles]

    table.rule("1.1", PackEach(stocks))
    table.rule("1.2", Cut(stocks, turns, cut, highest=False), also=TIED, supplied={TIED: ""})
    table.rule("1.2 2.2", LayOut(stocks, middle, turns))
    table.rule("1.2 2.1 3.1", turns)
    for seat, play in enumerate(plays):
        turn = TurnOne(stocks[seat], piles[seat], play, table.reads("many-passes"))
        table.rule("2.1", turn.by(seat), supplied={ONTO_PILE: "", frozenset({ONCE, AGAIN}): "3.2"})
        table.rule("2.2-3", play.by(seat), supplied={CORNER: ""})
        if table.reads("by-turns"):
            must = Text("A card that fits must be laid.", "Et kort som passer, må legges.")
            table.rule("2.2", Before([play], must, [turn]).by(seat))
    table.rule("3.1-2", FewestCards(list(zip(stocks, piles, strict=True)), plays[0]), supplied={STOPS: "3.2", DRAW: ""})


def opponent(view: View) -> str:
    """Play whatever fits. Of two middle piles, cover the one that the other player's showing card could use."""
    piles = piles_of(view)
    theirs = faces(piles["wa" if view["seat"] else "wb"])

    def merit(move: MoveView) -> int:
        if "target" not in move:
            return 0
        return 1 + bool(theirs and (RANK[faces(piles[move["target"]])[-1]] - RANK[theirs[-1]]) % 13 in (1, 12))

    return max(view["moves"], key=merit)["move"]
