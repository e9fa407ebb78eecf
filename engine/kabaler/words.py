"""Whatever the engine says, it says in English and in Norwegian (bokmål).

A rule has its own sentences beside it, as pairs. The Norwegian of all else is in engine.po, compiled as nb.json.
"""

import json
from collections.abc import Iterable
from pkgutil import get_data
from typing import NamedTuple, TypedDict


class Words(TypedDict):
    en: str
    nb: str


class Text(NamedTuple):
    en: str
    nb: str

    def json(self) -> Words:
        return {"en": self.en, "nb": self.nb}


NOTHING = Text("", "")
_NORWEGIAN: dict[str, list[str]] = json.loads(get_data("kabaler", "nb.json") or b"{}")


def phrase(en: str, nb: str, **parts: Text | str | int) -> Text:
    """Fill both templates, each with its own language's side of every part."""
    if not parts:
        return Text(en, nb)
    english = {name: part.en if isinstance(part, Text) else part for name, part in parts.items()}
    norsk = {name: part.nb if isinstance(part, Text) else part for name, part in parts.items()}
    return Text(en.format(**english), nb.format(**norsk))


def say(en: str, nb: str, **parts: Text | str | int) -> Text:
    """A phrase that begins a sentence."""
    return Text(*(side[:1].upper() + side[1:] for side in phrase(en, nb, **parts)))


def message(english: str, /, **parts: Text | str | int) -> Text:
    """A phrase from the catalogue. Its English must be written out in the call, so that it can be found."""
    return phrase(english, _norwegian(english, english), **parts)


def message_in(context: str, english: str, /, **parts: Text | str | int) -> Text:
    """For English that has more than one translation."""
    return phrase(english, _norwegian(f"{context}\x04{english}", english), **parts)


def said(english: str, /, **parts: Text | str | int) -> Text:
    """A message that begins a sentence."""
    return say(english, _norwegian(english, english), **parts)


def _norwegian(key: str, english: str) -> str:
    # A new message has none until `kabaler translate`, which needs the engine, has been run.
    return _NORWEGIAN[key][0] if key in _NORWEGIAN else english


def sentences(*texts: Text) -> Text:
    return Text(" ".join(text.en for text in texts if text.en), " ".join(text.nb for text in texts if text.nb))


AND, OR = message("and"), message("or")


def listing(items: Iterable[Text | str | int], joint: Text = AND) -> Text:
    *first, last = (item if isinstance(item, Text) else Text(str(item), str(item)) for item in items)
    if not first:
        return last
    return Text(*(f"{', '.join(item[side] for item in first)} {joint[side]} {last[side]}" for side in (0, 1)))


def cards(count: int) -> Text:
    return message("one card") if count == 1 else message("{count} cards", count=count)


def suggestion(name: str) -> Text:
    return message("Did you mean {name}?", name=name)


def figure(number: int) -> Text:
    return Text(f"{number:,}", f"{number:,}".replace(",", "\u00a0"))


def spelt(value: object) -> str:
    """Python refuses to write out a whole number of thousands of digits, alone or inside something else."""
    try:
        return str(value)
    except ValueError:
        return "…"


def quoted(value: object, most: int = 40) -> str:
    """A reader's input, made safe to repeat in a message or on a terminal."""
    typed = spelt(value)
    return repr(typed if len(typed) <= most else typed[:most] + "…")
