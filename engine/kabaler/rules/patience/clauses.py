"""Clauses of the shared rules that she often leaves unsaid, as keys for `supplied=`."""

from kabaler.words import Text

UNSHUFFLED = Text("without shuffling", "uten å blande")
LEFT_OPEN = Text("It may also be left open.", "Den kan også bli stående tom.")
BOTTOM_STAYS = Text("The bottom card always stays.", "Det underste kortet blir liggende.")
PART_OF_A_RUN = Text(
    "either whole or from any of its cards onward", "enten hele serien eller den ytterste delen av den"
)
DEALING_END = frozenset(
    {
        Text("the bottom card of the pile gathered first", "det underste kortet i bunken du tok først"),
        Text("the top card of the pile gathered last", "det øverste kortet i bunken du tok sist"),
    }
)
SECOND_SUPPLY = frozenset(
    {
        Text("If that is empty, use the stock.", "Er den tom, brukes stokken."),
        Text("If that is empty, use the waste.", "Er den tom, brukes avkastbunken."),
    }
)
