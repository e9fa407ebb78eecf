"""What the players say at the bank: stakes, buying, raising, standing and asking for new cards."""

from collections.abc import Iterable

from kabaler.rule import Attempt, Command, Gesture, Setting
from kabaler.rules.banking.bank import NOBODY, Bank, Step, written
from kabaler.rules.seats.turns import LETTERS
from kabaler.state import STOCK, Draft, State
from kabaler.view import View
from kabaler.words import Text, phrase, say, sentences

HIGHEST_STAKE, HIGHEST_RAISED = 10, 20
BUY, STAND = 0, 1
AWAITED = {
    Step.PERMIT: Text("Say first whether stakes may be raised.", "Si først om innsatsen kan høynes."),
    Step.STAKE: Text("Your stake comes first.", "Du må satse først."),
    Step.OFFER: Text("Say first whether you want new cards.", "Si først om du vil ha nye kort."),
}


class Say(Command):
    """What a seat says. Its option is one of its `words` or, if it has one word, a number of counters."""

    def __init__(self, bank: Bank) -> None:
        self.bank = bank

    def name(self, option: int) -> str:
        return self.words()[option] if len(self.words()) > 1 else f"{self.word}-{option}"

    def told(self, en: str, nb: str, **parts: Text | str | int) -> Text:
        return say(en, nb, who=LETTERS[self.seat], **parts)

    def objection(self, state: State, attempt: Attempt) -> Text | None:
        bank, turn = self.bank, self.bank.turn(state)
        if not attempt.word:
            return Text(
                "Cards come from the pack, and stay in their hand.",
                "Kortene kommer fra stokken og blir hos den som får dem.",
            )
        if turn == NOBODY:
            return Text("This round is over.", "Denne runden er slutt.")
        if turn != self.seat:
            return say("It is {who}’s turn.", "Det er {who}s tur.", who=LETTERS[turn])
        return AWAITED.get(Step(bank.step(state, turn)))


class Stake(Say):
    mechanic, word = "stakes", "stake"

    def text(self) -> Text:
        return say(
            "Each punter in turn stakes from 1 to {n} counters, and only then may look at the cards.",
            "Etter tur satser hver spiller fra 1 til {n} sjetonger og får først da se på kortene.",
            n=HIGHEST_STAKE,
        )

    def label(self, state: State, option: int) -> Text:
        return say("Stake {n}", "Sats {n}", n=option)

    def report(self, state: State, option: int) -> Text:
        return self.told("{who} staked {n}.", "{who} satset {n}.", n=option)

    def options(self, state: State) -> Iterable[int]:
        return range(1, HIGHEST_STAKE + 1) if self.bank.awaits(state, self.seat, Step.STAKE) else ()

    def perform(self, draft: Draft, option: int) -> None:
        draft.counters[self.bank.seats[self.seat].stake] = option
        self.bank.set_step(draft, self.seat, Step.PLAY)

    def show(self, state: State, seat: int, view: View) -> None:
        if seat >= 0 and self.bank.awaits(state, seat, Step.STAKE):
            view["prompt"] = Text("Stake before you look.", "Sats før du ser på kortene.").json()


class BuyOrStand(Say):
    word = "buy"

    def __init__(self, bank: Bank, face_up: bool) -> None:
        super().__init__(bank)
        self.face_up = face_up

    def text(self) -> Text:
        return say(
            "The punters in turn, and last the banker, buy (draw) cards one at a time, {facing}, and stand (stop) "
            "when they please. No total obliges anyone to buy or to stand.",
            "Spillerne kjøper (trekker) ett og ett kort, {facing}, og står (stanser) når de vil. Det går etter tur, "
            "med bankøren til slutt. Ingen er nødt til å kjøpe eller stå på en bestemt sum.",
            facing=Text("face up", "åpent") if self.face_up else Text("face down", "skjult"),
        )

    def words(self) -> tuple[str, ...]:
        return "buy", "stand"

    def pile_for(self, option: int) -> int:
        return STOCK if option == BUY else self.pile

    def label(self, state: State, option: int) -> Text:
        return Text("Stand", "Stå") if option else Text("Buy a card", "Kjøp et kort")

    def report(self, state: State, option: int) -> Text:
        if option == STAND:
            return self.told("{who} stood.", "{who} sto.")
        points = self.bank.count.total(self.bank.hand(state, self.seat) + state.piles[STOCK][-1:])[0]
        if points > self.bank.count.target:
            return self.told("{who} bought, and was dead with {n}.", "{who} kjøpte seg død med {n}.", n=written(points))
        return self.told("{who} bought a card.", "{who} kjøpte et kort.")

    def options(self, state: State) -> Iterable[int]:
        if not self.bank.awaits(state, self.seat, Step.PLAY):
            return ()
        return (BUY, STAND) if state.piles[STOCK] else (STAND,)

    def perform(self, draft: Draft, option: int) -> None:
        if option == BUY:
            draft.deal(self.bank.seats[self.seat].hand, self.face_up)
        else:
            self.bank.set_step(draft, self.seat, Step.DONE)

    def gestures(self, state: State, option: int) -> Iterable[Gesture]:
        return [Gesture(STOCK, self.bank.seats[self.seat].hand)] if option == BUY else ()


