"""The `kabaler:table` directive: a figure of a position, which a web page shows as a table to play at."""

from __future__ import annotations

import re
from typing import ClassVar, NamedTuple

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.config import Config
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective

import kabaler
from kabaler.catalogue import ENTRIES, find_entry
from kabaler.record import write_link
from kabaler.words import Text
from kabaler_edition.assets.drawing import figure_svg
from kabaler_edition.measure.odds.opening_deal import first_game
from kabaler_edition.sphinx.markup import drawing
from kabaler_edition.text.language import words, writing

logger = logging.getLogger(__name__)
NORWEGIAN = ("nb", "nn", "no")
# The attribute of a drawing that holds its Position.
POSITION = "kabaler_position"
# In pixels. In a lower frame the cards cannot be read.
HEIGHT, LEAST_HEIGHT = 600, 320


class Position(NamedTuple):
    """What a web page needs to put a frame in a drawing's place."""

    slug: str
    link: str
    language: str
    height: int


class OptionError(Exception):
    """The message names the option and its fault."""


class Table(SphinxDirective):
    """The argument is a slug, and the content, if there is any, the caption."""

    required_arguments = 1
    final_argument_whitespace = True
    has_content = True
    # They are checked in `run`, so that a fault reads the same in MyST and in reST.
    option_spec: ClassVar = dict.fromkeys(
        ("deal", "readings", "moves", "language", "height", "name"), directives.unchanged
    )

    def run(self) -> list[nodes.Node]:
        try:
            game = self._game()
            position = Position(game.slug, write_link(game.as_record()), self._language(), self._height())
        except (kabaler.KabalerError, OptionError) as error:
            logger.warning("%s", error, location=self.get_location(), type="kabaler", subtype="table")
            # Otherwise a second build would pass.
            self.env.note_reread()
            return []
        self.env.domaindata["kabaler"]["tables"].setdefault(self.env.docname, set()).add(game.slug)
        with writing(project_language(self.config)):
            caption = "\n".join(self.content).strip() or _caption(game)
            alt = words("The layout of {title}", title=ENTRIES[game.slug].title)
            image = drawing(figure_svg(game.view(), standalone=True), alt, "")
        line, messages = self.parse_inline(caption, lineno=self.lineno)
        image[POSITION] = position
        figure = nodes.figure("", image, nodes.caption("", "", *line), classes=["kabaler-table"])
        self.set_source_info(figure)
        self.add_name(figure)
        return [figure, *messages]

    def _game(self) -> kabaler.Game:
        slug = find_entry(self.arguments[0]).slug
        # Moves need a deal that stays the same, and the entry's may change with the odds.
        usual = 1 if "moves" in self.options else first_game(slug).deal
        deal = self._number("deal", "1914") if "deal" in self.options else usual
        game = kabaler.start(slug, deal, variants=self._words("readings"))
        for number, move in enumerate(self._words("moves"), 1):
            try:
                game.play(move)
            except kabaler.MoveError as error:
                raise OptionError(f"Move {number} of :moves:, {move}, cannot be played. {error}") from None
        return game

    def _language(self) -> str:
        """The project's own, unless the option says otherwise."""
        own = project_language(self.config)
        if (language := self.options.get("language", own)) not in ("en", *NORWEGIAN):
            raise OptionError(f":language: is en or nb, not {language!r}.")
        return "en" if language == "en" else "nb"

    def _height(self) -> int:
        height = self._number("height", str(HEIGHT), unit="px") if "height" in self.options else HEIGHT
        if height < LEAST_HEIGHT:
            raise OptionError(f":height: is at least {LEAST_HEIGHT} pixels, not {height}.")
        return height

    def _number(self, option: str, example: str, unit: str = "") -> int:
        typed = self.options[option]
        if not re.fullmatch("[0-9]{1,30}", digits := typed.removesuffix(unit).strip()):
            raise OptionError(f":{option}: is a whole number, such as {example}, not {typed!r}.")
        return int(digits)

    def _words(self, option: str) -> list[str]:
        """Spaces or commas part them, and so does the plus of a citation's readings."""
        return re.findall(r"[^\s,+]+" if option == "readings" else r"[^\s,]+", self.options.get(option, ""))


def project_language(config: Config) -> str:
    return "nb" if config.language[:2] in NORWEGIAN else "en"


def _caption(game: kabaler.Game) -> str:
    entry, played = ENTRIES[game.slug], len(game.history)
    defaults = {choice.default for choice in entry.choices}
    others = [Text(reading.en, reading.nb) for reading in entry.readings if reading.id in set(game.variants) - defaults]
    if played > 1:
        lead = words("{title}, deal {deal}, after {count} moves.", title=entry.title, deal=str(game.deal), count=played)
    elif played:
        lead = words("{title}, deal {deal}, after 1 move.", title=entry.title, deal=str(game.deal))
    else:
        lead = words("{title}, deal {deal}.", title=entry.title, deal=str(game.deal))
    return " ".join([lead, *(words("Reading: {name}.", name=name) for name in others)])
