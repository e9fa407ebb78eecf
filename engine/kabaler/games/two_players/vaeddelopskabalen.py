"""Væddeløpskabalen, pp. 68–70."""

from typing import NamedTuple

from kabaler.rules.seats.duel import PASSING, THEIR_PILE, TURNED, TURNING_OVER, Discard, Draw, Stalemate, duellist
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
    fits,
    owned,
    seat_players,
)
from kabaler.vocabulary import *

opponent = duellist
CHOICES = (
    Choice(
        Reading("own-helpers", "reading", "3.2-3", "Build on your own helpers only", "Bygg bare på egne hjelpekort"),
        Reading("all-helpers", "reading", "2.4", "Build on either player’s helpers", "Bygg på begges hjelpekort"),
    ),
    Choice(
        Reading("spaces-from-reserve", "editorial", "4.2", "The reserve fills spaces", "Reserven fyller tomme plasser"),
        Reading("spaces-at-will", "editorial", "4.2", "Fill spaces as you like", "Fyll tomme plasser som du vil"),
    ),
    runs("2.4", allowed=False),
    corner("3.3", turned=False),
    Choice(
        Reading("helpers-may-stay", "reading", "4.3", "The winner may leave helpers", "Vinneren kan ha hjelpekort"),
        Reading("helpers-must-go", "reading", "4.3", "The helpers must go too", "Hjelpekortene må også bort"),
    ),
    Choice(
        Reading("load-any-card", "reading", "3.2", "Load with any free card", "Alle frie kort kan gis bort"),
        Reading("keep-helpers", "reading", "3.2 4.2", "Helpers are not given away", "Hjelpekort gis ikke bort"),
    ),
)
ONE_RANK = Text("one rank above or below the top card", "én verdi over eller under toppkortet")
OWN_RESERVE = Kind("reserve", "r", Text("reserve", "reservepakke"), Text("your reserve", "reservepakken din"))
OWN_HELPERS = Kind("tableau", "h", Text("helper", "hjelpekort"), Text("your helpers", "hjelpekortene dine"))


class Side(NamedTuple):
    stock: Piles
    hand: Piles
    pile: Piles
    reserve: Piles
    helpers: Piles


class LayOut(Rule):
    def __init__(self, side: Side, aces: Piles, turns: Turns) -> None:
        self.side, self.aces, self.turns = side, aces, turns

    def attach(self, table: Setting) -> None:
        self.done = table.counter()

    def text(self) -> Text:
        return Text(
            "When your first turn comes, count 13 cards face up into your reserve and lay out four helpers in a "
            "vertical line. An ace goes to the ace piles instead of becoming a helper.",
            "Første gang det er din tur, teller du opp 13 åpne kort til reservepakken og legger ut fire hjelpekort i "
            "en loddrett rekke. Et ess legges på essbunkene i stedet for å bli hjelpekort.",
        )

    def settle(self, draft: Draft) -> None:
        if draft.counters[self.done] or self.turns.whose(draft) != self.seat:
            return
        draft.counters[self.done], stock = 1, self.side.stock.start
        for _ in range(13):
            draft.deal(self.side.reserve.start, source=stock)
        for helper in self.side.helpers:
            while RANK[draft.piles[stock][-1]] == ACE:
                draft.deal(draft.piles.index(b"", self.aces.start), source=stock)
            draft.deal(helper, source=stock)


