"""The `kabaler` command, as a user runs it."""

import json
import os
import re
import socket
import subprocess
import sys
from pathlib import Path
from urllib.parse import quote

import pytest

import kabaler
from kabaler.solver import depth_first, search
from kabaler.solver.tuning import Weights
from kabaler_edition import paths
from kabaler_edition.cli import COMMANDS
from kabaler_edition.cli.files import LARGEST_FILE

FIXTURES = Path(__file__).parents[1] / "fixtures"
RECORD = FIXTURES / "record-1-deal.txt"
MOVES = RECORD.read_text().partition("moves:")[2].partition("end:")[0].split()


def flowed(text):
    return " ".join(text.split())


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_help(command, name):
    assert command(name, "--help").stdout.startswith(f"usage: kabaler {name}")


def test_list_loads_neither_sphinx_nor_a_game():
    script = "import sys; from kabaler_edition.cli import main; main(['list']); print(*sys.modules, file=sys.stderr)"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert "ulrich" in done.stdout
    assert not re.search(r"sphinx|kabaler\.games\.", done.stderr)


def test_list_as_json(command):
    entries = json.loads(command("list", "--json").stdout)
    assert (len(entries), entries[0]["title"]) == (67, "Dæk kabalen")


def test_rules_follow_the_variant(command):
    assert "down on the columns, in suit" in flowed(command("rules", "ulrich").stdout)
    result = json.loads(command("rules", "ulrich", "--variant", "alternate-colours", "--json").stdout)
    assert [reading["id"] for reading in result["variants"] if reading["in_force"]] == ["alternate-colours"]
    assert not any("down on the columns, in suit" in rule["text"]["en"] for rule in result["rules"])
    assert all(rule["cites"] or rule["editorial"] for rule in result["rules"])


@pytest.mark.parametrize("entry", kabaler.entries(), ids=lambda entry: entry.slug)
def test_every_entry_can_be_seen_and_played(command, entry):
    game = kabaler.start(entry.slug, deal=1)
    seat = next(iter(game.view()["turn"]), 0)
    everyone = ("--people", len(game.view()["seats"]))
    done = command("play", entry.slug, "--deal", 1, *everyone, "--save", "game.txt", typed=game.moves(seat)[:1])
    assert kabaler.replay(Path("game.txt").read_text()).history == game.moves(seat)[:1]
    tops = {pile["cards"][-1].get("card", "##") for pile in game.view(seat)["piles"] if pile["cards"]}
    assert tops <= set(done.stdout.split())
    assert command("rules", entry.slug).returncode == 0


def test_a_game_is_won_by_typing(command):
    done = command("play", "ulrich", "--deal", 5, typed=[MOVES[0], "undo", "redo", *MOVES[1:], "save won.txt", "quit"])
    assert done.returncode == 0
    assert Path("won.txt").read_text() == RECORD.read_text()


def test_a_refusal_quotes_her_sentence(command):
    shown = flowed(command("play", "ulrich", "--deal", 1, typed=["KD-f"]).stdout)
    assert "bare et ad gangen" in shown
    assert "only one at a time" in shown


def test_the_end_of_input_loses_no_move(command):
    shown = command("play", "ulrich", "--deal", 5, typed=MOVES[:2]).stdout
    assert kabaler.replay(shown[shown.index("kabaler record") :]).history == MOVES[:2]


