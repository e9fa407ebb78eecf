"""A file is read as it was written, in each encoding that release 1.0 opened."""

from random import Random

import pytest

import kabaler
from kabaler_edition.cli.files import read_text, rewrite
from kabaler_edition.cli.parsing import CommandError

SUITS = list(zip("♣♦♥♠", "CDHS", ["kløver", "ruter", "hjerter", "spar"], strict=True))
FORMS = ["{rank}{sign}", "{sign}{rank}", "{sign}\ufe0f{rank}", "{rank}{letter}", "{word} {rank}"]
COMMENTS = ["", "# ø\n", "# én gang\n", "# «Dæk» på søndag\n", "# Ærlig talt, Å\n"]
# Each encoding, and the mark that the file begins with.
SAVED_AS = [
    *((encoding, "") for encoding in ("utf-8", "utf-16-le", "utf-16-be", "cp1252")),
    *((encoding, "\ufeff") for encoding in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")),
]


def texts():
    chance, record = Random(1914), kabaler.start("ulrich", deal=5).record()
    for comment in COMMENTS:
        yield from (comment + record, record + comment)
    for form in FORMS:
        pack = [form.format(rank=r, sign=s, letter=c, word=w) for s, c, w in SUITS for r in "A23456789TJQK"]
        for between in (" ", ", ", ",", "\t", "\n", "\r\n"):
            for packs in (1, 2):
                yield chance.choice(COMMENTS) + between.join(chance.sample(pack * packs, 52 * packs))
        yield "".join(" ".join(pack[column::8]) + "\n" for column in range(8))


@pytest.mark.parametrize(("encoding", "mark"), SAVED_AS)
def test_packs_boards_and_records_are_read_as_written(tmp_path, encoding, mark):
    path = tmp_path / "cards.txt"
    for text in texts():
        if encoding != "cp1252" or "♣" not in text:
            path.write_bytes((mark + text).encode(encoding))
            assert read_text(str(path)) == text


def test_a_file_keeps_its_mark_when_it_is_saved_again(tmp_path):
    path = tmp_path / "game.txt"
    path.write_text("# søndag", encoding="utf-8-sig")
    rewrite(path, "# lørdag")
    assert path.read_bytes() == b"\xef\xbb\xbf# l\xc3\xb8rdag"


@pytest.mark.parametrize("content", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"PK\x03\x04\x14" + bytes(25), bytes(100)])
def test_what_is_no_text_is_refused(tmp_path, content):
    (path := tmp_path / "cards.txt").write_bytes(content)
    with pytest.raises(CommandError, match="not plain text"):
        read_text(str(path))
