"""Rødt og sort, pp. 47–49."""

from collections.abc import Sequence

from kabaler.vocabulary import *

CHOICES = (
    Choice(
        Reading("aces-in-suit", "editorial", "2.2", "Aces are built in suit", "Essene bygges i farge"),
        Reading("aces-in-colours", "editorial", "2.2", "Aces are built red and black", "Essene bygges rødt og svart"),
    ),
    Choice(
        Reading("last-card-up", "reading", "1.4", "Each row ends face up", "Hver rad ender med et åpent kort"),
        Reading("second-row-reversed", "as-printed", "1.2", "The second row is reversed", "Andre rad er omvendt"),
    ),
    Choice(
        Reading("row-of-seven", "reading", "1.3-4", "There is a row of seven", "Det legges en rad på sju"),
        Reading("no-row-of-seven", "as-printed", "1.3", "There is no row of seven", "Raden på sju mangler"),
    ),
    Choice(
        Reading("spaces-from-columns", "reading", "4.1", "Spaces take column cards", "Tom rekke fylles fra rekkene"),
        common("spaces-from-waste", "editorial", "4.1 5.1"),
    ),
)
ONLY_OPEN = Text(
    "Only open columns are built on: those with no face-down card, at first only the ninth. The others are closed.",
    "Du kan bare bygge på åpne rekker, det vil si rekker uten skjulte kort. Til å begynne med er bare den niende åpen. "
    "De andre er lukkede.",
)
TO_THE_KING = Text("to the king", "til og med konge")


class Triangle(Rule, declared=True):
    """Lays the columns out, and turns their cards. A column dealt with no open card waits until one is taken."""

    mechanic = "hidden-cards"

    def __init__(self, columns: Piles, with_seven: bool, reversed_row: bool) -> None:
        self.columns, self.reversed_row = columns, reversed_row
        self.rows = [[False] * (n - 1) + [True] for n in range(9, 0, -1) if with_seven or n != 7]
        if reversed_row:
            self.rows[1] = [True] * 7 + [False]
        dealt = {index: [cards[n] for cards in self.rows if n < len(cards)] for n, index in enumerate(columns)}
        self.blind = {index: len(cards) for index, cards in dealt.items() if not cards[-1]}
        self.reach = Reach(takes=[columns], lays=[columns], apart=[columns])

    def text(self) -> Text:
        exception = Text(
            "In the row of 8 it is the other way round: seven face up and the last face down.",
            "I raden på 8 er det omvendt: sju åpne og det siste skjult.",
        )
        return say(
            "Deal overlapping rows of {sizes} cards from the left, face down but for the last of each row. "
            "That makes nine columns. {rest}",
            "Legg rader på {sizes} kort halvt over hverandre fra venstre, skjult, men med det siste "
            "i hver rad åpent. Det blir ni rekker. {rest}",
            sizes=listing(len(cards) for cards in self.rows),
            rest=sentences(
                exception if self.reversed_row else NOTHING,
                Text("A card is turned when the one on it is taken.", "Et kort vendes når kortet over det tas bort."),
            ),
        )

    def set_up(self, draft: Draft) -> None:
        for cards in self.rows:
            for index, face_up in zip(self.columns, cards, strict=False):
                draft.deal(index, face_up)

    def settle(self, draft: Draft) -> None:
        for index in self.columns:
            pile = draft.piles[index]
            if pile and pile[-1] >= DOWN and self.blind.get(index) != len(pile):
                draft.deal(index, source=index)


class Replacing(Lay):
    """A card from a closed column is replaced from the last closed column. A column's first card is turned last."""

    def attach(self, table: Setting) -> None:
        super().attach(table)
        self.reach = self.reach._replace(apart=[self.targets])

    def apply(self, draft: Draft, move: Move) -> None:
        closed = [index for index in self.targets if (pile := draft.piles[index]) and pile[0] >= DOWN]
        super().apply(draft, move)
        if move.source in closed[:-1]:
            draft.deal(move.source, source=closed[-1])

    def advances(self, state: State, move: Move) -> bool:
        return move.source not in self.targets or state.piles[move.source][0] >= DOWN


class BuildOnOpen(Replacing, Build, declared=True):
    def wants(self, state: State) -> Sequence[CardSet]:
        piles = state.piles[self.targets.start : self.targets.stop]
        return [self.followers[pile[-1]] if pile and pile[0] < DOWN else NO_CARD for pile in piles]


class FillSpace(Replacing, Spaces, declared=True):
    pass


class Replacement(Rule):
    """States what `Replacing` does."""

    mechanic = "refill"

    def __init__(self, columns: Piles) -> None:
        self.columns = columns

    def text(self) -> Text:
        return Text(
            "A card moved from a closed column to another column is replaced by the top card of the closed column "
            "furthest to the right, unless it came from there. A card put up on a foundation is not replaced.",
            "Et kort som flyttes fra en lukket rekke til en annen rekke, erstattes med toppkortet i den lukkede "
            "rekken lengst til høyre, om det ikke kom derfra. Et kort som legges på en grunnbunke, erstattes ikke.",
        )

    def show(self, state: State, seat: int, view: View) -> None:
        piles = state.piles[self.columns.start : self.columns.stop]
        opened = [n for n, pile in enumerate(piles, 1) if not pile or pile[0] < DOWN]
        if 0 < len(opened) < len(piles):
            view["facts"].append(fact(Text("Open columns", "Åpne rekker"), listing(opened)))


def define(table: Table) -> None:
    table.stock(at(0, 0))
    waste = table.piles(WASTE, at(1, 0))
    foundations = table.piles(FOUNDATIONS, row(8, x=2.3))
    columns = table.piles(COLUMNS, row(9, x=0.65, y=1.15), downward(4.5))
    upward = table.pick({"aces-in-suit": UP_IN_SUIT, "aces-in-colours": UP_ALTERNATING})
    fillers = table.pick({"spaces-from-columns": [columns], "spaces-from-waste": [columns, waste]})

    table.rule("1.1-4 2.3", Triangle(columns, table.reads("row-of-seven"), table.reads("second-row-reversed")))
    table.rule(
        "2.1-3 5.1",
        Found(foundations, [columns, waste], order=upward),
        supplied={SUITING: "", TO_THE_KING: "5.2", waste: "5.1"},
    )
    table.rule(
        "3.1 3.3-4 5.1",
        BuildOnOpen(columns, DOWN_ALTERNATING, [columns, waste]),
        also=ONLY_OPEN,
        supplied={waste: "5.1", ONLY_OPEN: "3.1-3 5.1"},
    )
    table.rule(Editorial("2.3 3.2 3.5"), Replacement(columns))
    table.rule(
        "4.1", FillSpace(columns, fillers), supplied={LEFT_OPEN: "4.1", **({waste: "5.1"} if waste in fillers else {})}
    )
    table.rule("4.2", OneAtATime(columns))
    table.rule("5.1-2", TurnStock(waste, passes=3), supplied={UNSHUFFLED: "kloverbladet-3"})
    table.rule("5.2", AllOn(foundations))
