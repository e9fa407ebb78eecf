"""The browser's types are those of Python, and the engine keeps to them."""

import json
import subprocess
import sys

import msgspec
import pytest

import kabaler
from kabaler.session.current import Session, Snapshot
from kabaler_edition.sphinx.widget import typescript
from tests.cases import WINS


def test_the_generated_typescript_is_current():
    assert typescript.TARGET.read_text(encoding="utf-8") == typescript.typescript(), f"python -m {typescript.__name__}"


@pytest.mark.parametrize("slug", [entry.slug for entry in kabaler.entries() if not entry.is_patience])
def test_every_scene_has_the_declared_fields_and_no_others(slug):
    session, game = Session(), kabaler.replay((WINS / f"{slug}.txt").read_text())
    session.begin(game)
    for played in range(min(len(game.history), 25), -1, -1):
        session.rewind(played)
        for session.seat in (0, 1):
            sent = json.dumps(session.snapshot())
            assert json.loads(json.dumps(msgspec.json.decode(sent, type=Snapshot))) == json.loads(sent)


def test_the_first_move_does_not_wait_for_the_solver():
    script = """
import sys, kabaler.session
assert '"game"' in kabaler.session.handle('{"do": "start", "slug": "idioten", "deal": 1}')
assert '"game"' in kabaler.session.handle('{"do": "play", "move": "deal"}')
assert "kabaler.solver" not in sys.modules
assert {*kabaler.__all__} <= {*dir(kabaler)} and not hasattr(kabaler, "solved")
from kabaler import *
assert isinstance(solve(start("daek-kabalen", 1)), Result)
"""
    subprocess.run([sys.executable, "-c", script], check=True)
