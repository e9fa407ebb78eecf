"""What each open question is about, as a heading for its readings in the table's menu."""

from pathlib import Path

from kabaler.readings import Choice
from kabaler.words import Text
from kabaler_edition.text.language import message_in

_ROWS = (
    line.split("\t") for line in Path(__file__).with_name("topics.tsv").read_text(encoding="utf-8").splitlines()[1:]
)
_TOPICS = {reading: message_in("topic", topic) for topic, readings in _ROWS for reading in readings.split()}


def topic_of(choice: Choice) -> Text:
    """A choice is known by its first reading, which never changes."""
    first = choice.readings[0].id
    if first not in _TOPICS:
        raise LookupError(f"topics.tsv has no heading for the choice that begins with {first!r}")
    return _TOPICS[first]
