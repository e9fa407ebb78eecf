"""The two stored forms of a game: a record (lines of text) and a link (a URL's fragment). See docs/formats.md."""

from __future__ import annotations

import re
from binascii import crc32
from contextlib import suppress
from typing import NamedTuple

from kabaler.errors import RecordError
from kabaler.packs import too_long
from kabaler.pasted import FIELDS, Found, as_written, restored
from kabaler.words import NOTHING, Text, figure, message, quoted, said, sentences

FORMAT = 1
MOST_MOVES, LONGEST_RECORD = 100_000, 2_000_000
MOVES_A_LINE = 10
RECORD, LINK = message("the record"), message("the link")


class Record(NamedTuple):
    slug: str
    variants: tuple[str, ...]
    deal: int | None
    pack: str | None
    moves: tuple[str, ...]


def write_record(record: Record) -> str:
    fields = _fields(record)
    moves = [" ".join(record.moves[at : at + MOVES_A_LINE]) for at in range(0, len(record.moves), MOVES_A_LINE)]
    head = [f"{name}: {value}".rstrip() for name, value in fields.items() if name != "moves"]
    return "\n".join([f"kabaler record {FORMAT}", *head, "moves:", *moves, f"end: {_check(fields)}", ""])


def write_link(record: Record) -> str:
    """The part of a link after `#`."""
    fields = _fields(record)
    parts = {"play": str(FORMAT), **fields, "end": _check(fields)}
    return "&".join(f"{name}={value.replace(' ', ',')}" for name, value in parts.items())


def read_record(text: str) -> tuple[Record, Text | None]:
    """The record or link in a text, and what is wrong with it if part of it can still be used."""
    if not isinstance(text, str):
        raise RecordError(f"A record is text, not {type(text).__name__}.")
    if len(text) > LONGEST_RECORD:
        raise RecordError(too_long(message("the text"), len(text), LONGEST_RECORD))
    written = as_written(text)
    whole = _whole(written)
    if not whole and not any(found.moves_after_end for found in written):
        whole = _whole([found for found in restored(text) if dict(found.fields).get("end")])
    if len(whole) > 1:
        return whole[0], said(
            "The text holds {n} different games, and this is the first.",
            n=len(whole),
        )
    if whole:
        return whole[0], None
    if written:
        return _assemble(max(written, key=lambda found: len(found.fields)))
    first = next((line for line in map(str.strip, text.splitlines()) if line and not line.startswith("#")), None)
    raise RecordError(
        said(
            "This is not a record: it {found}, and holds neither a line 'kabaler record {n}' nor a link with '#play='.",
            found=message("begins {line}", line=quoted(first)) if first else message("is empty"),
            n=FORMAT,
        )
    )


def _whole(candidates: list[Found]) -> list[Record]:
    """The undamaged games, each once: a mail often shows a link twice, or shortens the one that it shows."""
    games: dict[Record, None] = {}
    for found in candidates:
        with suppress(RecordError):
            if any(name == "end" for name, _ in found.fields):
                record, damage = _assemble(found)
                games |= {} if damage else {record: None}
    return list(games)


def _assemble(found: Found) -> tuple[Record, Text | None]:
    form = LINK if found.is_link else RECORD
    # Of a field that is given twice, the first is the one offered.
    fields = {name: " ".join(value.replace(",", " ").split()) for name, value in reversed(found.fields)}
    damage = _damage(form, found, fields)
    if "end" not in fields and found.may_be_cut and fields:
        # The last word may be part of a longer one, as deal 12 is of 123 and QC-c1 of QC-c12.
        last = found.fields[-1][0]
        fields[last] = fields[last].rpartition(" ")[0]
    if not fields.get("game") or not (fields.get("deal") or fields.get("pack")):
        lacking = message("deal or pack") if fields.get("game") else message("game")
        raise RecordError(sentences(damage or NOTHING, said("{form} names no {what}.", form=form, what=lacking)))
    if "deal" in fields and not re.fullmatch(r"[0-9]{1,15}", fields["deal"]):
        raise RecordError(
            said(
                "{form}'s deal, {deal}, is not a deal number.",
                form=form,
                deal=quoted(fields["deal"]),
            )
        )
    moves = tuple(fields.get("moves", "").split())
    if len(moves) > MOST_MOVES:
        raise RecordError(
            said(
                "{form} has {n} moves; the limit is {limit}.",
                form=form,
                n=figure(len(moves)),
                limit=figure(MOST_MOVES),
            )
        )
    deal = int(fields["deal"]) if "deal" in fields else None
    record = Record(
        fields["game"].lower(),
        tuple(fields.get("variants", "").lower().split()),
        deal,
        fields.get("pack"),
        moves,
    )
    if not damage and fields["end"] and fields["end"].lower() != _check(_fields(record)):
        damage = said(
            "{form} has been altered: its check sum does not match.",
            form=form,
        )
    return record, damage


def _damage(form: Text, found: Found, fields: dict[str, str]) -> Text | None:
    if (version := found.version) != str(FORMAT):
        if re.fullmatch(r"[1-9][0-9]{0,5}", version):
            return said(
                "{form} is of format {found}, from a newer release; this release reads format {n}.",
                form=form,
                found=version,
                n=FORMAT,
            )
        return said(
            "{form} has no format {found}; this release reads format {n}.", form=form, found=quoted(version), n=FORMAT
        )
    if found.moves_after_end:
        return said("{form} has moves after its end.", form=form)
    if len(fields) < len(found.fields):
        return said("{form} gives one of its fields twice.", form=form)
    if "end" not in fields or 0 < len(fields["end"]) < 8 or (form == LINK and not fields["end"]):
        return said("{form} is cut off: its end is missing.", form=form)
    if unknown := sorted(set(fields) - set(FIELDS)):
        return said(
            "{form} holds {field}, which is no field of format {n}.",
            form=form,
            field=quoted(unknown[0]),
            n=FORMAT,
        )
    return None


def _fields(record: Record) -> dict[str, str]:
    source = {"deal": str(record.deal)} if record.pack is None else {"pack": record.pack}
    return {
        "game": record.slug,
        "variants": " ".join(record.variants),
        **source,
        "moves": " ".join(record.moves),
    }


def _check(fields: dict[str, str]) -> str:
    content = "|".join(fields.values()).lower()
    return f"{crc32(content.encode(errors='replace')):08x}"
