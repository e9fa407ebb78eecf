"""Sympatikabalen, pp. 70–71."""

from collections.abc import Iterable, Sequence

from kabaler.rule import NOWHERE
from kabaler.rules.seats.turns import BOTH, LETTERS, Turns, owned, pack_of, seat_players
from kabaler.vocabulary import *

CHOICES = (
    Choice(
        Reading("same-card", "reading", "2.2-3 3.2", "Suit and rank must match", "Farge og verdi må stemme"),
        Reading("same-rank", "reading", "2.3", "The rank alone must match", "Bare verdien må stemme"),
    ),
)
OWN_PILES = Kind("tableau", "p", Text("pile", "bunke"), Text("your piles", "bunkene dine"))


def covered(position: Position, piles: Piles) -> int:
    """The first pile whose top card lies face down."""
    return next((index for index in piles if position.piles[index][-1:] >= bytes([DOWN])), NOWHERE)


class LayOut(Rule):
    def __init__(self, sides: list[Piles], turns: Turns) -> None:
        self.sides, self.turns = sides, turns

    def text(self) -> Text:
        return Text(
            "Each of the two players, A and B, shuffles a pack and lays it face down in 13 piles of four. "
            "A turns up the top card of every pile.",
            "Hver av de to spillerne, A og B, blander en kortstokk og legger den skjult i 13 bunker på fire. "
            "A vender det øverste kortet i hver bunke.",
        )

    def set_up(self, draft: Draft) -> None:
        cards = draft.gather([STOCK])
        for seat, side in enumerate(self.sides):
            for number, card in enumerate(pack_of(seat, cards)[::-1]):
                draft.put(side[number // 4], card, face_up=False)
        while (index := covered(draft, self.sides[0])) != NOWHERE:
            draft.deal(index, source=index)
        self.turns.give(draft, 1)


class PairOff(Action):
    mechanic, gesture, is_final = "pairing", "pair", True

    def __init__(self, own: Piles, other: Piles, discards: Piles, suits_too: bool) -> None:
        self.own, self.other, self.discards, self.suits_too = own, other, discards.start, suits_too

    def text(self) -> Text:
        return say(
            "If one of the other player’s face-up cards has the same {what}, both cards are laid aside.",
            "Hvis et av den andres åpne kort har samme {what}, legges begge kortene til side.",
            what=Text("suit and rank", "farge og verdi") if self.suits_too else Text("rank", "verdi"),
        )

    def showing(self, state: State, piles: Piles) -> list[tuple[int, int]]:
        tops = [(index, pile[-1]) for index in piles if (pile := state.piles[index]) and pile[-1] < DOWN]
        return [(index, card & FACE if self.suits_too else RANK[card]) for index, card in tops]

    def moves(self, state: State) -> Sequence[Move]:
        theirs = self.showing(state, self.other)
        return [Move(self, a, b) for a, mine in self.showing(state, self.own) for b, card in theirs if card == mine]

    def apply(self, draft: Draft, move: Move) -> None:
        draft.move(move.source, self.discards)
        draft.move(move.target, self.discards)

    def relevance(self, state: State, attempt: Attempt) -> Relevance:
        return Relevance.NONE if attempt.word else Relevance.BOTH_ENDS

    def gist(self) -> Text:
        return Text(
            "Pair a card of yours with the other player’s like card.",
            "Finn et kort hos deg som passer til et hos den andre.",
        )

    def objection(self, state: State, attempt: Attempt) -> Text | None:
        ends = attempt.source, attempt.target
        if not (any(end in self.own for end in ends) and any(end in self.other for end in ends)):
            return Text("A pair is one of A’s cards and one of B’s.", "Et par er ett av As kort og ett av Bs.")
        one, other = (state.piles[end][-1:] for end in ends)
        if not other or other[0] >= DOWN:
            return Text("No card shows there.", "Der ligger det ikke noe åpent kort.")
        names = {"one": card_name(one[0]), "other": card_name(other[0])}
        return say("{one} does not match {other}.", "{one} passer ikke til {other}.", **names)


class CallOut(Command):
    mechanic, word = "hidden-cards", "deal"

    def __init__(self, own: Piles) -> None:
        self.own = own

    def text(self) -> Text:
        return Text(
            "In your turn, turn up the top card of your first pile that shows none, and call it out.",
            "Når det er din tur, vender du toppkortet i den første av bunkene dine som ikke har noe åpent kort, og "
            "sier høyt hva det er.",
        )

    def options(self, state: State) -> Iterable[int]:
        """The option is the pile, so that a click on it turns the card."""
        return [index] if (index := covered(state, self.own)) != NOWHERE else []

    def pile_for(self, option: int) -> int:
        return option

    def perform(self, draft: Draft, option: int) -> None:
        draft.deal(option, source=option)

    def label(self, state: State, option: int) -> Text:
        return Text("Turn a card", "Vend et kort")

    def report(self, state: State, option: int) -> Text:
        card = card_name(state.piles[option][-1] & ~DOWN)
        return say("{who} called {card}.", "{who} ropte opp {card}.", who=LETTERS[self.seat], card=card)


class UntilAllShow(Turns):
    def __init__(self, matches: list[PairOff]) -> None:
        super().__init__(
            Text(
                "B begins. A turn lasts until all that player’s piles show a card, and then passes to the other.",
                "B begynner. En tur varer til alle spillerens bunker viser et kort, og går så over til den andre.",
            )
        )
        self.matches = matches

    def settle(self, draft: Draft) -> None:
        match = self.matches[self.whose(draft)]
        if covered(draft, match.own) == NOWHERE and not match.moves(draft.freeze()):
            self.give(draft, 1 - match.seat)


class LayAgain(Redeal):
    pile = NOWHERE

    def text(self) -> Text:
        return Text(
            "When every pile shows a card and none match, each player shuffles what is left and lays it out again in "
            "piles of four, the last of which may be short. There are three deals in all.",
            "Når alle bunkene viser et kort og ingen passer, blander hver spiller kortene som er igjen, og legger dem "
            "ut på nytt i bunker på fire; den siste kan bli mindre. Kortene legges ut tre ganger i alt.",
        )

    def restrict(self, state: State, moves: list[Move]) -> list[Move]:
        return [move for move in moves if move.rule is not self] or moves


class Together(Rule):
    def __init__(self, discards: Piles) -> None:
        self.discards = discards

    def text(self) -> Text:
        return Text(
            "The players win together if all the cards are laid aside, and otherwise fail together.",
            "Spillerne vinner sammen hvis alle kortene blir lagt til side; ellers taper de sammen.",
        )

    def outcome(self, state: State) -> Ending | None:
        if self.discards.count(state) < 104:
            return None
        return Ending("won", Text("The patience has come out for you both.", "Kabalen har gått opp for begge."), BOTH)

    def blocked(self, state: State) -> Ending:
        return Ending(
            "lost",
            Text(
                "The patience is lost for you both: no cards match, and all three deals have been used.",
                "Kabalen er tapt for begge: Ingen kort passer, og alle de tre utleggene er brukt.",
            ),
        )

    def show(self, state: State, seat: int, view: View) -> None:
        view["facts"].append(fact(Text("Pairs left", "Par igjen"), 52 - self.discards.count(state) // 2))


def define(table: Table) -> None:
    seat_players(table)
    sides = [
        owned(table, OWN_PILES, seat, row(7, y=y) + row(6, y=y + 1)) for seat, y in zip(BOTH, (3.3, 0), strict=True)
    ]
    discards = table.piles(DISCARDS, at(3, 2.15))
    table.caption(6.45, 4.75, "A")
    table.caption(6.45, 1.45, "B")
    matches = [PairOff(sides[seat], sides[1 - seat], discards, table.reads("same-card")) for seat in BOTH]
    turns = UntilAllShow(matches)
    layout = LayOut(sides, turns)
    calls = [CallOut(side) for side in sides]
    first = Text("A match is laid aside before the next card is turned.", "Et par legges bort før neste kort vendes.")

    table.rule("1 2.1", layout)
    for seat in BOTH:
        table.rule("2.2 2.4 3.2", calls[seat].by(seat))
        table.rule("2.3 3.2", matches[seat].by(seat))
    table.rule("2.3", Before(matches, first))
    short = Text("the last of which may be short", "den siste kan bli mindre")
    again = LayAgain([*sides[0], *sides[1]], NOTHING, 3, layout, shuffles=True)
    table.rule("3.3 4", again, supplied={short: ""})
    table.rule("2.4 3.1-3", turns)
    table.rule("4.2", Together(discards), part="aim")


def opponent(view: View) -> str:
    return view["moves"][0]["move"]
