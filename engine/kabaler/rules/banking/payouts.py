"""Who pays whom at the bank, and how one round leads to the next. These rules act in the order they are stated."""

from collections.abc import Iterable

from kabaler.rule import Command, Ending, Rule, Setting
from kabaler.rules.banking.bank import NOBODY, PURSE, ROUNDS, Bank, Step, written
from kabaler.rules.banking.punting import NewCards
from kabaler.rules.banking.results import results
from kabaler.rules.seats.turns import LETTERS, signed
from kabaler.state import STOCK, Draft, Position, State
from kabaler.view import Status, View
from kabaler.words import NOTHING, Text, listing, say, sentences


class Settlement(Rule):
    def __init__(self, bank: Bank) -> None:
        self.bank, self.target = bank, written(bank.count.target)


class PaidDouble(Settlement):
    """A punter who makes the exact total: with any number of cards, or only with `cards` of them."""

    def __init__(self, bank: Bank, words: Text, cards: int | None = None) -> None:
        super().__init__(bank)
        self.words, self.cards = words, cards

    def attach(self, table: Setting) -> None:
        self.offers = {rule.seat: rule for rule in table.rules if isinstance(rule, NewCards)}

    def text(self) -> Text:
        return self.words

    def is_made(self, position: Position, seat: int) -> bool:
        bank = self.bank
        return bank.points(position, seat) == bank.count.target and self.cards in (None, len(bank.hand(position, seat)))

    def settle(self, draft: Draft) -> None:
        bank = self.bank
        for seat in bank.staked(draft) if draft.counters[bank.opened] else ():
            if self.is_made(draft, seat):
                stake = draft.counters[bank.seats[seat].stake]
                bank.pay(draft, seat, 2)
                if seat in self.offers:
                    self.offers[seat].offer(draft, stake)


class Dead(Settlement):
    def text(self) -> Text:
        return say(
            "A punter who goes over {n} is dead, and pays the stake at once, whatever the banker does later.",
            "En spiller som kommer over {n}, er død og betaler innsatsen straks, uansett hva bankøren gjør senere.",
            n=self.target,
        )

    def settle(self, draft: Draft) -> None:
        bank = self.bank
        for seat in bank.staked(draft):
            if bank.points(draft, seat) > bank.count.target:
                bank.pay(draft, seat, -1)
                draft.counters[bank.deaths] = 1


class Showdown(Settlement):
    part = "end"

    def __init__(self, bank: Bank, banker_doubles: bool = False) -> None:
        super().__init__(bank)
        self.banker_doubles = banker_doubles

    def text(self) -> Text:
        showdown = say(
            "A banker who goes over {n} pays every stake still standing. Otherwise the cards are turned up: a punter "
            "with more than the banker wins the stake, and one with less, or just as much, loses it.",
            "En bankør som kommer over {n}, betaler alle innsatser som fortsatt står. Ellers vendes kortene: Den som "
            "har mer enn bankøren, vinner innsatsen, og den som har mindre eller like mye, taper den.",
            n=self.target,
        )
        return sentences(showdown, self.double() if self.banker_doubles else NOTHING)

    def double(self) -> Text:
        return say("A banker with {n} collects double.", "En bankør med {n} får dobbelt.", n=self.target)

    def settle(self, draft: Draft) -> None:
        bank, banker = self.bank, self.bank.holder(draft)
        if bank.turn(draft) not in (banker, NOBODY) or not draft.counters[bank.opened]:
            return
        points, staked = bank.points(draft, banker), bank.staked(draft)
        dead = points > bank.count.target
        if staked and not dead and bank.step(draft, banker) != Step.DONE:
            return
        loss = -2 if self.banker_doubles and points == bank.count.target else -1
        for seat in staked:
            bank.pay(draft, seat, 1 if dead or bank.points(draft, seat) > points else loss)
        bank.reveal(draft, banker)
        bank.set_step(draft, banker, Step.DONE)


class NextRound(Command):
    """The first seat gives the word, so that a reader has time to look at the result."""

    mechanic, word, part = "redeal", "redeal", "end"

    def __init__(self, bank: Bank, rotates: bool) -> None:
        self.bank, self.rotates = bank, rotates

    def text(self) -> Text:
        if not self.rotates:
            return Text("The banker keeps the bank throughout.", "Bankøren beholder banken hele tiden.")
        return Text(
            "The bank passes to the next player when the banker is dead and no punter died first in that round.",
            "Banken går til nestemann når bankøren er død og ingen spiller døde først i den runden.",
        )

    def next_banker(self, position: Position) -> int:
        bank, banker = self.bank, self.bank.holder(position)
        lost = bank.points(position, banker) > bank.count.target and not position.counters[bank.deaths]
        return bank.punters(position)[0] if lost and self.rotates else banker

    def label(self, state: State, option: int) -> Text:
        return Text("Next round", "Neste runde")

    def report(self, state: State, option: int) -> Text:
        who = LETTERS[self.next_banker(state)]
        if self.next_banker(state) != self.bank.holder(state):
            return say("The bank passed to {who}, who dealt.", "Banken gikk til {who}, som ga.", who=who)
        return say("{who} shuffled and dealt.", "{who} blandet og ga.", who=who)

    def options(self, state: State) -> Iterable[int]:
        return (0,) if self.bank.turn(state) == NOBODY else ()

    def perform(self, draft: Draft, option: int) -> None:
        draft.counters[self.bank.banker] = self.next_banker(draft)
        draft.counters[self.bank.round] += 1
        draft.piles[STOCK] = draft.shuffled(draft.gather(range(len(draft.piles))))
        self.bank.set_up(draft)

    def show(self, state: State, seat: int, view: View) -> None:
        if self.options(state):
            view["prompt"] = results(self.bank, state).json()


class FinalCount(Settlement):
    def text(self) -> Text:
        return say(
            "Everyone begins with {purse} counters and may run into debt. The whole pack is shuffled for each round. "
            "After {rounds} rounds, those who have more than they began with have won.",
            "Alle begynner med {purse} sjetonger og kan komme i gjeld. Hele kortstokken blandes før hver runde. Etter "
            "{rounds} runder vinner alle som har mer enn de begynte med.",
            purse=PURSE,
            rounds=ROUNDS,
        )

    def outcome(self, state: State) -> Ending | None:
        bank = self.bank
        if state.counters[bank.round] < ROUNDS or bank.turn(state) != NOBODY:
            return None
        purses = [state.counters[seat.purse] for seat in bank.seats]
        status: Status = "won" if purses[0] > PURSE else "lost" if purses[0] < PURSE else "drawn"
        held = listing(f"{who} {signed(purse)}" for who, purse in zip(LETTERS, purses, strict=False))
        text = say("The counters ended at {held}.", "Sjetonger til slutt: {held}.", held=held)
        return Ending(status, text, tuple(seat for seat, purse in enumerate(purses) if purse > PURSE))
