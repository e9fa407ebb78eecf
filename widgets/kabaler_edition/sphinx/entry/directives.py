"""The directives in an entry's file (docs/text.md). `text` reads their content, and `page` places their nodes."""

from __future__ import annotations

from docutils import nodes

from kabaler_edition.sphinx.directives import BookDirective, current_text
from kabaler_edition.sphinx.entry.passages import passage_node
from kabaler_edition.sphinx.markup import box, paragraph, web
from kabaler_edition.text import TextError
from kabaler_edition.text.examples import read_example
from kabaler_edition.text.language import message
from kabaler_edition.text.targets import entry_at


class HeadingDirective(BookDirective):
    """Shows the entry's printed title, or with an argument a numbered passage, as parallel text."""

    has_content = True

    def make(self) -> list[nodes.Node]:
        document = current_text(self.env)
        wanted = f"{document.slug}-{self.arguments[0] if self.arguments else 'title'}"
        passage = next((passage for passage in document.all_passages if passage.id == wanted), None)
        if passage is None:
            raise TextError("a passage cannot stand inside another block", document.path, self.lineno)
        return [passage_node(document, passage)]


class PassageDirective(HeadingDirective):
    required_arguments = 1


class NoticeDirective(BookDirective):
    has_content = True

    def make(self) -> list[nodes.Node]:
        title = paragraph("label", message("Before you play"))
        return [web(box("notice", title, *self.parse_content_to_nodes()), "div", role="note")]


class ReadingDirective(BookDirective):
    """The argument for a reading. It is translated where it stands, and then moved to the table of readings."""

    has_content = True
    required_arguments = 1

    def make(self) -> list[nodes.Node]:
        entry, name = entry_at(self.env.docname), self.arguments[0]
        argued = self.env.current_document.get("kabaler_argued") or ()
        if entry is None or all(reading.id != name for reading in entry.readings):
            raise TextError(f"the engine offers no reading {name!r} of this game", None, self.lineno)
        if name in argued:
            raise TextError(f"the reading {name!r} is argued twice", None, self.lineno)
        self.env.current_document["kabaler_argued"] = (*argued, name)
        return [nodes.container("", *self.parse_content_to_nodes(), classes=["argument"], reading=name)]


class ExampleDirective(BookDirective):
    """Plays the example through, and gives its caption, which is later moved to the figure."""

    has_content = True

    def make(self) -> list[nodes.Node]:
        example = read_example(current_text(self.env))
        return [box("example", *self.parse_text_to_nodes(example.caption))] if example else []
