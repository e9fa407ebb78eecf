"""How a rule is put to the reader: its words, when it applies, and which of the words are the author's."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple, TypedDict, get_args

from kabaler.rule import Condition, Part, Rule
from kabaler.state import Position
from kabaler.words import Text, Words, message, sentences

Cites = tuple[str, ...]
# Words to be found in a statement. A set means whichever of several wordings it has, if it has any.
Wording = Text | frozenset[Text]


class Editorial(NamedTuple):
    """In place of a rule's citations: the editor supplied the whole rule, inferring it from these sentences."""

    cites: str = ""


class ClauseView(TypedDict):
    text: Words
    cites: list[str]
    editorial: bool


class StatementView(ClauseView):
    """`editorial` is true if any clause is the editor's. The texts of the clauses add up to `text`."""

    part: Part
    clauses: list[ClauseView]


class Clause(NamedTuple):
    """A stretch of a statement: the author's, with her sentences, or the editor's, with what it is inferred from."""

    text: Text
    cites: Cites
    editorial: bool

    def json(self) -> ClauseView:
        return {"text": self.text.json(), "cites": list(self.cites), "editorial": self.editorial}


@dataclass(frozen=True, eq=False)
class Statement:
    """One call of `Table.rule`, which explains the fields."""

    rule: Rule
    own_cites: Cites
    wholly_editorial: bool
    when: Condition | None
    words: Text | None
    also: Text
    supplied: Sequence[tuple[Wording, Cites]]
    part: Part
    guards: tuple[int, ...]

    def applies(self, position: Position) -> bool:
        return self.when is None or self.when.holds(position)

    @cached_property
    def text(self) -> Text:
        en, nb = sentences(self.words or self.rule.text(), self.also)
        if self.when is None:
            return Text(en, nb)
        return message("Only {when}: {rule}", when=self.when.text, rule=Text(en[:1].lower() + en[1:], nb))

    @cached_property
    def clauses(self) -> tuple[Clause, ...]:
        """The text, cut wherever a supplied clause begins or ends."""
        text = self.text
        marks = sorted((span, cites) for wording, cites in self.supplied if (span := _find(wording, text)))
        cuts = [(0, 0), *(cut for span, _ in marks for cut in span), (len(text.en), len(text.nb))]
        clauses = []
        for number, ((en, nb), (en_end, nb_end)) in enumerate(pairwise(cuts)):
            if en_end < en or nb_end < nb:
                raise LookupError(f"the supplied clauses overlap, or differ in order between the languages: {text.en}")
            basis = (marks[number // 2][1], True) if number % 2 else (self.own_cites, self.wholly_editorial)
            clauses.append(Clause(Text(text.en[en:en_end], text.nb[nb:nb_end]), *basis))
        return tuple(clause for clause in clauses if any(clause.text))

    @property
    def editorial(self) -> bool:
        """Whether the editor supplied any of it."""
        return any(clause.editorial for clause in self.clauses)

    @property
    def is_mixed(self) -> bool:
        """Whether some of it is the author's and some the editor's."""
        return len({clause.editorial for clause in self.clauses}) > 1

    def cites_of(self, editorial: bool) -> Cites:
        """The sentences behind the editor's clauses, or behind the author's."""
        return tuple(dict.fromkeys(cite for c in self.clauses if c.editorial == editorial for cite in c.cites))

    @property
    def cites(self) -> Cites:
        return tuple(dict.fromkeys(self.cites_of(editorial=False) + self.cites_of(editorial=True)))

    def json(self) -> StatementView:
        whole = Clause(self.text, self.cites, self.editorial).json()
        return {**whole, "part": self.part, "clauses": [clause.json() for clause in self.clauses]}


def as_numbered(statements: Iterable[Statement]) -> list[Statement]:
    """In the order in which a reader meets them, and by which they are numbered: part by part."""
    return sorted(statements, key=lambda stated: get_args(Part).index(stated.part))


def _find(wording: Wording, text: Text) -> tuple[tuple[int, int], tuple[int, int]] | None:
    """Where the words last stand in the text: their start in each language, and their end."""
    for words in [wording] if isinstance(wording, Text) else sorted(wording, key=lambda words: -len(words.en)):
        en, nb = (
            list(re.finditer(rf"(?<!\w){re.escape(part)}(?!\w)", whole, re.IGNORECASE))
            for part, whole in zip(words, text, strict=True)
        )
        if en and nb:
            return (en[-1].start(), nb[-1].start()), (en[-1].end(), nb[-1].end())
    if isinstance(wording, Text):
        raise LookupError(f"{wording} is marked as supplied, but does not stand in {text}")
    return None