class Permission(Say):
    """The banker's word on raising. The seats share one answer, and the round in which it was given."""

    word = "allow"

    def __init__(self, bank: Bank, allowed: int, asked: int) -> None:
        super().__init__(bank)
        self.allowed, self.asked = allowed, asked

    def text(self) -> Text:
        return Text(
            "Before the stakes are laid, the banker says whether they may be raised in this round.",
            "Før innsatsene settes, sier bankøren om de kan høynes i denne runden.",
        )

    def words(self) -> tuple[str, ...]:
        return "forbid", "allow"

    def label(self, state: State, option: int) -> Text:
        return Text("Allow raising", "Tillat høyning") if option else Text("Forbid raising", "Forby høyning")

    def report(self, state: State, option: int) -> Text:
        if option:
            return self.told("{who} allowed raising.", "{who} tillot høyning.")
        return self.told("{who} forbade raising.", "{who} forbød høyning.")

    def settle(self, draft: Draft) -> None:
        if draft.counters[self.asked] < draft.counters[self.bank.round]:
            draft.counters[self.asked] = draft.counters[self.bank.round]
            self.bank.set_step(draft, self.bank.holder(draft), Step.PERMIT)

    def options(self, state: State) -> Iterable[int]:
        return (0, 1) if self.bank.awaits(state, self.seat, Step.PERMIT) else ()

    def perform(self, draft: Draft, option: int) -> None:
        draft.counters[self.allowed] = option
        self.bank.set_step(draft, self.seat, Step.PLAY)


class Raise(Say):
    word = "raise"

    def __init__(self, buying: BuyOrStand, allowed: int) -> None:
        super().__init__(buying.bank)
        self.buying, self.allowed = buying, allowed

    def text(self) -> Text:
        return say(
            "A punter may raise the stake on buying a card, by up to {step} counters and to at most {most} in all.",
            "En spiller kan høyne innsatsen ved kjøp av kort, med inntil {step} sjetonger og til høyst {most} i alt.",
            step=HIGHEST_STAKE,
            most=HIGHEST_RAISED,
        )

    def label(self, state: State, option: int) -> Text:
        return say("Raise by {n} and buy", "Høyn med {n} og kjøp", n=option)

    def report(self, state: State, option: int) -> Text:
        raised = self.told("{who} raised by {n}.", "{who} høynet med {n}.", n=option)
        return sentences(raised, self.buying.report(state, BUY))

    def options(self, state: State) -> Iterable[int]:
        stake = state.counters[self.bank.seats[self.seat].stake]
        if not (stake and state.counters[self.allowed] and BUY in self.buying.options(state)):
            return ()
        return range(1, min(HIGHEST_STAKE, HIGHEST_RAISED - stake) + 1)

    def perform(self, draft: Draft, option: int) -> None:
        draft.counters[self.bank.seats[self.seat].stake] += option
        self.buying.perform(draft, BUY)


class NewCards(Say):
    """After a hand that was paid double."""

    word = "again"

    def __init__(self, bank: Bank, same_stake: bool) -> None:
        super().__init__(bank)
        self.same_stake = same_stake

    def attach(self, table: Setting) -> None:
        self.last_stake = table.counter()

    def text(self) -> Text:
        return say(
            "A punter who has been paid double may ask for new cards and play them {terms}.",
            "En spiller som har fått dobbelt betalt, kan be om nye kort og spille dem {terms}.",
            terms=self.terms(),
        )

    def terms(self) -> Text:
        return phrase(
            "in the same round, {stake}",
            "i samme runde, {stake}",
            stake=Text("for the same stake", "med samme innsats")
            if self.same_stake
            else Text("staking afresh before looking", "men må da satse på nytt uten å ha sett dem"),
        )

    def words(self) -> tuple[str, ...]:
        return "again", "enough"

    def label(self, state: State, option: int) -> Text:
        return Text("No new cards", "Ingen nye kort") if option else Text("Take new cards", "Ta nye kort")

    def report(self, state: State, option: int) -> Text:
        if option:
            return self.told(
                "{who}, paid double, wanted no new cards.", "{who} fikk dobbelt og ville ikke ha nye kort."
            )
        return self.told("{who}, paid double, took new cards.", "{who} fikk dobbelt og tok nye kort.")

    def offer(self, draft: Draft, stake: int) -> None:
        draft.counters[self.last_stake] = stake
        self.bank.set_step(draft, self.seat, Step.OFFER)

    def options(self, state: State) -> Iterable[int]:
        if not self.bank.awaits(state, self.seat, Step.OFFER):
            return ()
        return (0, 1) if len(state.piles[STOCK]) >= self.bank.count.opening else (1,)

    def perform(self, draft: Draft, option: int) -> None:
        bank, seat = self.bank, self.bank.seats[self.seat]
        if option:
            bank.set_step(draft, self.seat, Step.DONE)
            return
        draft.piles[bank.spent] += draft.gather([seat.hand])
        for _ in range(bank.count.opening):
            draft.deal(seat.hand, face_up=False)
        draft.counters[seat.stake] = draft.counters[self.last_stake] if self.same_stake else 0
        bank.set_step(draft, self.seat, Step.PLAY if self.same_stake else Step.STAKE)

    def show(self, state: State, seat: int, view: View) -> None:
        if seat >= 0 and self.bank.awaits(state, seat, Step.OFFER):
            view["prompt"] = Text("You are paid double. New cards?", "Du får dobbelt betalt. Nye kort?").json()