class Join(Build):
    """From one helper to another. Part of a run could only go on the twin of the card it lies on, to no purpose."""

    def __init__(self, helpers: Piles, whole_runs: bool) -> None:
        super().__init__(helpers, DOWN_IN_SUIT, [helpers])
        self.whole_runs = whole_runs

    def text(self) -> Text:
        return say(
            "{what} may move onto another of your helpers where it fits.",
            "{what} kan flyttes til et annet av hjelpekortene dine der det passer.",
            what=Text("a helper, with all that is built on it,", "et hjelpekort, med alt som er bygd på det,")
            if self.whole_runs
            else Text("a helper with nothing built on it", "et hjelpekort som det ikke er bygd på,"),
        )

    def moves(self, state: State) -> list[Move]:
        wants = list(enumerate(self.wants(state), self.targets.start))
        return [
            Move(self, source, target, len(pile))
            for source in self.targets
            if (pile := state.piles[source]) and (self.whole_runs or len(pile) == 1)
            for target, want in wants
            if want & BIT[pile[0]]
        ]

    def relevance(self, state: State, attempt: Attempt) -> Relevance:
        return Relevance.NOT_LIFTED.when(attempt.source in self.targets and attempt.target in self.targets)

    def objection(self, state: State, attempt: Attempt) -> Text | None:
        if len(state.piles[attempt.source]) > 1 and not (
            self.whole_runs and attempt.depth == len(state.piles[attempt.source])
        ):
            return (
                Text(
                    "Those cards have been built together, and cannot be parted.",
                    "De kortene er bygd sammen og kan ikke skilles.",
                )
                if self.whole_runs
                else Text(
                    "A helper that has been built on stays where it is.",
                    "Et hjelpekort som det er bygd på, blir liggende.",
                )
            )
        return None


class DiscardOrGoOn(Discard):
    def __init__(self, side: Side, turns: Turns, order: Order) -> None:
        super().__init__(side.pile, side.hand, turns)
        self.followers, self.reserve = order.followers, side.reserve

    def text(self) -> Text:
        exception = Text(
            "But if it fits only there, one rank above or below the top card, you go on. "
            "Nothing is laid on your own reserve.",
            "Men passer det bare der, én verdi over eller under toppkortet, fortsetter du. Ingenting legges på din "
            "egen reservepakke.",
        )
        return sentences(super().text(), exception)

    def ends_turn(self, state: State) -> bool:
        pile, card = state.piles[self.targets.start], state.piles[self.hand]
        builds = [rule for rule in self.others if not isinstance(rule, Spaces)]
        return not (pile and self.followers[pile[-1]] & BIT[card[0]]) or fits(state, card, builds)

    def relevance(self, state: State, attempt: Attempt) -> Relevance:
        if attempt.target in self.reserve and attempt.source in (self.hand, self.targets.start):
            return Relevance.TARGET_CLOSED
        return super().relevance(state, attempt)


def lay_side(table: Table, seat: int) -> Side:
    """A sits below and has the helpers on the right; B's side is the same, seen from across the table."""
    y, label = ((5.4, 6.48), (0, -0.18))[seat]
    xs = [6.6 - x if seat else x for x in (1.2, 2.2, 3.5, 5.4)]
    for x, en, nb in zip(xs, ("Stock", "Hand", "Pile", "Reserve"), ("Stokk", "Hånd", "Bunke", "Reserve"), strict=True):
        table.caption(x + 0.45, label, en, nb)
    table.caption(6.6 if seat else 0.5, y + 0.45, LETTERS[seat])
    table.caption(*((5.7, 5.24), (0.65, 1.06))[seat], f"{LETTERS[seat]}’s helpers", f"{LETTERS[seat]}s hjelpekort")
    kinds = (OWN_STOCK, TURNED, OWN_PILE, OWN_RESERVE)
    stock, hand, pile, reserve = (owned(table, kind, seat, at(x, y)) for kind, x in zip(kinds, xs, strict=True))
    helpers = owned(table, OWN_HELPERS, seat, column(4, 0 if seat else 5.1, 1.2), rightward(2.5))
    return Side(stock, hand, pile, reserve, helpers)


