"""Rules about rules: what must come first, what must be chosen, and when something applies."""

from collections.abc import Iterable, Sequence

from kabaler.cards import SUIT_NAMES
from kabaler.piles import Piles, numbers
from kabaler.reach import Reach
from kabaler.rule import Action, Attempt, Command, Condition, Move, Relevance, Rule, Setting, Stated
from kabaler.state import STOCK, Draft, Position, State
from kabaler.view import View, fact
from kabaler.words import Text, say

STOCK_OUT = Condition(
    lambda position: not position.piles[STOCK],
    Text("when the stock is out", "når stokken er tom"),
    Reach(counts=[STOCK]),
)


def emptied(groups: Sequence[Piles], en: str, nb: str) -> Condition:
    """Holds when no card lies on these piles."""
    indexes = numbers(groups)
    return Condition(
        lambda position: not any(map(position.piles.__getitem__, indexes)), Text(en, nb), Reach(counts=groups), "rank"
    )


def filled(piles: Iterable[int], en: str, nb: str) -> Condition:
    """Holds when a card lies on each of these piles."""
    indexes = tuple(piles)
    return Condition(lambda at: all(map(at.piles.__getitem__, indexes)), Text(en, nb), Reach(sees=[indexes]), "rank")


class Before(Stated, declared=True, tells="rank"):
    """While one of the rules `first` offers a move, those of `then` offer none; with no `then`, no other rule does.

    With `beginning`, only a move that begins one of those piles counts.
    """

    mechanic = "compulsion"

    def __init__(
        self,
        first: Sequence[Action],
        words: Text,
        then: Sequence[Action] | None = None,
        beginning: Sequence[Piles] = (),
    ) -> None:
        self.first, self.words, self.then, self.beginning = frozenset(first), words, then, numbers(beginning)
        self.reach = Reach(sees=beginning)

    def restrict(self, state: State, moves: list[Move]) -> list[Move]:
        due = [move for move in moves if move.rule in self.first]
        if self.beginning:
            due = [move for move in due if move.target in self.beginning and not state.piles[move.target]]
        if not due:
            return moves
        return due if self.then is None else [move for move in moves if move.rule not in self.then]


class FirstFrom(Stated, declared=True):
    """While one of `rules` offers a move from `source`, no other move may be made."""

    mechanic = "compulsion"

    def __init__(self, source: Piles, rules: Sequence[Action], words: Text) -> None:
        self.source, self.rules, self.words = source, tuple(rules), words
        self.reach = Reach(sees=[source])

    def restrict(self, state: State, moves: list[Move]) -> list[Move]:
        return [move for move in moves if move.source in self.source and move.rule in self.rules] or moves


class Frozen(Rule, declared=True):
    """No card leaves these piles while a condition holds."""

    def __init__(self, piles: Piles, during: Condition) -> None:
        self.piles, self.during = piles, during
        watched = during.reach or Reach()
        self.reach = watched._replace(sees=[piles, *watched.sees])
        self.declared &= during.reach is not None

    def text(self) -> Text:
        return say(
            "No card may be moved from {piles} {during}.",
            "Ingen kort kan flyttes fra {piles} {during}.",
            piles=self.piles.name,
            during=self.during.text,
        )

    def restrict(self, state: State, moves: list[Move]) -> list[Move]:
        start, stop = self.piles.start, self.piles.stop
        return [move for move in moves if not start <= move.source < stop] if self.during.holds(state) else moves

    def relevance(self, state: State, attempt: Attempt) -> Relevance:
        return Relevance.SOURCE_HELD.when(attempt.source in self.piles and self.during.holds(state))

    def objection(self, state: State, attempt: Attempt) -> Text | None:
        return say(
            "That card cannot be moved {during}.", "Det kortet kan ikke flyttes {during}.", during=self.during.text
        )


class Choose(Command, declared=True):
    """A choice made once, such as a suit. `answers` maps each option's permanent name to its label."""

    mechanic = "choice"

    def __init__(self, word: str, topic: Text, answers: dict[str, Text], question: Text) -> None:
        self.word, self.topic, self.answers, self.question = word, topic, list(answers.items()), question
        self.made = Condition(
            lambda position: self.answer(position) >= 0,
            Text("once the choice is made", "når valget er gjort"),
            Reach(),
        )

    def attach(self, table: Setting) -> None:
        self.chosen = table.counter(-1)

    def answer(self, position: Position) -> int:
        """The number of the option chosen, or -1."""
        return position.counters[self.chosen]

    def text(self) -> Text:
        return self.question

    def name(self, option: int) -> str:
        return f"{self.word}-{self.answers[option][0]}"

    def label(self, state: State, option: int) -> Text:
        return say("{answer}", "{answer}", answer=self.answers[option][1])

    def options(self, state: State) -> Iterable[int]:
        return range(len(self.answers)) if self.answer(state) < 0 else ()

    def perform(self, draft: Draft, option: int) -> None:
        draft.counters[self.chosen] = option

    def show(self, state: State, seat: int, view: View) -> None:
        if self.answer(state) < 0:
            view["prompt"] = self.question.json()
        else:
            view["facts"].append(fact(self.topic, self.answers[self.answer(state)][1]))

    def report(self, state: State, option: int) -> Text:
        return say("You chose: {answer}.", "Du valgte: {answer}.", answer=self.answers[option][1])

    def objection(self, state: State, attempt: Attempt) -> Text | None:
        return Text("The choice has been made.", "Valget er gjort.") if self.answer(state) >= 0 else None


def choose_suit(words: Text) -> Choose:
    """The answer is the suit's number."""
    return Choose("suit", Text("Suit", "Farge"), {name.en: name for name in SUIT_NAMES}, words)
