"""A move in words, made or proposed. Places are told by their cards, since few piles have a name written on them."""

from kabaler.cards import DOWN, card_name
from kabaler.rule import Command, Move
from kabaler.ruleset import Ruleset
from kabaler.state import State
from kabaler.words import Text, message, phrase, said, say


def report(rules: Ruleset, state: State, move: Move) -> Text:
    """What was done. `state` is the position before the move."""
    action, seats = move.rule, rules.table.seats
    if isinstance(action, Command):
        return action.report(state, move.option)
    parts = {**parts_of(rules, state, move), "who": seats[action.seat]}
    alone, way = len(seats) == 1, way_of(rules, state, move)
    if way == "pair":
        if alone:
            return said("{card} was paired with {where}.", **parts)
        return said("{who} paired {card} with {where}.", **parts)
    if way == "discard":
        return said("{card} was discarded.", **parts)
    if way == "up":
        if alone:
            return said("{card} went up.", **parts)
        return said("{who} put up {card}.", **parts)
    if alone:
        return said("{card} was laid {where}.", **parts)
    return said("{who} laid {card} {where}.", **parts)


def proposal(rules: Ruleset, state: State, move: Move) -> Text:
    """What to do. A command is given by its label, which tells no hidden card."""
    if isinstance(move.rule, Command):
        return phrase("{label}.", "{label}.", label=move.rule.label(state, move.option))
    form = {
        "pair": message("Pair {card} with {where}."),
        "discard": message("Discard {card}."),
        "up": message("Put up {card}."),
        "lay": message("Lay {card} {where}."),
    }[way_of(rules, state, move)]
    return say(form.en, form.nb, **parts_of(rules, state, move))


def possibility(rules: Ruleset, state: State, move: Move) -> Text:
    """A clause that says what a card can do: "the ace of clubs can go up"."""
    form = {
        "pair": message("{card} can be paired with {where}"),
        "discard": message("{card} can be discarded"),
        "up": message("{card} can go up"),
        "lay": message("{card} can go {where}"),
    }[way_of(rules, state, move)]
    return phrase(form.en, form.nb, **parts_of(rules, state, move))


def way_of(rules: Ruleset, state: State, move: Move) -> str:
    if move.rule.gesture == "pair":
        return "pair"
    role = rules.slots[move.target].group.kind.role
    # A pile that is built either way, or a row with gaps, is no place that a card goes "up" to.
    goes_up = role == "foundation" and move.rule.mechanic == "foundations"
    return "discard" if role == "discard" else "up" if goes_up else "lay"


def parts_of(rules: Ruleset, state: State, move: Move) -> dict[str, Text]:
    action, source, target, depth = move
    card = card_name(state.piles[source][-depth])
    if action.gesture == "pair":
        return {"card": card, "where": card_name(state.piles[target][-1])}
    if depth > 1 and not action.plucks:
        card = message("the run from {card}", card=card)
    if action.tucks:
        under = card_name(state.piles[target][0])
        return {"card": card, "where": message("under {card}", card=under)}
    return {"card": card, "where": place_of(rules, state, target)}


def place_of(rules: Ruleset, state: State, target: int) -> Text:
    """As in "on the 6 of spades" or "in a space"."""
    slot, below = rules.slots[target], state.piles[target]
    kind = slot.group.kind
    if kind.owner is not None and kind.role != "tableau":
        return message("on {pile}", pile=slot.name)
    if below and below[-1] < DOWN:
        return message("on {card}", card=card_name(below[-1]))
    if kind.role == "cell":
        return message("in {place}", place=kind.all)
    return message("on a face-down card") if below else message("in a space")
