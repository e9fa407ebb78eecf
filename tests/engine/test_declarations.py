"""What the rules of the patiences declare is true in play, and so is what the solver concludes from it."""

import random
from collections import defaultdict
from functools import cache
from itertools import pairwise

import pytest

import kabaler
from kabaler.cards import EITHER_PACK
from kabaler.rule import Action, Command
from kabaler.rules.patience.goals import Goal
from kabaler.rules.patience.laying import Build
from kabaler.solver.likeness import plainest
from kabaler.solver.structure import structure_of
from kabaler.state import STOCK, Draft
from tests.cases import case_id, cases, win_path, winnable

PATIENCES = [entry.slug for entry in kabaler.entries() if entry.is_patience]
every_case = pytest.mark.parametrize("case", [case for case in cases() if case[0] in PATIENCES], ids=case_id)


@cache
def played(case):
    """The rules; positions before moves of every kind, from a random game and a won one; and the same after the move,
    before anything settles."""
    game, chance, kinds = kabaler.start(case[0], 1, variants=case[1]), random.Random(1), defaultdict(list)
    while game.status == "playing" and len(game.history) < 100:
        game.play(chance.choice(game.moves()))
    for each in [game, kabaler.replay(win_path(case).read_text())] if winnable(case) else [game]:
        for (state, following), (_, move) in zip(pairwise(each.states), each._played, strict=True):
            kinds[move.rule, applied(state, move).piles == following.piles, not state.piles[STOCK]].append(
                (state, move)
            )
    steps = [chance.choice(steps) for steps in kinds.values()]
    unsettled = [applied(state, move) for state, move in steps]
    return game.rules, [state for state, _ in steps], [state for state in unsettled if not game.rules.outcome(state)]


def applied(state, move):
    draft = Draft(state)
    move.rule.apply(draft, move)
    return draft.freeze()


def settled(rule, state):
    draft = Draft(state)
    rule.settle(draft)
    return draft.freeze()


def with_piles(state, piles):
    return state._replace(piles=tuple(piles.get(index, pile) for index, pile in enumerate(state.piles)))


def touched(reach, *ways):
    return set().union(*reach.piles(*ways))


def junk(chance, size):
    return bytes(chance.randrange(52) for _ in range(size))


def disguised(reach, state, chance):
    """The same position to a rule of this reach, and otherwise as unlike it as can be."""
    known, tops, counted = (touched(reach, *ways) for ways in [("takes", "reads"), ("sees", "shifts"), ("counts",)])
    piles = {}
    for index, pile in enumerate(state.piles):
        if index not in known:
            size = len(pile) if index in counted else chance.randrange(1, 4) * bool(pile) if index in tops else None
            cards = junk(chance, chance.randrange(3) if size is None else size)
            piles[index] = cards[:-1] + pile[-1:] if index in tops else cards
    return with_piles(state, piles)


def distance(rule, state):
    return rule.distance(state) if isinstance(rule, Goal) else None


def deeds(rule, state, offered):
    """All that a rule decides in a settled position, and the position after each of its moves."""
    moves = rule.moves(state) if isinstance(rule, Action) else []
    decided = set(moves), set(rule.restrict(state, offered)), rule.outcome(state), distance(rule, state)
    return decided, [applied(state, move) for move in moves]


def change(reach, before, after):
    """What was done, in terms that do not depend on the cards which the rule does not see."""
    known, shifted = touched(reach, "takes"), touched(reach, "shifts")
    piles = [
        new if index in known else new[-1:] if index in shifted else new[len(old) :]
        for index, (old, new) in enumerate(zip(before.piles, after.piles, strict=True))
    ]
    return piles, after.counters, after.seed


def declared(rules):
    return [stated for stated in rules.statements if stated.rule.declared and stated.rule.affects_play]


