"""A view of the table as one SVG."""

from __future__ import annotations

from collections.abc import Collection
from html import escape

from kabaler.session.picture import Count, DrawnCard, picture_of
from kabaler.view import CaptionView, PileView, View
from kabaler.words import Text
from kabaler_edition.assets.drawing.shapes import INKS
from kabaler_edition.assets.drawing.symbols import definitions, use
from kabaler_edition.text.language import local, words

# On a page, lines and words take the colour of the text around them.
_STANDALONE_INK = "#5c564b"
_WORDS = 'text-anchor="middle" fill="currentColor"'


def figure_svg(view: View, attested: Collection[str] | None = None, standalone: bool = False) -> str:
    """Face-up cards whose ids are not in `attested` are marked as conjecture.

    The figure needs the page's `sprite()`, unless it is `standalone`.
    """
    picture = picture_of(view)
    cards = [card for card in picture["cards"] if not card["buried"]]
    body = [
        *(_place(pile) for pile in view["piles"] if not pile["cards"]),
        *map(_caption, view["captions"]),
        *(_card(card, bool(attested is not None and card["ink"] and card["key"] not in attested)) for card in cards),
        *map(_count, picture["counts"]),
    ]
    width, height = round(view["width"] * 100), round(view["height"] * 100)
    head = f'viewBox="0 0 {width} {height}" role="img" aria-label="{escape(_description(view))}"'
    if standalone:
        body.insert(0, definitions(layer[0] for card in cards for layer in card["art"]))
        head += f' width="{width * 0.6:g}" height="{height * 0.6:g}" color="{_STANDALONE_INK}" font-family="serif"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" class="kb-figure" {head}>{"".join(body)}</svg>'


def _description(view: View) -> str:
    filled = [pile for pile in view["piles"] if pile["cards"]]
    cards = sum(len(pile["cards"]) for pile in filled)
    return words("The table: {cards} cards in {piles} piles", cards=cards, piles=len(filled))


def _at(x: float, y: float, angle: float = 0) -> str:
    turn = f"rotate({angle:g} 50 70)" if angle else ""
    return f'transform="translate({x * 100:.1f} {y * 100:.1f}){turn}"'


def _place(pile: PileView) -> str:
    outline = '<rect x="1" y="1" width="98" height="138" rx="7" fill="none" stroke="currentColor" stroke-width="1.5"/>'
    size = 40 if len(pile["mark"]) <= 3 else 26
    mark = f'<text x="50" y="82" font-size="{size}" {_WORDS}>{escape(pile["mark"])}</text>' if pile["mark"] else ""
    return f'<g {_at(pile["x"], pile["y"], pile["angle"])} opacity=".55">{outline}{mark}</g>'


def _caption(caption: CaptionView) -> str:
    place = f'{_at(caption["x"], caption["y"])} y="9" font-size="28" {_WORDS}'
    return f"<text {place}>{escape(local(Text(**caption['text'])))}</text>"


def _card(card: DrawnCard, conjectured: bool) -> str:
    art = "".join(use(*layer) for layer in card["art"])
    if conjectured:
        art += (
            '<rect class="kb-conjecture" x="3" y="3" width="94" height="134" rx="5" fill="#d9cdb0" fill-opacity=".42" '
            'stroke="#5c564b" stroke-width="2.5" stroke-dasharray="7 5"/>'
        )
    ink = f' class="kb-ink-{card["ink"]}" color="{INKS[card["ink"]]}"' if card["ink"] else ""
    return f"<g {_at(card['x'], card['y'], card['angle'])}{ink}>{art}</g>"


def _count(count: Count) -> str:
    return (
        f'<g {_at(count["x"], count["y"])}><rect x="-22" y="-19" width="44" height="26" rx="13" fill="#2a2522"/>'
        f'<text y="1" font-size="21" text-anchor="middle" fill="#fdfaf1">{count["count"]}</text></g>'
    )
