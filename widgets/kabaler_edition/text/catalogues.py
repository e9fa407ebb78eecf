"""The gettext catalogues that hold the Norwegian: reading them, checking them and bringing them up to date."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import PoFileError, read_po, unescape, write_po

from kabaler_edition.paths import BOOK
from kabaler_edition.text.model import TextError

FOLDER = BOOK / "locale" / "nb" / "LC_MESSAGES"
PLACEHOLDER = re.compile(r"\{\w+\}(?!`)")
WHOLE_LINE = re.compile(r'|#.*|(msg\S+\s+)?"([^"\\]|\\.)*"')
ADVICE = "Run `kabaler translate`, and write or confirm it in"
# Without the dates and addresses that Babel would add, so that a file changes only when a message does.
HEADER = [
    ("Project-Id-Version", "Kabaler og kortkunster"),
    ("Language", "nb"),
    ("MIME-Version", "1.0"),
    ("Content-Type", "text/plain; charset=utf-8"),
    ("Content-Transfer-Encoding", "8bit"),
    ("Plural-Forms", "nplurals=2; plural=(n != 1);"),
]


class Wanted(NamedTuple):
    """A message that a source file uses. `english` is a pair if it has a plural; `file` is relative to the project."""

    english: str | tuple[str, str]
    file: str
    context: str | None = None


class _Undated(Catalog):
    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        return HEADER

    @mime_headers.setter
    def mime_headers(self, headers: Iterable[tuple[str, str]]) -> None:
        pass


def path_of(domain: str) -> Path:
    return FOLDER / f"{domain}.po"


def read(path: Path) -> Catalog:
    try:
        lines = path.read_text(encoding="utf-8-sig").split("\n")
        catalogue = read_po(lines, locale="nb", abort_invalid=True)
    except PoFileError as error:
        raise TextError(f"this is not a valid catalogue: {error}", path, error.lineno + 1) from None
    except UnicodeDecodeError:
        raise TextError("a catalogue must be saved as UTF-8", path, 1) from None
    for number, line in enumerate(lines, 1):
        # Babel would drop the last letter, as if it were the closing mark.
        if not WHOLE_LINE.fullmatch(line.strip()):
            raise TextError('the text must stand between two " marks, with \\" for one within it', path, number)
    for message in catalogue:
        # Babel reads the earlier English, `#| msgid`, as a proofreader's comment.
        if earlier := [line for line in message.user_comments if line.startswith("|") and '"' in line]:
            message.user_comments = [line for line in message.user_comments if line not in earlier]
            message.previous_id = ["".join(unescape(line[line.index('"') :]) for line in earlier)]
    return catalogue


@cache
def norwegian(domain: str) -> dict[tuple[str | None, str], str]:
    """The finished translations, by their context and their English. Of a plural, the singular."""
    done = (message for message in read(path_of(domain)) if message.id and _is_done(message))
    return {(message.context, _forms(message.id)[0]): _forms(message.string)[0] for message in done}


def faults(domain: str, wanted: Iterable[Wanted]) -> Iterator[TextError]:
    """Each translation that is missing, is marked as outdated, or has other placeholders than its English."""
    path = path_of(domain)
    catalogue = read(path)
    for english, file, context in wanted:
        message = catalogue.get(_forms(english)[0], context)
        if message is None or not _is_done(message):
            yield TextError(f"the Norwegian for {english!r} in {file} is missing or outdated. {ADVICE} this file", path)
        elif _placeholders(message.string) != _placeholders(english):
            names = ", ".join(sorted(_placeholders(english))) or "no placeholder"
            yield TextError(f"the Norwegian for {english!r} must have {names}", path, message.lineno or 1)


def update(domain: str, wanted: Iterable[Wanted]) -> list[Message]:
    """Rewrite a catalogue, and return what is left to do. Where the English has changed, the old Norwegian is fuzzy."""
    template = Catalog()
    for english, file, context in wanted:
        template.add(english, locations=[(file, 0)], context=context)
    path = path_of(domain)
    catalogue = read(path) if path.exists() else Catalog("nb")
    before = {(message.context, message.id): message for message in catalogue if message.id}
    new = Catalog()
    for message in template:
        if message.id and (message.context, message.id) not in before:
            new[message.id] = message
    # Only a message that has gone can have been reworded, and to compare with all the others would take minutes.
    gone = Catalog("nb")
    for message in before.values():
        if template.get(_forms(message.id)[0], message.context) is None:
            gone[message.id] = message
    gone.update(new)
    messages = []
    for message in template:
        if found := message.id and (before.get((message.context, message.id)) or _get(gone, message)):
            found.locations = message.locations
            messages.append(found)
    write(domain, messages)
    return [message for message in messages if not _is_done(message)]


def write(domain: str, messages: Iterable[Message]) -> None:
    catalogue = _Undated("nb", header_comment="# Model-made. See docs/norwegian.md.", fuzzy=False)
    for message in messages:
        # Babel takes "25% of" for a format, which editors would then check.
        message.flags &= {"fuzzy"}
        message.previous_id = message.previous_id if message.fuzzy else []
        catalogue[message.id] = message
    FOLDER.mkdir(parents=True, exist_ok=True)
    with path_of(domain).open("wb") as file:
        write_po(file, catalogue, width=0, include_previous=True, include_lineno=False)
    norwegian.cache_clear()


def _get(catalogue: Catalog, like: Message) -> Message | None:
    return catalogue.get(_forms(like.id)[0], like.context)


def _is_done(message: Message) -> bool:
    return not message.fuzzy and all(_forms(message.string))


def _forms(words: str | Iterable[str] | None) -> tuple[str, ...]:
    return (words or "",) if isinstance(words, str | None) else tuple(words)


def _placeholders(words: str | Iterable[str] | None) -> set[str]:
    return set(PLACEHOLDER.findall(" ".join(_forms(words))))
