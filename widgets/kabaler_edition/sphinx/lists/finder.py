"""The finder: every entry's card under a row of filters. Without a script it is the whole list."""

from __future__ import annotations

from collections.abc import Mapping

from docutils import nodes

from kabaler.words import Text
from kabaler_edition.sphinx.lists.cards import WithCards
from kabaler_edition.sphinx.markup import as_html, beside
from kabaler_edition.text import labels
from kabaler_edition.text.language import message

ANY = {"": message("Any")}
ORDERS = {
    "": message("The book’s order"),
    "name": message("Name"),
    "easiest": message("Best odds first"),
    "hardest": message("Worst odds first"),
}


class Finder(WithCards):
    def make(self) -> list[nodes.Node]:
        entries = self.chosen()
        fields = [
            _select("shape", message("How it looks"), ANY | labels.SHAPES),
            _select("hiding", message("The cards"), ANY | labels.HIDING),
            _select("packs", message("Packs"), ANY | labels.PACKS),
            _select("length", message("Time"), ANY | labels.LENGTHS),
            _select("play", message("Luck or thought"), ANY | labels.PLAY),
            _select("difficulty", message("How often"), ANY | labels.DIFFICULTIES),
        ]
        folded = [
            _select("players", message("Players"), ANY | labels.PLAYERS),
            _select("family", message("Family"), ANY | labels.FAMILIES),
            _select("order", message("Sort by"), ORDERS),
        ]
        more = as_html(message("Players, family and order"))
        count = f"<span data-shown>{len(entries)}</span> {as_html(message('of'))} {len(entries)}"
        clear = f'<button type="reset" class="quiet" hidden>{as_html(message("Show all"))}</button>'
        form = (
            f'<form class="finder needs-script" data-finder><div class="fields">{"".join(fields)}</div>'
            f'<details><summary>{more}</summary><div class="fields">{"".join(folded)}</div></details>'
            f'<p class="tally"><span role="status">{count}</span> {clear}</p></form>'
        )
        nothing = message(
            "No entry fits all of these. Try one filter fewer.",
        )
        return [beside(self.cards(entries), form, f'<p class="aside" data-nothing hidden>{as_html(nothing)}</p>')]


def _select(name: str, title: Text, options: Mapping[str, Text]) -> str:
    listed = "".join(f'<option value="{value}">{as_html(text)}</option>' for value, text in options.items())
    return f'<label><span class="label">{as_html(title)}</span><select name="{name}">{listed}</select></label>'
