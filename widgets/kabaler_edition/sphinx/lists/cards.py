"""Directives that show entries from outside: cards with thumbnails, a plate, a quotation."""

from __future__ import annotations

from collections.abc import Iterable
from html import escape

from docutils import nodes
from sphinx import addnodes

from kabaler.catalogue import ENTRIES, Entry
from kabaler_edition.export.figures import thumbnail_path
from kabaler_edition.measure.odds.plain import outlook
from kabaler_edition.sphinx.directives import AcrossEntries
from kabaler_edition.sphinx.entry.passages import cite_links
from kabaler_edition.sphinx.markup import beside, joined, link, paragraph, root_from, span, web
from kabaler_edition.sphinx.selection import built_entries
from kabaler_edition.text import TextError, labels
from kabaler_edition.text.appearance import hiding_of, shape_of
from kabaler_edition.text.features import features_of
from kabaler_edition.text.language import in_english
from kabaler_edition.text.targets import docname_of, owner_of


class WithCards(AcrossEntries):
    """A directive that shows entries as cards, each with a thumbnail and its summary."""

    def picture(self, entry: Entry, loading: str = "lazy") -> str:
        source = root_from(self.env.docname) + thumbnail_path(entry)
        return f'<span class="thumbnail"><img src="{source}" alt="" loading="{loading}"></span>'

    def cards(self, entries: Iterable[Entry]) -> nodes.Element:
        return web(
            nodes.bullet_list("", *map(self._card, entries), classes=["entry-cards", "no-search"], bullet="*"), "ul"
        )

    def _card(self, entry: Entry) -> nodes.list_item:
        document = self.text_of(entry)
        features = features_of(entry, document)
        title = paragraph("card-title", link("game", entry.slug, span(f"language-{document.language}", entry.title)))
        if in_english(entry.english) not in ("", entry.title):
            title += [nodes.Text(" "), span("english-title language-en", entry.english)]
        traits = [labels.FAMILIES[features.family], labels.PLAY[features.play]]
        card = nodes.list_item("", beside(title, self.picture(entry)), paragraph("card-summary", features.summary))
        card += paragraph("label", *joined(traits, "\u00a0· "))
        data = {f"data_{name}": getattr(features, name) for name in ("packs", "players", "family", "play")}
        if odds := outlook(entry.slug):
            data |= {"data_difficulty": odds.frequency, "data_odds": f"{odds.share:.6f}"}
            data |= {"data_shape": shape_of(entry), "data_hiding": hiding_of(entry)}
            if odds.minutes:
                data["data_length"] = "quick" if odds.minutes <= 5 else "middling" if odds.minutes < 20 else "long"
            card += paragraph("label odds", labels.DIFFICULTIES[odds.frequency])
        return web(card, "li", data_slug=entry.slug, **data)


class Entries(WithCards):
    required_arguments = 1
    final_argument_whitespace = True

    def make(self) -> list[nodes.Node]:
        entries = self.chosen()
        return [self.cards(entries)] if entries else []


class Chapter(Entries):
    """The cards of a chapter, and its toctree in the catalogue's order."""

    def make(self) -> list[nodes.Node]:
        docnames = [docname_of(entry) for entry in self.chosen()]
        tree = addnodes.toctree(
            parent=self.env.docname,
            entries=[(None, docname) for docname in docnames],
            includefiles=docnames,
            maxdepth=1,
            caption=None,
            glob=False,
            hidden=True,
            includehidden=False,
            numbered=0,
            titlesonly=True,
        )
        return [*super().make(), nodes.compound("", tree, classes=["toctree-wrapper"])]


class Plate(Entries):
    """A large picture of one entry's table, which leads to it."""

    def make(self) -> list[nodes.Node]:
        plates: list[nodes.Node] = []
        for entry in self.chosen():
            name = link("game", entry.slug, span("language-no", entry.title), in_english(f", {entry.english}"))
            caption = paragraph("no-search", name, " ", span("label", labels.pages(entry.pages)))
            opening = f'<div class="plate" data-slug="{escape(entry.slug)}">{self.picture(entry, "eager")}'
            plates.append(beside(caption, opening, "</div>"))
        return plates


class Quotation(AcrossEntries):
    """One sentence of the book, such as `maja-2.1`, in both languages."""

    required_arguments = 1

    def make(self) -> list[nodes.Node]:
        cite = self.arguments[0]
        entry = ENTRIES.get(owner_of("passage", cite))
        if entry and entry not in built_entries(self.config):
            return []
        document = self.text_of(entry) if entry else None
        sentences = document.sentences if document else {}
        if document is None or cite not in sentences:
            raise TextError(f"there is no sentence {cite}", None, self.lineno)
        original = paragraph(f"original language-{document.language}", sentences[cite].corrected)
        source = paragraph("label", *cite_links([cite], ""))
        english = paragraph("english", in_english(sentences[cite].english))
        quoted = [original, *[english] * bool(english.astext()), source]
        return [web(nodes.block_quote("", *quoted, classes=["quotation", "no-search"]), "blockquote")]
