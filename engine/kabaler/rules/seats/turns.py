"""Two players, a pack each: whose piles are whose, who begins, and whose turn it is."""

from collections.abc import Iterable, Sequence

from kabaler.cards import ACE, BIT, DOWN, RANK, SECOND_PACK, Card, Pile, card_name, turned_over
from kabaler.layout import SQUARED, Fan, Place
from kabaler.piles import Kind, Piles
from kabaler.rule import Attempt, Command, Ending, Gesture, Move, Relevance, Rule, Setting, Stated
from kabaler.rules.patience.laying import Lay
from kabaler.rules.patience.stock import TURN_CARD, TURN_OVER
from kabaler.state import STOCK, Draft, Position, State
from kabaler.table import Table
from kabaler.view import View, fact
from kabaler.words import Text, phrase, say

# Stang calls her players A and B.
LETTERS = "ABCDEFG"
BOTH = (0, 1)
# As a turn: nobody has to wait.
ANYONE = -1

OWN_STOCK = Kind("stock", "s", Text("stock", "stokk"), Text("your stock", "stokken din"))
OWN_PILE = Kind("waste", "w", Text("pile", "bunke"), Text("your pile", "bunken din"))
TIED = Text("Equal cards go under the stocks.", "Står det likt, legges kortene underst i stokkene.")


def seat_players(table: Table, count: int = 2) -> None:
    table.seats = tuple(Text(letter, letter) for letter in LETTERS[:count])


def owned(table: Table, kind: Kind, seat: int, places: Sequence[Place], fan: Fan = SQUARED) -> Piles:
    """One seat's piles: `wb` is B's pile. The group keeps a name that suits any seat, so its rules are stated once."""
    one = phrase("{who}’s {one}", "{who}s {one}", who=LETTERS[seat], one=kind.one)
    return table.piles(kind._replace(letter=kind.letter + LETTERS[seat].lower(), one=one, owner=seat), places, fan)


def owner(card: Card) -> int:
    """The seat from whose pack a card comes."""
    return 1 if card & SECOND_PACK else 0


def pack_of(seat: int, cards: Pile) -> Pile:
    return bytes(card for card in cards if owner(card) == seat)


def victory(seat: int, text: Text) -> Ending:
    return Ending("lost" if seat else "won", text, (seat,))


class PackEach(Rule):
    """A typed pack is A's 52 cards and then B's."""

    def __init__(self, stocks: Sequence[Piles]) -> None:
        self.stocks = stocks

    def text(self) -> Text:
        return Text(
            "Each of the two players, A and B, shuffles a pack and holds it face down as a stock.",
            "Hver av de to spillerne, A og B, blander en kortstokk og holder den med baksiden opp.",
        )

    def set_up(self, draft: Draft) -> None:
        cards = draft.gather([STOCK])
        for seat, stock in enumerate(self.stocks):
            draft.piles[stock.start] = pack_of(seat, cards)


class Turns(Stated):
    """Only the seat whose turn it is may move. A seat that has no move is passed over."""

    mechanic = "turns"

    def attach(self, table: Setting) -> None:
        self.counter = table.counter()

    def whose(self, position: Position) -> int:
        return position.counters[self.counter]

    def give(self, draft: Draft, seat: int) -> None:
        draft.counters[self.counter] = seat

    def restrict(self, state: State, moves: list[Move]) -> list[Move]:
        turn = self.whose(state)
        return [move for move in moves if move.rule.seat == turn] or moves


class Cut(Stated):
    """The top cards of the stocks decide who begins. Equal cards go under the stocks, and the next are turned."""

    def __init__(self, stocks: Sequence[Piles], turns: Turns, words: Text, highest: bool, ace: int = ACE) -> None:
        self.stocks, self.turns, self.words = [stock.start for stock in stocks], turns, words
        self.sign, self.ace = 1 if highest else -1, ace

    def attach(self, table: Setting) -> None:
        self.shown = [table.counter() for _ in BOTH]

    def set_up(self, draft: Draft) -> None:
        # Two typed packs may agree all the way down; then A begins.
        for _ in range(52):
            if len({RANK[draft.piles[stock][-1]] for stock in self.stocks}) > 1:
                break
            for stock in self.stocks:
                draft.put_under(stock, draft.take(stock), face_up=False)
        tops = [draft.piles[stock][-1] & ~DOWN for stock in self.stocks]
        for counter, card in zip(self.shown, tops, strict=True):
            draft.counters[counter] = card
        values = [self.sign * (self.ace if RANK[card] == ACE else RANK[card]) for card in tops]
        self.turns.give(draft, values.index(max(values)))

    def show(self, state: State, seat: int, view: View) -> None:
        if view["last"] is None:
            first, second = (card_name(state.counters[counter]) for counter in self.shown)
            view["last"] = say(
                "A turned {first} and B {second}, so {who} begins.",
                "A vendte {first} og B {second}, så {who} begynner.",
                first=first,
                second=second,
                who=LETTERS[self.turns.whose(state)],
            ).json()


