"""What a passage is made of. Every output of the edition is drawn from these records."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Any


class TextError(ValueError):
    """A fault in one of the book's files, with its place."""

    def __init__(self, message: str, path: Path | None = None, line: int = 0) -> None:
        super().__init__(f"{path}:{line}: {message}" if path else message)
        self.message, self.path, self.line = message, path, line


@dataclass(frozen=True)
class Plain:
    """Words that stand as in the OCR."""

    text: str


@dataclass(frozen=True)
class Fix:
    """A mechanical correction, found by alignment. `kind` is spacing, punctuation or letters."""

    sic: str
    text: str
    kind: str


@dataclass(frozen=True)
class Emendation:
    """Words supplied (no `sic`), removed (no `text`) or changed, with the reason."""

    id: str
    sic: str
    text: str
    cause: str
    certainty: str
    reason: str


@dataclass(frozen=True)
class Debris:
    """OCR that is no part of the prose. `kind` is a key of `labels.DEBRIS`."""

    kind: str
    sic: str
    text: str = ""


@dataclass(frozen=True)
class PageBreak:
    page: int
    text: str = ""


Segment = Plain | Fix | Emendation | Debris | PageBreak


@dataclass(frozen=True)
class Sentence:
    segments: tuple[Segment, ...]
    english: str

    @property
    def corrected(self) -> str:
        return " ".join("".join(segment.text for segment in self.segments).split())


@dataclass(frozen=True)
class Passage:
    """About a paragraph, or a heading. `ocr` is the source from `start` to `end`, unchanged."""

    id: str
    page: int
    last_page: int
    start: int
    end: int
    ocr: str
    sentences: tuple[Sentence, ...]
    line: int

    @property
    def corrected(self) -> str:
        return " ".join(sentence.corrected for sentence in self.sentences)

    @property
    def english(self) -> str:
        return " ".join(sentence.english for sentence in self.sentences)

    @property
    def segments(self) -> tuple[Segment, ...]:
        return tuple(segment for sentence in self.sentences for segment in sentence.segments)

    @property
    def emendations(self) -> tuple[Emendation, ...]:
        return tuple(segment for segment in self.segments if isinstance(segment, Emendation))

    def page_of(self, emendation: Emendation) -> int:
        """The page of the emended word, which may be later than the passage's first."""
        before = self.segments[: self.segments.index(emendation)]
        return max([self.page, *(segment.page for segment in before if isinstance(segment, PageBreak))])


@dataclass(frozen=True)
class Block:
    """A directive, or the commentary, as it stands in a file."""

    name: str
    argument: str
    options: dict[str, str]
    content: str
    line: int

    @property
    def paragraphs(self) -> list[str]:
        return [part.strip() for part in self.content.split("\n\n") if part.strip()]


@dataclass(frozen=True)
class Document:
    """One file of the book. `slug` is the file's name, or its folder's for a chapter's index."""

    slug: str
    path: Path
    source: str
    language: str
    metadata: dict[str, Any]
    title: str
    heading: Passage | None
    passages: tuple[Passage, ...]
    blocks: tuple[Block, ...]

    @property
    def all_passages(self) -> tuple[Passage, ...]:
        return (self.heading, *self.passages) if self.heading else self.passages

    @property
    def sentences(self) -> dict[str, Sentence]:
        """By their permanent ids, such as `maja-2.1`."""
        return {f"{p.id}.{n}": sentence for p in self.passages for n, sentence in enumerate(p.sentences, 1)}

    def content(self, name: str, argument: str = "") -> str:
        """What a block holds, in MyST; empty if the file has no such block."""
        return "\n\n".join(block.content for block in self.blocks if (block.name, block.argument) == (name, argument))