@every_case
def test_a_rule_changes_only_the_piles_that_it_takes_from_and_lays_on(case):
    rules, states, unsettled = played(case)
    for rule in (stated.rule for stated in declared(rules)):
        takes, lays = touched(rule.reach, "takes", "shifts"), touched(rule.reach, "lays", "shifts")
        steps = [(state, applied(state, move)) for state in states for move in rules.moves(state) if move.rule is rule]
        for before, after in steps + [(state, settled(rule, state)) for state in unsettled]:
            for index, (old, new) in enumerate(zip(before.piles, after.piles, strict=True)):
                assert index in takes or new.startswith(old), (rule, rules.slots[index].id)
                assert index in lays or all(card in old for card in new), (rule, rules.slots[index].id)


@every_case
def test_a_rule_is_blind_to_what_it_does_not_look_at(case):
    (rules, states, unsettled), chance = played(case), random.Random(2)
    for stated in declared(rules):
        rule, reach = stated.rule, stated.rule.reach
        for state in filter(stated.applies, states):
            other, offered = disguised(reach, state, chance), rules.unrestricted(state)
            (decided, results), (decided_too, results_too) = deeds(rule, state, offered), deeds(rule, other, offered)
            assert decided == decided_too, rule
            assert [change(reach, state, one) for one in results] == [change(reach, other, one) for one in results_too]
        for state in unsettled:
            other = disguised(reach, state, chance)
            assert change(reach, state, settled(rule, state)) == change(reach, other, settled(rule, other)), rule
    for when in (stated.when for stated in rules.statements if stated.when and stated.when.reach):
        assert all(when.holds(state) == when.holds(disguised(when.reach, state, chance)) for state in states)


@every_case
def test_a_rule_acts_the_same_when_piles_that_it_treats_alike_change_places(case):
    rules, states, unsettled = played(case)
    discards = [index for index, slot in enumerate(rules.slots) if slot.group.kind.role == "discard"]
    for stated in declared(rules):
        rule, named = stated.rule, touched(stated.rule.reach)
        for group in {slot.group for slot in rules.slots if len(slot.group) > 1}:
            alike = [index for index in group if index in named and rule.reach.treats_alike(group[-1], index)]
            for state in filter(stated.applies, states + unsettled) if len(alike) > 1 else ():
                turned = with_piles(state, {a: state.piles[b] for a, b in pairwise([*alike, alike[0]])})
                acts = []
                for each in (state, turned):
                    moves = rule.moves(each) if isinstance(rule, Action) and state in states else []
                    results = [settled(rule, each), *(applied(each, move) for move in moves)]
                    acts.append(({essence(one, [alike], discards) for one in results}, distance(rule, each)))
                assert acts[0] == acts[1], (rule, group.name.en)


def essence(state, alike, spent=(), topped=()):
    piles = [pile.translate(EITHER_PACK) for pile in state.piles]
    piles = [b"" if n in spent else pile[-1:] if n in topped else pile for n, pile in enumerate(piles)]
    for group in alike:
        for index, pile in zip(group, sorted(piles[index] for index in group), strict=True):
            piles[index] = pile
    return tuple(piles), state.counters, state.seed


@every_case
def test_positions_that_the_solver_takes_for_one_have_the_same_future(case):
    """Like piles change places, and forgotten cards change. The next positions must again be the same, one for one."""
    (rules, states, _), chance = played(case), random.Random(3)
    structure = structure_of(rules)
    spent = [index for group in structure.groups if structure.is_spent(group) for index in group]
    topped = [index for group in structure.groups if structure.shows_only_top(group) for index in group]

    for state in states:
        early = structure.deals_rows and state.piles[STOCK]
        alike = [
            g for g in structure.groups if structure.is_symmetric(g) and (g.kind.role == "foundation" or not early)
        ]
        other = with_piles(state, {index: junk(chance, len(state.piles[index])) for index in spent})
        other = with_piles(other, {n: junk(chance, len(state.piles[n]))[1:] + state.piles[n][-1:] for n in topped})
        for group in alike:
            shuffled = chance.sample(other.piles[group.start : group.stop], len(group))
            other = with_piles(other, dict(zip(group, shuffled, strict=True)))
        nexts = [[rules.after(each, move) for move in rules.moves(each)] for each in (state, other)]
        futures = [{rules.outcome(one) or essence(one, alike, spent, topped) for one in each} for each in nexts]
        assert futures[0] == futures[1]