class TurnOwnStock(Command):
    """`deal` turns `count` cards onto the seat's pile, and `redeal` turns the pile over."""

    mechanic = "stock"
    word = "deal"

    def __init__(self, stock: Piles, waste: Piles, count: int = 1) -> None:
        self.pile, self.waste, self.count = stock.start, waste.start, count

    def may_turn_over(self, state: State) -> bool:
        return True

    def name(self, option: int) -> str:
        return "redeal" if option else "deal"

    def words(self) -> tuple[str, ...]:
        return "deal", "redeal"

    def options(self, state: State) -> Iterable[int]:
        if state.piles[self.pile]:
            return (TURN_CARD,)
        return (TURN_OVER,) if state.piles[self.waste] and self.may_turn_over(state) else ()

    def perform(self, draft: Draft, option: int) -> None:
        if option == TURN_OVER:
            draft.piles[self.pile] = turned_over(draft.gather([self.waste]))
            return
        for _ in draft.piles[self.pile][-self.count :]:
            draft.deal(self.waste, source=self.pile)

    def gestures(self, state: State, option: int) -> Iterable[Gesture]:
        return [Gesture(self.waste, self.pile) if option == TURN_OVER else Gesture(self.pile, self.waste)]

    def label(self, state: State, option: int) -> Text:
        if option:
            return Text("Turn the pile over", "Snu bunken")
        return Text("Turn a card", "Vend et kort") if self.count == 1 else Text("Turn three", "Vend tre")

    def report(self, state: State, option: int) -> Text:
        who = LETTERS[self.seat]
        if option:
            return say("{who} turned the pile over.", "{who} snudde bunken.", who=who)
        card = card_name(state.piles[self.pile][-self.count :][0] & ~DOWN)
        return say("{who} turned {card}.", "{who} vendte {card}.", who=who, card=card)

    def relevance(self, state: State, attempt: Attempt) -> Relevance:
        touches = self.pile in (attempt.source, attempt.target) or attempt.target == self.waste
        return super().relevance(state, attempt) or Relevance.ONE_END.when(touches)


class RaceStock(TurnOwnStock):
    """In a race both seats have these moves at once, so each carries its seat's letter: `deal-a`, `redeal-b`.

    The pile is turned over only if the new pass will bring up a card that `lays` have a place for. That is how a
    player is known to be stuck, and it rests on face-up cards alone.
    """

    is_final = False

    def __init__(self, stock: Piles, waste: Piles, count: int, lays: Sequence[Lay], text: Text) -> None:
        super().__init__(stock, waste, count)
        self.lays, self.wording = lays, text

    def text(self) -> Text:
        return self.wording

    def name(self, option: int) -> str:
        return f"{super().name(option)}-{LETTERS[self.seat].lower()}"

    def may_turn_over(self, state: State) -> bool:
        waste = state.piles[self.waste]
        return fits(state, waste[self.count - 1 :: self.count] + waste[-1:], self.lays)

    def objection(self, state: State, attempt: Attempt) -> Text | None:
        if not attempt.word or state.piles[self.pile]:
            return None
        if state.piles[self.waste] and self.lays:
            return Text(
                "A new pass would bring up no card that fits now.",
                "En ny gjennomgang ville ikke gi noe kort som passer nå.",
            )
        return Text("No cards are left to turn.", "Det er ingen kort igjen å vende.")


def fits(state: State, cards: Pile, lays: Iterable[Lay]) -> bool:
    """Whether any of these face-up cards has a place under any of these rules."""
    offered = sum({BIT[card] for card in cards})
    return any(want & offered for lay in lays for want in lay.wants(state))


class CardsLeft(Stated):
    """Whoever is first rid of the cards on his `piles` has won."""

    part = "aim"

    def __init__(self, piles: Sequence[Sequence[Piles]], words: Text) -> None:
        self.piles, self.words = piles, words

    def left(self, state: State) -> list[int]:
        return [sum(group.count(state) for group in own) for own in self.piles]

    def outcome(self, state: State) -> Ending | None:
        left = self.left(state)
        if all(left):
            return None
        seat = left.index(0)
        return victory(
            seat, say("{who} has no cards left, and wins.", "{who} er kvitt kortene og vinner.", who=LETTERS[seat])
        )

    def show(self, state: State, seat: int, view: View) -> None:
        for who, count in zip(LETTERS, self.left(state), strict=False):
            view["facts"].append(fact(say("{who} has left", "{who} har igjen", who=who), count))


def signed(number: int) -> str:
    """With a true minus sign."""
    return str(number).replace("-", "−")
