"""Kampen, pp. 71–72."""

from kabaler.rules.seats.duel import PASSING, THEIR_PILE, TURNED, Discard, Draw, Stalemate, duellist
from kabaler.rules.seats.turns import (
    BOTH,
    LETTERS,
    OWN_PILE,
    OWN_STOCK,
    TIED,
    CardsLeft,
    Cut,
    PackEach,
    Turns,
    owned,
    seat_players,
)
from kabaler.statement import Wording
from kabaler.vocabulary import *

opponent = duellist
CHOICES = (
    Choice(
        Reading("pile-top-free", "editorial", "4.1", "Your pile’s top card is free", "Toppkortet i bunken er fritt"),
        Reading("turned-card-only", "reading", "2", "Only the turned card is played", "Bare det vendte kortet spilles"),
    ),
    corner("3.3", turned=True),
    Choice(
        Reading("ace-low", "editorial", "1.3", "The ace is lowest at the cut", "Esset er lavest når det trekkes"),
        Reading("ace-high", "reading", "1.3", "The ace is highest at the cut", "Esset er høyest når det trekkes"),
    ),
    turned_card("2.2-3"),
)
BASE_CARDS = Text(
    "A card of the starter card’s rank must be put up as soon as it comes.",
    "Et kort av samme verdi som utleggerkortet må legges opp så snart det kommer.",
)
GOES_BACK = Text("The other goes back on its stock.", "Det andre legges tilbake.")


class OpeningCard(Rule):
    mechanic = "chance-base"

    def __init__(self, stocks: list[Piles], foundations: Piles, turns: Turns) -> None:
        self.stocks, self.foundations, self.turns = stocks, foundations, turns

    def text(self) -> Text:
        return Text(
            "The higher card is the starter card and begins the first foundation.",
            "Det høyeste kortet er utleggerkortet og blir grunnkort i den første grunnbunken.",
        )

    def set_up(self, draft: Draft) -> None:
        draft.deal(self.foundations.start, source=self.stocks[self.turns.whose(draft)].start)


class FitIsNotDiscarded(Rule):
    mechanic = "compulsion"

    def text(self) -> Text:
        return Text(
            "A turned card that fits a foundation may not go on your own pile.",
            "Et vendt kort som passer på en grunnbunke, kan ikke legges i din egen bunke.",
        )

    def restrict(self, state: State, moves: list[Move]) -> list[Move]:
        fitting = {move.source for move in moves if isinstance(move.rule, Found)}
        return [move for move in moves if not (isinstance(move.rule, Discard) and move.source in fitting)]


def define(table: Table) -> None:
    seat_players(table)
    rows = (3.5, 0)
    stocks = [owned(table, OWN_STOCK, seat, at(0.5, rows[seat])) for seat in BOTH]
    hands = [owned(table, TURNED, seat, at(1.5, rows[seat])) for seat in BOTH]
    piles = [owned(table, OWN_PILE, seat, at(3, rows[seat])) for seat in BOTH]
    foundations = table.piles(FOUNDATIONS, grid(4, 2, y=1.25))
    for seat, y in zip(BOTH, (4.58, -0.18), strict=True):
        table.caption(-0.1, rows[seat] + 0.45, LETTERS[seat])
        for x, en, nb in ((0.95, "Stock", "Stokk"), (1.95, "Hand", "Hånd"), (3.45, "Pile", "Bunke")):
            table.caption(x, y, en, nb)
    turns = Turns(Text("The players take turns.", "Spillerne spiller etter tur."))
    stalemate = Stalemate(foundations)
    ace = table.pick({"ace-low": ACE, "ace-high": KING + 1})
    end = Text("lowest", "lavest") if ace == ACE else Text("highest", "høyest")
    worth = phrase("the ace is {end}", "esset er {end}", end=end)
    cut = say(
        "Both turn their top cards, and the higher begins; {worth}. {tied}",
        "Begge vender sitt øverste kort, og den som har det høyeste, begynner; {worth}. {tied}",
        worth=worth,
        tied=TIED,
    )
    loading = EITHER_WAY_IN_SUIT.round_the_corner(table.reads("round-the-corner"))

    table.rule("1.1-2", PackEach(stocks))
    table.rule("1.3", Cut(stocks, turns, cut, highest=True, ace=ace), supplied={worth: "skynd-dig-1.2", TIED: ""})
    table.rule("1.4", OpeningCard(stocks, foundations, turns), also=GOES_BACK, supplied={GOES_BACK: ""})
    table.rule("3.1 4.1-2", turns)
    founding = []
    for seat in BOTH:
        free = [hands[seat], piles[seat]] if table.reads("pile-top-free") else [hands[seat]]
        unsaid: dict[Wording | Piles, str] = dict.fromkeys(free[1:], "4.1 vaeddelopskabalen-4.2")
        discard = Discard(piles[seat], hands[seat], turns)
        table.rule("2.1-2 4.4", Draw(stocks[seat], discard, stalemate).by(seat), supplied={PASSING: ""})
        founding.append(Found(foundations, free, base=STARTER).by(seat))
        table.rule("1.4-5 2.1-2", founding[seat], supplied={CORNER: "1.4", **unsaid})
        load = Build(piles[1 - seat].part(0, 1, THEIR_PILE), loading, free, "loading")
        table.rule("3.2-3 4.1", load.by(seat), supplied={CORNER: "hemmeligheten-3.2", **unsaid})
        table.rule("2.3", discard.by(seat))
    if table.reads("turned-must-go"):
        table.rule("2.2-3", FitIsNotDiscarded())
    table.rule("1.5", Before(founding, BASE_CARDS, beginning=[foundations]))
    win = Text(
        "The first to be rid of stock, hand and pile wins.", "Den som først er kvitt stokk, hånd og bunke, vinner."
    )
    table.rule("4.2-3", CardsLeft([(stocks[seat], hands[seat], piles[seat]) for seat in BOTH], win))
    table.rule(Editorial(), stalemate)
