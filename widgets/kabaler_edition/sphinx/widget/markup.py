"""Everything that takes up room is here from the start, so that nothing shifts when the script runs."""

from __future__ import annotations

import json
from html import escape
from pathlib import Path

from kabaler.layout import CARD_HEIGHT
from kabaler.rule import Command
from kabaler.view import View
from kabaler.words import Text, Words
from kabaler_edition.assets.drawing import figure_svg
from kabaler_edition.measure.odds.opening_deal import first_game
from kabaler_edition.sphinx.markup import as_html
from kabaler_edition.sphinx.widget.opening import Opening, opening_of
from kabaler_edition.text.examples import Example
from kabaler_edition.text.language import localised, message

_TOO_OLD = Path(__file__).with_name("too-old.js").read_text(encoding="utf-8")
# In card widths. A smaller table needs no zoom on any screen.
_ZOOMED_BEYOND = 8
_ICONS = {
    "hint": "M7.5 14c0-2.5-2.5-3-2.5-6.5a5 5 0 0 1 10 0c0 3.5-2.5 4-2.5 6.5zM8 17h4",
    "score": "M5 4v12M8.3 4v12M11.7 4v12M15 4v12M2.5 13.5l15-7",
    "log": "M3 5h.5M7 5h10M3 10h.5M7 10h10M3 15h.5M7 15h10",
    "rules": "M10 2.5a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15zM7.7 8a2.3 2.3 0 1 1 3.4 2c-.7.4-1.1.8-1.1 1.6M10 14v.2",
    "new": "M5.5 2.5h9a1 1 0 0 1 1 1v13a1 1 0 0 1-1 1h-9a1 1 0 0 1-1-1v-13a1 1 0 0 1 1-1zM7.5 10h5M10 7.5v5",
    "undo": "M8 4 3.5 8.5 8 13M4 8.5h8a4.5 4.5 0 0 1 0 9H9",
    "redo": "M12 4l4.5 4.5L12 13M16 8.5H8a4.5 4.5 0 0 0 0 9h3",
    "zoom": "M8.5 3a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11zM12.5 12.5l5 5M6 8.5h5M8.5 6v5",
    "example": "M2.5 4h15v12h-15zM2.5 13.5l4.5-5 4 4.5 2.5-2.5 4 4M13.5 7h.5",
    "menu": "M3 5.5h14M3 10h14M3 14.5h14",
}


def widget_html(slug: str, example: Example | None) -> str:
    """The page must hold `drawing.sprite()`, table.css and table.js."""
    opening = opening_of(slug, example)
    view: View = opening["game"]["view"]
    data = json.dumps(localised(opening), ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    # A table that ends in room for its fans hangs from the top, as in board/fitting.ts.
    hangs = view["height"] - max((pile["y"] for pile in view["piles"]), default=0) > CARD_HEIGHT * 1.5
    size = f"--kb-across:{view['width']};--kb-down:{view['height']};--kb-above:{0 if hangs else 0.5}"
    prompt = _html(view["prompt"]) if view["prompt"] and opening["kind"] != "trick" else ""
    lines = (view["last"], opening["game"]["first"]) if opening["kind"] != "trick" else ()
    invitation = " ".join(_html(line) for line in lines if line)
    bare = "" if any(isinstance(rule, Command) for rule in first_game(slug).rules.rules) else " data-no-commands"
    no_script = as_html(message("Playing needs JavaScript."))
    return (
        f'<div class="kb" data-slug="{slug}" data-kind="{opening["kind"]}"{bare}><div class="kb-baize">'
        f'<progress class="kb-progress" hidden></progress><p class="kb-name" lang="no">{escape(opening["title"])}</p>'
        f"{_facts(view, opening['game']['deal'])}"
        f'<div class="kb-stage"><div class="kb-board" style="{size}">{figure_svg(view)}</div></div>'
        f'<div class="kb-notice"><p class="kb-status" role="status">{invitation}</p><p class="kb-prompt">{prompt}</p>'
        f'<noscript>{no_script}</noscript></div><div class="kb-panels"></div>'
        f'<div class="kb-commands">{_commands(opening)}</div>{_toolbar(opening, example)}</div>'
        f'<script type="application/json" class="kb-opening">{data}</script><script>{_TOO_OLD}</script></div>'
    )


def _html(said: Words) -> str:
    return as_html(Text(**said))


def _toolbar(opening: Opening, example: Example | None) -> str:
    kind, view = opening["kind"], opening["game"]["view"]
    large = kind != "trick" and max(view["width"], view["height"]) > _ZOOMED_BEYOND
    fresh = message("Begin again") if kind == "trick" else message("New deal")
    example_label = message("Her example") if example and example.steps else message("Her figure")
    buttons = [
        _button("undo", message("Undo"), ' aria-disabled="true"'),
        _button("redo", message("Redo"), ' aria-disabled="true"'),
        _button("hint", message("Hint")) if kind == "patience" else "",
        _button("log", message("Moves"), ' aria-haspopup="dialog"') if kind == "seats" else "",
        _button("score", message("Score"), ' aria-haspopup="dialog"') if "sheet" in view["scene"] else "",
        _button("rules", message("Rules"), ' aria-haspopup="dialog"'),
        _button("zoom", message("Zoom"), ' aria-pressed="false"') if large else "",
        _button("example", example_label) if example and (example.steps or example.hers) else "",
        _button("new", fresh),
        _button("menu", message("More"), ' aria-haspopup="dialog"'),
    ]
    return f'<div class="kb-toolbar">{"".join(buttons)}</div>'


def _button(action: str, label: Text, attributes: str = "") -> str:
    icon = f'<svg viewBox="0 0 20 20" aria-hidden="true"><path d="{_ICONS[action]}"/></svg>'
    return f'<button type="button" data-action="{action}"{attributes}>{icon}<span>{as_html(label)}</span></button>'


def _commands(opening: Opening) -> str:
    """Stand-ins for a patience's first buttons, which the script replaces."""
    game = opening["game"]
    if opening["kind"] != "patience":
        return ""
    slots: dict[str, list[Words]] = {"left": [game["dealOn"]]} if game["dealOn"] else {}
    for move in game["view"]["moves"]:
        if move["move"] in game["slots"]:
            slots.setdefault(game["slots"][move["move"]], []).append(move["label"])
    return "".join(
        f'<div class="kb-slot" data-slot="{slot}">'
        + "".join(f'<button type="button" disabled>{_html(label)}</button>' for label in labels)
        + "</div>"
        for slot, labels in slots.items()
    )


def _facts(view: View, deal: int | None) -> str:
    facts = [(as_html(message("No.")), str(deal))]
    facts += [(_html(fact["label"]), _html(fact["value"])) for fact in view["facts"]]
    return f'<dl class="kb-facts">{"".join(f"<div><dt>{k}</dt><dd>{v}</dd></div>" for k, v in facts)}</dl>'
