"""Idioten, pp. 5–6."""

from kabaler.vocabulary import *

CHOICES = (
    Choice(
        Reading("four-suits-block", "reading", "3.1-2", "A deal of four suits loses", "Fire ulike farger gir tap"),
        Reading("deal-on", "reading", "1.6 3.2", "Deal on past four suits", "Legg videre etter fire ulike farger"),
    ),
    Choice(common("fill-at-will", "reading", "2.1-3"), common("fill-at-once", "reading", "2.1")),
)

BEATEN_BY = relation(
    lambda card, other: SUIT[card] == SUIT[other] and (RANK[other] - ACE - 1) % 13 < (RANK[card] - ACE - 1) % 13
)
LOWER = Text(
    "When two top cards are of the same suit, discard the lower. The ace is highest.",
    "Når to av de øverste kortene har samme farge, kaster du det laveste. Esset er høyest.",
)
MOVE_UP = Text(
    "The top card of any pile may move into a space.", "Det øverste kortet i en bunke kan flyttes til en tom plass."
)
ACES_LEFT = come_out("every card but the four aces has been discarded", "alle kort unntatt de fire essene er kastet")


def beaten(piles: Piles, state: State) -> CardSet:
    lower = NO_CARD
    for pile in state.piles[piles.start : piles.stop]:
        if pile:
            lower |= BEATEN_BY[pile[-1]]
    return lower


class DiscardLower(DiscardUnwanted, declared=True):
    def gist(self) -> Text:
        return Text(
            "Discard a card when a higher one of its suit shows.",
            "Kast et kort når et høyere i samme farge ligger åpent.",
        )

    def objection(self, state: State, attempt: Attempt) -> Text | None:
        if attempt.target not in self.targets or not self.takes_from(attempt.source):
            return None
        return Text("No higher card of its suit shows.", "Det ligger ikke noe høyere kort i samme farge åpent.")


class FourSuitsBlock(Rule, declared=True):
    """Four suits that are merely uncovered do no harm, so the tops are judged only when the stock has shrunk."""

    def __init__(self, piles: Piles) -> None:
        self.piles = piles
        self.reach = Reach(sees=[piles], counts=[STOCK])

    def attach(self, table: Setting) -> None:
        self.stock_size, self.is_blocked = table.counter(len(table.pack)), table.counter()

    def text(self) -> Text:
        return Text(
            "If the four cards of any deal, the first included, are of four different suits, the patience is lost.",
            "Kabalen er tapt hvis de fire kortene i et utlegg, også det første, har hver sin farge.",
        )

    def settle(self, draft: Draft) -> None:
        if draft.counters[self.stock_size] != len(draft.piles[STOCK]):
            draft.counters[self.stock_size] = len(draft.piles[STOCK])
            suits = {SUIT[card] for index in self.piles for card in draft.piles[index][-1:]}
            draft.counters[self.is_blocked] = int(len(suits) == 4)

    def outcome(self, state: State) -> Ending | None:
        if not state.counters[self.is_blocked]:
            return None
        return Ending(
            "lost",
            Text(
                "The patience is lost: the four cards dealt are of four suits.",
                "Kabalen er tapt: De fire nye kortene har hver sin farge.",
            ),
        )


def spaces_filled(piles: Piles) -> Condition:
    def holds(position: Position) -> bool:
        sizes = [len(position.piles[index]) for index in piles]
        return min(sizes) > 0 or max(sizes) < 2

    return Condition(holds, Text("when no space can be filled", "når ingen tom plass kan fylles"), Reach(reads=[piles]))


def define(table: Table) -> None:
    table.stock(at(0, 0))
    piles = table.piles(PILES, row(4, x=1.4), downward(3.5))
    discards = table.piles(DISCARDS, at(5.8, 0))
    table.label(discards, "Discards", "Kastet")

    table.rule("1.1", Deal(piles, 1))
    table.rule("1.2-5", DiscardLower(discards, [piles], lambda state: beaten(piles, state)), words=LOWER)
    table.rule("2.1", Spaces(piles, [piles]), words=MOVE_UP)
    table.rule(Editorial("2.3"), NoBuilding(piles))
    ready = spaces_filled(piles) if table.reads("fill-at-once") else None
    table.rule("1.6 2.1 3.1", DealRow(piles), ready, supplied={Text("spaces included", "også på tomme plasser"): "1.6"})
    if table.reads("four-suits-block"):
        table.rule("3.2", FourSuitsBlock(piles), supplied={Text("the first included", "også det første"): "3.2"})
    table.rule("3.3", AllOn(discards, total=48), words=ACES_LEFT)
