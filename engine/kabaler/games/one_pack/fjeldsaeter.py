"""Fjeldsæter, pp. 20–22."""

from collections.abc import Sequence

from kabaler.vocabulary import *

CHOICES = (
    Choice(
        Reading("aces-first", "author", "1.1-2", "The aces are laid first", "Essene legges først"),
        Reading("aces-after", "author", "5", "Aces taken out after: eight gaps", "Essene tas ut etterpå: åtte hull"),
        Reading(
            "four-gaps", "tradition", "5.1-2", "Aces taken out after: four gaps", "Essene tas ut etterpå: fire hull"
        ),
    ),
    Choice(
        Reading("gap-reopens", "reading", "2.1 2.3-4", "A gap waits for the king to go", "Hullet venter på kongen"),
        Reading("gap-stays-shut", "reading", "2.4", "A gap after a king is lost", "Et hull etter en konge er tapt"),
    ),
    Choice(
        Reading("three-deals", "author", "3.1 4.1", "Three deals in all", "Tre utlegg i alt"),
        Reading(
            "one-fresh-deal", "witness", "4.1", "Two deals, as in Patience Games", "To utlegg, som i Patience Games"
        ),
    ),
)

ACES = Kind("foundation", "a", Text("ace", "ess"), Text("the four rows", "de fire radene"))
# The places after an ace: twelve cards and a gap.
LENGTH = 13
WAITS = Text("until a different card lies on its left", "før det ligger et annet kort til venstre")
ACE_COLUMN = Text(
    "Take out the four aces and lay them in a column. Each begins a row.",
    "Ta ut de fire essene og legg dem under hverandre. Hvert ess er første kort i en rad.",
)


class Rows:
    def __init__(self, aces: Piles, places: Piles) -> None:
        self.aces, self.places, width = aces, places, len(places) // 4
        self.each = [range(first, first + width) for first in range(places.start, places.stop, width)]
        self.to_the_left = [left for ace, row in zip(aces, self.each, strict=True) for left in (ace, *row[:-1])]
        self.reach = Reach(takes=[STOCK, places], lays=[places], reads=[aces], apart=[aces, places])

    def in_place(self, position: Position) -> list[int]:
        """For each row, how many cards follow its ace in order."""
        piles, counts = position.piles, []
        for ace, row in zip(self.aces, self.each, strict=True):
            count, first = 0, piles[ace][0]
            while count < KING - ACE and (pile := piles[row[count]]) and pile[0] == first + count + 1:
                count += 1
            counts.append(count)
        return counts


class DealAfterGaps(Rule):
    def __init__(self, rows: Rows) -> None:
        self.rows = rows

    def text(self) -> Text:
        return Text(
            "Leave a gap after each ace, and deal 12 cards face up along each row.",
            "La det stå et hull etter hvert ess, og legg 12 kort åpent bortover i hver rad.",
        )

    def set_up(self, draft: Draft) -> None:
        for row, count in zip(self.rows.each, self.rows.in_place(draft), strict=True):
            for index in row[count + 1 : LENGTH]:
                draft.deal(index)


class DealThenTakeOut(Rule):
    """Rows one place longer than usual have room for the twos."""

    def __init__(self, rows: Rows) -> None:
        self.rows, self.moves_twos = rows, len(rows.each[0]) > LENGTH

    def text(self) -> Text:
        return say(
            "Deal four rows of 13 cards, face up. Move the aces out into a column on the left, {rest}.",
            "Legg fire rader på 13 kort, åpent. Flytt essene ut i en rekke til venstre, {rest}.",
            rest=Text("and each two to a new place after its ace", "og hver toer til en ny plass etter esset sitt")
            if self.moves_twos
            else Text("close against the rows", "tett inntil radene"),
        )

    def set_up(self, draft: Draft) -> None:
        rows = self.rows
        for row in rows.each:
            for index in row[-LENGTH:]:
                draft.deal(index)
        homes = dict(zip(each_suit(ACE), rows.aces, strict=True))
        if self.moves_twos:
            homes.update(zip(each_suit(2), (row[0] for row in rows.each), strict=True))
        for card, home in homes.items():
            draft.move(draft.piles.index(bytes([card])), home)


class Sweep(Redeal, declared=True):
    def __init__(self, rows: Rows, deals: int) -> None:
        super().__init__(rows.places, rows.places.name, deals, layout=DealAfterGaps(rows), shuffles=True)
        self.rows, self.reach = rows, rows.reach

    def attach(self, table: Setting) -> None:
        super().attach(table)
        # One bit for each place that is out of use in this deal.
        self.shut = table.counter()

    def text(self) -> Text:
        return Text(
            "Gather and shuffle the cards that do not follow their ace in order. Leave one gap after each finished "
            "part, and deal the rows up to 13 cards again.",
            "Samle og bland kortene som ikke ligger i riktig rekkefølge etter esset sitt. La det stå ett hull etter "
            "hver ferdige del, og fyll radene opp til 13 kort igjen.",
        )

    def gather(self, draft: Draft) -> Pile:
        rows = self.rows
        draft.counters[self.shut] = sum(1 << index for row in rows.each for index in row[LENGTH:])
        counts = rows.in_place(draft)
        return draft.gather(index for row, count in zip(rows.each, counts, strict=True) for index in row[count:])


