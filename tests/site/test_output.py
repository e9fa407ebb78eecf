"""A build knows its own files, and leaves all others alone."""

import json
import subprocess
import sys

import pytest

from kabaler_edition.assets import BuildError
from kabaler_edition.paths import BOOK, ROOT
from kabaler_edition.sphinx.build import build
from kabaler_edition.sphinx.manifest import MANIFEST, files_in, own_files, publish, write_manifest

THEIRS = dict.fromkeys(
    ["CNAME", "private/diary.html", "_static/fonts/mine.woff2", "_static/chunk-mine.js", "one-pack/my-notes.html"],
    "theirs",
)
# A part of what version 1.0.0 wrote. Its worker listed whatever it found in the folder.
RELEASED = {
    "index.html": "old",
    "one-pack/maja.html": "old",
    "api/schema.json": '{"title": "Kabaler og kortkunster"}',
    "_static/search.json": "[]",
    "_static/chunk-ZNANVAEW.js": "old",
    "_static/pyodide/engine-17a11d4dae1e.bin": "old",
    "_static/licences/literata.txt": "old",
    "offline.js": f"const RELEASE = {json.dumps(THEIRS)};",
}


def fill(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def contents(folder):
    return {name: (folder / name).read_text() for name in files_in(folder)}


def sphinx_build(folder, *options):
    command = [sys.executable, "-m", "sphinx", "-q", "-c", ROOT, "-Dkabaler_only=ulrich", *options, BOOK, folder]
    return subprocess.run(command, capture_output=True, text=True)


def test_someone_elses_sphinx_site_is_refused_untouched(tmp_path):
    theirs = {**THEIRS, "index.html": "theirs", "_static/search.json": "theirs", "api/schema.json": "{}"}
    with pytest.raises(BuildError, match="holds other files"):
        build(fill(tmp_path, theirs), only=["ulrich"])
    assert (contents(tmp_path), list(tmp_path.glob(".*"))) == (theirs, [])


def test_a_rebuild_replaces_and_removes_only_its_own(tmp_path):
    site = fill(tmp_path / "site", {"CNAME": "theirs", ".git/HEAD": "main"})
    publish(fill(tmp_path / "first", {"index.html": "1", "gone.html": "1"}), site)
    fill(site, THEIRS)
    publish(fill(tmp_path / "second", {"index.html": "2", "new.html": "2"}), site)
    assert contents(site) == {**THEIRS, "index.html": "2", "new.html": "2"}
    assert (site / ".git/HEAD").exists()
    assert (site / ".nojekyll").exists()


def test_a_folder_of_the_first_release_is_rebuilt_round_what_was_added(tmp_path):
    site = fill(tmp_path / "site", RELEASED | THEIRS)
    publish(fill(tmp_path / "built", {"index.html": "new"}), site)
    assert contents(site) == {**THEIRS, "index.html": "new"}


@pytest.mark.parametrize("added", ["nb/index.html", "nb"])
def test_an_added_file_whose_name_is_needed_stops_the_build_before_any_change(tmp_path, added):
    site = fill(tmp_path / "site", {**RELEASED, added: "theirs"})
    with pytest.raises(BuildError, match=r"nb.* is not from an earlier build"):
        publish(fill(tmp_path / "built", {"index.html": "new", "nb/index.html": "new"}), site)
    assert contents(site) == {**RELEASED, added: "theirs"}


def test_a_manifest_reaches_nothing_outside_its_folder_and_a_damaged_one_is_named(tmp_path):
    fill(tmp_path, {"letter.txt": "theirs"})
    write_manifest(tmp_path / "site", ["../letter.txt", str(tmp_path / "letter.txt")])
    assert own_files(tmp_path / "site") == set()
    (tmp_path / "site" / MANIFEST).write_text("<<<<<<< HEAD")
    with pytest.raises(BuildError, match="is damaged"):
        own_files(tmp_path / "site")


@pytest.mark.slow
def test_plain_sphinx_makes_a_whole_site_and_spares_what_was_added(tmp_path):
    site = fill(tmp_path, RELEASED | THEIRS)
    assert sphinx_build(site).returncode == 0
    assert {name: (site / name).read_text() for name in THEIRS} == THEIRS
    assert own_files(site) == files_in(site) - THEIRS.keys()
    lists = json.loads((site / "offline.js").read_text(encoding="utf-8").partition(" = ")[2].partition(";\n")[0])
    assert {"index.html", "one-pack/ulrich.html", "_static/search.json"} <= lists["en"].keys()
    assert {"nb/index.html", "nb/one-pack/ulrich.html", "nb/_static/messages.js"} <= lists["nb"].keys()
    assert {"_static/icon.svg", "_static/table.js"} <= lists["shared"].keys()
    kept = lists["en"] | lists["nb"] | lists["shared"]
    assert not kept.keys() & {*THEIRS, "_static/chunk-ZNANVAEW.js", "_static/licences/literata.txt"}
    assert (site / ".nojekyll").exists()


def test_a_builder_with_other_addresses_is_refused_in_one_line(tmp_path):
    done = sphinx_build(tmp_path, "-b", "dirhtml")
    assert (done.returncode, done.stderr.count("\n"), "Use -b html" in done.stderr) == (1, 1, True)
