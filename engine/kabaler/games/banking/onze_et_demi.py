"""Onze et demi, from Pierer, p. 603."""

from kabaler.games.banking import computer, house
from kabaler.readings import Choice, Reading
from kabaler.rules.banking.bank import Count
from kabaler.rules.banking.payouts import PaidDouble, Showdown
from kabaler.rules.banking.punting import NewCards
from kabaler.statement import Editorial
from kabaler.table import Table
from kabaler.words import Text, say

opponent = computer.opponent
CHOICES = (
    *house.CHOICES,
    Choice(
        Reading("ace-eleven", "as-printed", "1.3", "The ace counts 11", "Esset teller 11"),
        Reading("ace-one", "editorial", "1.3", "The ace counts 1", "Esset teller 1"),
    ),
    Choice(
        Reading("banker-single", "reading", "1.2", "The banker’s 11½ wins single", "Bankørens 11½ gir enkel gevinst"),
        Reading("banker-double", "reading", "1.1", "The banker’s 11½ wins double", "Bankørens 11½ gir dobbel gevinst"),
    ),
    Choice(
        Reading("no-new-cards", "reading", "1.2", "No new card after 11½", "Ikke nytt kort etter 11½"),
        Reading("new-cards", "reading", "1.1", "A new card after 11½", "Nytt kort etter 11½"),
    ),
)
BOUGHT = Text(
    "A punter who buys to exactly 11½ shows the cards and is paid twice the stake at once, before the banker plays.",
    "En spiller som kjøper seg til nøyaktig 11½, viser kortene og får straks det dobbelte av innsatsen.",
)


def define(table: Table) -> None:
    ace = table.pick({"ace-eleven": 11, "ace-one": 1})
    values = say(
        "The aim is 11½, or as near below it as may be. An ace always counts {ace}, a court card ½, and the rest "
        "their pips.",
        "Målet er 11½, eller så nær under som mulig. Ess teller alltid {ace}, billedkort ½ og de andre kortene så "
        "mange øyne som de har.",
        ace=ace,
    )
    basis = "1.1 1.3" if table.reads("ace-eleven") else Editorial("1.1 1.3")
    bank = house.open_bank(table, Count(target=11.5, opening=1, ace=ace, court=0.5), "1.2", basis, values)
    table.rule("1.2", PaidDouble(bank, BOUGHT))
    for seat in range(len(bank.seats)) if table.reads("new-cards") else ():
        table.rule(Editorial("1.1 vingt-un-3.1"), NewCards(bank, same_stake=False).by(seat))
    house.buy_and_settle(table, bank, Showdown(bank, table.reads("banker-double")))
