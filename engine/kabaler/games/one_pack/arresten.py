"""Arresten, pp. 22–23."""

from collections.abc import Sequence

from kabaler.vocabulary import *

CHOICES = (
    Choice(
        Reading("down-only", "author", "2.3", "Build down", "Bygg nedover"),
        common("up-or-down", "author", "6.1"),
    ),
    Choice(
        common("spaces-filled", "editorial", "2.2"),
        common("spaces-stay-empty", "as-printed", "2.2"),
        common("kings-only", "editorial", "diplomaten-4.2"),
    ),
    Choice(
        Reading("many-arrests", "reading", "3.1", "The lock-up can be used again", "Arresten kan brukes igjen"),
        Reading("one-arrest", "reading", "3.1", "The lock-up is used once", "Arresten brukes én gang"),
    ),
    Choice(
        Reading("shuts-again", "reading", "3.1", "A refilled wing shuts it again", "En ny fløy stenger igjen"),
        Reading("stays-open", "reading", "3.1", "Once freed, a card stays free", "Et løslatt kort forblir fritt"),
    ),
)

LOCK_UP = single("cell", "a", "the lock-up", "arresten")
WINGS = Kind("tableau", "w", Text("wing", "fløy"), Text("the wings", "fløyene"))
OUTERMOST = Text(
    "Only the outermost card of each wing is free, and cards move one at a time.",
    "Bare det ytterste kortet i hver fløy er fritt, og kortene flyttes ett om gangen.",
)
NOT_BUILT_ON = Text("Nothing is built on it there.", "Du kan ikke bygge på det der.")
ONCE = Text("This may be done only once.", "Det kan bare gjøres én gang.")
AGAIN = Text("When it has left, another may go in.", "Når det er ute, kan et nytt settes inn.")


class DealWings(Rule):
    """Each row is dealt from left to right, so a left wing's first card is its outermost."""

    def __init__(self, wings: Piles) -> None:
        self.wings = wings

    def text(self) -> Text:
        return Text(
            "The aces lie in a column, with an open place above them: the lock-up. Deal five rows face up, one "
            "level with the lock-up and one with each ace. Each row has a line of cards, called a wing, on either "
            "side of that column. Each wing has five cards, but the two lowest on the right have four.",
            "Essene ligger i en loddrett rekke, med en tom plass ovenfor: arresten. Legg ut fem rader med åpne kort, "
            "én på høyde med arresten og én på høyde med hvert ess. Hver rad består av to fløyer, én på hver side av "
            "rekken. Hver fløy har fem kort, men de to nederste til høyre har fire.",
        )

    def set_up(self, draft: Draft) -> None:
        for number, size in enumerate((5, 5, 5, 5, 5, 5, 5, 4, 5, 4)):
            for _ in range(size):
                (draft.put if number % 2 else draft.put_under)(self.wings[number], draft.take(STOCK))


class Arrest(Hold, plain=True):
    def __init__(self, lock_up: Piles, wings: Piles, once: bool) -> None:
        super().__init__(lock_up, [wings])
        self.once = once

    def attach(self, table: Setting) -> None:
        super().attach(table)
        self.spent = table.counter()

    def text(self) -> Text:
        return Text(
            "Any one free card may be put in the lock-up.", "Ett fritt kort, hvilket som helst, kan settes i arresten."
        )

    def wants(self, state: State) -> Sequence[CardSet]:
        return () if state.counters[self.spent] else super().wants(state)

    def apply(self, draft: Draft, move: Move) -> None:
        super().apply(draft, move)
        draft.counters[self.spent] = int(self.once)

    def objection(self, state: State, attempt: Attempt) -> Text | None:
        return Text("The lock-up has been used.", "Arresten er brukt.") if state.counters[self.spent] else None


class Release(Rule, declared=True):
    def __init__(self, lock_up: Piles, wings: Piles, stays_open: bool) -> None:
        self.cell, self.guards, self.stays_open = lock_up.start, (wings[0], wings[1]), stays_open
        self.reach = Reach(sees=[lock_up, *self.guards])

    def attach(self, table: Setting) -> None:
        self.was_freed = table.counter()

    def text(self) -> Text:
        if self.stays_open:
            return Text(
                "The card in the lock-up is free from the moment that the wing on its left or its right is empty.",
                "Kortet i arresten er fritt fra det øyeblikket fløyen til venstre eller til høyre for det er tom.",
            )
        return Text(
            "The card in the lock-up is free only while the wing on its left or its right is empty.",
            "Kortet i arresten er fritt bare mens fløyen til venstre eller til høyre for det er tom.",
        )

    def is_shut(self, position: Position) -> bool:
        piles, (left, right) = position.piles, self.guards
        return bool(piles[self.cell] and piles[left] and piles[right]) and not position.counters[self.was_freed]

    def settle(self, draft: Draft) -> None:
        if self.stays_open:
            draft.counters[self.was_freed] = int(bool(draft.piles[self.cell]) and not self.is_shut(draft))

    def restrict(self, state: State, moves: list[Move]) -> list[Move]:
        return [move for move in moves if move.source != self.cell] if self.is_shut(state) else moves

    def relevance(self, state: State, attempt: Attempt) -> Relevance:
        return Relevance.SOURCE_HELD.when(attempt.source == self.cell and self.is_shut(state))

    def show(self, state: State, seat: int, view: View) -> None:
        held = Text("shut", "stengt") if self.is_shut(state) else Text("open", "åpen")
        view["facts"].append(
            fact(Text("Lock-up", "Arresten"), held if state.piles[self.cell] else Text("empty", "tom"))
        )

    def objection(self, state: State, attempt: Attempt) -> Text | None:
        return Text(
            "That card is locked in until a wing beside it is empty.",
            "Det kortet sitter inne til en fløy ved siden av er tom.",
        )


def define(table: Table) -> None:
    lock_up = table.piles(LOCK_UP, at(0, 0))
    foundations = table.piles(FOUNDATIONS, column(4, y=1))
    wings = table.piles(
        WINGS, [Place(x, y) for y in range(5) for x in (-1.2, 1.2)], [leftward(4.5), rightward(4.5)] * 5
    )
    table.label(lock_up, "Lock-up", "Arresten")
    order = table.pick({"down-only": DOWN_ANY_SUIT, "up-or-down": EITHER_WAY_ANY_SUIT})

    table.rule(
        "1.1", TakeOut(foundations, each_suit(ACE, (DIAMONDS, SPADES, HEARTS, CLUBS)), Text("the aces", "essene"))
    )
    table.rule("1.1-2 3.1", DealWings(wings))
    table.rule("1.3", Found(foundations, [wings, lock_up]))
    table.rule("2.1-2", OneAtATime(wings), words=OUTERMOST)
    table.rule(
        "2.2-3" if table.reads("down-only") else "2.2 6.1", Build(wings, order, [wings, lock_up]), supplied={CORNER: ""}
    )
    if table.reads("kings-only"):
        table.rule(Editorial("diplomaten-4.2"), Spaces(wings, [wings, lock_up], KING))
    elif table.reads("spaces-filled"):
        table.rule(Editorial("ulrich-3.2"), Spaces(wings, [wings, lock_up]))
    else:
        table.rule(Editorial("2.2"), StayEmpty(wings))
    once = table.reads("one-arrest")
    limits = sentences(NOT_BUILT_ON, ONCE if once else AGAIN)
    table.rule("3.1", Arrest(lock_up, wings, once), also=limits, supplied={limits: "3.1"})
    table.rule("3.1", Release(lock_up, wings, stays_open=table.reads("stays-open")))
    table.rule("5.1", AllOn(foundations))
