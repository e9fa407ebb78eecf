"""The facts that a citation gives, and whose words it points to."""

from __future__ import annotations

from dataclasses import dataclass

import kabaler
from kabaler.words import Text
from kabaler_edition.text import labels
from kabaler_edition.text.language import local, message, words

TITLE = message("Kabaler og kortkunster: a playable edition")
VERSION = message("version {number}", number=kabaler.__version__)
# Of this version.
YEAR = 2027
# These kinds are the words of a printed source. All others are the edition's own work.
PRINTED = ("edition", "entry", "passage", "sentence")


class CitationError(ValueError):
    """Nothing has this name, or the site's address cannot be used."""


@dataclass(frozen=True)
class Work:
    """A printed source. What is not known of it is left empty."""

    title: str
    edition: str
    ordinal: str
    language: str
    author: tuple[str, str] | None = None
    place: str = ""
    publisher: str = ""
    years: tuple[int, int] | None = None
    article: str = ""

    def date(self, dash: str = "–") -> str:
        return dash.join(map(str, self.years or ())) or words("n.d.")

    @property
    def edition_in_short(self) -> str:
        return words("{ordinal} ed.", ordinal=Text(self.ordinal, f"{self.edition}."))

    @property
    def edition_in_full(self) -> str:
        """For formats that have one field for both editions, since few styles print a version or a note."""
        ours = message("the playable edition") if self is STANG else TITLE
        return words("{edition}, in {ours}, {version}", edition=self.edition_in_short, ours=ours, version=VERSION)


STANG = Work("Kabaler og kortkunster", "2", "2nd", "no", ("Stang", "Augusta"), "Kristiania", "N. W. Damm & Søns Forlag")
PIERER = Work("Pierer’s Universal-Lexikon", "4", "4th", "de", years=(1857, 1865), article="Vingt [2]")
WORKS = {"stang": STANG, "pierer": PIERER}


@dataclass(frozen=True)
class Subject:
    """`name` is what `kabaler cite` takes; `path` is the permalink, from the root of the site.

    `work` and `pages` are where the words stand or, for the edition's own work, what it is about. `within` names the
    larger subject of which this is a part, and `words` are that part's own.
    """

    kind: str
    name: str
    title: str
    work: Work
    path: str
    pages: tuple[int, ...] = ()
    remark: str = ""
    within: str = ""
    words: str = ""

    @property
    def editorial(self) -> bool:
        return self.kind not in PRINTED

    @property
    def full_title(self) -> str:
        """The edition's work names its page in the title: in a field of pages, it would seem to be printed there."""
        if not (self.editorial and self.pages):
            return self.title
        source = self.work.author[0] if self.work.author else self.work.title
        pages = local(labels.pages(self.page_range("-"))).replace("\u00a0", " ")
        place = f"{source}, {self.work.edition_in_short}, {pages}"
        return words("{title} (on {place})", title=self.title, place=place)

    @property
    def container(self) -> str:
        """The edition, as the site on which its own work stands. The home page has that title already."""
        return local(VERSION).capitalize() if self.title in TITLE else f"{local(TITLE)}, {local(VERSION)}"

    @property
    def note(self) -> str:
        if self.editorial:
            return f"{words('Model-made.')} {self.remark}".strip()
        if self.work is STANG:
            return words("Playable edition, {version}.", version=VERSION)
        return words("Playable edition of Kabaler og kortkunster (companion text), {version}.", version=VERSION)

    def page_range(self, dash: str) -> str:
        return dash.join(map(str, self.pages))


EDITION = Subject("edition", "edition", STANG.title, STANG, "index.html")
