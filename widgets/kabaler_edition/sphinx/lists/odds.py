"""The directives of the chapter "Was Stang right?"."""

from __future__ import annotations

from docutils import nodes

from kabaler.catalogue import Entry
from kabaler.table import full_cites
from kabaler_edition.export.figures import CHART, CHART_TITLE, odds_chart
from kabaler_edition.measure.odds.claims import CLAIMS, verdict
from kabaler_edition.measure.odds.figures import Odds, all_odds
from kabaler_edition.measure.odds.plain import is_luck
from kabaler_edition.measure.odds.samples import DEFAULT
from kabaler_edition.sphinx.directives import AcrossEntries
from kabaler_edition.sphinx.entry.figure import download_link
from kabaler_edition.sphinx.entry.odds import FAIR, KNOWN, odds_cells
from kabaler_edition.sphinx.entry.passages import cite_links
from kabaler_edition.sphinx.markup import drawing, link, paragraph, row, span, table
from kabaler_edition.text import TextError
from kabaler_edition.text.language import in_english, message, words


class AcrossOdds(AcrossEntries):
    optional_arguments = 1
    final_argument_whitespace = True

    def measured(self) -> list[tuple[Entry, Odds]]:
        """An entry that is not measured is reported by its own page."""
        found = ((entry, all_odds(entry.slug).get(DEFAULT)) for entry in self.chosen() if entry.is_patience)
        return [(entry, odds) for entry, odds in found if odds]

    def title_of(self, entry: Entry) -> nodes.paragraph:
        return paragraph("reading-name", link("game", entry.slug, span("language-no", entry.title)))


class Claims(AcrossOdds):
    """What she says of a game's difficulty, beside its odds and a verdict."""

    def make(self) -> list[nodes.Node]:
        rows = []
        for entry, _ in self.measured():
            document = self.text_of(entry)
            if not (claim := document.metadata.get("claim")):
                continue
            odds = all_odds(entry.slug).get(claim.get("variant", DEFAULT))
            if claim.get("says") not in CLAIMS or odds is None:
                raise TextError(f"a claim `says` {' or '.join(CLAIMS)}, of a measured reading", document.path, 1)
            source = cite_links(full_cites(entry.slug, claim["cites"]), entry.slug)
            english = in_english(f", “{claim['english']}”")
            said = paragraph("", span("language-no", f"«{claim['words']}»"), english, " ", *source)
            judged = verdict(claim["says"], odds, is_luck(entry.slug))
            rows.append(row([self.title_of(entry), said], *odds_cells(odds), [paragraph("", judged)]))
        columns = {message("She says"): 28, FAIR: 22, KNOWN: 27, message("Verdict"): 23}
        return [table("odds", columns, rows)] if rows else []


class Chart(AcrossOdds):
    def make(self) -> list[nodes.Node]:
        chart, download = odds_chart(self.chosen()), download_link(self.env.docname, CHART)
        alt = words("{title} The table of all the odds gives the same figures.", title=CHART_TITLE)
        return [nodes.figure("", drawing(chart, alt, f'<div class="chart">{chart}{download}</div>'))]


class AllOdds(AcrossOdds):
    def make(self) -> list[nodes.Node]:
        rows = [row([self.title_of(entry)], *odds_cells(odds)) for entry, odds in self.measured()]
        return [table("odds no-search", {message("Patience"): 34, FAIR: 31, KNOWN: 35}, rows)] if rows else []
