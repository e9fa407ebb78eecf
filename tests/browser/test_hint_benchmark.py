"""The benchmark of hints still speaks the engine's language. Its times are not tested."""

import json
import subprocess
import sys

import kabaler


def test_it_asks_for_every_hint_of_a_game(site):
    # In a process of its own, since the other tests' Playwright is running in this one.
    command = [sys.executable, "-m", "kabaler_edition.cli", "benchmark", "hints", site, "haabet", "--json"]
    (figure,) = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
    moves = kabaler.autoplay(kabaler.start("haabet", 1))
    assert figure["name"] == f"slowest of {len(moves) + 1} hints in haabet"
