"""What a returning reader is shown: the patience of the day, unfinished games and results. A script fills them in."""

from __future__ import annotations

from collections.abc import Iterable

from docutils import nodes

from kabaler.catalogue import Entry
from kabaler.record import Record, write_link
from kabaler_edition.export.figures import thumbnail_path
from kabaler_edition.measure.odds.samples import known_wins
from kabaler_edition.sphinx.directives import AcrossEntries
from kabaler_edition.sphinx.markup import as_html, beside, link, paragraph, span, web
from kabaler_edition.text.features import rules_of
from kabaler_edition.text.language import message
from kabaler_edition.text.targets import docname_of

# Each game comes round about every seventh week, so this many deals last for years.
DAILY_DEALS = 20


def entries_for_script(entries: Iterable[Entry]) -> list[dict[str, object]]:
    """`daily` are links to deals that the fair player wins, so that no hidden card need be guessed."""

    def daily(entry: Entry) -> list[str]:
        deals = [win.deal for win in known_wins(entry.slug) if win.fair] if entry.is_patience else []
        readings = rules_of(entry).table.readings
        return [write_link(Record(entry.slug, readings, deal, None, ())) for deal in deals[:DAILY_DEALS]]

    return [
        {
            "slug": entry.slug,
            "title": entry.title,
            "url": f"{docname_of(entry)}.html",
            "picture": thumbnail_path(entry),
            "daily": daily(entry),
        }
        for entry in entries
    ]


class Today(AcrossEntries):
    def make(self) -> list[nodes.Node]:
        return [nodes.raw("", '<div class="today needs-script" data-today></div>', format="html")]


class Results(AcrossEntries):
    def make(self) -> list[nodes.Node]:
        patiences = [entry for entry in self.chosen() if entry.is_patience]
        names = (paragraph("", link("game", entry.slug, span("language-no", entry.title))) for entry in patiences)
        rows = (
            web(nodes.list_item("", name), "li", data_slug=e.slug) for e, name in zip(patiences, names, strict=True)
        )
        listed = web(nodes.bullet_list("", *rows, classes=["brought-out"], bullet="*"), "ul", data_brought_out="")
        total = as_html(message("of the {n} have come out.", n=len(patiences)))
        return [beside(listed, f'<p class="lede needs-script" role="status"><b data-total>0</b> {total}</p>')]
