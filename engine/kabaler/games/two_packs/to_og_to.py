"""To og to, pp. 57–59."""

from collections.abc import Iterable, Sequence

from kabaler.cards import SUIT_NAMES, SUIT_SIGNS, SUITS, card_of
from kabaler.piles import names
from kabaler.vocabulary import *
from kabaler.wanted import a_card

CHOICES = (
    Choice(
        Reading(
            "own-place-only", "reading", "2.1-2 4.1", "A card moves only to its place", "Kort flyttes bare på plass"
        ),
        Reading("any-hole", "editorial", "2.1", "A card may wait in any hole", "Kort kan vente i alle hull"),
    ),
    Choice(
        Reading("twins-from-waste", "reading", "3.2", "Twins leave the waste too", "Maker kastes også fra bunken"),
        Reading("twins-from-rows", "reading", "5.2", "Twins leave only the rows", "Maker kastes bare fra radene"),
    ),
    Choice(
        Reading(
            "pairs-with-rows", "reading", "5.2", "A low card's twin is in the rows", "Lave par har ett kort i radene"
        ),
        Reading("pairs-in-waste", "reading", "5.2", "Low twins pair on the waste too", "Lave par tas også i bunken"),
    ),
)

LOWEST, UNCHOSEN = 6, -1
HEADS = [*((str(rank), str(rank)) for rank in range(LOWEST, 11)), ("J", "Kn"), ("Q", "D"), ("K", "K")]
FIXED = Text(
    "The first card that you move to a row, or whose twin you discard, fixes the row's suit.",
    "Det første kortet du flytter på plass i en rad eller kaster maken til, bestemmer fargen i raden.",
)
FOUR_ROWS = Text("Deal 32 cards face up in 4 rows of 8.", "Legg 32 kort med forsiden opp i 4 rader på 8.")
TWINS = Text("Cards of the same rank and suit are called twins.", "Kort av samme verdi og farge kalles maker.")
OR_WASTE = Text("or the waste", "eller avkastbunken")
ROW_BY_ROW = Text("row by row", "rad for rad")
LOW_TWINS = Match(
    lambda one, other: one == other and RANK[one] < LOWEST,
    Text("of the same rank and suit, lower than 6", "av samme verdi og farge, lavere enn 6"),
)


