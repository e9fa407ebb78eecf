"""Add the EPUB, the PDF and the booklets to a site that has just been built."""

import json
import shutil
import tempfile
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from pathlib import Path

from kabaler.catalogue import ENTRIES, Entry
from kabaler_edition.assets.drawing import figure_svg
from kabaler_edition.assets.tools import BuildError
from kabaler_edition.export import BOOKLETS, COVER, FOLDER, OUTLINE, STEM
from kabaler_edition.export.figures import figure_of
from kabaler_edition.export.sheets import booklet
from kabaler_edition.text.language import FOLDERS, local, message, writing

ON_THE_COVER = "halvcirkelen"
SUBTITLE = message("Patiences and Card Tricks")


def check_tools() -> None:
    if lacking := [name for name in ("typst", "fontTools", "brotli") if not find_spec(name)]:
        raise BuildError(f"--books needs {' and '.join(lacking)}. Install kabaler with its `books` extra.")


def write_books(site: Path, entries: Sequence[Entry], language: str, sphinx: Callable[[Path], None]) -> None:
    """One language's books. `sphinx` runs the books' builder into a folder, with the site's settings."""
    from kabaler_edition.export.pdf import prepare, typeset

    downloads = site / FOLDERS[language] / FOLDER
    with tempfile.TemporaryDirectory() as scratch, writing(language):
        folder, epub = Path(scratch), Path(scratch, "epub")
        prepare(folder, site / "_static" / "fonts")
        drawing = figure_svg(figure_of(ENTRIES[ON_THE_COVER], None).view, standalone=True)
        (folder / "cover.svg").write_text(drawing, encoding="utf-8")
        (folder / "cover.json").write_text(json.dumps(local(SUBTITLE)), encoding="utf-8")
        (epub / COVER).parent.mkdir(parents=True)
        typeset(folder / "cover.typ", epub / COVER, "png")
        sphinx(epub)
        shutil.copyfile(next(epub.glob("*.epub")), downloads / f"{STEM}.epub")
        shutil.copyfile(epub / OUTLINE, folder / OUTLINE)
        typeset(folder / "book.typ", downloads / f"{STEM}.pdf")
        # Both booklets stand with the English downloads, so a site without Norwegian pages has both too.
        for code, name in BOOKLETS.items() if language == "en" else ():
            (folder / "sheets.json").write_text(json.dumps(booklet(entries, code)), encoding="utf-8")
            typeset(folder / "sheets.typ", site / FOLDER / name)
