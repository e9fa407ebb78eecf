"""The lists of the edition's decisions: variants, emendations and mechanical corrections."""

from __future__ import annotations

from collections import Counter

from docutils import nodes

from kabaler.catalogue import Entry
from kabaler.readings import Reading
from kabaler.words import Text, figure
from kabaler_edition.sphinx.directives import AcrossEntries
from kabaler_edition.sphinx.entry.passages import change, grounds
from kabaler_edition.sphinx.entry.readings import COLUMNS, reading_rows, standing, what_changes
from kabaler_edition.sphinx.lists.cards import Entries
from kabaler_edition.sphinx.markup import link, paragraph, row, span, table
from kabaler_edition.text import Document, labels
from kabaler_edition.text.language import local, message, prose
from kabaler_edition.text.model import Debris, Fix
from kabaler_edition.text.targets import cite_label

PLACE = message("Place")


class Variants(Entries):
    """The tables of readings of a chapter's entries, one after another."""

    def make(self) -> list[nodes.Node]:
        made: list[nodes.Node] = []
        for entry in self.chosen():
            rows = []
            for choice, reading, line in reading_rows(entry):
                name = f"{entry.slug}/{reading.id}"
                title = paragraph("reading-name", link("variant", name, Text(reading.en, reading.nb)))
                first = [title, paragraph("reading-id", nodes.literal("", name))]
                first[1:1] = standing(entry, choice, reading, entry.slug)
                line += row(first, what_changes(entry, choice, reading), self._argument(entry, reading)).children
                rows.append(line)
            if rows:
                title_link = link("game", entry.slug, entry.title)
                made.append(paragraph("register-head", title_link, " ", span("label", labels.pages(entry.pages))))
                made.append(table("readings", COLUMNS, rows))
        return made

    def _argument(self, entry: Entry, reading: Reading) -> list[nodes.Node]:
        """The entry's own words, with its short links read as they are on its page."""
        written = self.text_of(entry).content("reading", reading.id).split("\n\n")
        self.env.current_document["kabaler_quoting"] = entry.slug
        argument = self.parse_text_to_nodes("\n\n".join(prose(part.replace("\n", " ")) for part in written))
        del self.env.current_document["kabaler_quoting"]
        for part in argument:
            if isinstance(part, nodes.Element):
                part["translatable"] = False
        return argument


class ByFolder(AcrossEntries):
    """A directive whose argument is a folder of the book."""

    required_arguments = 1

    def documents(self) -> list[Document]:
        return [document for document in self.transcriptions() if document.path.parent.name == self.arguments[0]]


class Emendations(ByFolder):
    def make(self) -> list[nodes.Node]:
        rows = []
        for document in self.documents():
            for passage in document.all_passages:
                for emendation in passage.emendations:
                    name = link(
                        "emendation", emendation.id, cite_label(passage.id), nodes.superscript("", emendation.id[-1])
                    )
                    place = paragraph("", name, " ", span("label", labels.pages(passage.page_of(emendation))))
                    reason = paragraph("", prose(emendation.reason), " ", grounds(emendation))
                    rows.append(row([place], [paragraph("", *change(emendation, document.language))], [reason]))
        columns = {PLACE: 24, message("Emendation"): 28, message("Reason"): 48}
        return [table("emendations", columns, rows)] if rows else []


class Corrections(ByFolder):
    """Each passage's mechanical corrections, as pairs of what the OCR has and what the edition reads."""

    def make(self) -> list[nodes.Node]:
        lines: list[nodes.Node] = []
        for document in self.documents():
            for passage in document.all_passages:
                pairs = [_pair(segment) for segment in passage.segments if isinstance(segment, Fix | Debris)]
                if pairs:
                    listed = span(f"language-{document.language}", " | ".join(pairs))
                    listed["support_smartquotes"] = False
                    place = link("passage", passage.id, cite_label(passage.id))
                    lines.append(paragraph("corrections", place, " ", listed))
        return lines


class CorrectionCounts(AcrossEntries):
    """One sentence that counts the mechanical corrections by kind."""

    def make(self) -> list[nodes.Node]:
        passages = [passage for document in self.transcriptions() for passage in document.all_passages]
        kinds = Counter(part.kind for passage in passages for part in passage.segments if isinstance(part, Fix))
        emended = sum(len(passage.emendations) for passage in passages)
        sentence = message(
            "There are {emended} emendations and {total} mechanical corrections: {spacing} of spacing, "
            "{punctuation} of punctuation or case, and {letters} of misread letters.",
            emended=figure(emended),
            total=figure(kinds.total()),
            **{kind: figure(kinds[kind]) for kind in ("spacing", "punctuation", "letters")},
        )
        return [paragraph("", sentence)]


def _pair(segment: Fix | Debris) -> str:
    if isinstance(segment, Debris):
        return f"{segment.sic} → ∅ ({local(labels.DEBRIS[segment.kind])})"
    return f"{segment.sic or '∅'} → {segment.text or '∅'}"
