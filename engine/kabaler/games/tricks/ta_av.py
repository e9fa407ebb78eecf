"""Ta av, pp. 79–80."""

from kabaler.cards import CODE, FACE
from kabaler.layout import at
from kabaler.readings import Choice, Reading
from kabaler.rule import Ending
from kabaler.rules.tricks.acting import acting
from kabaler.rules.tricks.routine import (
    GIVE_UP,
    PACK,
    PERFORMER,
    SHOWN,
    SPECTATOR,
    Find,
    Routine,
    Step,
    chance,
    failure,
    found,
)
from kabaler.scene import Scene
from kabaler.shuffle import Generator
from kabaler.state import STOCK, Draft, State
from kabaler.statement import Editorial
from kabaler.table import Table
from kabaler.view import View
from kabaler.words import Text, say

CHOICES = (
    Choice(
        Reading("usual-way", "author", "1.3 2.2", "The usual way", "Den vanlige måten"),
        Reading("easier-way", "author", "3", "Her easier way", "Den lettere måten"),
    ),
)
CARDS = 52
# Editorial, in tenths of a millimetre: how far any card strays, and the unit in which a packet is put back.
STRAY, HALF_MILLIMETRE = 1, 5
CAREFUL, WIDEST = 6, 20


class PutBack(Step):
    """The option is how many half millimetres the packet lies to the right."""

    def name(self, option: int) -> str:
        return f"back-{'left' if option < 0 else 'right'}-{abs(option)}" if option else "back-0"

    def label(self, state: State, option: int) -> Text:
        if not option:
            return Text("Perfectly square", "Helt jevnt")
        if abs(option) <= CAREFUL:
            return Text("Put it back carefully", "Legg den pent tilbake")
        return Text("Put it back carelessly", "Legg den skjødesløst tilbake")


