"""What a reader fetches before play and for play, and how long the first move takes against stock Pyodide."""

import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from statistics import median
from urllib.parse import unquote, urlsplit

from playwright.sync_api import Browser

import kabaler
from kabaler_edition.assets.runtime import PYODIDE
from kabaler_edition.assets.server import Handler, serving
from kabaler_edition.measure.odds.opening_deal import first_game
from kabaler_edition.measure.site import Figure
from kabaler_edition.measure.site.clicking import click_move, clickable, open_table, wait_for_paint
from kabaler_edition.measure.site.slowing import SlowLine, compressed, slow_processor

STOCK_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
STOCK_WORKER = 'import { loadPyodide } from "./pyodide.mjs"; postMessage((await loadPyodide()).runPython("1"));'
STOCK_START = """() => new Promise((resolve, reject) => {
  const began = performance.now();
  const worker = new Worker("worker.js", { type: "module" });
  worker.onmessage = () => resolve(performance.now() - began);
  worker.onerror = reject;
})"""


def gzipped(paths: Iterable[Path]) -> int:
    return sum(len(compressed(path)) for path in paths)


def downloads(site: Path) -> Iterator[Figure]:
    yield Figure("download for play, gzipped", gzipped((site / "_static" / "pyodide").iterdir()) / 1e6, "MB", 5.5)
    yield Figure("download of stock Pyodide, gzipped", gzipped(PYODIDE / name for name in STOCK_FILES) / 1e6, "MB")


def page_weight(browser: Browser, site: Path, site_url: str) -> Iterator[Figure]:
    """The entry with the largest page, and all that it asks for before the reader reaches for the table.

    In Norwegian, whose pages also fetch their messages.
    """
    folder = "nb/" if (site / "nb").is_dir() else ""
    pages = {entry.slug: site / folder / entry.chapter / f"{entry.slug}.html" for entry in kabaler.entries()}
    slug = max((slug for slug in pages if pages[slug].exists()), key=lambda slug: gzipped([pages[slug]]))
    asked: set[str] = set()
    with browser.new_context(viewport={"width": 1440, "height": 900}) as context:
        context.on("request", lambda request: asked.add(unquote(urlsplit(request.url).path)))
        open_table(context.new_page(), site_url + folder, slug)
    files = [site / path.removeprefix(urlsplit(site_url).path) for path in asked]
    yield Figure(f"heaviest page before play ({slug}), gzipped", gzipped(filter(Path.is_file, files)) / 1e3, "kB", 200)


def cold_start(browser: Browser, site: Path, slug: str, runs: int, slow: bool) -> Iterator[Figure]:
    """The two take turns, each with an empty cache. Stock Pyodide only starts: it loads no engine and makes no move.

    On the slow line each then visits again, with the files in its cache.
    """
    visits = ("slow cold start", "slow second visit") if slow else ("cold start",)
    ours: dict[str, list[float]] = {visit: [] for visit in visits}
    stock: dict[str, list[float]] = {visit: [] for visit in visits}
    shifts, view, handler = [], first_game(slug).view(), SlowLine if slow else Handler
    pace = partial(slow_processor, browser) if slow else nullcontext
    with (
        tempfile.TemporaryDirectory() as scratch,
        serving(Path(scratch), handler=handler) as stock_url,
        serving(site, handler=handler) as site_url,
    ):
        for name in STOCK_FILES:
            shutil.copy(PYODIDE / name, scratch)
        Path(scratch, "worker.js").write_text(STOCK_WORKER)
        for path in [*Path(scratch).iterdir(), *(site / "_static" / "pyodide").iterdir()] if slow else ():
            compressed(path)
        for _ in range(runs):
            with browser.new_context() as context:
                for visit in visits:
                    with context.new_page() as page:
                        page.goto(stock_url)
                        with pace():
                            stock[visit].append(page.evaluate(STOCK_START))
            with browser.new_context(viewport={"width": 1440, "height": 900}) as context:
                context.set_default_timeout(120_000)
                for visit in visits:
                    with context.new_page() as page:
                        open_table(page, site_url, slug)
                        with pace():
                            click_move(page, view, clickable(view)[0])
                            wait_for_paint(page)
                        ours[visit].append(page.evaluate("watch.paints.at(-1) - watch.reached"))
                        shifts.append(page.evaluate("watch.shift"))
                        # A saved game would start the worker before the reader reaches for the table.
                        page.evaluate("localStorage.clear()")
    for visit in visits:
        yield Figure(f"{visit}, pointer on the table to first move painted", median(ours[visit]), "ms")
        yield Figure(f"{visit} of stock Pyodide", median(stock[visit]), "ms")
        yield Figure(f"{visit} against stock", median(ours[visit]) / median(stock[visit]), "×", None if slow else 0.33)
    if not slow:
        yield Figure("layout shift as the table wakes", max(shifts), "", 0)
