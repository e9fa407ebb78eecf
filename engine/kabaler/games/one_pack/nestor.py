"""Nestor, pp. 11–12."""

from kabaler.vocabulary import *

CHOICES = (
    Choice(
        Reading("drawn-cards-stay", "reading", "4.1-3", "Drawn cards all stay free", "Alle trukne kort er frie"),
        Reading("drawn-cards-covered", "reading", "4.2", "Each drawn card covers the last", "Nytt kort dekker forrige"),
        Reading("open-reserve", "witness", "1.1", "Hoffmann’s open reserve", "Hoffmanns åpne reserve"),
    ),
    either("4.1-2", "must-play", "may-decline"),
)

PACKET = single("stock", "s", "the reserve", "reservepakken")
DRAWN = Kind("reserve", "r", Text("reserve card", "reservekort"), Text("the reserve cards", "reservekortene"))
UNLIKE = Text(
    "A card whose rank is already in its column goes under the stock, and the next is laid instead. The last four "
    "cards are the reserve.",
    "Et kort med en verdi som allerede finnes i rekken, legges underst i stokken, og det neste legges i stedet. De "
    "fire siste kortene er reserven.",
)
JAMMED = Text(
    "If no card that is left will do, shuffle and begin again.",
    "Hvis ingen av de gjenværende kortene kan brukes, blander du og begynner på nytt.",
)
COVERS = Text("Each covers the one before until it is paired.", "Hvert kort dekker det forrige til det er paret.")
STAYS = Text(
    "Each stays free until it is paired, and two of them may pair with each other.",
    "Hvert av dem er fritt til det er paret, og to av dem kan pares med hverandre.",
)
LAST_IS_FREE = Text("Only the last card of each column is free.", "Bare det nederste kortet i hver rekke er fritt.")
PAIR_FIRST = Text(
    "No reserve card is turned while there is a pair.", "Ingen reservekort vendes så lenge det finnes par."
)


def repeats_rank(card: Card, pile: Pile) -> bool:
    return any(RANK[card] == RANK[other] for other in pile)


class Draw(DealRow, declared=True):
    """With a place for each card they all stay free; with one place, each covers the last."""

    mechanic = "stock"

    def text(self) -> Text:
        return Text("Turn the reserve one card at a time.", "Vend reservekortene ett om gangen.")

    def label(self, state: State, option: int) -> Text:
        return Text("Turn a reserve card", "Vend et reservekort")

    def perform(self, draft: Draft, option: int) -> None:
        draft.deal(next((index for index in self.piles if not draft.piles[index]), self.piles.start))


def define(table: Table) -> None:
    columns = table.piles(COLUMNS, row(8), downward(2.5, grows=False))
    discards = table.piles(DISCARDS, at(7, 3))
    lies_open = table.reads("open-reserve")
    if not lies_open:
        table.stock(at(0, 3), PACKET)
    drawn = table.piles(DRAWN, row(1 if table.reads("drawn-cards-covered") else 4, x=0 if lies_open else 1.2, y=3))
    table.caption(0.45, 2.82, "Reserve")
    table.label(discards, "Discards", "Kastet")

    table.rule(
        "1.1-2", DealPassingOver(columns, 6, repeats_rank), also=sentences(UNLIKE, JAMMED), supplied={JAMMED: ""}
    )
    table.rule("2.1 3.1", OneAtATime(columns), words=LAST_IS_FREE)
    pairs = table.rule("2 3.1 4.1", DiscardPairs([columns, drawn], SAME_RANK, discards))
    table.rule(Editorial("2.1"), StayEmpty(columns))
    if lies_open:
        table.rule(Editorial("1.1"), Deal(drawn, 1))
    else:
        fate = STAYS if table.reads("drawn-cards-stay") else COVERS
        table.rule("4.1-3", Draw(drawn), also=fate, supplied={fate: "4.3-4"})
    if table.reads("must-play") and not lies_open:
        table.rule("4.1-2", Before([pairs], PAIR_FIRST))
    table.rule("4.4", AllOn(discards))
