"""The language that is being written, and the edition's own words in it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from kabaler.words import Text, phrase
from kabaler_edition.text.catalogues import norwegian

# Each language's folder in the site.
FOLDERS = {"en": "", "nb": "nb/"}
LANGUAGE = ContextVar("language", default="en")
# The prose that has been asked for, which the build gathers page by page to extract it and to check it.
ASKED: dict[str, None] = {}

Part = Text | str | int


@contextmanager
def writing(language: str) -> Iterator[None]:
    token = LANGUAGE.set(language)
    try:
        yield
    finally:
        LANGUAGE.reset(token)


def local(text: Text) -> str:
    return text.nb if LANGUAGE.get() == "nb" else text.en


def localised(data: object) -> object:
    """The engine's JSON, with one side in place of each pair of words."""
    if isinstance(data, dict):
        pair = data.keys() == {"en", "nb"}
        return local(Text(**data)) if pair else {key: localised(value) for key, value in data.items()}
    return [localised(item) for item in data] if isinstance(data, list | tuple) else data


def message(english: str, /, **parts: Part) -> Text:
    """Words of the interface, from interface.po. They must be written out in the call, so that they can be found."""
    return message_in(None, english, **parts)


def message_in(context: str | None, english: str, /, **parts: Part) -> Text:
    """As `message`, for English that has more than one sense."""
    return phrase(english, norwegian("interface").get((context, english), english), **parts)


def words(english: str, /, **parts: Part) -> str:
    """A `message` in the language that is being written."""
    return local(message(english, **parts))


def prose_in_both(source: str) -> Text:
    """Prose of the book that is no paragraph of a page, such as a summary or a witness's rule. From book.po."""
    ASKED[source] = None
    return Text(source, norwegian("book").get((None, source), source))


def prose(source: str) -> str:
    return local(prose_in_both(source))


def in_english(translation: str) -> str:
    """An aid to her Norwegian, which a Norwegian page does without."""
    return translation if LANGUAGE.get() == "en" else ""


def decimal(figure: str) -> Text:
    """A number or a percentage as each language writes it."""
    return Text(figure, figure.replace(",", "\u00a0").replace(".", ",").replace("%", "\u00a0%"))


def in_quotes(quoted: str) -> str:
    return words("“{quoted}”", quoted=quoted)