@every_case
def test_a_rule_that_needs_the_stock_does_nothing_without_it(case):
    rules, states, _ = played(case)
    if any(STOCK in touched(stated.rule.reach, "lays") for stated in declared(rules)):
        return
    for rule in (stated.rule for stated in declared(rules) if stated.rule.reach.needs_stock):
        for state in (state for state in states if not state.piles[STOCK]):
            offered = rules.unrestricted(state)
            assert deeds(rule, state, offered) == ((set(), set(offered), None, None), [])


@every_case
def test_under_plain_rules_a_card_less_takes_no_move_from_the_others(case):
    rules, states, _ = played(case)
    structure = structure_of(rules)
    for state in states:
        if not (structure.is_plain or (structure.ends_plain and not state.piles[STOCK])):
            continue
        moves = rules.moves(state)
        for gone in (move for move in moves if move.rule is structure.founds[0]):
            fewer = with_piles(state, {gone.source: state.piles[gone.source][:-1]})
            others = {move for move in moves if gone.source not in (move.source, move.target)}
            assert {move for move in others if not isinstance(move.rule, Command)} <= set(rules.moves(fewer))


@pytest.mark.parametrize("slug", PATIENCES)
def test_every_rule_and_condition_of_a_patience_is_declared(slug):
    """Nothing goes wrong without it, but one forgotten declaration costs the whole game its shortcuts."""
    for case in (case for case in cases() if case[0] == slug):
        stated = [each for each in kabaler.start(slug, 1, variants=case[1]).rules.statements if each.rule.affects_play]
        assert [each.text.en for each in stated if not each.rule.declared or (each.when and not each.when.reach)] == []


@pytest.mark.parametrize("slug", PATIENCES)
def test_the_declarations_shorten_the_search_of_every_patience_but_fjeldsaeter(slug):
    game = kabaler.start(slug, 1)
    structure = structure_of(game.rules)
    ways = structure.is_symmetric, structure.is_spent, structure.shows_only_top
    gains = [holds(group) for holds in ways for group in structure.groups]
    gains += [plainest(structure, game.state) != game.state, *(action.harmless for action in game.rules.actions)]
    assert any(gains) == (slug != "fjeldsaeter")


def test_a_subclass_inherits_no_promise_and_an_undeclared_rule_costs_every_shortcut(monkeypatch):
    class Own(Build):
        pass

    assert (Build.declared, Build.plain, Own.declared, Own.plain) == (True, True, False, False)
    assert (Build.tells, Own.tells) == ("order", "suit")
    rules = kabaler.start("ulrich", 1).rules
    for declares, symmetric in ((False, 0), (True, 3)):
        monkeypatch.setattr(Build, "declared", declares)
        structure = structure_of.__wrapped__(rules)
        assert sum(map(structure.is_symmetric, structure.groups)) == symmetric


@pytest.mark.parametrize(
    ("slug", "variants", "alike", "spent", "topped"),
    [
        ("tretten", ["turned-card-only"], "p1-p4", "w x", ""),
        ("tretten", ["waste-playable"], "p1-p4", "x", ""),
        ("robert", [], "", "", "f"),
        ("arresten", [], "f1-f4 w3-w10", "", ""),
        ("soplehaugen", [], "f1-f8 c2-c8", "", ""),
        ("hansemand", [], "f1-f4", "", ""),
    ],
)
def test_the_shortcuts_are_those_that_the_book_s_rules_allow(slug, variants, alike, spent, topped):
    rules = kabaler.start(slug, 1, variants=variants).rules
    structure = structure_of(rules)
    for holds, expected in (
        (structure.is_symmetric, alike),
        (structure.is_spent, spent),
        (structure.shows_only_top, topped),
    ):
        ends = [dict.fromkeys(rules.slots[n].id for n in (g[0], g[-1])) for g in structure.groups if holds(g)]
        assert " ".join(map("-".join, ends)) == expected
