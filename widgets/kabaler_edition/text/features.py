"""What kind of game an entry is, from its front matter and its rules. The finder filters by these features."""

from __future__ import annotations

from dataclasses import dataclass

from kabaler.cards import ONE_PACK
from kabaler.catalogue import Entry
from kabaler.readings import in_force
from kabaler.ruleset import Ruleset, ruleset
from kabaler.words import Text
from kabaler_edition.text import Document, TextError
from kabaler_edition.text.labels import FAMILIES, PLAY
from kabaler_edition.text.language import prose_in_both


@dataclass(frozen=True)
class Features:
    """Each but the summary is a key of its table in `labels`."""

    packs: str
    players: str
    family: str
    play: str
    summary: Text


def rules_of(entry: Entry, *readings: str) -> Ruleset:
    """The edition's rules, but for the readings named."""
    return ruleset(entry.slug, in_force(entry.slug, entry.choices, readings))


def keeps_secret(entry: Entry) -> bool:
    """Whether the site hides the entry's method until the reader asks for it."""
    return entry.chapter == "tricks"


def features_of(entry: Entry, document: Document) -> Features:
    matter = document.metadata
    for key, allowed in (("family", FAMILIES), ("play", PLAY)):
        if matter.get(key) not in allowed:
            raise TextError(f"`{key}` is {matter.get(key)!r}, not one of {', '.join(allowed)}", document.path, 1)
    if not matter.get("summary"):
        raise TextError("the front matter has no `summary`", document.path, 1)
    return Features(
        packs="2" if len(rules_of(entry).table.pack) > len(ONE_PACK) else "1",
        players="one" if entry.is_patience else "two" if entry.chapter == "two-players" else "company",
        family=matter["family"],
        play=matter["play"],
        summary=prose_in_both(matter["summary"]),
    )
