"""Response, memory and replay, in the browser."""

import json
from collections.abc import Iterator
from random import Random
from statistics import quantiles
from time import sleep

from playwright.sync_api import Page

from kabaler.record import Record, write_record
from kabaler_edition.measure.odds.opening_deal import first_game
from kabaler_edition.measure.site import Figure
from kabaler_edition.measure.site.clicking import click_move, clickable, open_table, wait_for_paint

QUIET_SECONDS = 0.15
# With the aids on, the table would make moves of its own and part from the game that is followed here.
UNAIDED = """localStorage.setItem("kabaler:aids", '{"format": 1, "oneTap": false, "forced": false, "safe": false}')"""
REPLAY = """async ([root, records]) => {
  const engine = new (await import(`${root}_static/engine.js`)).Engine(() => {});
  const times = [];
  for (const record of records) {
    const began = performance.now();
    const reply = await engine.call({ do: "open", slug: "ulrich", record });
    if (!reply.game) throw new Error(JSON.stringify(reply));
    times.push(performance.now() - began);
  }
  engine.restart();
  return times;
}"""


def largest_game(slugs: list[str]) -> str:
    """The patience that has the most to send and to draw."""
    return max(slugs, key=lambda slug: len(json.dumps(first_game(slug).view())))


def response(page: Page, site_url: str, slug: str, moves: int) -> Iterator[Figure]:
    """Random moves; where there is none, the last is undone. The first, which starts the engine, is not counted."""
    page.add_init_script(UNAIDED)
    open_table(page, site_url, slug)
    game, chance, times = first_game(slug), Random(1), []
    for _ in range(moves + 1):
        if offered := clickable(view := game.view()):
            move = chance.choice(offered)
            click_move(page, view, move)
            game.play(move["move"])
        else:
            page.click('.kb [data-action="undo"]')
            game.undo()
        # Playwright's own polling would take the processor from the move that is being timed.
        sleep(QUIET_SECONDS)
        page.wait_for_selector(f'.kb[data-played="{len(game.history)}"]')
        wait_for_paint(page)
        times.append(page.evaluate("watch.paints.at(-1) - watch.clicks.at(-1)"))
        page.wait_for_function("document.getAnimations().length === 0", polling=20)
        # The mouse leaves, so that the next click is not taken for the second of two.
        page.mouse.move(0, 0)
    yield Figure(
        f"click to paint in {slug}, 95th percentile", quantiles(times[1:], n=20, method="inclusive")[-1], "ms", 50
    )


def memory(page: Page, deals: int) -> Iterator[Figure]:
    """Of page and worker together, WebAssembly included. The page must be an open table, cross-origin isolated."""
    sizes = []
    for count in (deals // 10, deals):
        for _ in range(count):
            page.click('.kb-toolbar [data-action="new"]')
            wait_for_paint(page)
        # Chromium's own count leaves out WebAssembly's memory, where Python lives.
        counted = page.evaluate("async () => (await performance.measureUserAgentSpecificMemory()).bytes")
        sizes.append((counted + page.workers[0].evaluate("python.HEAP8.length")) / 1e6)
    yield Figure(f"memory after {deals // 10} deals", sizes[0], "MB")
    yield Figure(f"memory after {deals} more, against that", sizes[1] / sizes[0], "×", 1.1)


def replay(page: Page, site_url: str) -> Iterator[Figure]:
    """A card goes to Ulrich's hand and back. The first replay warms the engine up, and is not counted."""
    pack = " ".join(rank + suit for suit in "CDHS" for rank in "A23456789TJQK")
    records = [Record("ulrich", (), None, pack, ("TS-h1", "TS-c2") * (count // 2)) for count in (1000, 1000, 10_000)]
    _, short, long = page.evaluate(REPLAY, [site_url, [write_record(record) for record in records]])
    yield Figure("replay of 1,000 moves", short, "ms")
    yield Figure("replay of 10,000 moves", long, "ms")
    yield Figure("replay of 10,000 against 1,000", long / short, "×", 15)
