"""Variants. Where the text allows more than one game there is a `Choice` of `Reading`s."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import Literal, NamedTuple

from kabaler.errors import VariantError
from kabaler.words import Text, listing, message, quoted, sentences, spelt, suggestion

Standing = Literal["author", "reading", "as-printed", "editorial", "witness", "tradition"]
STANDINGS: dict[Standing, Text] = {
    "author": message("the author's own"),
    "reading": message("a reading of the words"),
    "as-printed": message("as printed"),
    "editorial": message("supplied by the editor"),
    "witness": message("from another book"),
    "tradition": message("a later tradition"),
}


class Reading(NamedTuple):
    """`id` is permanent. `cites` are sentences, as for a rule. `en` and `nb` name it in a few words."""

    id: str
    standing: Standing
    cites: str
    en: str
    nb: str
    winnable: bool = True

    def standing_fields(self) -> dict[str, str | bool]:
        """For JSON, whose `standing` has a closed list of five values."""
        from_witness = self.standing == "witness"
        return {"standing": "tradition" if from_witness else self.standing, "from_witness": from_witness}


class Choice:
    """Readings that exclude each other.

    The first is in force for a record that names none, so it stays first for ever. The edition's own reading is
    the first too, unless `default` names another.
    """

    def __init__(self, *readings: Reading, default: str | None = None) -> None:
        self.readings = readings
        self.default = default or readings[0].id


def in_force(slug: str, choices: Sequence[Choice], asked: Iterable[str], stored: bool = False) -> tuple[str, ...]:
    """One reading of each choice: the one asked for, or else the default."""
    asked = list(dict.fromkeys(asked))
    known = [reading.id for choice in choices for reading in choice.readings]
    for name in asked:
        if name not in known:
            close = get_close_matches(spelt(name)[:80], known, 1)
            listed = message("It has {variants}.", variants=", ".join(known)) if known else message("It has none.")
            lack = message("{slug} has no variant {name}.", slug=slug, name=quoted(name))
            raise VariantError(sentences(lack, suggestion(close[0]) if close else listed))
    chosen = []
    for choice in choices:
        named = [reading for reading in choice.readings if reading.id in asked]
        if len(named) > 1:
            rivals = listing(Text(f"{reading.id} ({reading.en})", f"{reading.id} ({reading.nb})") for reading in named)
            raise VariantError(
                message(
                    "{rivals} cannot be combined: they answer the same question differently.",
                    rivals=rivals,
                )
            )
        chosen.append(named[0].id if named else choice.readings[0].id if stored else choice.default)
    return tuple(chosen)


# Readings that answer a question which several games leave open. They have the same id and name in all of them.
COMMON = {
    "round-the-corner": message("King and ace are neighbours"),
    "no-corner": message("King and ace are not neighbours"),
    "break-at-starter": message("The starter rank is lowest"),
    "in-suit": message("Build in suit"),
    "down-in-suit": message("Build down in suit"),
    "up-or-down": message("Build up or down"),
    "any-card": message("Any card goes on any other"),
    "single-cards": message("One card moves at a time"),
    "runs": message("Runs move, whole or in part"),
    "whole-runs": message("A run moves only whole"),
    "whole-columns": message("Unsorted columns move too"),
    "spaces-stay-empty": message("Spaces stay empty"),
    "spaces-filled": message("Any card fills a space"),
    "kings-only": message("Only a king fills a space"),
    "spaces-from-waste": message("The waste may fill a space"),
    "fill-at-will": message("A space may wait"),
    "fill-at-once": message("A space must be filled"),
    "refill-from-stock": message("Helpers come from the stock"),
    "refill-from-waste": message("Helpers come from the waste"),
    "waste-playable": message("The top of the waste is free"),
    "turned-card-only": message("Only the card just turned"),
    "may-decline": message("A move may be passed over"),
    "must-play": message("Every move must be made"),
    "may-hold-back": message("A card may be held back"),
    "must-put-up": message("Putting up is compulsory"),
    "turned-may-wait": message("A turned card may be passed over"),
    "turned-must-go": message("A turned card that fits must go"),
    "first-pile-first": message("Redeal from the first pile"),
    "last-pile-first": message("Redeal from the last pile"),
    "last-cards-left": message("The last cards go to the left"),
    "last-cards-anywhere": message("You place the last cards"),
}


def common(name: str, standing: Standing, cites: str, winnable: bool = True) -> Reading:
    """One of the `COMMON` readings."""
    return Reading(name, standing, cites, COMMON[name].en, COMMON[name].nb, winnable)


def either(cites: str, *names: str, standing: Standing = "reading") -> Choice:
    """A choice of `COMMON` readings that rest on the same sentences. The edition's own comes first."""
    return Choice(*(common(name, standing, cites) for name in names))


def corner(cites: str, turned: bool) -> Choice:
    """Whether king and ace are neighbours in building. `turned` is the edition's reading."""
    return either(cites, "round-the-corner", "no-corner") if turned else either(cites, "no-corner", "round-the-corner")


def starter_corner(cites: str) -> Choice:
    """Where building down must stop, if anywhere, when chance picks the foundations' rank."""
    return either(cites, "round-the-corner", "no-corner", "break-at-starter")


def runs(cites: str, allowed: bool) -> Choice:
    """Whether a run may move as one. `allowed` is the edition's reading."""
    return either(cites, "runs", "single-cards") if allowed else either(cites, "single-cards", "runs")


def spaces(cites: str) -> Choice:
    """Whether an emptied pile may be started again. `state_spaces` states the answer."""
    return Choice(common("spaces-stay-empty", "reading", cites), common("spaces-filled", "editorial", cites))


def turned_card(cites: str) -> Choice:
    """Whether a turned card that fits may be left on the waste. `state_turned_card` states the answer."""
    return Choice(*either(cites, "turned-may-wait", "turned-must-go").readings, default="turned-must-go")


def dealing_end(cites: str) -> Choice:
    """From which end the gathered cards are dealt. `Regather` follows the answer."""
    return either(cites, "first-pile-first", "last-pile-first", standing="editorial")


def short_deal(cites: str) -> Choice:
    """Where the cards of a last, short deal go. `PlaceLastCards` leaves it to the player."""
    return either(cites, "last-cards-left", "last-cards-anywhere", standing="editorial")
