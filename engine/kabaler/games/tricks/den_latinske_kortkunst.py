"""Den latinske kortkunst, pp. 78–79."""

from kabaler.cards import CODE, turned_over
from kabaler.layout import grid, rightward
from kabaler.piles import PLACES, Kind
from kabaler.rule import Ending, Stated
from kabaler.rules.tricks.acting import acting, own_up, thought_of
from kabaler.rules.tricks.routine import PACKET, PERFORMER, SPECTATOR, Routine, Step, chance, failure, success
from kabaler.scene import Scene
from kabaler.state import Draft, State
from kabaler.statement import Editorial
from kabaler.table import Table
from kabaler.view import View
from kabaler.words import Text, say

CHOICES = ()
WORDS = "mutusnomendeditcocis"
ACROSS = 5
# One digit if both cards lie in one row.
ROWS = (1, 2, 3, 4, 12, 13, 14, 23, 24, 34)
MOST_SPECTATORS = 4
YES, NO, NEXT = range(3)

PAIRS = Kind("tableau", "t", Text("pair", "par"), Text("the pairs", "parene"))
LAY = Text("Lay 20 cards face up, two and two together.", "Legg 20 kort åpent, to og to sammen.")
SEVERAL = Text(
    "Each spectator says whether the two cards are right. Here up to four take part.",
    "Hver tilskuer sier om de to kortene er de rette. Her kan opptil fire være med.",
)