class Rows(Goal, declared=True):
    """The four rows and their suits. The first move that needs a row to have a suit gives it that suit."""

    def __init__(self, places: Piles) -> None:
        self.places = places
        self.reach = Reach(reads=[places], apart=[places])

    def attach(self, table: Setting) -> None:
        self.first = table.counter(UNCHOSEN)
        for _ in range(3):
            table.counter(UNCHOSEN)

    def suits(self, position: Position) -> Sequence[int]:
        return position.counters[self.first : self.first + 4]

    def homes(self, state: State, card: Card) -> list[int]:
        """The card's own place, or every place that could become it."""
        if RANK[card] < LOWEST:
            return []
        suits, top = self.suits(state), self.places.start + RANK[card] - LOWEST
        wanted = SUIT[card] if SUIT[card] in suits else UNCHOSEN
        return [top + 8 * row for row in range(4) if suits[row] == wanted]

    def claim(self, draft: Draft, place: int) -> None:
        """Give the place's row the suit of the card that lies there. The last row has no choice."""
        draft.counters[self.first + (place - self.places.start) // 8] = SUIT[draft.piles[place][0]]
        suits = self.suits(draft)
        if suits.count(UNCHOSEN) == 1:
            (draft.counters[self.first + suits.index(UNCHOSEN)],) = set(SUITS) - set(suits)

    def aim(self) -> Text:
        return Text("each row holds the 6 to the king of its own suit", "hver rad går fra 6 til konge i sin egen farge")

    def distance(self, state: State) -> int:
        left, suits = 32, list(self.suits(state))
        for row in range(4):
            piles = state.piles[self.places.start + 8 * row : self.places.start + 8 * row + 8]
            if suits[row] == UNCHOSEN and piles[0] and SUIT[piles[0][0]] not in suits:
                suits[row] = SUIT[piles[0][0]]
            if suits[row] != UNCHOSEN:
                for card, pile in enumerate(piles, card_of(LOWEST, suits[row])):
                    if pile and pile[0] & FACE == card:
                        left -= 1
        return left

    def show(self, state: State, seat: int, view: View) -> None:
        suits = self.suits(state)
        named = [Text("open", "åpen") if suit == UNCHOSEN else SUIT_NAMES[suit] for suit in suits]
        view["facts"].append(fact(Text("Rows, from the top", "Radene, ovenfra"), listing(named)))

    def marks(self, state: State) -> dict[int, str]:
        suits = self.suits(state)
        return {place: SUIT_SIGNS[suits[n // 8]] for n, place in enumerate(self.places) if suits[n // 8] != UNCHOSEN}


class Arrange(Action, declared=True):
    mechanic = "gaps"

    def __init__(self, rows: Rows, waste: Piles, parks: bool) -> None:
        self.rows, self.sources, self.parks = rows, numbers([rows.places, waste]), parks
        self.reach = rows.reach._replace(takes=[rows.places, waste], lays=[rows.places])

    def text(self) -> Text:
        arranging = Text(
            "From the left, the columns are for 6, 7, 8, 9, 10, jack, queen and king, and each row is for one suit. "
            "A card from the rows or the waste may move to its own place when that is empty. "
            "The first card that you move to a row, or whose twin you discard, fixes the row's suit.",
            "Hver rad skal ha én farge, med 6, 7, 8, 9, 10, knekt, dame og konge fra venstre mot høyre. Et kort fra "
            "radene eller avkastbunken kan flyttes til sin egen plass når den er tom. Det første kortet du flytter på "
            "plass i en rad eller kaster maken til, bestemmer fargen i raden.",
        )
        parking = Text(
            "A card in the rows that is not yet in its place may also move to any other hole.",
            "Et kort i radene som ennå ikke er på plass, kan også flyttes til et hvilket som helst annet hull.",
        )
        return sentences(arranging, parking if self.parks else NOTHING)

    def moves(self, state: State) -> list[Move]:
        piles, places = state.piles, self.rows.places
        holes = [place for place in places if not piles[place]]
        moves: list[Move] = []
        for source in self.sources if holes else ():
            if piles[source]:
                homes = self.rows.homes(state, piles[source][-1])
                parks = self.parks and source in places and homes != [source]
                moves += [Move(self, source, hole) for hole in (holes if parks else homes) if not piles[hole]]
        return moves

    def apply(self, draft: Draft, move: Move) -> None:
        goes_home = self.advances(draft.freeze(), move)
        draft.move(move.source, move.target)
        if goes_home:
            self.rows.claim(draft, move.target)

    def advances(self, state: State, move: Move) -> bool:
        return move.target in self.rows.homes(state, state.piles[move.source][-1])

    def relevance(self, state: State, attempt: Attempt) -> Relevance:
        return Relevance.VERY_MOVE.when(attempt.target in self.rows.places and not state.piles[attempt.target])

    def gist(self) -> Text:
        return Text("Sort each row from 6 to king in one suit.", "Ordne hver rad fra 6 til konge i én farge.")

    def objection(self, state: State, attempt: Attempt) -> Text | None:
        row, place = divmod(attempt.target - self.rows.places.start, 8)
        card, suit = state.piles[attempt.source][-1], self.rows.suits(state)[row]
        if attempt.source not in self.sources:
            return None
        if suit not in (UNCHOSEN, SUIT[card]):
            return say("This row is {suit}.", "Denne raden er {suit}.", suit=SUIT_NAMES[suit])
        if RANK[card] != LOWEST + place:
            return say("That place is for {card}.", "Den plassen er for {card}.", card=a_card(LOWEST + place))
        return say("{suit} already have another row.", "{suit} har allerede en annen rad.", suit=SUIT_NAMES[SUIT[card]])


class DiscardTwin(Action, declared=True):
    mechanic, is_final = "discarding", True

    def __init__(self, rows: Rows, sources: Sequence[Piles], discards: Piles) -> None:
        self.rows, self.groups, self.sources, self.discards = rows, sources, numbers(sources), discards.start
        self.reach = rows.reach._replace(takes=sources, lays=[discards])

    def text(self) -> Text:
        return say(
            "When a card lies in its own place, its twin may be discarded from {sources}.",
            "Når et kort ligger på sin plass, kan maken kastes fra {sources}.",
            sources=names(self.groups),
        )

    def placed_twin(self, state: State, source: int) -> int | None:
        card = state.piles[source][-1]
        for home in self.rows.homes(state, card):
            if home != source and (pile := state.piles[home]) and pile[0] & FACE == card & FACE:
                return home
        return None

    def moves(self, state: State) -> list[Move]:
        piles = state.piles
        return [Move(self, at, self.discards) for at in self.sources if piles[at] and self.placed_twin(state, at)]

    def apply(self, draft: Draft, move: Move) -> None:
        if home := self.placed_twin(draft.freeze(), move.source):
            self.rows.claim(draft, home)
        draft.move(move.source, self.discards)

    def relevance(self, state: State, attempt: Attempt) -> Relevance:
        if attempt.word or RANK[card := state.piles[attempt.source][-1]] < LOWEST:
            return Relevance.NONE
        below = state.piles[attempt.target]
        return Relevance.TARGET_CLOSED.when(
            attempt.target == self.discards or (below and below[-1] & FACE == card & FACE)
        )

    def objection(self, state: State, attempt: Attempt) -> Text | None:
        return Text(
            "It can be discarded only when its twin lies in its own place.",
            "Det kan bare kastes når maken ligger på sin egen plass.",
        )


class PairInWaste(Command, declared=True):
    word = "discard"

    def __init__(self, waste: Piles, discards: Piles) -> None:
        self.waste, self.discards = waste.start, discards.start
        self.reach = Reach(takes=[waste], lays=[discards])

    def text(self) -> Text:
        return Text(
            "Two such cards may also be discarded when one lies on the other at the top of the waste.",
            "To slike kort kan også kastes når de ligger på hverandre øverst i avkastbunken.",
        )

    def label(self, state: State, option: int) -> Text:
        return Text("Discard the pair on the waste", "Kast paret i bunken")

    def options(self, state: State) -> Iterable[int]:
        pile = state.piles[self.waste]
        return (0,) if len(pile) > 1 and LOW_TWINS.test(pile[-1] & FACE, pile[-2] & FACE) else ()

    def perform(self, draft: Draft, option: int) -> None:
        draft.move(self.waste, self.discards, 2)

    def gestures(self, state: State, option: int) -> Iterable[Gesture]:
        return [Gesture(self.waste, self.discards)]

    def report(self, state: State, option: int) -> Text:
        return Text("The pair was discarded.", "Paret ble kastet.")


class FillHoles(Command, declared=True):
    mechanic = "refill"
    word, pile = "fill", STOCK

    def __init__(self, places: Piles, waste: Piles) -> None:
        self.places, self.waste = places, waste.start
        self.reach = Reach(takes=[STOCK, waste], lays=[places], sees=[places], apart=[places])

    def text(self) -> Text:
        return Text(
            "When you have arranged what you will, fill all the holes row by row from the waste or, failing that, "
            "the stock.",
            "Når du har ordnet det du vil, fyller du alle hullene rad for rad fra avkastbunken eller, om den er tom, "
            "fra stokken.",
        )

    def label(self, state: State, option: int) -> Text:
        return Text("Fill the holes", "Fyll hullene")

    def options(self, state: State) -> Iterable[int]:
        return (
            (0,)
            if (state.piles[self.waste] or state.piles[STOCK])
            and b"" in state.piles[self.places.start : self.places.stop]
            else ()
        )

    def perform(self, draft: Draft, option: int) -> None:
        for place in self.places:
            source = self.waste if draft.piles[self.waste] else STOCK
            if draft.piles[source] and not draft.piles[place]:
                draft.deal(place, source=source)

    def gestures(self, state: State, option: int) -> Iterable[Gesture]:
        source = self.waste if state.piles[self.waste] else STOCK
        holes = [place for place in self.places if not state.piles[place]]
        return [*map(Gesture, holes), *(Gesture(source, hole) for hole in holes)]

    def report(self, state: State, option: int) -> Text:
        return Text("The holes were filled.", "Hullene ble fylt.")


def define(table: Table) -> None:
    table.stock(at(2, 4.3))
    waste = table.piles(WASTE, at(3, 4.3))
    discards = table.piles(DISCARDS, at(6, 4.3))
    places = table.piles(PLACES._replace(all=Text("the rows", "radene")), grid(8, 4))
    for x, (en, nb) in enumerate(HEADS):
        table.caption(x + 0.45, -0.18, en, nb)
    table.caption(6.45, 5.4, "Discards", "Kastet")
    rows = Rows(places)
    twins_from = table.pick({"twins-from-waste": [places, waste], "twins-from-rows": [places]})

    table.rule("1.1", Deal(places, 1, across=8), words=FOUR_ROWS)
    table.rule("1.2 5.2", DiscardPairs([places, waste], LOW_TWINS, discards), also=TWINS)
    if table.reads("pairs-in-waste"):
        table.rule("5.2", PairInWaste(waste, discards))
    parks = table.reads("any-hole")
    arranging = Arrange(rows, waste, parks)
    table.rule(Editorial("2.1-3") if parks else "2.1-3", arranging, supplied={FIXED: "2.3", OR_WASTE: "5.2"})
    table.rule("3.2", DiscardTwin(rows, twins_from, discards))
    table.rule("4.1-2 5.2", FillHoles(places, waste), supplied={ROW_BY_ROW: ""})
    full = filled(places, "when there is no hole", "når det ikke er noe hull")
    table.rule("4.2 5.1 5.3", TurnStock(waste, passes=1), full)
    table.rule("5.3", rows)
