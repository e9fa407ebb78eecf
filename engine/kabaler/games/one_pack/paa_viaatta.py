"""Paa viaatta, pp. 8–9."""

from collections.abc import Iterable

from kabaler.vocabulary import *

CHOICES = (
    either("1.2-3", "must-play", "may-decline"),
    Choice(
        Reading("either-target", "reading", "1.2-3", "Choose between two piles", "Velg mellom to bunker"),
        Reading("neighbour-first", "reading", "1.2 2.5", "The neighbour comes first", "Naboen går foran"),
        default="neighbour-first",
    ),
    Choice(
        Reading("three-piles", "author", "3.1", "Up to three piles win", "Går opp med inntil tre bunker"),
        Reading("one-pile", "witness", "3.1", "Accordion’s single pile", "Én bunke, som i Accordion"),
    ),
)

MATCHES = relation(lambda card, other: SUIT[card] == SUIT[other] or RANK[card] == RANK[other])
# Nine to a line, in groups of three: the pile three to the left has the same place in the group before.
ROW = [Place(n % 9 + n % 9 // 3 * 0.35, 1.15 + n // 9 * 1.05, shown_empty=False) for n in range(52)]
EITHER = Text("If both fit, you choose.", "Passer begge, velger du selv.")
NEIGHBOUR = Text("If both fit, it goes on the neighbour.", "Passer begge, legges den på naboen.")


class Extend(DealRow, declared=True):
    def text(self) -> Text:
        return Text(
            "Lay the cards one at a time, face up, in a row from left to right. Each begins a pile.",
            "Legg kortene ett og ett, åpent, i en rad fra venstre mot høyre. Hvert kort regnes som en bunke.",
        )

    def label(self, state: State, option: int) -> Text:
        return Text("Lay a card", "Legg et kort")

    def set_up(self, draft: Draft) -> None:
        self.perform(draft, 0)

    def perform(self, draft: Draft, option: int) -> None:
        draft.deal(draft.piles.index(b"", self.piles.start))

    def gestures(self, state: State, option: int) -> Iterable[Gesture]:
        return [Gesture(STOCK, state.piles.index(b"", self.piles.start))]


class Fold(Action, declared=True):
    """The move names the top card, and the whole pile goes with it."""

    mechanic, is_final = "packing", True

    def __init__(self, piles: Piles, may_choose: bool) -> None:
        self.piles, self.may_choose = piles, may_choose
        self.reach = Reach(shifts=[piles], apart=[piles])

    def text(self) -> Text:
        folding = Text(
            "A whole pile goes on its left neighbour, or on the pile three to the left (with two between), if their "
            "top cards are of the same suit or rank.",
            "En hel bunke legges på naboen til venstre, eller på bunken tre plasser til venstre (med to imellom), "
            "når de øverste kortene har samme farge eller verdi.",
        )
        return sentences(folding, EITHER if self.may_choose else NEIGHBOUR)

    def moves(self, state: State) -> list[Move]:
        piles, first = state.piles, self.piles.start
        moves: list[Move] = []
        for source in range(first + 1, self.piles.stop):
            if not piles[source]:
                break
            matches = MATCHES[piles[source][-1]]
            for target in (source - 1, source - 3):
                if target >= first and matches & BIT[piles[target][-1]]:
                    moves.append(Move(self, source, target))
                    if not self.may_choose:
                        break
        return moves

    def apply(self, draft: Draft, move: Move) -> None:
        draft.move(move.source, move.target, len(draft.piles[move.source]))

    def relevance(self, state: State, attempt: Attempt) -> Relevance:
        return Relevance.BOTH_ENDS.when(attempt.target in self.piles)

    def gist(self) -> Text:
        return Text(
            "Lay a pile one or three places back, on the same suit or rank.",
            "Legg en bunke én eller tre plasser tilbake, på samme farge eller verdi.",
        )

    def objection(self, state: State, attempt: Attempt) -> Text | None:
        if attempt.source - attempt.target not in (1, 3) or attempt.source not in self.piles:
            return Text(
                "A pile goes only one or three places back.", "En bunke flyttes bare én eller tre plasser tilbake."
            )
        one, other = state.piles[attempt.source][-1], state.piles[attempt.target][-1]
        if MATCHES[one] & BIT[other]:
            return Text("Its neighbour fits too, and comes first.", "Naboen passer også, og går foran.")
        names = {"one": card_name(one), "other": card_name(other)}
        return say(
            "{one} and {other} share neither suit nor rank.",
            "{one} og {other} har verken samme farge eller verdi.",
            **names,
        )


def define(table: Table) -> None:
    table.stock(at(0, 0))
    piles = table.piles(PILES, ROW)
    table.caption(3.9, 0.45, "One row, running on from line to line", "Én rad, som fortsetter fra linje til linje")

    table.rule("1.1 3.1", Extend(piles))
    may_choose = table.reads("either-target")
    folding = table.rule(
        "1.2-4 2.7", Fold(piles, may_choose), supplied={EITHER: ""} if may_choose else {NEIGHBOUR: "1.2 2.5"}
    )
    table.rule(Editorial("2.3 2.6-7"), CloseUp(piles))
    if table.reads("must-play"):
        at_once = Text("No card is laid while a pile can move.", "Det legges ikke nye kort mens en bunke kan flyttes.")
        table.rule("1.2-3", Before([folding], at_once))
    most = table.pick({"three-piles": 3, "one-pile": 1})
    table.rule("3.1" if most == 3 else Editorial(), FewPiles(piles, most))
