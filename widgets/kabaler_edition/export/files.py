"""Write api/, downloads/ and the thumbnails into a site, all but the EPUB and the PDF."""

import json
import shutil
from collections.abc import Sequence
from itertools import product
from pathlib import Path

from kabaler.catalogue import ENTRIES, Entry
from kabaler_edition.export import BOOKS, FOLDER, STEM, figures
from kabaler_edition.export.api import entry_json, identity
from kabaler_edition.export.plain import plain_text
from kabaler_edition.export.table import games_csv
from kabaler_edition.export.tei import tei
from kabaler_edition.paths import BOOK
from kabaler_edition.text import read_book, read_entry
from kabaler_edition.text.examples import read_example
from kabaler_edition.text.language import FOLDERS


def write_json(path: Path, data: object) -> None:
    _write(path, json.dumps(data, ensure_ascii=False) + "\n")


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def write_exports(site: Path, entries: Sequence[Entry], address: str) -> None:
    """`address` is the site's public one, or empty."""
    api, folder = site / "api", site / FOLDER
    documents = read_book(without=ENTRIES.keys() - {entry.slug for entry in entries})
    folder.mkdir(exist_ok=True)
    (folder / f"{STEM}.csv").write_bytes(games_csv(entries, address))
    described = [entry_json(entry, read_entry(entry.slug)) for entry in entries]
    for item in described:
        write_json(api / f"{item['slug']}.json", item)
    write_json(api / "index.json", [identity(entry) for entry in entries])
    shutil.copyfile(Path(__file__).with_name("api.schema.json"), api / "schema.json")
    write_json(folder / f"{STEM}.json", described)
    (folder / f"{STEM}.tei.xml").write_bytes(tei(documents, address))
    for layer in ("corrected", "english"):
        _write(folder / f"{STEM}.{layer}.txt", plain_text(documents, layer))
    for source in (BOOK / "sources").glob("*.txt"):
        shutil.copyfile(source, folder / f"{source.stem}.ocr.txt")
    # An earlier build's books would be out of date.
    for book, language in product(BOOKS, FOLDERS.values()):
        (site / language / FOLDER / book).unlink(missing_ok=True)


def write_figures(site: Path, entries: Sequence[Entry], address: str) -> None:
    _write(site / figures.figure_path(figures.CHART), figures.chart_file(entries, address))
    for entry in entries:
        example = read_example(read_entry(entry.slug))
        drawing = figures.figure_file(entry, figures.figure_of(entry, example), address)
        _write(site / figures.figure_path(entry.slug), drawing)
        _write(site / figures.thumbnail_path(entry), figures.thumbnail_svg(entry, example))
