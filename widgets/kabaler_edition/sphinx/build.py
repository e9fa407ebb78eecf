"""Build the site with Sphinx, in the cache, and then bring it into its folder. Any warning fails the build."""

import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from kabaler import __version__
from kabaler.catalogue import ENTRIES, find_entry
from kabaler_edition.assets.tools import BuildError, digest
from kabaler_edition.export import BUILDER
from kabaler_edition.export.books import check_tools, write_books
from kabaler_edition.paths import BOOK, CACHE, ROOT
from kabaler_edition.sphinx.manifest import own_files, publish
from kabaler_edition.text.catalogues import Wanted, read
from kabaler_edition.text.labels import CHAPTERS
from kabaler_edition.text.language import FOLDERS

GATHERING = ("index", "find", "reference/", *(f"{chapter}/index" for chapter in CHAPTERS), "about/where")


def build(
    site: Path, only: Sequence[str] = (), base_url: str = "", books: bool = False, norwegian: bool = True
) -> None:
    """`only` limits the entries to these slugs. A second build into the same folder redoes only what changed."""
    site = site.resolve()
    slugs = [find_entry(slug).slug for slug in only]
    if books:
        check_tools()
    settings = {"kabaler_only": ",".join(slugs), "kabaler_base_url": base_url, "kabaler_books": "1" * books}
    settings["kabaler_norwegian"] = str(int(norwegian))
    work = _work_folder(site, digest(__version__, *settings.values()))

    entries = [entry for entry in ENTRIES.values() if entry.slug in slugs or not slugs]

    def books_in(language: str) -> None:
        doctrees, own = work / "doctrees" / FOLDERS[language], {**settings, "language": language}
        write_books(work / "html", entries, language, lambda folder: _sphinx(BUILDER, folder, doctrees, own))

    _sphinx("html", work / "html", work / "doctrees", settings)
    if books:
        with ThreadPoolExecutor() as pool:
            list(pool.map(books_in, FOLDERS if norwegian else ["en"]))
    publish(work / "html", site)


def extract_prose() -> Iterator[Wanted]:
    """The messages of book.po, page by page. The lists that gather words from other pages come last."""
    folder = CACHE / "gettext"
    _sphinx("gettext", folder, folder / "doctrees", {})
    pages = [
        (Path(file).as_posix().rpartition("book/")[2], line, str(message.id))
        for message in read(folder / "book.pot")
        for file, line in message.locations
    ]
    for page, _, english in sorted(pages, key=lambda found: (found[0].startswith(GATHERING), found[:2])):
        yield Wanted(english, f"book/{page}")


def _sphinx(builder: str, folder: Path, doctrees: Path, settings: Mapping[str, str]) -> None:
    command = [sys.executable, "-m", "sphinx", "-b", builder, "-W", "-q", "-c", ROOT, "-d", doctrees, BOOK, folder]
    command += [f"-D{name}={value}" for name, value in settings.items() if value]
    if subprocess.run([str(part) for part in command]).returncode:
        raise BuildError("The site was not built: Sphinx gives the reason above.")


def _work_folder(site: Path, settings: str) -> Path:
    """One for each site, for as long as the site exists. It starts afresh if the site does, or the settings change."""
    folder = CACHE / "builds" / digest(str(site))
    if not own_files(site) or not (folder / settings).is_dir():
        shutil.rmtree(folder, ignore_errors=True)
    for note in folder.parent.glob("*/site"):
        with suppress(OSError):  # Another build may be clearing up too.
            if not Path(note.read_text(encoding="utf-8")).exists():
                shutil.rmtree(note.parent)
    site.mkdir(parents=True, exist_ok=True)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "site").write_text(str(site), encoding="utf-8")
    return folder / settings
