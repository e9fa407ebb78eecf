"""Bringing a catalogue up to date, and what the build says of one that is not."""

import pytest

from kabaler_edition.text import TextError, catalogues
from kabaler_edition.text.catalogues import Wanted, faults, norwegian, update

PROOFREAD = """
# Checked against her text.
msgid "The aces are built up in suit."
msgstr "Essene bygges oppover i farge."

msgid "{n} cards are dealt."
msgstr "{n} kort legges ut på bordet."

msgid "Withdrawn."
msgstr "Strøket."
"""
ACES, DEALT = Wanted("The aces are built up in suit.", "a.md"), Wanted("{n} cards are dealt.", "a.md")


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    (tmp_path / "trial.po").write_text(PROOFREAD, encoding="utf-8")
    yield tmp_path / "trial.po"
    norwegian.cache_clear()


def test_reworded_english_keeps_its_norwegian_as_outdated(path):
    wanted = [ACES, Wanted("{n} cards are dealt out.", "a.md"), Wanted("Shuffle well.", "b.md")]
    reworded, new = update("trial", wanted)
    assert (reworded.fuzzy, reworded.string, bool(new.string)) == (True, "{n} kort legges ut på bordet.", False)
    assert norwegian("trial") == {(None, ACES.english): "Essene bygges oppover i farge."}
    assert ["missing or outdated" in str(fault) for fault in faults("trial", wanted)] == [True, True]
    written = path.read_text(encoding="utf-8")
    assert "# Checked against her text." in written
    assert '#| msgid "{n} cards are dealt."' in written
    assert "Strøket" not in written
    update("trial", wanted)
    assert path.read_text(encoding="utf-8") == written


def test_a_lost_placeholder_is_named_at_its_line(path):
    path.write_text(PROOFREAD.replace('"{n} kort', '"{antall} kort'), encoding="utf-8")
    (fault,) = faults("trial", [ACES, DEALT])
    assert (fault.line, fault.message.endswith("must have {n}")) == (6, True)


def test_a_catalogue_saved_on_windows_reads_the_same(path):
    path.write_bytes(PROOFREAD.lstrip().replace("\n", "\r\n").encode("utf-8-sig"))
    assert norwegian("trial")[None, DEALT.english] == "{n} kort legges ut på bordet."


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (PROOFREAD.encode("cp1252"), "UTF-8"),
        (PROOFREAD.replace("msgstr", "msgtr").encode(), "not a valid catalogue"),
        (PROOFREAD.replace('bordet."', "bordet.").encode(), 'between two " marks'),
    ],
)
def test_a_damaged_catalogue_is_refused_for_its_cause_and_left_alone(path, content, cause):
    path.write_bytes(content)
    with pytest.raises(TextError, match=cause):
        update("trial", [ACES])
    assert path.read_bytes() == content
