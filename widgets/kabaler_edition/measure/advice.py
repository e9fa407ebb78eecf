"""The edition's own advice on play. It is given only where the opposite habit clearly loses deals."""

from __future__ import annotations

from kabaler.words import Text, sentences
from kabaler_edition.measure.habits import TRIALS, Trial, read_trial
from kabaler_edition.measure.odds.comparing import Difference
from kabaler_edition.measure.odds.samples import LOST, WON
from kabaler_edition.text.language import message

HEADING = message("The editor’s advice")
# For each habit, the advice against it, and what the program did when it had it.
WORDS = {
    "short-sight": (
        message("Think many moves ahead before you touch a card."),
        message("looked only a little way ahead"),
    ),
    "up-at-once": (
        message("Before you put a card up, see whether you need it to build on."),
        message("put every card up at once"),
    ),
    "spaces-for-kings": (
        message("Do not save a space for a king: use it to get other cards out of the way."),
        message("kept the spaces for kings"),
    ),
    "only-down": (
        message("Build up on the columns as readily as down."),
        message("only built down"),
    ),
    "fills-at-once": (
        message("Keep a space open until you have a use for it."),
        message("filled every space before turning a card"),
    ),
}


def advice_for(slug: str) -> list[Text]:
    return advice_from(read_trial(slug)) if slug in TRIALS else []


def advice_from(trial: Trial) -> list[Text]:
    return [_told(name, letters, trial.fair) for name, letters in trial.habits.items() if _costs(letters, trial.fair)]


def _costs(habit: str, fair: str) -> bool:
    pairs = list(zip(habit, fair, strict=True))
    return Difference(True, False, len(pairs), pairs.count((LOST, WON)), pairs.count((WON, LOST))).is_clear


def _told(name: str, habit: str, fair: str) -> Text:
    advice, did = WORDS[name]
    evidence = message(
        "When our program {did}, it won {fewer} of {deals} deals instead of {more}.",
        did=did,
        fewer=habit.count(WON),
        deals=len(habit),
        more=fair.count(WON),
    )
    return sentences(advice, evidence)
