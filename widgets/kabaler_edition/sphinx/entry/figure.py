"""An entry's figure with its caption."""

from __future__ import annotations

from docutils import nodes

from kabaler.catalogue import Entry
from kabaler_edition.assets.drawing import figure_svg
from kabaler_edition.export.figures import CONJECTURE, figure_of, figure_path, inline_svg
from kabaler_edition.sphinx.markup import as_html, as_node, drawing, instead, root_from, span
from kabaler_edition.text.examples import Example
from kabaler_edition.text.language import message, words
from kabaler_edition.text.targets import docname_of

DOWNLOAD = message("Download the figure")
DEALT_CAPTION = message(
    "The table as this edition lays it out. It does not reproduce a printed figure.",
)


def figure_node(entry: Entry, example: Example | None, caption: nodes.paragraph | None) -> nodes.figure:
    figure = figure_of(entry, example)
    said = list(caption.children) if caption else [as_node(DEALT_CAPTION)]
    if figure.has_conjecture:
        said += [nodes.Text(" "), span("aside no-search", CONJECTURE)]
    alone = figure_svg(figure.view, figure.attested, standalone=True)
    origin, download = span("label no-search", figure.origin), download_link(docname_of(entry), entry.slug)
    under = nodes.caption("", "", origin, nodes.Text(" "), *said, instead(span(""), download))
    if caption:
        # Messages are extracted from the finished page.
        under.rawsource, under.source, under.line = caption.rawsource, caption.source, caption.line
    return nodes.figure(
        "",
        drawing(
            alone,
            words("The layout of {title}", title=entry.title),
            f'<div class="drawing">{inline_svg(entry, figure)}</div>',
        ),
        under,
        ids=["figure"],
    )


def download_link(docname: str, name: str) -> str:
    return f'<a class="figure-file" href="{root_from(docname)}{figure_path(name)}" download>{as_html(DOWNLOAD)}</a>'
