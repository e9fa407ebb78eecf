"""A turn in the two duels: cards are turned and placed, until one has to go on the player's own pile."""

from collections.abc import Iterable, Sequence

from kabaler.cards import ANY_CARD, CardSet, card_name
from kabaler.piles import Kind, Piles
from kabaler.rule import Attempt, Ending, Gesture, Move, Relevance, Rule, Setting
from kabaler.rules.patience.laying import Lay
from kabaler.rules.patience.stock import TURN_CARD
from kabaler.rules.seats.turns import BOTH, LETTERS, OWN_PILE, TurnOwnStock, Turns
from kabaler.state import Draft, State
from kabaler.view import MoveView, View, faces, piles_of
from kabaler.words import NOTHING, Text, say, sentences

TURNED = Kind("cell", "t", Text("hand", "hånd"), Text("your hand", "hånden din"))
THEIR_PILE = Text("your opponent’s pile", "motspillerens bunke")
TURNING_OVER = Text(
    "When the stock is out, turn your pile over without shuffling, as often as you like.",
    "Når stokken er tom, snur du bunken uten å blande, så ofte du vil.",
)
PASSING = Text("With neither stock nor pile, you pass.", "Har du verken stokk eller bunke, melder du pass.")
PLACE_OR_KEEP = Text(
    "Place the turned card, or lay it on your own pile.", "Plasser det vendte kortet, eller legg det i din egen bunke."
)
KEEP = Text("Lay the turned card on your own pile.", "Legg det vendte kortet i din egen bunke.")
PASS = 2
# The first of these turnings may end a pass that was already under way, so two whole passes are left.
IDLE_TURNINGS = 3


class Stalemate(Rule):
    """Cards can go back and forth between the players for ever, so a game that gets nowhere has to be stopped."""

    def __init__(self, foundations: Piles) -> None:
        self.foundations = foundations

    def attach(self, table: Setting) -> None:
        self.founded, self.idle = table.counter(), [table.counter() for _ in BOTH]

    def text(self) -> Text:
        return say(
            "The game is blocked, and drawn, when both players have turned their piles over (or passed) three times "
            "since a card last went to {piles}.",
            "Spillet står fast og er uavgjort når begge har snudd bunken (eller meldt pass) tre ganger siden sist det "
            "ble lagt et kort på {piles}.",
            piles=self.foundations.name,
        )

    def note(self, draft: Draft, seat: int) -> None:
        draft.counters[self.idle[seat]] += 1

    def settle(self, draft: Draft) -> None:
        founded = self.foundations.count(draft)
        if founded != draft.counters[self.founded]:
            draft.counters[self.founded] = founded
            for idle in self.idle:
                draft.counters[idle] = 0

    def outcome(self, state: State) -> Ending | None:
        if min(state.counters[idle] for idle in self.idle) < IDLE_TURNINGS:
            return None
        return Ending(
            "drawn",
            Text(
                "It is a draw: both have turned their piles three times, and no card has gone up.",
                "Det er uavgjort: begge har snudd bunken tre ganger uten at noe kort er lagt opp.",
            ),
        )


class Discard(Lay):
    """The turned card goes on the player's own pile, and that ends the turn."""

    is_final = True

    def __init__(self, waste: Piles, hand: Piles, turns: Turns) -> None:
        super().__init__(waste, [hand])
        self.hand, self.turns = hand.start, turns

    def attach(self, table: Setting) -> None:
        super().attach(table)
        self.others = [r for r in table.rules if isinstance(r, Lay) and r.seat == self.seat and r is not self]

    def text(self) -> Text:
        return Text(
            "A turned card that you do not place goes face up on your own pile, and that ends your turn.",
            "Et vendt kort som du ikke får plassert, legges åpent i din egen bunke, og da er turen din over.",
        )

    def wants(self, state: State) -> Sequence[CardSet]:
        return (ANY_CARD,)

    def ends_turn(self, state: State) -> bool:
        return True

    def is_forced(self, state: State) -> bool:
        return not any(rule.moves(state) for rule in self.others)

    def apply(self, draft: Draft, move: Move) -> None:
        if self.ends_turn(draft.freeze()):
            self.turns.give(draft, 1 - self.seat)
        super().apply(draft, move)

    def show(self, state: State, seat: int, view: View) -> None:
        """The prompt offers only what is allowed. If a card must be played before the turn goes on, it is lit."""
        piles, lays = piles_of(view), [move for move in view["moves"] if move["gesture"] == "lay"]
        if not lays or len(lays) < len(view["moves"]):
            return
        if any(piles[move["source"]]["role"] == TURNED.role and move["target"] == _own_pile(seat) for move in lays):
            view["prompt"] = (PLACE_OR_KEEP if len(lays) > 1 else KEEP).json()
            return
        # Moving one helper onto another is never compulsory.
        due = [move for move in lays if {piles[move[end]]["role"] for end in ("source", "target")} != {"tableau"}]
        view["scene"]["due"] = sources = list(dict.fromkeys(move["source"] for move in due))
        card = card_name(faces(piles[sources[0]])[-1]) if len(sources) == 1 else Text("a lit card", "et kort som lyser")
        view["prompt"] = say(
            "{card} fits, and must be played first.", "{card} passer og må spilles først.", card=card
        ).json()


