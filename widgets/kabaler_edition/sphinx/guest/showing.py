"""A table's drawing becomes a frame on the web, and a list of its piles where SVG cannot be shown."""

from __future__ import annotations

import shutil
from html import escape
from pathlib import Path
from textwrap import fill

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.util.osutil import relative_uri

import kabaler
from kabaler.catalogue import ENTRIES
from kabaler.view import View
from kabaler.words import Text
from kabaler_edition import assets
from kabaler_edition.export.citations import CitationError, site_address
from kabaler_edition.sphinx import alone
from kabaler_edition.sphinx.guest.table import POSITION, Position, project_language
from kabaler_edition.sphinx.licences import write_licence_pages
from kabaler_edition.text.compiling import write_browser_messages
from kabaler_edition.text.language import FOLDERS, local, words, writing

logger = logging.getLogger(__name__)
# All that is added to the host's site lies in this folder.
FOLDER = "_kabaler"
WEB_BUILDERS = ("html", "dirhtml", "singlehtml")
# Through this the frames of a page share one engine: see runtime/borrower.ts.
LENDING = "<script>window.kabalerImport = (address) => import(address);</script>"


def show_tables(app: Sphinx, tree: nodes.document, docname: str) -> None:
    for drawing in [image for image in tree.findall(nodes.image) if POSITION in image]:
        position: Position = drawing[POSITION]
        if app.builder.name in WEB_BUILDERS:
            drawing.replace_self(_frame(position, app.builder.get_target_uri(docname)))
        elif "image/svg+xml" not in app.builder.supported_image_types:
            with writing(project_language(app.config)):
                drawing.replace_self(_piles(kabaler.replay(position.link).view()))


def write_files(app: Sphinx, error: Exception | None) -> None:
    """The page of each game that has a table, and what those pages need."""
    if error or app.builder.name not in WEB_BUILDERS:
        return
    folder = Path(app.outdir, FOLDER)
    shutil.rmtree(folder, ignore_errors=True)
    if slugs := set().union(*app.env.domaindata["kabaler"]["tables"].values()):
        edition, entries = _edition(app), [ENTRIES[slug] for slug in slugs]
        for language, own in FOLDERS.items():
            with writing(language):
                alone.write_tables(folder / own, entries, edition and edition + own, FOLDERS, app.builder)
        write_browser_messages(folder / FOLDERS["nb"])
        assets.install(folder)
        write_licence_pages(folder)


def _edition(app: Sphinx) -> str:
    try:
        return site_address(app.config.kabaler_base_url)
    except CitationError as error:
        logger.warning("%s", str(error).replace("--base-url", "kabaler_base_url"), type="kabaler", subtype="table")
        return ""


def _frame(position: Position, here: str) -> nodes.raw:
    page = relative_uri(here, f"{FOLDER}/{FOLDERS[position.language]}{alone.FOLDER}/{position.slug}.html")
    address = f"{page}?lang={position.language}#{position.link}"
    frame = (
        f'<iframe src="{escape(address)}" title="{escape(ENTRIES[position.slug].title)}" loading="lazy" '
        f'style="display:block;width:100%;height:{position.height}px;max-height:100svh;border:0"></iframe>'
    )
    return nodes.raw("", LENDING + frame, format="html")


def _piles(view: View) -> nodes.literal_block:
    """Each from the bottom."""
    lines = []
    for pile in view["piles"]:
        shown = [card["card"] for card in pile["cards"] if "card" in card]
        hidden = len(pile["cards"]) - len(shown)
        cards = " ".join([words("({count} face down)", count=hidden)] * bool(hidden) + shown)
        name, cards = local(Text(**pile["name"])), cards or words("empty")
        lines.append(fill(f"{name}: {cards}", 64, subsequent_indent="    "))
    text = "\n".join(lines)
    return nodes.literal_block(text, text, language="text")
