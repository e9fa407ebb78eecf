"""An entry's figure, drawn from the engine: for its page, as a thumbnail, and as a file that carries its credit."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape
from textwrap import wrap
from typing import NamedTuple
from xml.etree import ElementTree

import kabaler
from kabaler.catalogue import Entry
from kabaler.layout import CARD_HEIGHT
from kabaler.view import View
from kabaler.words import Text, sentences
from kabaler_edition.assets.drawing import figure_svg, with_own_symbols
from kabaler_edition.export import FOLDER
from kabaler_edition.measure.odds import summary
from kabaler_edition.measure.odds.chart import Line, chart_svg
from kabaler_edition.text import labels, read_entry
from kabaler_edition.text.examples import Example
from kabaler_edition.text.features import keeps_secret
from kabaler_edition.text.language import local, message
from kabaler_edition.text.targets import docname_of

# Lines and words of a thumbnail, which lies on baize.
CHALK = "#dde5d8"
# In card widths: enough for a tilted card's corner, or the count under a pile.
FOOT = 0.25
HERS = message("After the printed figure")
PROSE = message("Arranged to fit the text")
CONJECTURE = message("A card with a dashed edge is conjecture.")
DEALT = message("Deal 1")
CHART, CHART_PAGE = "odds", "about/was-stang-right.html"
CHART_TITLE = message("The odds of the patiences, in the order of the fair player’s wins.")
CHART_KEY = message(
    "Dot and line: how often a program that sees only the table wins, with its 95% interval. Green bar: deals proved "
    "winnable with every card known. Grey bar: deals proved lost. Asterisk: Stang says how hard it is."
)
EDITION = message(
    "Model-made for the playable edition, version {version}, of Augusta Stang’s Kabaler og kortkunster. "
    "Licence: CC BY 4.0.",
    version=kabaler.__version__,
)
# The credit is wrapped at so many letters, each of which is taken to be at most this share of the type's size wide.
LETTERS, LETTER_WIDTH = 84, 0.5


class Figure(NamedTuple):
    """`attested` are the cards that are not conjecture, or None if the figure is an ordinary deal."""

    view: View
    attested: frozenset[str] | None
    origin: Text

    @property
    def has_conjecture(self) -> bool:
        shown = {card["id"] for pile in self.view["piles"] for card in pile["cards"] if "id" in card}
        return self.attested is not None and not shown <= self.attested


def figure_of(entry: Entry, example: Example | None) -> Figure:
    """The table as the example opens, without the room that the live table keeps for its columns to grow."""
    view = (example.start() if example else kabaler.start(entry.slug, deal=1)).view()
    places = [place["y"] for pile in view["piles"] for place in (pile, *pile["cards"])]
    feet = [y + CARD_HEIGHT for y in places] + [caption["y"] for caption in view["captions"]]
    if feet and not view["scene"]:
        view["height"] = min(view["height"], max(feet) + FOOT)
    return Figure(view, example.attested, HERS if example.hers else PROSE) if example else Figure(view, None, DEALT)


def figure_path(name: str) -> str:
    """`name` is a slug, or CHART."""
    return f"{FOLDER}/figures/{name}.svg"


def thumbnail_path(entry: Entry) -> str:
    return f"_static/thumbnails/{entry.slug}.svg"


def thumbnail_svg(entry: Entry, example: Example | None) -> str:
    """The example often shows more of a game than its bare opening does, but a trick's would give it away."""
    drawing = figure_svg(figure_of(entry, None if keeps_secret(entry) else example).view, standalone=True)
    return f"{drawing.removesuffix('</svg>')}<style>:root{{color:{CHALK}}}</style></svg>"


def inline_svg(entry: Entry, figure: Figure) -> str:
    """For the page. It takes the page's colours and language, yet keeps its cards and its credit if it is copied."""
    drawing = with_own_symbols(figure_svg(figure.view, figure.attested), prefix="figure")
    return f"{drawing.removesuffix('</svg>')}<desc>{escape(' '.join(_credit(entry, figure)))}</desc></svg>"


def figure_file(entry: Entry, figure: Figure, site: str) -> str:
    """The download. `site` is the public address, or empty."""
    drawing = figure_svg(figure.view, figure.attested, standalone=True)
    return _with_credit(drawing, entry.title, _credit(entry, figure), site and f"{site}{docname_of(entry)}.html#figure")


def odds_chart(entries: Sequence[Entry]) -> str:
    measured = ((entry, odds) for entry in entries if (odds := summary(entry.slug)))
    lines = [Line(entry.title, odds, "claim" in read_entry(entry.slug).metadata) for entry, odds in measured]
    return chart_svg(sorted(lines, key=lambda line: (-line.odds.fair, -line.odds.won.value)), local(CHART_TITLE))


def chart_file(entries: Sequence[Entry], site: str) -> str:
    credit = [local(sentences(CHART_TITLE, CHART_KEY)), local(EDITION)]
    return _with_credit(odds_chart(entries), local(CHART_TITLE), credit, site and site + CHART_PAGE)


def _credit(entry: Entry, figure: Figure) -> list[str]:
    book = "Pierer’s Universal-Lexikon, " if entry.chapter == "banking" else ""
    what = f"{entry.title} ({book}{local(labels.pages(entry.pages))}). {local(figure.origin)}."
    unseen = [message("The print was not seen.")] * (figure.origin is HERS)
    return [" ".join([what, *map(local, [*unseen, *[CONJECTURE] * figure.has_conjecture])]), local(EDITION)]


def _with_credit(drawing: str, title: str, credit: list[str], address: str) -> str:
    """The drawing on white, with the credit set under it."""
    opening, _, body = drawing.partition(">")
    root = ElementTree.fromstring(f"{opening}/>").attrib
    width, height = map(int, root["viewBox"].split()[2:])
    size = round(width / (LETTERS * LETTER_WIDTH), 1)
    lines = [line for words in (*credit, address) for line in wrap(words, LETTERS, break_on_hyphens=False)]
    words = "".join(
        f'<text x="{size:g}" y="{height + size * (3 + 1.3 * at):.0f}">{escape(line)}</text>'
        for at, line in enumerate(lines)
    )
    across, down = round(width + 2 * size), round(height + size * (3 + 1.3 * len(lines)))
    kept = "".join(f' {name}="{root[name]}"' for name in ("color", "fill", "font-size") if name in root)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {across} {down}" width="800" '
        f'height="{800 * down / across:.0f}" font-family="Georgia, serif"><title>{escape(title)}</title>'
        f'<rect width="{across}" height="{down}" fill="#fff"/>'
        f'<g transform="translate({size:g} {size:g})"{kept}>{body.removesuffix("</svg>")}</g>'
        f'<g font-size="{size:g}" fill="#444">{words}</g></svg>\n'
    )