class Cut(Routine):
    mechanic = "handling"
    aim = Text(
        "Here every card strays by up to a tenth of a millimetre, and a step of half a millimetre can be seen.",
        "Her ligger hvert kort inntil en tidels millimeter skjevt, og et trinn på en halv millimeter kan ses.",
    )

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        table.stock(at(0, 0), PACK)
        (self.shown,) = table.piles(SHOWN, at(1.2, 0))
        self.card, self.grain, self.step_left = table.counter(), table.counter(), table.counter()
        easier = table.reads("easier-way")
        self.shuffle = Step(
            self.performer("1.1 1.3"),
            "shuffle",
            Text(
                "Shuffle well, and do not say what you are going to do.",
                "Bland godt, og ikke si hva du skal gjøre.",
            ),
            Text(
                "Shuffle well and square the pack. Do not say what is coming.",
                "Bland godt og jevn stokken. Ikke si hva som kommer.",
            ),
            Text("Shuffle", "Bland"),
            Text("“Well shuffled, you will agree.”", "«Godt blandet, ikke sant?»"),
            self.mix,
        )
        self.cut = Step(
            self.spectator("1.1"),
            "cut",
            Text(
                "A spectator lifts off a packet and looks at its bottom card.",
                "En tilskuer tar av en pakke og ser på det underste kortet i den.",
            ),
            Text(
                "“Cut wherever you like, and look at the card you have cut to.”",
                "«Ta av hvor du vil, og se på det underste kortet.»",
            ),
            Text("Cut here", "Ta av her"),
            Text("The pack has been cut.", "Det er tatt av."),
            self.look,
            range(1, CARDS),
        )
        self.back = PutBack(
            self.spectator("1.2 2.1"),
            "back",
            Text(
                "The packet is put back. It hardly ever lies quite square, and so leaves a step.",
                "Pakken legges tilbake. Den ligger nesten aldri helt jevnt, og etterlater et trinn.",
            ),
            Text(
                "“Remember it, and slide the cards back on the pack.”",
                "«Husk det, og skyv kortene tilbake på stokken.»",
            ),
            Text("", ""),
            Text("The cards are back on the pack.", "Kortene er lagt tilbake."),
            lambda draft, off: self.leave(draft, off * HALF_MILLIMETRE),
            range(-WIDEST, WIDEST + 1),
            spoils=(0,),
        )
        self.tidy = Step(
            self.spectator(Editorial("2.1")),
            "pack",
            Text(
                "A spectator who squares the pack destroys the step.",
                "En tilskuer som jevner stokken, ødelegger trinnet.",
            ),
            Text(
                "“Fifty-two cards, and you chose the place yourself. May I?”",
                "«Femtito kort, og du valgte stedet selv. Får jeg lov?»",
            ),
            {
                "left": Text("Go on", "Vær så god"),
                "squared": Text("Tidy the pack", "Rett på stokken"),
            },
            [
                Text("Nobody has touched the pack since.", "Ingen har rørt stokken siden."),
                Text("The pack has been tapped square.", "Stokken er banket jevn."),
            ],
            lambda draft, squared: self.leave(draft, 0) if squared else None,
            spoils=(1,),
        )
        self.order = [self.shuffle, self.cut, self.back, self.tidy]
        if not easier:
            self.order.append(
                Step(
                    self.performer("1.3 2.2"),
                    "pick-up",
                    Text(
                        "Pick up the pack quickly, without changing how the cards lie.",
                        "Ta opp stokken fort, uten å forskyve kortene.",
                    ),
                    Text("Pick up the pack without disturbing it.", "Ta opp stokken uten å forskyve den."),
                    {
                        "lightly": Text("Quickly, by the ends", "Fort, i endene"),
                        "firmly": Text("Firmly, by the sides", "Fast, i sidene"),
                    },
                    Text("“I shall just run through them.”", "«Jeg blar bare fort gjennom dem.»"),
                    lambda draft, firmly: self.leave(draft, 0) if firmly else None,
                    spoils=(1,),
                )
            )
        leafing = Text(
            "Leaf through the cards, and name the one just above the step.",
            "Bla gjennom kortene, og nevn det som ligger rett over trinnet.",
        )
        cutting = Text(
            "Leave the pack where it lies. Cut at once at the step, and show the bottom card of the packet.",
            "La stokken ligge. Ta straks av ved trinnet, og vis det underste kortet i pakken.",
        )
        self.find = Find(
            self.performer("3" if easier else "1.3 2.1"),
            "find",
            cutting if easier else leafing,
            Text(
                "Look along the edge for the step. The card you want lies just above it.",
                "Se etter trinnet langs kanten. Kortet du vil ha, ligger rett over det.",
            ),
            Text("Show card {n}", "Vis kort nr. {n}"),
            Text("“You were thinking of …”", "«Du tenkte på …»"),
            lambda draft, depth: draft.put(self.shown, draft.take(STOCK, depth)) if depth != GIVE_UP else None,
            range(CARDS),
        )
        self.order.append(self.find)

    def mix(self, draft: Draft, _: int) -> None:
        draft.piles[STOCK] = draft.shuffled(draft.piles[STOCK])
        draft.counters[self.grain] = chance(draft).below(1 << 30)

    def look(self, draft: Draft, depth: int) -> None:
        draft.counters[self.card] = draft.piles[STOCK][-depth] & FACE

    def leave(self, draft: Draft, step: int) -> None:
        draft.counters[self.step_left] = step

    def edges(self, state: State) -> list[int]:
        """How far to the right each card lies, from the top down."""
        grain, lifted = Generator(state.counters[self.grain]), self.answer(state, self.cut) or 0
        step = state.counters[self.step_left]
        return [grain.below(2 * STRAY + 1) - STRAY + step * (depth < lifted) for depth in range(CARDS)]

    def outcome(self, state: State) -> Ending | None:
        depth = self.answer(state, self.find)
        if depth is None:
            return None
        if depth == self.answer(state, self.cut):
            return found(state.counters[self.card])
        if not self.answer(state, self.back):
            return failure(
                Text(
                    "The packet was put back perfectly square, and left no trace.",
                    "Pakken ble lagt helt jevnt tilbake og etterlot ikke noe spor.",
                )
            )
        if self.answer(state, self.tidy):
            return failure(
                Text(
                    "The pack was squared, and no trace of the cut was left.",
                    "Stokken ble jevnet, og ingenting viste lenger hvor det var tatt av.",
                )
            )
        if not state.counters[self.step_left]:
            return failure(Text("A grip on the sides pressed the step away.", "Grepet om sidene klemte trinnet bort."))
        return failure(
            say("The step was under card {n}.", "Trinnet var under kort nr. {n}.", n=self.answer(state, self.cut) or 0)
        )

    def sees(self, state: State, seat: int) -> Scene:
        lifted = self.awaited(state) is self.back
        scene: Scene = {
            "shuffled": self.done(state, self.shuffle),
            "lifted": lifted,
            "found": self.answer(state, self.find),
        }
        if seat == SPECTATOR:
            scene |= {"cut": self.answer(state, self.cut), "step": state.counters[self.step_left]}
            scene["card"] = CODE[state.counters[self.card]] if lifted else None
        if seat == PERFORMER and not lifted:
            scene["edges"] = self.edges(state)
        return scene


def define(table: Table) -> None:
    table.rule(Editorial("2.1"), Cut(table))


def _step(view: View) -> str:
    edges = view["scene"]["edges"]
    jump, depth = max((abs(edges[depth] - edges[depth - 1]), depth) for depth in range(1, len(edges)))
    return f"find-{depth if jump > 2 * STRAY else 'none'}"


def _carelessly(view: View) -> str:
    whim = view["scene"]["whim"]
    return f"back-{('left', 'right')[whim % 2]}-{1 + whim // 2 % 3}"


opponent = acting(
    {
        "cut": lambda view: f"cut-{10 + view['scene']['whim'] // 6 % 33}",
        "back": _carelessly,
        "pack": "pack-left",
        "pick-up": "pick-up-lightly",
        "find": _step,
    }
)
