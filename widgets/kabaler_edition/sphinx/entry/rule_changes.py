"""What a reading changes, found by comparing the statements of the rules with it and without it."""

from __future__ import annotations

from difflib import SequenceMatcher
from itertools import accumulate, groupby
from operator import itemgetter
from typing import NamedTuple

from kabaler.catalogue import Entry
from kabaler.readings import Choice, Reading
from kabaler.words import Text
from kabaler_edition.text.features import rules_of

# Two statements that share this much of their wording are one rule, differently stated.
SAME_RULE = 0.5
# So many unchanged words of its sentence are kept on either side of a change.
CONTEXT = 6


class Change(NamedTuple):
    """A rule as the reading has it, and the rule that it takes the place of. Either may be lacking."""

    statement: Text | None
    replaces: Text | None


def changes(entry: Entry, choice: Choice, reading: Reading) -> list[Change]:
    """Against the edition's reading; for that one itself, whatever of its own a rival alters."""
    own = _statements(entry, reading.id)
    if reading.id != choice.default:
        return compare(own, _statements(entry, choice.default))
    altered: dict[Text, Change] = {}
    for rival in choice.readings:
        for change in compare(own, _statements(entry, rival.id)):
            if change.statement:
                altered.setdefault(change.statement, change)
    return [altered[statement] for statement in own if statement in altered]


def compare(own: list[Text], other: list[Text]) -> list[Change]:
    """Pair each statement that `own` alone has with the one of `other` that it rewords, if any."""
    gone = [statement for statement in other if statement not in own]
    found = []
    for statement in (statement for statement in own if statement not in other):
        likeness, nearest = max(((_matcher(old.en, statement.en).ratio(), old) for old in gone), default=(0, None))
        if nearest and likeness >= SAME_RULE:
            gone.remove(nearest)
        found.append(Change(statement, nearest if likeness >= SAME_RULE else None))
    return found + [Change(None, statement) for statement in gone]


def marked(words: str, before: str) -> list[tuple[str, bool]]:
    """The words in stretches, each with whether it is new."""
    steps = _matcher(before, words).get_opcodes()
    new = [tag != "equal" for tag, _, _, start, end in steps for _ in range(start, end)]
    if not only_adds(words, before):
        # One old word between two new ones would only make the line flicker.
        new = [own or (0 < at < len(new) - 1 and new[at - 1] and new[at + 1]) for at, own in enumerate(new)]
    stretches = groupby(zip(words.split(), new, strict=True), key=itemgetter(1))
    return [(" ".join(word for word, _ in stretch), is_new) for is_new, stretch in stretches]


def abridged(words: str, before: str) -> list[tuple[str, bool]]:
    """As `marked`, with an ellipsis for the words that are far from any change. A removal is a change too."""
    stretches = marked(words, before)
    each = [(word, new) for stretch, new in stretches for word in stretch.split()]
    steps = [(start, end) for tag, _, _, start, end in _matcher(before, words).get_opcodes() if tag != "equal"]
    sentence = list(accumulate((word.endswith(".") for word, _ in each[:-1]), initial=0))
    changed = {min(at, len(each) - 1) for start, end in steps for at in range(start, max(end, start + 1))}
    near = [
        not changed or any(abs(at - other) <= CONTEXT and sentence[at] == sentence[other] for other in changed)
        for at in range(len(each))
    ]
    kept: list[tuple[str, bool]] = []
    for is_near, group in groupby(zip(each, near, strict=True), key=itemgetter(1)):
        run = [word for word, _ in group]
        kept += run if is_near or len(run) < CONTEXT else [("…", False)]
    if kept[-1][0] == "…" and kept[-2][0].endswith("."):
        kept.pop()
    return [(" ".join(word for word, _ in stretch), new) for new, stretch in groupby(kept, key=itemgetter(1))]


def only_adds(words: str, before: str) -> bool:
    """Whether `words` has all of `before`, and more."""
    return {tag for tag, *_ in _matcher(before, words).get_opcodes()} == {"equal", "insert"}


def _matcher(before: str, after: str) -> SequenceMatcher[str]:
    old, new = ([word.strip(".,;:").lower() for word in side.split()] for side in (before, after))
    return SequenceMatcher(None, old, new, autojunk=False)


def _statements(entry: Entry, reading: str) -> list[Text]:
    return list(dict.fromkeys(stated.text for stated in rules_of(entry, reading).statements))
