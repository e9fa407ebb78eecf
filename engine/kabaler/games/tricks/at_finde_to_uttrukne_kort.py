"""At finde to uttrukne kort, pp. 81–82."""

from collections.abc import Iterable

from kabaler.cards import BY_CODE, CODE, RANK, card_name
from kabaler.layout import at, row
from kabaler.piles import Kind
from kabaler.rule import Ending
from kabaler.rules.tricks.acting import acting, any_option, codes, odd_one_out
from kabaler.rules.tricks.routine import (
    DRAWN,
    GIVE_UP,
    PACK,
    PERFORMER,
    SHOWN,
    SPECTATOR,
    Find,
    Routine,
    Step,
    failure,
    slip_in,
    success,
)
from kabaler.scene import Scene
from kabaler.state import STOCK, Draft, State
from kabaler.statement import Editorial
from kabaler.table import Table
from kabaler.view import View
from kabaler.words import Text, say

CHOICES = ()
# The performer sorts only the last cards one by one.
BY_HAND = 6

PACKETS = Kind("reserve", "h", Text("packet", "bunke"), Text("the packets", "bunkene"))
NEXT_CARD = Kind("cell", "n", Text("the next card", "neste kort"), Text("the next card", "neste kort"))
SECRETLY = Text("“One moment, while I cut the pack in two.”", "«Et øyeblikk, så deler jeg kortstokken i to.»")