def rows_of(places: list[int]) -> int:
    """The answer that is true of two places, which are numbered from 1."""
    return int("".join(sorted({str((place - 1) // ACROSS + 1) for place in places})))


class NameRows(Step):
    def label(self, state: State, option: int) -> Text:
        if option < 10:
            return say("Both in row {n}", "Begge i rad {n}", n=option)
        return say("In rows {one} and {other}", "I rad {one} og {other}", one=option // 10, other=option % 10)

    def report(self, state: State, option: int) -> Text:
        return say("“{rows}.”", "«{rows}.»", rows=self.label(state, option))


class Latin(Routine):
    mechanic = "calculation"
    aim = Text(
        "Every answer fits just one letter, and so just one pair.",
        "Hvert svar passer til bare én bokstav, og dermed til bare ett par.",
    )

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.pairs = table.piles(PAIRS, grid(5, 2, dx=1.6), rightward(1.45))
        self.places = table.piles(PLACES, grid(ACROSS, 4, x=1.4, y=2.2))
        (self.packet,) = table.piles(PACKET, grid(1, 1, y=2.2))
        self.fancy = table.counter(), table.counter()
        table.rule("1.1", Stated(LAY), part="layout")
        think = Step(
            self.spectator("1.2"),
            "think",
            Text(
                "One or more spectators each think of one of the pairs.",
                "Én eller flere tilskuere tenker på hvert sitt par.",
            ),
            Text(
                "“Think of any pair, and remember both cards. If you have company, let them each choose one too.”",
                "«Tenk på et par, og husk begge kortene. Er dere flere, kan hver velge sitt.»",
            ),
            Text("I have a pair", "Jeg har et par"),
            Text("“I have a pair in mind.”", "«Jeg tenker på et par.»"),
        )
        gather = Step(
            self.performer("1.3"),
            "gather",
            Text(
                "Gather the pairs in any order, without parting them.",
                "Samle parene i hvilken som helst rekkefølge, uten å skille dem.",
            ),
            Text(
                "Gather the pairs. Their order does not matter, so long as each stays together.",
                "Samle parene. Rekkefølgen er likegyldig, bare hvert par holder sammen.",
            ),
            Text("Gather the pairs", "Samle parene"),
            Text("“Up they come, in any old order.”", "«Opp med dem, hulter til bulter.»"),
            self.pick_up,
        )
        self.lay = Step(
            self.performer("2"),
            "lay",
            Text(
                "Lay the cards on the letters of MUTUS, NOMEN, DEDIT, COCIS, a word to a row, each pair on "
                "the two places of one letter.",
                "Legg kortene på bokstavene i MUTUS, NOMEN, DEDIT, COCIS, ett ord i hver rad, hvert par på "
                "de to plassene til én bokstav.",
            ),
            Text(
                "Mutus, Nomen, Dedit, Cocis: lay each two cards on the two places of one letter.",
                "Mutus, Nomen, Dedit, Cocis: legg to og to kort på de to plassene til én bokstav.",
            ),
            Text("Lay it on place {n}", "Legg det på plass {n}"),
            Text("“One here, one there, wherever they please.”", "«Ett her og ett der, akkurat som de vil.»"),
            lambda draft, place: draft.deal(self.places[place - 1], source=self.packet),
            lambda state: [number for number, place in enumerate(self.places, 1) if not state.piles[place]],
        )
        self.rows = NameRows(
            self.spectator("3.1"),
            "rows",
            Text(
                "The spectator says in which row, or rows, the two cards lie.",
                "Tilskueren sier hvilken rad eller hvilke rader de to kortene ligger i.",
            ),
            Text(
                "“Tell me only the row, or the two rows, that your cards are in.”",
                "«Si meg bare hvilken rad, eller hvilke to rader, kortene dine ligger i.»",
            ),
            Text("", ""),
            Text("", ""),
            numbers=ROWS,
        )
        self.pick = Step(
            self.performer("3.2"),
            "show",
            Text(
                "Show the cards on the letter that the one row has twice, or that the two rows share.",
                "Vis kortene på den bokstaven som den ene raden har to av, eller som de to radene har felles.",
            ),
            Text(
                "Find the letter that the row has twice, or that the two rows share. Show both its cards.",
                "Finn bokstaven som raden har to av, eller som radene har felles. Vis begge kortene.",
            ),
            Text("Place {n}", "Plass {n}"),
            Text("“This one is calling to another …”", "«Dette kortet roper på et annet …»"),
            numbers=lambda state: [place for place in range(1, len(WORDS) + 1) if place not in self.picked(state)],
        )
        self.confirm = Step(
            self.spectator(Editorial("1.2")),
            "mine",
            SEVERAL,
            Text("“Are these your two cards?”", "«Er dette de to kortene dine?»"),
            {
                "yes": Text("Yes, both", "Ja, begge"),
                "no": Text("No", "Nei"),
                "next": Text("Yes. Now the next person", "Ja. Nå nestemann"),
            },
            [
                Text("“Both of them!”", "«Begge to!»"),
                Text("“Those are not mine.”", "«De er ikke mine.»"),
                Text("“Right! Now someone else.”", "«Riktig! Nå en annen.»"),
            ],
            numbers=lambda state: (YES, NO, NEXT)[: 2 + (len(self.answers(state, self.rows)) < MOST_SPECTATORS)],
        )
        each_spectator = [self.rows, self.pick, self.pick, self.confirm]
        self.order = [think, gather, *[self.lay] * len(WORDS), *each_spectator * MOST_SPECTATORS]

    def set_up(self, draft: Draft) -> None:
        super().set_up(draft)
        for pair in self.pairs:
            draft.deal(pair)
            draft.deal(pair)
        fancied = draft.piles[self.pairs[self.whim(draft) % len(self.pairs)]]
        for counter, card in zip(self.fancy, fancied, strict=True):
            draft.counters[counter] = card

    def pick_up(self, draft: Draft, _: int) -> None:
        draft.piles[self.packet] = turned_over(draft.gather(chance(draft).shuffled(bytes(self.pairs))))

    def laid(self, state: State) -> list[list[int]]:
        """The places of each pair."""
        places = self.answers(state, self.lay)
        return [sorted(places[at : at + 2]) for at in range(0, len(places), 2)]

    def asked(self, state: State) -> int | None:
        """The answer of the spectator whose turn it is."""
        return (
            None
            if self.answer(state, self.confirm) == NEXT and self.awaited(state) is self.rows
            else self.answer(state, self.rows)
        )

    def picked(self, state: State) -> list[int]:
        earlier = self.answers(state, self.confirm).count(NEXT)
        return sorted(self.answers(state, self.pick)[2 * earlier :])

    def outcome(self, state: State) -> Ending | None:
        picked = self.picked(state)
        if len(picked) < 2:
            return None
        fits = picked in self.laid(state) and rows_of(picked) == self.asked(state)
        if fits and self.awaited(state) is self.confirm:
            return None
        if fits and self.answer(state, self.confirm) == YES:
            return success(
                Text(
                    "Two cards out of twenty, and neither was ever named.",
                    "To kort av tjue, og ingen av dem ble nevnt.",
                )
            )
        return failure(self.fault(state, fits))

    def fault(self, state: State, fits: bool) -> Text:
        for one, other in self.laid(state):
            if WORDS[one - 1] != WORDS[other - 1]:
                return say(
                    "One pair was parted between the letters {one} and {other}.",
                    "Ett par ble delt mellom bokstavene {one} og {other}.",
                    one=WORDS[one - 1].upper(),
                    other=WORDS[other - 1].upper(),
                )
        if fits:
            return Text(
                "No other pair lies as the answer said, so the answer was wrong.",
                "Ingen andre par ligger slik svaret sa, så svaret var galt.",
            )
        letter = next(WORDS[pair[0] - 1] for pair in self.laid(state) if rows_of(pair) == self.asked(state))
        return say(
            "That answer meant the two cards on {letter}.",
            "Det svaret betydde de to kortene på {letter}.",
            letter=letter.upper(),
        )

    def sees(self, state: State, seat: int) -> Scene:
        scene: Scene = {"rows": self.asked(state), "shown": self.picked(state)}
        if seat == PERFORMER:
            scene |= {"letters": WORDS, "laid": self.answers(state, self.lay)}
        if seat == SPECTATOR:
            scene["fancy"] = [CODE[state.counters[counter]] for counter in self.fancy]
        return scene


def define(table: Table) -> None:
    table.rule("2.3 3.2", Latin(table))


def _by_letter(view: View) -> list[list[int]]:
    letters = view["scene"]["letters"]
    return [[place for place, other in enumerate(letters, 1) if other == letter] for letter in dict.fromkeys(letters)]


def _lay(view: View) -> str:
    return next(f"lay-{place}" for pair in _by_letter(view) for place in pair if place not in view["scene"]["laid"])


def _letter(view: View) -> str:
    pair = next(pair for pair in _by_letter(view) if rows_of(pair) == view["scene"]["rows"])
    return f"show-{pair[bool(view['scene']['shown'])]}"


opponent = acting(
    {
        "lay": _lay,
        "rows": lambda view: f"rows-{rows_of(thought_of(view))}",
        "show": _letter,
        "mine": lambda view: own_up(thought_of(view) == view["scene"]["shown"]),
    }
)
