"""Put a page in order once it is parsed: gather its passages, and give an entry its generated parts."""

from __future__ import annotations

from typing import Any

from docutils import nodes
from sphinx.transforms import SphinxTransform

from kabaler.catalogue import Entry
from kabaler_edition.export.figures import thumbnail_path
from kabaler_edition.sphinx.directives import current_text, reporting
from kabaler_edition.sphinx.entry.odds import odds_section
from kabaler_edition.sphinx.entry.passages import parallel_text
from kabaler_edition.sphinx.entry.readings import readings_section
from kabaler_edition.sphinx.entry.rules import rules_section
from kabaler_edition.sphinx.entry.witnesses import nearest_relatives, witnesses_section
from kabaler_edition.sphinx.markup import (
    as_html,
    beside,
    box,
    citable,
    joined,
    paragraph,
    root_from,
    section,
    span,
    web,
)
from kabaler_edition.text import Document, TextError, labels
from kabaler_edition.text.features import features_of, keeps_secret
from kabaler_edition.text.language import in_english, message
from kabaler_edition.text.targets import entry_at

WATCH = message("See the trick performed")
SECRET = message("Show how it is done")
SECRET_HINT = message(
    "The text, the figure and the rules give the trick away. You may like to see it performed first.",
)


class AssemblePage(SphinxTransform):
    # Before quotation marks are curled and before Sphinx collects sections and images.
    default_priority = 700

    def apply(self, **kwargs: Any) -> None:
        entry = entry_at(self.env.docname)
        with reporting(self.env):
            if entry or "kabaler_text" in self.env.current_document:
                document = current_text(self.env)
                text = self._gather_passages(document)
                if entry:
                    self._assemble_entry(entry, document, text)

    def _gather_passages(self, document: Document) -> nodes.Element:
        passages = _having_class(self.document, "passage")
        if not passages:
            raise TextError("the page has no passage")
        parent = passages[0].parent
        at = parent.index(passages[0])
        for passage in passages:
            passage.parent.remove(passage)
        text = parallel_text(document.language, passages)
        parent.insert(at, text)
        return text

    def _assemble_entry(self, entry: Entry, document: Document, text: nodes.Element) -> None:
        page = next(self.document.findall(nodes.section))
        notices, readings, examples = (_having_class(page, name) for name in ("notice", "argument", "example"))
        for node in (text, *notices, *readings, *examples):
            node.parent.remove(node)
        title, *written = (child for child in page.children if isinstance(child, nodes.Element))
        body = [
            rules_section(entry, examples[0].next_node(nodes.paragraph) if examples else None),
            section("text", message("The text"), text),
            *written,
            *readings_section(entry, {argument["reading"]: argument.children for argument in readings}),
            witnesses_section(document),
            *odds_section(entry),
        ]
        if keeps_secret(entry):
            summary = f"<summary><b>{as_html(SECRET)}</b> <span>{as_html(SECRET_HINT)}</span></summary>"
            beside(body[0], before=f'{self._invitation(entry)}<details class="secret">{summary}')
            beside(body[-1], after="</details>")
        # The card comes first, so that a phone's first screen shows cards. A trick's is folded away.
        at = 0 if keeps_secret(entry) else 1
        title["classes"].append(f"language-{document.language}")
        page[:] = [web(title, "h1"), _header(entry, document), *body[:at], *notices, *body[at:]]
        citable(page, "section", "entry", entry.slug)

    def _invitation(self, entry: Entry) -> str:
        """The trick's opening, which gives nothing away, as a way to the table."""
        picture = f'<img src="{root_from(self.env.docname)}{thumbnail_path(entry)}" alt="">'
        inside = f'<span class="thumbnail">{picture}</span><b>{as_html(WATCH)}</b>'
        return f'<a class="performance no-search" href="#play" data-go="play">{inside}</a>'


def _having_class(root: nodes.Element, name: str) -> list[nodes.container]:
    return [node for node in root.findall(nodes.container) if name in node["classes"]]


def _header(entry: Entry, document: Document) -> nodes.Element:
    features = features_of(entry, document)
    traits = [labels.pages(entry.pages), labels.PACKS[features.packs], labels.FAMILIES[features.family]]
    traits.append(labels.PLAY[features.play])
    header = box("entry-head")
    if in_english(entry.english) not in ("", entry.title):
        header += paragraph("english-title language-en", entry.english)
    header += paragraph("summary", features.summary)
    header += paragraph("traits label no-search", *joined((span("", trait) for trait in traits), "\u00a0· "))
    # Another name of a trick may tell how it works.
    if not keeps_secret(entry):
        header += nearest_relatives(document)
    return header
