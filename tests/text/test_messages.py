"""The catalogues of the browser and the engine, and the forms in which those load them."""

import pytest

import kabaler
from kabaler_edition.text import TextError, catalogues, compiling, extraction
from kabaler_edition.text.catalogues import Wanted


@pytest.mark.parametrize("domain", ["browser", "engine"])
def test_every_message_has_its_norwegian(domain):
    wanted = list(extraction.EXTRACTORS[domain]())
    assert len(wanted) > 200
    assert [str(fault) for fault in catalogues.faults(domain, wanted)] == []


def test_the_engines_copy_is_fresh_and_a_stale_one_is_named(tmp_path, monkeypatch):
    assert list(compiling.engine_faults()) == []
    stale = tmp_path / "nb.json"
    stale.write_bytes(compiling.ENGINE_MESSAGES.read_bytes().replace(b"spar", b"spade"))
    monkeypatch.setattr(compiling, "ENGINE_MESSAGES", stale)
    assert "kabaler translate" in str(next(compiling.engine_faults()))


def test_the_engine_still_says_everything_in_both_languages():
    with pytest.raises(kabaler.UnknownGameError) as raised:
        kabaler.start("ulrik")
    assert raised.value.reason.en.endswith("Did you mean ulrich?")
    assert raised.value.reason.nb.endswith("Mente du ulrich?")


def test_a_scripts_messages_are_found_however_they_are_nested(tmp_path):
    script = tmp_path / "script.ts"
    script.write_text(
        'say(t(\n  "A \\"{b}\\"",\n  { b: plural("One", "{count} more", n) }), inContext("c", "D"), list.at(0), set(1))'
    )
    assert list(extraction.in_script(script, "f")) == [
        Wanted('A "{b}"', "f"),
        Wanted(("One", "{count} more"), "f"),
        Wanted("D", "f", "c"),
    ]
    script.write_text("\nt(`No. ${deal}`)")
    with pytest.raises(TextError, match="must be written out"):
        list(extraction.in_script(script, "f"))