class TwoDrawn(Routine):
    mechanic = "calculation"
    aim = Text("The trick succeeds if both cards are found.", "Kunsten lykkes hvis begge kortene blir funnet.")

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        table.stock(at(1, 0), PACK)
        self.packets = table.piles(PACKETS, row(2, y=1.2, dx=2))
        (self.next,) = table.piles(NEXT_CARD, at(1, 1.2))
        (self.drawn,) = table.piles(DRAWN, at(0, 0))
        (self.shown,) = table.piles(SHOWN, at(2, 0))
        self.remembered = table.counter(), table.counter()
        self.missorted = table.counter()
        divide = Step(
            self.performer("1"),
            "divide",
            Text(
                "Secretly divide the pack into the even cards (2, 4, 6, 8, 10, queen) and the odd.",
                "Del kortstokken i hemmelighet i partall (2, 4, 6, 8, 10, dame) og oddetall.",
            ),
            Text(
                "Before anyone is looking, divide the pack into even cards and odd.",
                "Del kortstokken i partall og oddetall før noen ser på.",
            ),
            Text("Divide the pack", "Del kortstokken"),
            SECRETLY,
            self.divide,
        )
        self.sort = Step(
            self.performer(Editorial("1.2")),
            "sort",
            Text(
                "Ace, jack and king are odd. Here only the last six cards are sorted one by one.",
                "Ess, knekt og konge er oddetall. Her sorteres bare de seks siste kortene ett for ett.",
            ),
            Text(
                "Sort the last six yourself. The jack is 11, the queen 12 and the king 13.",
                "Sorter de seks siste selv. Knekten er 11, damen 12 og kongen 13.",
            ),
            {"even": Text("Even", "Partall"), "odd": Text("Odd", "Oddetall")},
            Text("“Two halves, for two people.”", "«To halvdeler, til to personer.»"),
            self.sort_one,
        )
        self.first = Step(
            self.spectator("2.1-2"),
            "first",
            Text("One spectator draws a card from one packet.", "Én tilskuer trekker et kort fra den ene bunken."),
            Text("“Draw any card from this half.”", "«Trekk et kort fra denne halvdelen.»"),
            Text("Draw card {n}", "Trekk kort nr. {n}"),
            Text("The first card is drawn.", "Det første kortet er trukket."),
            lambda draft, depth: self.draw(draft, 0, depth),
            lambda state: self.depths(state, 0),
        )
        second = Step(
            self.spectator("2.1-2"),
            "second",
            Text("Another draws a card from the other packet.", "En annen trekker et kort fra den andre bunken."),
            Text("“And one from the other half, for a friend.”", "«Og ett fra den andre halvdelen, til en venn.»"),
            Text("Draw card {n}", "Trekk kort nr. {n}"),
            Text("The second card is drawn.", "Det andre kortet er trukket."),
            lambda draft, depth: self.draw(draft, 1, depth),
            lambda state: self.depths(state, 1),
        )
        self.change = Step(
            self.performer("2.2"),
            "packets",
            Text(
                "While they look at their cards, change over the packets.",
                "Bytt om bunkene mens de ser på kortene sine.",
            ),
            Text(
                "Both are looking at their cards. This is the moment to change over the packets.",
                "Begge ser på kortene sine. Nå er det tid for å bytte om bunkene.",
            ),
            {
                "changed": Text("Change them over", "Bytt dem om"),
                "kept": Text("Leave them", "La dem være"),
            },
            Text("“Learn them well, and do not let me see.”", "«Merk dere dem godt, og ikke la meg se.»"),
            self.change_over,
            spoils=(1,),
        )
        self.back = Step(
            self.spectator("2.3"),
            "back",
            Text(
                "Each card is put back into the packet that is held out.",
                "Hvert kort stikkes inn i den bunken som holdes fram.",
            ),
            Text("“When you are sure of both, put them back.”", "«Stikk dem inn igjen når dere er sikre på begge.»"),
            Text("Put them back", "Stikk dem inn igjen"),
            Text("Both cards have been put back.", "Begge kortene er stukket inn igjen."),
            self.put_back,
        )
        self.shuffle = Step(
            self.spectator("3.1"),
            "shuffle",
            Text(
                "Each packet may be shuffled as much as anyone likes.", "Hver bunke kan blandes så mye tilskuerne vil."
            ),
            Text(
                "“Now shuffle, a half each, as hard as you like.”",
                "«Bland nå hver deres halvdel, så grundig dere vil.»",
            ),
            {
                "apart": Text("Shuffle each half", "Bland hver halvdel"),
                "together": Text("Mix them all", "Bland alt"),
            },
            [
                Text("Each half has been well shuffled.", "Hver halvdel er godt blandet."),
                Text("All the cards have been mixed.", "Alle kortene er blandet sammen."),
            ],
            self.mix,
            spoils=(1,),
        )
        self.strokes = Step(
            self.performer("3.1"),
            "strokes",
            Text(
                "Put the pack together and give it a few strokes for show, but never mix the two parts.",
                "Legg kortstokken sammen og bland litt for syns skyld, men uten at de to delene kommer inn i "
                "hverandre.",
            ),
            Text(
                "Put the pack together, and seem to shuffle it.",
                "Legg kortstokken sammen, og lat som du blander den.",
            ),
            {
                "apart": Text("Keep the halves apart", "Hold halvdelene fra hverandre"),
                "together": Text("Really shuffle", "Bland ordentlig"),
            },
            Text(
                "“And a shuffle of my own. Nobody could find them now.”",
                "«Og så blander jeg selv. Nå kan ingen finne dem.»",
            ),
            self.mix,
            spoils=(1,),
        )
        self.find = Find(
            self.performer("2.3"),
            "show",
            Text(
                "Look through the pack, and show the odd card among the even and the even card among the odd.",
                "Se gjennom kortstokken, og vis oddetallet blant partallene og partallet blant oddetallene.",
            ),
            Text("Each part holds one stranger. Show them both.", "I hver del ligger det ett fremmed kort. Vis begge."),
            Text("Card {n}", "Kort nr. {n}"),
            Text("“And yet … one for you, and one for you.”", "«Og likevel … ett til deg, og ett til deg.»"),
            self.produce,
            lambda state: range(self.packets.count(state) + 1),
        )
        self.order = [
            divide,
            *[self.sort] * BY_HAND,
            self.first,
            second,
            self.change,
            self.back,
            self.shuffle,
            self.strokes,
            self.find,
            self.find,
        ]

    def divide(self, draft: Draft, _: int) -> None:
        while len(draft.piles[STOCK]) > BY_HAND:
            draft.deal(self.packets[RANK[draft.piles[STOCK][-1]] % 2], face_up=False)
        draft.deal(self.next, face_up=False)

    def sort_one(self, draft: Draft, odd: int) -> None:
        card = draft.take(self.next)
        draft.put(self.packets[odd], card, face_up=False)
        if RANK[card] % 2 != odd:
            draft.counters[self.missorted] = card + 1
        if draft.piles[STOCK]:
            draft.deal(self.next, face_up=False)

    def depths(self, state: State, side: int) -> range:
        return range(1, len(state.piles[self.packets[side]]) + 1)

    def draw(self, draft: Draft, side: int, depth: int) -> None:
        card = draft.counters[self.remembered[side]] = draft.take(self.packets[side], depth)
        draft.put(self.drawn, card, face_up=False)

    def change_over(self, draft: Draft, kept: int) -> None:
        left, right = self.packets
        if not kept:
            draft.piles[left], draft.piles[right] = draft.piles[right], draft.piles[left]

    def put_back(self, draft: Draft, _: int) -> None:
        for packet, card in zip(self.packets, draft.gather([self.drawn]), strict=True):
            slip_in(draft, packet, card, len(draft.piles[packet]) // 2)

    def mix(self, draft: Draft, together: int) -> None:
        """The joined pack is parted again by count, since a stranger may lie at the join."""
        left, right = self.packets
        size = len(draft.piles[left])
        if together:
            pack = draft.shuffled(draft.gather(self.packets))
            draft.piles[left], draft.piles[right] = pack[:size], pack[size:]
        for packet in self.packets:
            draft.piles[packet] = draft.shuffled(draft.piles[packet])

    def produce(self, draft: Draft, number: int) -> None:
        """The cards are numbered from the bottom of the first packet, and on through the second."""
        if number != GIVE_UP:
            size = len(draft.piles[self.packets[0]])
            packet, place = (self.packets[0], number) if number <= size else (self.packets[1], number - size)
            draft.put(self.shown, draft.take(packet, len(draft.piles[packet]) - place + 1))

    def peeks(self, state: State, seat: int) -> Iterable[int]:
        if seat == PERFORMER:
            return self.packets if self.done(state, self.strokes) else (self.next,)
        return (self.drawn,) if seat == SPECTATOR else ()

    def outcome(self, state: State) -> Ending | None:
        wanted, shown = [state.counters[counter] for counter in self.remembered], state.piles[self.shown]
        if self.answer(state, self.find) == GIVE_UP or any(card not in wanted for card in shown):
            return failure(self.fault(state, wanted))
        if len(shown) < 2:
            return None
        one, other = (card_name(card) for card in wanted)
        return success(
            say(
                "{one} and {other}, out of a shuffled pack.",
                "{one} og {other}, fra en blandet kortstokk.",
                one=one,
                other=other,
            )
        )

    def fault(self, state: State, wanted: list[int]) -> Text:
        if self.answer(state, self.shuffle) or self.answer(state, self.strokes):
            return Text(
                "The two halves were shuffled together, and the cards are truly lost.",
                "De to halvdelene ble blandet sammen, og kortene er borte for alvor.",
            )
        if self.answer(state, self.change):
            return Text(
                "The packets were not changed over, so each card went back among its own kind.",
                "Bunkene ble ikke byttet om, så hvert kort kom tilbake blant sine egne.",
            )
        if missorted := state.counters[self.missorted]:
            return say(
                "{card} was sorted into the wrong packet.",
                "{card} ble sortert i feil bunke.",
                card=card_name(missorted - 1),
            )
        one, other = (card_name(card) for card in wanted)
        return say(
            "The strangers were {one} and {other}.", "De fremmede kortene var {one} og {other}.", one=one, other=other
        )

    def sees(self, state: State, seat: int) -> Scene:
        scene: Scene = {"shuffles": self.done(state, self.shuffle) + self.done(state, self.strokes)}
        if seat == PERFORMER:
            scene["changed"] = self.answer(state, self.change) == 0
        return scene

    def laid_bare(self, state: State) -> Scene:
        return {"drawn": [CODE[state.counters[counter]] for counter in self.remembered if self.done(state, self.back)]}


def define(table: Table) -> None:
    table.rule("2.3", TwoDrawn(table))


def _odd(code: str) -> bool:
    return bool(RANK[BY_CODE[code]] % 2)


def _stranger(view: View) -> str:
    left, right = ([_odd(code) for code in packet] for packet in codes(view, "h"))
    return f"show-{odd_one_out(left) or (odd_one_out(right) and len(left) + odd_one_out(right)) or 'none'}"


opponent = acting(
    {
        "sort": lambda view: "sort-odd" if _odd(codes(view, "n")[0][0]) else "sort-even",
        "first": any_option,
        "second": any_option,
        "packets": "packets-changed",
        "shuffle": "shuffle-apart",
        "strokes": "strokes-apart",
        "show": _stranger,
    }
)