class FillGap(Lay, declared=True):
    mechanic = "gaps"
    # A card moves again only after the one below it in rank has, and the aces never move.
    is_final = True

    def __init__(self, sweep: Sweep, reopens: bool) -> None:
        super().__init__(sweep.rows.places, [sweep.rows.places])
        self.sweep, self.reopens, self.followers = sweep, reopens, UP_IN_SUIT.followers
        self.neighbours = list(zip(sweep.rows.to_the_left, self.targets, strict=True))
        self.reach = sweep.reach

    def text(self) -> Text:
        filling = Text(
            "A gap takes the card that follows, up in suit, the one on its left, from anywhere in the rows.",
            "I et hull legger du kortet som er én verdi høyere enn kortet til venstre og har samme farge. Det kan "
            "hentes hvor som helst i radene.",
        )
        waits = Text(
            "A gap after a king, or after another gap, takes nothing until a different card lies on its left.",
            "Et hull etter en konge eller et annet hull kan ikke fylles før det ligger et annet kort til venstre.",
        )
        lost = Text(
            "A gap that has once followed a king takes nothing for the rest of that deal.",
            "Et hull som én gang har stått etter en konge, kan ikke fylles i resten av det utlegget.",
        )
        return sentences(filling, waits if self.reopens else lost)

    def wants(self, state: State) -> Sequence[CardSet]:
        piles, shut, followers = state.piles, state.counters[self.sweep.shut], self.followers
        return [
            NO_CARD if piles[index] or not piles[left] or shut >> index & 1 else followers[piles[left][0]]
            for left, index in self.neighbours
        ]

    def settle(self, draft: Draft) -> None:
        piles = draft.piles
        for left, index in () if self.reopens else self.neighbours:
            if not piles[index] and piles[left] and RANK[piles[left][0]] == KING:
                draft.counters[self.sweep.shut] |= 1 << index

    def marks(self, state: State) -> dict[int, str]:
        return {index: "×" for index in self.targets if state.counters[self.sweep.shut] >> index & 1}

    def gist(self) -> Text:
        return Text("Fill each gap with the next card in suit.", "Fyll hvert hull med neste kort i fargen.")

    def objection(self, state: State, attempt: Attempt) -> Text | None:
        if state.piles[attempt.target]:
            return Text("A card can move only to a gap.", "Et kort kan bare flyttes til et hull.")
        if self.wanted_on(state, attempt.target):
            return None
        if state.piles[self.sweep.rows.to_the_left[attempt.target - self.targets.start]]:
            return Text("A gap after a king takes no card.", "Et hull etter en konge kan ikke fylles.")
        return Text("The gap on its left must be filled first.", "Hullet til venstre må fylles først.")


class AceToKing(Goal, declared=True):
    def __init__(self, rows: Rows) -> None:
        self.rows, self.reach = rows, rows.reach

    def aim(self) -> Text:
        return Text("each row runs from ace to king in one suit", "hver rad går fra ess til konge i én farge")

    def distance(self, state: State) -> int:
        return 4 * (KING - ACE) - sum(self.rows.in_place(state))


def define(table: Table) -> None:
    aces = table.piles(ACES, column(4))
    rows = Rows(aces, table.piles(PLACES, grid(LENGTH + table.reads("aces-after"), 4, x=1)))
    deals = table.pick({"three-deals": 3, "one-fresh-deal": 2})
    sweep, reopens = Sweep(rows, deals), table.reads("gap-reopens")

    if table.reads("aces-first"):
        table.rule("1.1", TakeOut(aces, each_suit(ACE)), words=ACE_COLUMN)
        table.rule("1.2", DealAfterGaps(rows))
    else:
        table.rule("5" if table.reads("aces-after") else Editorial("5.1-2"), DealThenTakeOut(rows))
    filling = table.rule("2.1 2.3-4", FillGap(sweep, reopens), supplied={WAITS: "2.1 3.1"} if reopens else {})
    count = say("There are {n} deals in all.", "Kortene legges ut {n} ganger i alt.", n=deals)
    table.rule("3.1-2 4.1", sweep, also=count, supplied={} if deals == 3 else {count: ""})
    stuck = Text(
        "The cards are gathered only when no gap can be filled.", "Kortene samles bare når ingen hull kan fylles."
    )
    table.rule("2.3 3.1", Before([filling], stuck), part="end")
    table.rule("1.3 4.2", AceToKing(rows), guards=[aces])