def test_a_save_is_resumed_and_no_other_file_is_overwritten(command):
    Path("letter.txt").write_text("Dear Augusta")
    first = command("play", "ulrich", "--deal", 5, typed=[MOVES[0], "save letter.txt", "save no/where.txt", "save"])
    assert "already exists" in first.stdout
    assert "was not saved" in first.stdout
    command("play", "ulrich-5.txt", typed=[MOVES[1], "save"])
    assert json.loads(command("replay", "ulrich-5.txt", "--json").stdout)["moves"] == MOVES[:2]
    assert Path("letter.txt").read_text() == "Dear Augusta"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_files_are_read_as_they_are_saved(command, encoding, line_end):
    for source in (RECORD, FIXTURES / "pack.txt"):
        Path(source.name).write_text(source.read_text(encoding="utf-8"), encoding=encoding, newline=line_end)
    assert json.loads(command("replay", RECORD.name, "--json").stdout)["status"] == "won"
    command("play", "ulrich", "--pack-file", "pack.txt", "--save", "game.txt")
    assert kabaler.replay(Path("game.txt").read_text()).view() == kabaler.start("ulrich", deal=5).view()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_suit_signs_are_read_as_they_are_saved(command, encoding):
    signs = " ".join(suit + rank for suit in "♣♦♥♠" for rank in "A23456789TJQK")
    Path("pack.txt").write_text(signs, encoding=encoding)
    shown = command("solve", "maja", "--pack-file", "pack.txt", "--seconds", 0.01, "--json").stdout
    assert json.loads(shown)["pack"].split() == [rank + suit for suit in "CDHS" for rank in "A23456789TJQK"]


def test_redirected_text_is_utf_8_whatever_the_system_prefers():
    def run(*words, typed=""):
        line = [sys.executable, "-m", "kabaler_edition.cli", *words]
        environment = {**os.environ, "PYTHONIOENCODING": "cp1252"}
        return subprocess.run(line, input=typed.encode("utf-8-sig"), env=environment, capture_output=True).stdout

    assert "Dæk kabalen" in run("list").decode("utf-8")
    assert kabaler.replay(run("play", "ulrich", "--deal", "5", typed="♦A-f4").decode("utf-8")).history == ["AD-f4"]


def test_columns_are_a_board_and_as_a_pack_they_bring_a_notice(command):
    dealt = kabaler.start("ulrich", deal=5).view()
    columns = [" ".join(card["card"] for card in pile["cards"]) for pile in dealt["piles"] if pile["cards"]]
    Path("columns.txt").write_text("\n".join(columns))
    as_board = command("play", "ulrich", "--board-file", "columns.txt", "--save", "game.txt")
    assert (as_board.stderr, kabaler.replay(Path("game.txt").read_text()).view()) == ("", dealt)
    as_pack = command("solve", "ulrich", "--pack-file", "columns.txt", "--seconds", 0.01, "--json")
    assert json.loads(as_pack.stdout)["pack"] == " ".join(columns)
    assert re.fullmatch(r"kabaler: These lines have the lengths of the columns.*--board-file.*\n", as_pack.stderr)


def test_the_search_advises_more_time_only_if_that_can_help(command, monkeypatch):
    assert "more --seconds" in command("solve", "ulrich", "--deal", 5, "--seconds", 1e-9).stdout
    monkeypatch.setattr(search, "MOST_POSITIONS", 3)
    monkeypatch.setattr(depth_first, "MOST_KEYS", 3)
    shown = command("solve", "ulrich", "--deal", 5).stdout
    assert ("stopped at its cap" in shown, "seconds" in shown) == (True, False)
    assert json.loads(command("solve", "ulrich", "--deal", 5, "--json").stdout)["capped"]


@pytest.fixture
def installed(monkeypatch, tmp_path):
    """As from a wheel. Gives the reader's folder, and checks afterwards that the edition's files were not written."""

    def written():
        files = [*(paths.BOOK / "measured").rglob("*"), *Path(kabaler.__file__).parent.rglob("*.tsv")]
        return {path: path.stat().st_mtime_ns for path in files}

    monkeypatch.setattr(paths, "IN_WHEEL", True)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    before = written()
    yield tmp_path / "data" / "kabaler" / kabaler.__version__
    assert written() == before


def test_a_readers_odds_go_on_from_the_editions_in_a_place_of_their_own(command, installed):
    def deals(*sizes):
        shown = command("odds", "maja", "--json", "--cores", 1, *sizes).stdout
        return json.loads(shown)["maja"]["default"]["fair"]["deals"]

    published = len(json.loads((paths.BOOK / "measured/odds/maja.json").read_bytes())["default"]["fair"])
    assert (deals(), list(installed.rglob("*.json"))) == (published, [])
    assert deals("--fair", published + 1) == deals() == published + 1
    assert list(installed.rglob("*.json")) == [installed / "odds" / "maja.json"]


