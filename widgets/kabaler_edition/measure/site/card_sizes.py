"""How large the cards are on a phone, as each page first deals them."""

from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, Page

from kabaler.catalogue import ENTRIES
from kabaler_edition.measure.site import Figure

# The page holds the first deal, so the engine need not start.
NO_ENGINE = "window.Worker = class { postMessage() {} terminate() {} }"
SETTLED = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
_NARROWEST = """Math.min(...[...document.querySelectorAll(".kb-card, .kb-place")]
  .map((card) => Number.parseFloat(getComputedStyle(card).height) / 1.4))"""


def narrowest_card(page: Page) -> float:
    page.evaluate(SETTLED)
    return float(page.evaluate(_NARROWEST))


def card_sizes(browser: Browser, site: Path, site_url: str) -> Iterator[Figure]:
    with browser.new_context(viewport={"width": 390, "height": 720}, has_touch=True, is_mobile=True) as context:
        context.add_init_script(NO_ENGINE)
        page = context.new_page()
        for entry in ENTRIES.values():
            path = f"{entry.chapter}/{entry.slug}.html"
            if entry.chapter != "tricks" and (site / path).exists():
                page.goto(f"{site_url}{path}#play")
                page.wait_for_selector(".kb[data-ready]")
                yield Figure(f"narrowest card at 390 x 720, {entry.title}", narrowest_card(page), "px")
