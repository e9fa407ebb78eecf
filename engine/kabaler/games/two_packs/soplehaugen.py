"""Søplehaugen, pp. 63–64."""

from kabaler.vocabulary import *

CHOICES = (
    Choice(
        Reading("dump-runs", "reading", "3.4", "Any card or run may go there", "Alle kort og serier kan legges der"),
        Reading(
            "dump-columns", "reading", "3.4", "A whole column may go on the heap", "En hel rekke kan legges på haugen"
        ),
        Reading("no-dumping", "reading", "2.1 3.4", "A run must fit the heap", "En serie må passe på haugen"),
        Reading(
            "dump-whole-runs",
            "reading",
            "2.1-2 3.4",
            "A whole run may go on the heap",
            "En hel serie kan legges på haugen",
        ),
        default="dump-whole-runs",
    ),
    Choice(
        Reading("suit-runs", "reading", "2.1-3", "A space takes a run of one suit", "Serier i én farge på tom plass"),
        Reading("mixed-runs", "reading", "4.2", "A space takes mixed runs too", "Også blandede serier på tom plass"),
    ),
    turned_card("3.2"),
)


class DumpRuns(Lay, plain=True):
    """What fits the heap, or finds it empty, goes there by the ordinary rules."""

    carries_runs = True

    def text(self) -> Text:
        return Text(
            "Any free card, or run of one suit, may be laid on the rubbish heap whether it fits or not.",
            "Et fritt kort, eller en serie i én farge, kan legges på søppelhaugen enten det passer eller ikke.",
        )

    def wants(self, state: State) -> list[CardSet]:
        heap = state.piles[self.targets.start]
        return [ANY_CARD & ~DOWN_ANY_SUIT.followers[heap[-1]]] if heap else []

    def gist(self) -> Text:
        return Text(
            "Build down, and use the heap for what is in the way.",
            "Bygg nedover, og legg det som er i veien, på haugen.",
        )


class DumpWholeRuns(DumpRuns, declared=True):
    def text(self) -> Text:
        return Text(
            "A whole run of one suit may be laid on the rubbish heap whether it fits or not. "
            "A single card, or part of such a run, must fit.",
            "En hel serie i én farge kan legges på søppelhaugen enten den passer eller ikke. "
            "Et enkelt kort, eller en del av en slik serie, må passe.",
        )

    def moves(self, state: State) -> list[Move]:
        lift = Runs(self.sources[0], DOWN_IN_SUIT)
        return [move for move in super().moves(state) if 1 < move.depth == max(lift.depths(state.piles[move.source]))]

    def objection(self, state: State, attempt: Attempt) -> Text | None:
        return Text(
            "A card that does not fit the heap goes there only in a whole run.",
            "Et kort som ikke passer på haugen, kan bare legges der i en hel serie.",
        )


class DumpColumns(Lay, declared=True):
    def text(self) -> Text:
        return Text(
            "A whole column may be laid on the rubbish heap as it lies, whether it fits or not.",
            "En hel rekke kan legges på søppelhaugen slik den ligger, enten den passer eller ikke.",
        )

    def moves(self, state: State) -> list[Move]:
        heap, piles = self.targets.start, state.piles
        return [Move(self, index, heap, len(piles[index])) for index in self.sources[0] if piles[index] and piles[heap]]

    def restrict(self, state: State, moves: list[Move]) -> list[Move]:
        """A column that is a fitting run is offered by the rule for building, and must not be offered twice."""
        built = {move._replace(rule=self) for move in moves if move.rule is not self}
        return [move for move in moves if move.rule is not self or move not in built]

    def wants(self, state: State) -> list[CardSet]:
        return [ANY_CARD] if state.piles[self.targets.start] else []

    def objection(self, state: State, attempt: Attempt) -> Text | None:
        return Text(
            "A card that does not fit the heap goes there only with its whole column.",
            "Et kort som ikke passer på haugen, kan bare legges der med hele rekken.",
        )


class MixedRunsToSpaces(Spaces, declared=True):
    def text(self) -> Text:
        mixed = Text("Here a run need not be of one suit.", "Her trenger ikke serien å være i én farge.")
        return sentences(super().text(), mixed)

    def moves(self, state: State) -> list[Move]:
        piles, lift = state.piles, Runs(self.targets, DOWN_ANY_SUIT)
        spaces = [index for index in self.targets if not piles[index]]
        sources = [index for index in self.targets if piles[index]]
        return [Move(self, at, space, depth) for space in spaces for at in sources for depth in lift.depths(piles[at])]


def define(table: Table) -> None:
    table.stock(at(0, 0))
    foundations = table.piles(FOUNDATIONS, row(8, x=1.4))
    columns = table.piles(COLUMNS, at(0, 1.35) + row(7, x=1.9, y=1.35), downward(5.5))
    heap = columns.part(0, 1, Text("the first column (the rubbish heap)", "første rekke (søppelhaugen)"))
    others = columns.part(1, 8, Text("the other columns", "de andre rekkene"))
    table.label(heap, "Heap", "Haugen")
    spaces = table.pick({"suit-runs": Spaces, "mixed-runs": MixedRunsToSpaces})

    table.rule("1.1", Deal(columns, 8))
    found = table.rule("1.2-3 3.2", Found(foundations, [columns]))
    table.rule("2.1 3.2", Build(columns, DOWN_ANY_SUIT, [columns]))
    table.rule("2.1-3", Runs(columns, DOWN_IN_SUIT))
    table.rule("4.2", spaces(columns, [columns]))
    table.rule("3.1-2 4.3", TurnStock(heap, passes=1))
    if not table.reads("no-dumping"):
        dump = table.pick({"dump-runs": DumpRuns, "dump-columns": DumpColumns, "dump-whole-runs": DumpWholeRuns})
        table.rule(Editorial("3.4") if dump is DumpRuns else "3.4", dump(heap, [others]))
    state_turned_card(table, "3.2", heap, found)
    table.rule("4.3", AllOn(foundations))
