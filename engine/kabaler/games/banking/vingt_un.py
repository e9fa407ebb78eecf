"""Vingt un, from Pierer, pp. 602–603."""

from kabaler.games.banking import computer, house
from kabaler.readings import Choice, Reading
from kabaler.rules.banking.bank import Count, Step
from kabaler.rules.banking.payouts import PaidDouble, Settlement, Showdown
from kabaler.rules.banking.punting import NewCards
from kabaler.state import Draft, State
from kabaler.table import Table
from kabaler.view import View
from kabaler.words import Text, sentences

opponent = computer.opponent
CHOICES = (
    *house.CHOICES,
    Choice(
        Reading("fresh-stake", "reading", "2.1 3.1", "New cards take a new stake", "Nye kort krever ny innsats"),
        Reading("same-stake", "reading", "3.1", "New cards keep the stake", "Nye kort med samme innsats"),
    ),
)
VALUES = Text(
    "The aim is 21, or as near below it as may be. An ace counts 11 or 1, a court card 10, and the rest their pips.",
    "Målet er 21, eller så nær under som mulig. Ess teller 11 eller 1, billedkort 10 og de andre kortene så mange øyne "
    "som de har.",
)
DECLARED = Text(
    "Otherwise a punter with 21 in the first two cards shows them and is paid twice the stake.",
    "Ellers gjelder dette: En spiller som har 21 på de to første kortene, viser dem fram og får det dobbelte av "
    "innsatsen.",
)


class BankerDeclares(Settlement):
    def __init__(self, declared: PaidDouble) -> None:
        super().__init__(declared.bank)
        self.is_made = declared.is_made

    def text(self) -> Text:
        return Text(
            "21 in the first two cards is vingt un déclaré. If the banker has it, the round ends before any buying: "
            "each punter pays twice the stake, or the single stake if that punter has it too.",
            "21 på de to første kortene er vingt un déclaré. Har bankøren det, er runden slutt før noen kjøper: Hver "
            "spiller betaler dobbel innsats, eller enkel hvis spilleren har det samme.",
        )

    def settle(self, draft: Draft) -> None:
        bank, banker = self.bank, self.bank.holder(draft)
        if draft.counters[bank.opened] and self.is_made(draft, banker):
            for seat in bank.staked(draft):
                bank.pay(draft, seat, -1 if self.is_made(draft, seat) else -2)
            bank.set_step(draft, banker, Step.DONE)

    def show(self, state: State, seat: int, view: View) -> None:
        banker = self.bank.holder(state)
        if self.bank.step(state, banker) == Step.DONE and self.is_made(state, banker) and view["last"]:
            declared = Text("The banker had vingt un déclaré.", "Bankøren hadde vingt un déclaré.")
            view["last"] = sentences(Text(**view["last"]), declared).json()


def define(table: Table) -> None:
    bank = house.open_bank(table, Count(target=21, opening=2, ace=1, court=10, soft=10), "2.1", "2.2-3", VALUES)
    declared = PaidDouble(bank, DECLARED, cards=2)
    table.rule("3.1-2", BankerDeclares(declared), supplied={Text("before any buying", "før noen kjøper"): "4.1"})
    table.rule("3.1", declared)
    for seat in range(len(bank.seats)):
        again = NewCards(bank, table.reads("same-stake"))
        table.rule("3.1", again.by(seat), supplied={again.terms(): "2.1"})
    house.buy_and_settle(table, bank, Showdown(bank))