def test_odds_are_shown_to_a_reader_who_can_write_nowhere(command, installed):
    Path("data").write_text("not a folder")
    done = command("odds", "maja")
    assert (done.returncode, "maja default" in done.stdout, "not be kept" in done.stderr) == (0, True, True)


def test_a_readers_weights_and_contests_go_there_too(command, installed, monkeypatch):
    monkeypatch.setattr("kabaler_edition.cli.measure.GAMES", 2)
    monkeypatch.setattr("kabaler_edition.cli.tune.tune", lambda *_: (Weights(), 2.0, 1.0))
    assert command("measure", "skynd-dig").returncode == command("tune", "maja", "--use", "search").returncode == 0
    assert {path.name for path in installed.rglob("*.json")} == {"skynd-dig.json", "maja-search.json"}


def test_a_link_and_standard_input_are_replayed(command):
    assert command("replay", (FIXTURES / "link-1-deal.txt").read_text().strip()).stdout.endswith("won.\n")
    assert command("replay", f"See «{quote((FIXTURES / 'link-1-deal.txt').read_text())}»!").stdout.endswith("won.\n")
    assert command("replay", "-", typed=[RECORD.read_text()]).stdout.endswith("won.\n")


def test_a_cut_record_gives_its_valid_moves(command):
    Path("cut.txt").write_text(RECORD.read_text().partition(MOVES[3])[0])
    done = command("replay", "cut.txt", "--json", "--save", "mended.txt")
    assert (done.returncode, json.loads(done.stdout)["moves"]) == (1, MOVES[:3])
    assert "cut off" in done.stderr
    assert command("replay", "mended.txt").returncode == 0


def test_a_solution_goes_on_from_a_record_and_wins(command):
    command("play", "ulrich", "--deal", 5, "--save", "begun.txt", typed=MOVES[:60])
    result = json.loads(command("solve", "begun.txt", "--seconds", 120, "--save", "won.txt", "--json").stdout)
    game = kabaler.replay(Path("won.txt").read_text())
    assert (result["verdict"], game.status, game.history) == ("won", "won", MOVES[:60] + result["moves"])


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        ([], 2, "COMMAND"),
        (["plya"], 2, "'plya'"),
        (["play", "ulrik"], 1, "Did you mean ulrich"),
        (["play", "ulrich", "--deal", "one"], 2, "'one'"),
        (["play", "ulrich", "--deal", "-1"], 1, "'-1'"),
        (["play", "ulrich", "--deal", "1", "--pack", "AS"], 2, "not allowed with"),
        (["play", "ulrich", "--pack", "AS dk"], 1, "'dk', is ambiguous"),
        (["rules", "ulrich", "--variant", "alternate-colors"], 1, "Did you mean alternate-colours"),
        (["replay", "absent.txt"], 1, "absent.txt: No such file"),
        (["replay", "."], 1, ".: "),
        (["replay", "sheet.xlsx"], 1, "not plain text"),
        (["replay", "huge.txt"], 1, "the limit is 8,000,000 bytes"),
        (["solve", RECORD, "--deal", "3"], 1, "names its own deal"),
        (["solve", "ulrich", "--seconds", "nan"], 1, "above 0"),
        (["build", "out", "--only", "ulrik"], 1, "Did you mean ulrich"),
        (["build", "out", "--base-url", "example.org"], 1, "https://"),
        (["build", "."], 1, "holds other files"),
        (["build", "sheet.xlsx"], 1, "is a file"),
        (["serve", "."], 1, "holds no site"),
        (["serve", "--port", "70000"], 1, "65535"),
    ],
)
def test_an_error_is_one_line_that_names_its_cause(command, words, status, cause):
    Path("sheet.xlsx").write_bytes(b"PK\x03\x04\x14\0\0\0" + bytes(range(256)))
    with open("huge.txt", "wb") as huge:
        huge.truncate(LARGEST_FILE + 1)
    done = command(*words)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (status, "", 1)
    assert cause in done.stderr


def test_a_port_in_use_is_named(command):
    Path("index.html").touch()
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in command("serve", ".", "--port", port).stderr
