"""What the how-to card says besides the rules themselves. The page and the printed sheets share it."""

from __future__ import annotations

import re
from typing import NamedTuple

import kabaler
from kabaler.cards import ONE_PACK
from kabaler.catalogue import Entry
from kabaler.rule import Part
from kabaler.table import full_cites
from kabaler.words import NOTHING, Text, sentences
from kabaler_edition.text import Document, TextError
from kabaler_edition.text.features import keeps_secret, rules_of
from kabaler_edition.text.language import message, message_in

PARTS: dict[Part, Text] = {
    "aim": message("The aim"),
    "layout": message("Laying out"),
    "play": message_in("heading", "Play"),
    "end": message("The end"),
}
TRICK_PARTS: dict[Part, Text] = {**PARTS, "play": message("Step by step")}
NEED = message("You need")
ADVICE = message("Her advice")
WORDS = message("What the words mean")
EDITORIAL = message("editorial")
LOST = message(
    "When no move or deal is left that gets you further, the patience has failed.",
)


class Term(NamedTuple):
    """Explained on a card whose English rules match the `pattern`."""

    pattern: str
    name: Text
    meaning: Text


TERMS = (
    Term(
        r"\bstock\b",
        message("Stock"),
        message("the cards not yet dealt, face down."),
    ),
    Term(
        r"\bthe waste\b",
        message("Waste"),
        message("a face-up pile for the cards that you turn."),
    ),
    Term(
        r"\b(foundation|ace pile|king pile)",
        message("Foundation, ace pile or king pile"),
        message("a pile on which the cards are collected in order."),
    ),
    Term(
        r"\bfree\b",
        message("Free card"),
        message(
            "one that may be played: as a rule, one that no card covers.",
        ),
    ),
    Term(
        r"\b[Bb]uil[dt]",
        message("Build"),
        message(
            "lay a card on another, one rank higher (up) or lower (down). The ace is lowest and the king highest.",
        ),
    ),
    Term(
        r"\b(put|go) up\b",
        message("Put up"),
        message("play a card to a pile on which the cards are collected."),
    ),
    Term(
        r"\bin suit\b",
        message("In suit"),
        message("hearts on hearts, spades on spades, and so on."),
    ),
    Term(
        "alternate colours",
        message("Alternate colours"),
        message("red on black, and black on red."),
    ),
    Term(
        "[Kk]ing and ace (are|being) neighbours",
        message("King and ace are neighbours"),
        message(
            "the ace goes on the king when you build up, and the king on the ace when you build down.",
        ),
    ),
    Term(
        r"\ba run\b",
        message("Run"),
        message(
            "cards built on one another. It goes where its first card fits.",
        ),
    ),
    Term(
        r"\bthe columns\b.*\bfree\b",
        message("Column"),
        message("cards laid towards you, each half over the last."),
    ),
    Term(
        r"\bthe hand\b",
        message("Hand"),
        message("the card or cards that you are holding."),
    ),
    Term(
        r"\bspaces?\b",
        message("Space"),
        message("a place whose cards are all gone."),
    ),
    Term(
        r"\bpass(es in all|\.)",
        message("Pass"),
        message("once through the stock."),
    ),
    Term(r"\bpunter", message("Punter"), message("one who plays against the bank.")),
)


class Advice(NamedTuple):
    """One of her sentences, whose `nb` is the original."""

    cite: str
    words: Text


def title_of(entry: Entry) -> Text:
    if keeps_secret(entry):
        return message("How to do it")
    return message("How to lay it") if entry.is_patience else message("How to play it")


def needs(entry: Entry) -> Text:
    size = len(rules_of(entry).table.pack)
    if entry.chapter == "two-players":
        return message("Two players, with a pack each and no jokers.")
    if size > len(ONE_PACK):
        return message(
            "Two packs without jokers. Shuffle the two packs together.",
        )
    pack = message("One pack without jokers.")
    if size < len(ONE_PACK):
        pack = message("{n} cards of one pack.", n=size)
    if entry.chapter == "banking":
        return sentences(pack, message("Counters for each player."))
    return sentences(pack, message("Shuffle well.") if entry.is_patience else NOTHING)


def terms_in(entry: Entry) -> list[Term]:
    told = " ".join(stated.text.en for stated in rules_of(entry).statements)
    return [term for term in TERMS if re.search(term.pattern, told)]


def other_layouts(entry: Entry) -> dict[str, Text]:
    """What to say under the picture, for each reading that lays out the first few deals in another way."""

    def laid(*variants: str) -> list[object]:
        views = (kabaler.start(entry.slug, deal, variants=variants).view() for deal in (1, 2, 3))
        return [(pile["x"], pile["y"], pile["cards"]) for view in views for pile in view["piles"]]

    pictured = laid()
    return {
        reading.id: message(
            "The picture shows the reading “{shown}”. You are playing “{chosen}”, so go by the rules below.",
            shown=next(Text(each.en, each.nb) for each in choice.readings if each.id == choice.default),
            chosen=Text(reading.en, reading.nb),
        )
        for choice in entry.choices
        for reading in choice.readings
        if reading.id != choice.default and laid(reading.id) != pictured
    }


def advice_in(document: Document) -> list[Advice]:
    """The sentences that the front matter names as `advice`."""
    own = {
        f"{passage.id}.{number}": Text(sentence.english, sentence.corrected)
        for passage in document.passages
        for number, sentence in enumerate(passage.sentences, 1)
    }
    cites = full_cites(document.slug, str(document.metadata.get("advice", "")))
    if strange := [cite for cite in cites if cite not in own]:
        raise TextError(f"`advice` names {strange[0]}, which is no sentence of this entry", document.path, 1)
    return [Advice(cite, own[cite]) for cite in cites]