def define(table: Table) -> None:
    seat_players(table)
    sides = [lay_side(table, seat) for seat in BOTH]
    aces = table.piles(ACE_PILES, grid(2, 4, 2.8, 1.2))
    stocks = [side.stock for side in sides]
    turns, stalemate = Turns(Text("The players take turns.", "Spillerne spiller etter tur.")), Stalemate(aces)
    loading = EITHER_WAY_ANY_SUIT.round_the_corner(table.reads("round-the-corner"))
    cut = Text(
        "Both show their top cards, and the higher begins; the ace is lowest.",
        "Begge viser sitt øverste kort, og den som har det høyeste, begynner; esset er lavest.",
    )
    must = Text(
        "A free card that fits an ace pile or your own helpers must be laid there before you lay a card anywhere else "
        "or turn a new one. Moving one helper onto another is up to you.",
        "Et fritt kort som passer på en essbunke eller dine egne hjelpekort, må legges dit før du legger et kort andre "
        "steder eller vender et nytt. Om du vil flytte et hjelpekort til et annet, velger du selv.",
    )

    table.rule("1.1-2", PackEach(stocks))
    table.rule("1.3", Cut(stocks, turns, cut, highest=True), also=TIED, supplied={TIED: ""})
    table.rule("3.1 4.1", turns)
    for seat, own in enumerate(sides):
        other = sides[1 - seat]
        loose = [own.reserve, own.pile, own.hand]
        free = [*loose, own.helpers]
        discard = DiscardOrGoOn(own, turns, loading)
        table.rule("2.1-3 3.1", LayOut(own, aces, turns).by(seat), part="layout")
        draw = Draw(own.stock, discard, stalemate).by(seat)
        later: list[Action] = [table.rule("2.5", draw, supplied={TURNING_OVER: "kampen-4.4", PASSING: ""})]
        first = [
            table.rule("2.3 4.2", Found(aces, free).by(seat)),
            table.rule("2.4 4.2", Build(own.helpers, DOWN_IN_SUIT, loose).by(seat)),
        ]
        table.rule(Editorial("2.4"), Join(own.helpers, table.reads("runs")).by(seat))
        if table.reads("spaces-from-reserve"):
            table.rule(Editorial("4.2"), Refill(own.helpers, [own.reserve]).by(seat))
            gone = emptied([own.reserve], "when your reserve is gone", "når reservepakken din er brukt opp")
            later.append(table.rule(Editorial("4.2"), Spaces(own.helpers, loose[1:]).by(seat), gone))
        else:
            later.append(table.rule(Editorial("4.2"), Spaces(own.helpers, loose).by(seat)))
        if table.reads("all-helpers"):
            theirs = other.helpers.part(0, 4, Text("your opponent’s helpers", "motspillerens hjelpekort"))
            later.append(table.rule("2.4", Build(theirs, DOWN_IN_SUIT, loose).by(seat)))
        their_reserve = other.reserve.part(0, 1, Text("your opponent’s reserve", "motspillerens reservepakke"))
        loads = table.pick({"load-any-card": free, "keep-helpers": loose})
        for target in (their_reserve, other.pile.part(0, 1, THEIR_PILE)):
            later.append(
                table.rule("3.2-3 4.1", Build(target, loading, loads, "loading").by(seat), supplied={CORNER: ""})
            )
        later.append(table.rule("2.5 3.4-5", discard.by(seat), supplied={ONE_RANK: "3.3"}))
        table.rule("3.3", Before(first, must, later).by(seat))
    everything = table.reads("helpers-must-go")
    helpers = Text("the helpers may stay", "hjelpekortene kan bli liggende")
    if everything:
        helpers = Text("the helpers must go too", "hjelpekortene må også bort")
    win = say(
        "The first to be rid of stock, hand, pile and reserve wins; {helpers}.",
        "Den som først er kvitt stokk, hånd, bunke og reservepakke, vinner; {helpers}.",
        helpers=helpers,
    )
    table.rule("4.3", CardsLeft([side if everything else side[:4] for side in sides], win), supplied={helpers: ""})
    table.rule(Editorial(), stalemate)
