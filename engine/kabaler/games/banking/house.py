"""What Vingt-un and Onze et demi have in common. Pierer states it under Vingt-un, so the citations are to that."""

from kabaler.cards import ACE, ONE_PACK, RANK
from kabaler.readings import Choice, Reading
from kabaler.rule import Stated
from kabaler.rules.banking.bank import Bank, Count
from kabaler.rules.banking.payouts import Dead, FinalCount, NextRound, Showdown
from kabaler.rules.banking.punting import HIGHEST_RAISED, HIGHEST_STAKE, BuyOrStand, Permission, Raise, Stake
from kabaler.rules.seats.turns import LETTERS
from kabaler.statement import Editorial
from kabaler.table import Table
from kabaler.words import Text, phrase, say

GERMAN_PACK = bytes(card for card in ONE_PACK if RANK[card] == ACE or RANK[card] >= 7)
PUNTERS = {
    "three-punters": 3,
    "one-punter": 1,
    "two-punters": 2,
    "four-punters": 4,
    "five-punters": 5,
    "six-punters": 6,
}
GERMAN_SIZE = Text("of 32 cards", "på 32 kort")
STAKES = phrase("from 1 to {n} counters", "fra 1 til {n} sjetonger", n=HIGHEST_STAKE)
RAISES = phrase(
    "by up to {step} counters and to at most {most} in all",
    "med inntil {step} sjetonger og til høyst {most} i alt",
    step=HIGHEST_STAKE,
    most=HIGHEST_RAISED,
)


def _punters(reading: str, count: int) -> Reading:
    names = ("1 punter", "1 mot banken") if count == 1 else (f"{count} punters", f"{count} mot banken")
    return Reading(reading, "editorial", "vingt-un-2.1", *names)


CHOICES = (
    Choice(*(_punters(reading, count) for reading, count in PUNTERS.items())),
    Choice(
        Reading("a-punts", "editorial", "vingt-un-1.2", "You (A) begin as a punter", "Du (A) begynner som spiller"),
        Reading("a-banks", "editorial", "vingt-un-1.2", "You (A) begin as banker", "Du (A) begynner som bankør"),
    ),
    Choice(
        Reading("fixed-bank", "author", "vingt-un-1.2", "One banker throughout", "Samme bankør hele tiden"),
        Reading("rotating-bank", "author", "vingt-un-1.2-3", "The bank goes round", "Banken går på omgang"),
    ),
    Choice(
        Reading("no-raising", "author", "vingt-un-4.2", "Stakes are not raised", "Innsatsen høynes ikke"),
        Reading("raising", "author", "vingt-un-4.2", "Raising is agreed", "Høyning er avtalt"),
        Reading("banker-decides", "author", "vingt-un-4.2", "The banker rules on raising", "Bankøren avgjør høyning"),
    ),
    Choice(
        Reading("french-pack", "author", "vingt-un-1.1", "The French pack", "Fransk kortstokk"),
        Reading("german-pack", "author", "vingt-un-1.1", "The German pack", "Tysk kortstokk"),
    ),
    Choice(
        Reading("bought-face-down", "reading", "vingt-un-5.3", "Bought cards are hidden", "Kjøpte kort er skjult"),
        Reading("bought-face-up", "reading", "vingt-un-4.1", "Bought cards are seen", "Kjøpte kort er åpne"),
    ),
)


def open_bank(table: Table, count: Count, deal_cites: str, values_cites: str | Editorial, values: Text) -> Bank:
    """The rules up to the stakes."""
    pack = Text("the French pack of 52 cards", "en vanlig (fransk) kortstokk på 52 kort")
    if table.reads("german-pack"):
        table.pack = GERMAN_PACK
        pack = Text(
            "the German pack of 32 cards: 7 to 10, Unter, Ober, king and Daus, which is the ace",
            "en tysk kortstokk på 32 kort: 7 til 10, Unter, Ober, konge og Daus, som er esset",
        )
    punters = table.pick(PUNTERS)
    banker = 0 if table.reads("a-banks") else punters
    bank = Bank(table, count, punters, banker)
    company = say(
        "There are {n} at the table, with {pack}. {who} takes the bank, and the rest are punters.",
        "Dere er {n} deltakere og bruker {pack}. {who} tar banken, og resten spiller mot den.",
        n=punters + 1,
        pack=pack,
        who=LETTERS[banker],
    )
    supplied = [phrase("{n} at the table", "{n} deltakere", n=punters + 1), Text(LETTERS[banker], LETTERS[banker])]
    supplied += [GERMAN_SIZE] if table.reads("german-pack") else []
    table.rule("vingt-un-1.1-2", Stated(company), supplied=dict.fromkeys(supplied, ""), part="layout")
    table.rule(deal_cites, bank)
    for seat in range(punters + 1):
        table.rule("vingt-un-2.1", Stake(bank).by(seat), supplied={STAKES: ""})
    table.rule(values_cites, Stated(values), part="aim")
    return bank


def buy_and_settle(table: Table, bank: Bank, showdown: Showdown) -> None:
    """The rules from the buying on."""
    allowed, asked = table.counter(int(table.reads("raising"))), table.counter()
    face_up, everywhere = table.reads("bought-face-up"), [slot.group for slot in table.slots]
    facing = Text("face up", "åpent") if face_up else Text("face down", "skjult")
    for seat in range(len(bank.seats)):
        buying = BuyOrStand(bank, face_up)
        table.rule("vingt-un-4.1 vingt-un-4.3", buying.by(seat), supplied={facing: "vingt-un-5.3"}, guards=everywhere)
        if table.reads("banker-decides"):
            table.rule(Editorial("vingt-un-4.2"), Permission(bank, allowed, asked).by(seat))
        if not table.reads("no-raising"):
            table.rule("vingt-un-4.2", Raise(buying, allowed).by(seat), supplied={RAISES: ""})
    table.rule("vingt-un-5.1", Dead(bank))
    table.rule(
        "vingt-un-5.2-3", showdown, supplied={showdown.double(): "vingt-un-3.2"} if showdown.banker_doubles else {}
    )
    rotates = table.reads("rotating-bank")
    table.rule("vingt-un-1.2-3" if rotates else "vingt-un-1.2", NextRound(bank, rotates))
    table.rule(Editorial(), FinalCount(bank))
