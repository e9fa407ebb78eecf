"""Find a game's weights by simultaneous perturbation, on deals that no measurement uses."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator
from math import exp, log, sqrt
from pathlib import Path

import kabaler
from kabaler.solver import tuning
from kabaler.solver.judgement import Weights
from kabaler.solver.player import FairPlayer
from kabaler.solver.search import Search
from kabaler.solver.structure import structure_of
from kabaler.state import State

WEIGHTS_FILE = Path(tuning.__file__).with_name("weights.tsv")
FIRST_TRAINING_DEAL = 1_000_000
TRIALS_A_DEAL = 4
# In logarithms: how far a trial moves each weight, and how far one that matters nothing may drift in a whole run.
NUDGE, DRIFT = 0.5, 0.6
SEARCH_POSITIONS = 6000


def search_loss(game: kabaler.Game, weights: Weights) -> float:
    """The logarithm of the effort; for a deal left undecided, more by how far the search stayed from a win."""
    search = Search(game.rules, game.state, weights)
    undecided = search.run(SEARCH_POSITIONS) == "unknown"
    return log(search.positions + 200) + undecided * (1 + 2 * _share_left(game, search.nearest.state))


def player_loss(game: kabaler.Game, weights: Weights) -> float:
    player = FairPlayer(game.rules, weights=weights)
    player.see(game.state)
    for _ in player.play():
        if player.mind.sees_win:
            return 0
    left = _share_left(game, player.state)
    return 1 + left if left else 0


def _share_left(game: kabaler.Game, state: State) -> float:
    distance = structure_of(game.rules).goal.distance
    return distance(state) / max(1, distance(game.state))


Loss = Callable[[kabaler.Game, Weights], float]
LOSSES: dict[tuning.Use, Loss] = {"search": search_loss, "player": player_loss}


def tune(
    slug: str, use: tuning.Use, rounds: int, deals: int, seed: int = 0, variants: tuple[str, ...] = ()
) -> tuple[Weights, float, float]:
    """The better of the present weights and new ones, with the mean loss of each on fresh deals."""
    chance = random.Random(f"{slug} {use} {seed}")
    games, loss = _training_games(slug, variants, use, chance), LOSSES[use]
    present = tuning.weights_for(kabaler.start(slug, 1, variants=variants).rules, use)
    fitted = fit(present, loss, games, rounds * deals * TRIALS_A_DEAL, chance)
    fresh = [next(games) for _ in range(TRIALS_A_DEAL * deals)]
    before, after = (sum(loss(game, weights) for game in fresh) / len(fresh) for weights in (present, fitted))
    return (fitted if after < before else present), before, after


def fit(start: Weights, loss: Loss, games: Iterator[kabaler.Game], trials: int, chance: random.Random) -> Weights:
    """Each trial plays a new deal twice, with every weight nudged one way and the other, and leans to the better.

    One deal says little, so the steps are small, and the result is the mean of where the second half of them led.
    """
    shift, mean, squares = [0.0] * len(start), [0.0] * len(start), 0.0
    for trial in range(1, trials + 1):
        game, signs = next(games), [chance.choice((-1, 1)) for _ in start]
        up, down = ([at + way * sign for at, sign in zip(shift, signs, strict=True)] for way in (NUDGE, -NUDGE))
        gain = loss(game, _moved(start, down)) - loss(game, _moved(start, up))
        squares += gain * gain
        step = gain and DRIFT * gain / sqrt(squares / trial * trials)
        shift = [at + step * sign for at, sign in zip(shift, signs, strict=True)]
        if (late := trial - trials // 2) > 0:
            mean = [old + (at - old) / late for old, at in zip(mean, shift, strict=True)]
    return _moved(start, mean)


def _training_games(
    slug: str, variants: tuple[str, ...], use: tuning.Use, chance: random.Random
) -> Iterator[kabaler.Game]:
    while True:
        for _ in range(TRIALS_A_DEAL):
            game = kabaler.start(slug, FIRST_TRAINING_DEAL + chance.randrange(10**9), variants=variants)
            # A deal that any search decides at once teaches the search nothing.
            if use == "player" or Search(game.rules, game.state).run(1000) == "unknown":
                break
        yield game


def _moved(weights: Weights, step: list[float]) -> Weights:
    return Weights(*(float(f"{weight * exp(part):.3g}") for weight, part in zip(weights, step, strict=True)))


def store(name: str, use: tuning.Use, weights: Weights) -> None:
    head, *rows = WEIGHTS_FILE.read_text(encoding="utf-8").splitlines()
    rows = [row for row in rows if not row.startswith(f"{name}\t{use}\t")]
    if weights != Weights() or "/" in name:
        rows.append("\t".join([name, use, *(f"{weight:g}" for weight in weights)]))
    WEIGHTS_FILE.write_text("\n".join([head, *sorted(rows), ""]), encoding="utf-8")
    tuning.tuned.cache_clear()
