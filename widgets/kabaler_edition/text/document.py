"""Read a file of the book: its front matter, its directives and its passages."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from pathlib import Path

from kabaler.catalogue import ENTRIES
from kabaler_edition.paths import BOOK
from kabaler_edition.text.align import Piece, align
from kabaler_edition.text.labels import CAUSES, CERTAINTIES, DEBRIS
from kabaler_edition.text.model import (
    Block,
    Debris,
    Document,
    Emendation,
    Passage,
    Sentence,
    TextError,
)
from kabaler_edition.text.source import Source, load_source

MARK = re.compile(r"\[\[(\w+): ?(.*?)\]\](?!\])")
REASON = re.compile(rf"([a-z]) \(({'|'.join(CAUSES)}), ({'|'.join(CERTAINTIES)})\): (\S.*)")


def read_entry(slug: str) -> Document:
    path = next(BOOK.glob(f"*/{slug}.md"), None)
    if path is None:
        raise TextError(f"the book has no entry {slug!r}")
    return read_document(path)


def read_book(without: Collection[str] = ()) -> list[Document]:
    """Every file that transcribes something, but for the entries named."""
    return in_source_order(read_document(path) for path in BOOK.rglob("*.md") if path.stem not in without)


def in_source_order(documents: Iterable[Document]) -> list[Document]:
    """Those that transcribe something, as they follow each other in Stang and then in Pierer."""
    transcribed = (document for document in documents if document.all_passages)
    return sorted(transcribed, key=lambda document: (document.source == "pierer", document.all_passages[-1].end))


def read_document(path: Path) -> Document:
    try:
        return _parse(path, path.read_text(encoding="utf-8"))
    except TextError as error:
        raise TextError(error.message, path, error.line or 1) from None


@lru_cache(maxsize=256)
def _parse(path: Path, text: str) -> Document:
    # MyST takes a while to import, and most commands never read the book.
    from kabaler_edition.text.myst import parse

    slug = path.parent.name if path.stem == "index" else path.stem
    name = "pierer" if path.parent.name == "banking" else "stang"
    source, (metadata, title, blocks) = load_source(name), parse(text)
    heading, cursor = None, 0
    passages: list[Passage] = []
    for block in blocks:
        if block.name not in ("heading", "passage"):
            continue
        try:
            if "scan" in block.options:
                cursor = source.start_of_scan(int(block.options["scan"]))
            passage = _passage(f"{slug}-{block.argument or 'title'}", block, source, cursor)
            if any(passage.id == earlier.id for earlier in passages):
                raise TextError(f"there are two passages {passage.id}")
        except TextError as error:
            raise TextError(error.message, path, block.line) from None
        cursor = passage.end
        if block.name == "heading":
            heading = passage
        else:
            passages.append(passage)
    if slug in ENTRIES and not passages:
        raise TextError(f"the entry {slug} has no passage; its text goes in a `:::{{passage}} 1` block")
    return Document(slug, path, name, source.language, metadata, title, heading, tuple(passages), blocks)


def _passage(passage_id: str, block: Block, source: Source, cursor: int) -> Passage:
    if len(block.paragraphs) < 2 or REASON.match(block.paragraphs[1]):
        raise TextError(f"{passage_id} is not translated")
    original, english = (paragraph.splitlines() for paragraph in block.paragraphs[:2])
    if len(original) != len(english):
        raise TextError(f"{passage_id} has {len(original)} sentences, but {len(english)} are translated")
    reasons = {}
    for line in "\n".join(block.paragraphs[2:]).splitlines():
        if not (reason := REASON.fullmatch(line)):
            raise TextError(f"expected a reason such as 'a (ocr, certain): …', not {line!r}")
        reasons[reason[1]] = (reason[2], reason[3], reason[4])
    pieces = [list(_pieces(line, passage_id, reasons)) for line in original]
    if reasons:
        raise TextError(f"reason {', '.join(reasons)} belongs to no marked place")
    start, end = source.locate(block.options["ocr"], cursor) if "ocr" in block.options else (cursor, cursor)
    sentences = tuple(map(Sentence, align(*source.prose(start, end), pieces), english))
    first_page, last_page = source.page_at(start), source.page_at(max(start, end - 1))
    return Passage(passage_id, first_page, last_page, start, end, source.text[start:end], sentences, block.line)


def _pieces(line: str, passage_id: str, reasons: dict[str, tuple[str, str, str]]) -> Iterator[Piece]:
    """Split a sentence at its marks. Each emendation takes its reason out of `reasons`."""
    cursor = 0
    for mark in MARK.finditer(line):
        yield line[cursor : mark.start()]
        cursor, key = mark.end(), mark[1]
        sic, arrow, text = (part.strip() for part in mark[2].rpartition("=>"))
        if key in DEBRIS:
            yield Debris(key, mark[2].strip())
        elif not arrow:
            raise TextError(f"{mark[0]} needs the form [[{key}: as in the OCR => as corrected]]")
        elif key not in reasons:
            raise TextError(f"emendation {key} ({sic!r} to {text!r}) has no reason")
        else:
            joint = "" if passage_id[-1].isdigit() else "-"
            yield Emendation(f"{passage_id}{joint}{key}", sic, text, *reasons.pop(key))
    yield line[cursor:]
