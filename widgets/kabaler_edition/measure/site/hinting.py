"""How long a hint takes under Pyodide, in processor time, which a busy machine does not add to."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from playwright.sync_api import CDPSession, sync_playwright

from kabaler_edition.assets.server import serving
from kabaler_edition.measure.chromium import launch
from kabaler_edition.measure.site import Figure

BEGIN = """async (root) => {
  const engine = new (await import(`${root}_static/engine.js`)).Engine(() => {});
  window.call = async (request) => {
    const reply = await engine.call(request);
    if (reply.error) throw new Error(JSON.stringify(reply));
    return reply;
  };
}"""
ASK = "async () => (await call({ do: 'advice.hint' })).hint?.move"
SEND = "async (request) => { await call(request); }"
LIMIT_MS = 1000


def hints(site: Path, slugs: Sequence[str], deal: int) -> Iterator[Figure]:
    """Each game is played to its end by the hints."""
    with sync_playwright() as playwright, serving(site) as url:
        browser = launch(playwright)
        page, system = browser.new_page(), browser.new_browser_cdp_session()
        page.goto(f"{url}_static/engine.js")
        page.evaluate(BEGIN, url)
        for slug in slugs:
            page.evaluate(SEND, {"do": "start", "slug": slug, "deal": deal})
            times = []
            while True:
                began, move = _milliseconds(system), page.evaluate(ASK)
                times.append(_milliseconds(system) - began)
                if not move:
                    break
                page.evaluate(SEND, {"do": "play", "move": move})
            yield Figure(f"slowest of {len(times)} hints in {slug}", max(times), "ms", LIMIT_MS)
        browser.close()


def _milliseconds(system: CDPSession) -> float:
    processes = system.send("SystemInfo.getProcessInfo")["processInfo"]
    return 1000 * sum(float(process["cpuTime"]) for process in processes if process["type"] == "renderer")