def _own_pile(seat: int) -> str:
    return OWN_PILE.letter + LETTERS[seat].lower()


class Draw(TurnOwnStock):
    """Turn a card into the hand. If the player can then do nothing else, it is discarded for him."""

    def __init__(self, stock: Piles, discard: Discard, stalemate: Stalemate) -> None:
        super().__init__(stock, discard.targets)
        self.discard, self.stalemate = discard, stalemate

    def text(self) -> Text:
        taking = Text(
            "In your turn, take the cards of your stock into your hand one at a time. "
            "Those that you do not place make up your pile.",
            "Når det er din tur, tar du ett og ett kort fra stokken i hånden. De du ikke blir kvitt, havner i bunken "
            "din.",
        )
        return sentences(taking, TURNING_OVER, PASSING)

    def name(self, option: int) -> str:
        return "pass" if option == PASS else super().name(option)

    def words(self) -> tuple[str, ...]:
        return (*super().words(), "pass")

    def label(self, state: State, option: int) -> Text:
        return Text("Pass", "Pass") if option == PASS else super().label(state, option)

    def relevance(self, state: State, attempt: Attempt) -> Relevance:
        return super().relevance(state, attempt) or Relevance.MENTIONS_TARGET.when(attempt.target == self.discard.hand)

    def options(self, state: State) -> Iterable[int]:
        return () if state.piles[self.discard.hand] else super().options(state) or (PASS,)

    def perform(self, draft: Draft, option: int) -> None:
        discard = self.discard
        if option == TURN_CARD:
            draft.deal(discard.hand, source=self.pile)
            if discard.is_forced(draft.freeze()):
                discard.apply(draft, Move(discard, discard.hand, self.waste))
            return
        self.stalemate.note(draft, self.seat)
        if option == PASS:
            discard.turns.give(draft, 1 - self.seat)
        else:
            super().perform(draft, option)

    def gestures(self, state: State, option: int) -> Iterable[Gesture]:
        if option == TURN_CARD:
            return [Gesture(self.pile, self.discard.hand)]
        return () if option == PASS else super().gestures(state, option)

    def report(self, state: State, option: int) -> Text:
        if option == PASS:
            return say("{who} passed.", "{who} meldte pass.", who=LETTERS[self.seat])
        after = Draft(state)
        self.perform(after, option)
        sequel = NOTHING
        if self.discard.turns.whose(after) != self.seat:
            sequel = Text("It fitted nowhere, so the turn ended.", "Det passet ingen steder, så turen var over.")
        elif option == TURN_CARD and not after.piles[self.discard.hand]:
            sequel = Text("It fitted the pile, so the turn went on.", "Det passet i bunken, så turen fortsatte.")
        return sentences(super().report(state, option), sequel)

    def objection(self, state: State, attempt: Attempt) -> Text | None:
        if attempt.word and (held := state.piles[self.discard.hand]):
            return say(
                "{card} is in your hand, and must be laid first.",
                "Du har {card} i hånden, og det må legges først.",
                card=card_name(held[-1]),
            )
        return None


def duellist(view: View) -> str:
    """The computer follows Stang: it takes from the reserve before the pile, and loads them in that order.

    A card loaded on the opponent counts twice, as one less to be rid of and one more for him, so loading comes
    before the foundations wherever the rules leave the choice.
    """
    piles = piles_of(view)

    def merit(move: MoveView) -> tuple[int, int]:
        if "target" not in move:
            return 0, 0
        source, target = piles[move["source"]], piles[move["target"]]
        if target["id"] == _own_pile(view["seat"]):
            return -1, 0
        taking = ("tableau", "cell", "waste", "reserve").index(source["role"])
        laying = ("tableau", "foundation", "waste", "reserve").index(target["role"])
        return 1 + taking, laying

    return max(view["moves"], key=merit)["move"]
