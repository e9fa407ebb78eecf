"""The Norwegian keeps to the list of terms."""

import csv
import re

import pytest

import kabaler
from kabaler.cards import BIT, pile_of
from kabaler.wanted import described
from kabaler_edition.paths import BOOK
from kabaler_edition.text.catalogues import norwegian
from tests.cases import cases

with (BOOK / "locale/nb/terms.tsv").open(encoding="utf-8") as file:
    TERMS = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
INSTEAD = {word.strip(): term["norsk"] for term in TERMS for word in term["avoid"].split(",") if word}
AVOIDED = re.compile(rf"\b(?:{'|'.join(map(re.escape, INSTEAD))})\b", re.IGNORECASE)
PLACEHOLDER = re.compile(r"\{\w+\}")


def strays(texts):
    """Each avoided word that is used, with the term to use instead."""
    return {word: INSTEAD[word.lower()] for text in texts for word in AVOIDED.findall(PLACEHOLDER.sub("", text))}


def test_an_avoided_word_is_found_whole_and_in_any_case():
    assert strays(["Talongen er tom.", "Bokas {hint} er bakerst."]) == {"Talongen": "stokken"}


def test_no_term_is_itself_avoided():
    assert strays(term["norsk"] for term in TERMS) == {}


def test_the_rules_and_the_readings_keep_to_the_terms():
    rules = (kabaler.start(slug, 1, variants=variants).rules for slug, variants in cases())
    assert strays({stated.text.nb for each in rules for stated in each.statements}) == {}
    assert strays(reading.nb for entry in kabaler.entries() for reading in entry.readings) == {}


@pytest.mark.parametrize("domain", ["engine", "browser", "interface"])
def test_a_catalogue_keeps_to_the_terms(domain):
    assert strays(norwegian(domain).values()) == {}


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ("7H 7D", ("a red 7", "en rød sjuer")),
        ("8C 8D 8H 8S", ("an 8", "en åtter")),
        ("AC AS", ("a black ace", "et svart ess")),
        ("7H", ("the 7 of hearts", "hjerter 7")),
    ],
)
def test_a_number_card_is_a_noun_after_an_article(cards, words):
    assert described(sum(BIT[card] for card in pile_of(cards))) == words
