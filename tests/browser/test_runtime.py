"""The engine in its worker: true progress, and faults that name their cause and yield to a retry."""

import threading
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect

import kabaler
from kabaler_edition.assets.server import Handler, serving
from kabaler_edition.measure.site.clicking import click_move, clickable, open_table
from kabaler_edition.measure.site.playing import response
from tests.browser.player import PHONE

PREPARE = """async () => {
  const { Engine } = await import("../engine.js");
  window.progress = [];
  window.engine = new Engine((loaded, total) => progress.push([loaded, total]));
  window.ask = (request) => engine.call(request).catch((error) => ({ kind: error.kind, message: error.message }));
}"""
START = {"do": "start", "slug": "ulrich", "deal": 1}
VIEW = kabaler.start("ulrich", deal=1).view()


@pytest.fixture
def host(site):
    """A server that answers for the files whose paths hold a key of `faults` by calling its value."""
    faults = {}

    class Faulty(Handler):
        def do_GET(self):  # noqa: N802 - the name that http.server calls
            fault = next((fault for part, fault in faults.items() if part in self.path), Handler.do_GET)
            fault(self)

    with serving(site, prefix="/sub/", handler=Faulty) as url:
        yield url, faults


def missing(request):
    request.send_error(404)


def answering(kind, change=bytes, length=None):
    def answer(request):
        content = change(Path(request.translate_path(request.path)).read_bytes())
        request.send_response(200)
        request.send_header("Content-Type", kind)
        request.send_header("Content-Length", str(length or len(content)))
        request.end_headers()
        request.wfile.write(content)

    return answer


def engine_on(page, url):
    page.goto(f"{url}_static/licences/index.html")
    page.evaluate(PREPARE)
    return lambda request: page.evaluate("(request) => ask(request)", request)


def test_progress_counts_every_byte_and_answers_keep_their_order(page, site, site_url):
    engine_on(page, site_url)
    assert not page.workers
    requests = [START, {"do": "play", "move": "2H-c1"}, {"do": "no such request"}, {"do": "undo"}]
    dealt, played, failed, undone = page.evaluate("(requests) => Promise.all(requests.map(ask))", requests)
    assert dealt["game"]["view"] == undone["game"]["view"] == VIEW
    assert (played["game"]["played"], failed["kind"]) == (1, "python")
    assert "KeyError" in failed["message"]
    size = sum(path.stat().st_size for path in (site / "_static/pyodide").iterdir() if "worker" not in path.name)
    progress = page.evaluate("progress")
    assert progress == sorted(progress)
    assert (progress[0], progress[-1]) == ([0, size], [size, size])


IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.3 Safari/605.1.15"
# CPython keeps a pointer to its wasm-gc trampoline here, or 0 if it calls through JavaScript.
TRAMPOLINE = "python.HEAP32[(python.__PyRuntime + python.HEAP32[python.__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4]) / 4]"


@pytest.mark.parametrize(("options", "uses_wasm_gc"), [({}, True), ({"user_agent": IPAD}, False)])
def test_webkit_is_kept_from_the_wasm_gc_trampoline(new_page, site_url, options, uses_wasm_gc):
    page = new_page(**options)
    assert engine_on(page, site_url)(START)["game"]["view"] == VIEW
    assert bool(page.workers[0].evaluate(TRAMPOLINE)) == uses_wasm_gc


def test_each_fault_of_the_host_is_named_and_a_retry_works(page, host):
    url, faults = host
    ask = engine_on(page, url)
    cases = [
        ("/worker-", missing, "missing", "404"),
        ("/worker-", answering("text/plain"), "type", "text/plain"),
        (".wasm", missing, "missing", ".wasm: 404"),
        ("/library-", lambda request: request.send_error(503), "network", "503"),
        ("/engine-", answering("text/html", lambda _: b"<p>Welcome"), "type", "text/html"),
        ("/engine-", answering("application/gzip", lambda content: content[::-1]), "damaged", "engine-"),
        (".wasm", answering("application/wasm", lambda content: content[:-9]), "damaged", ".wasm"),
        (".wasm", answering("application/wasm", lambda content: content[:999], length=9999), "network", ".wasm"),
    ]
    for part, fault, kind, cause in cases:
        faults.clear()
        faults[part] = fault
        error = ask(START)
        assert (error["kind"], cause in error["message"]) == (kind, True), error
    # The types of all but the worker's own script do not matter.
    faults.clear()
    faults.update(dict.fromkeys(("/pyodide.asm-", ".bin"), answering("text/plain")))
    faults[".wasm"] = answering("text/html")
    assert ask(START)["game"]["view"] == VIEW


def test_a_stalled_download_is_called_slow(page, host):
    url, faults = host
    with ExitStack() as stack:
        released = threading.Event()
        stack.callback(released.set)
        faults[".wasm"] = lambda request: released.wait(120)
        page.clock.install()
        engine_on(page, url)
        page.evaluate("void ask({}).then((error) => { window.error = error })")
        for _ in range(50):
            page.clock.run_for(31_000)
            if page.evaluate("window.error"):
                break
    assert page.evaluate("error.kind") == "slow"


def test_a_dead_worker_is_noticed_and_the_game_goes_on(page, site_url):
    page.clock.install(time=0)
    open_table(page, site_url, "ulrich")
    click_move(page, VIEW, clickable(VIEW)[0])
    expect(page.locator(".kb")).to_have_attribute("data-played", "1")
    # Time stands still, so that the undo is the first to meet the dead worker, and not the table's own look ahead.
    page.clock.pause_at(3600)
    for action, played in ("undo", "0"), ("redo", "1"):
        page.click(f'.kb [data-action="{action}"]')
        expect(page.locator(".kb")).to_have_attribute("data-played", played)
    page.workers[0].evaluate("self.onmessage = null")
    page.click('.kb [data-action="undo"]')
    page.clock.run_for(11_000)
    expect(page.locator(".kb-status")).to_contain_text("The engine stopped running")
    page.get_by_role("button", name="Try again").click()
    expect(page.locator(".kb")).to_have_attribute("data-played", "0")


@pytest.mark.parametrize("lack", ["DecompressionStream", "WebAssembly", "Array.prototype.toSorted"])
def test_an_old_browser_is_told_what_it_needs_and_downloads_nothing(page, site_url, lack):
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    page.add_init_script(f"delete globalThis.{lack}")
    page.goto(f"{site_url}one-pack/ulrich.html#play=1&game=ulrich&variants=&deal=5&moves=")
    page.click(".kb-board")
    expect(page.locator(".kb-status")).to_contain_text("Safari 16.4 (iOS 16.4), Chrome or Edge 111, Firefox 115")
    assert not page.workers
    assert not [url for url in asked if "/pyodide/" in url]


@pytest.mark.parametrize("phone", [False, True])
def test_the_runtime_is_fetched_when_the_reader_points_at_the_table_or_opens_play(new_page, site_url, phone):
    page = new_page(**PHONE) if phone else new_page()
    open_table(page, site_url, "ulrich")
    page.locator("h1").click()
    assert not page.workers
    with page.expect_worker():
        page.locator('.tabs [data-go="play"]').tap() if phone else page.hover(".kb-facts")


def test_the_benchmark_keeps_in_step_with_a_table_whose_cards_can_go_by_themselves(page, site_url):
    (figure,) = response(page, site_url, "gatekabalen", moves=4)
    assert figure.unit == "ms"
    assert page.locator(".kb").get_attribute("data-played") == "5"


def test_a_page_opened_as_a_file_is_readable_and_says_why_it_cannot_play(page, site):
    page.goto((site / "one-pack/ulrich.html").as_uri())
    expect(page.locator(".kb-status")).to_contain_text("file://")
    expect(page.locator("#ulrich-2")).to_be_visible()


@pytest.mark.parametrize(
    ("fault", "cause"), [(answering("text/plain"), "wrong MIME type (text/plain)"), (missing, "table.js: 404")]
)
def test_a_table_that_cannot_load_says_why(page, host, fault, cause):
    url, faults = host
    faults["/table.js"] = fault
    page.goto(f"{url}one-pack/ulrich.html")
    expect(page.locator(".kb-status")).to_contain_text(cause)
    faults.clear()
    page.get_by_role("button", name="Try again").click()
    expect(page.locator(".kb")).to_have_attribute("data-ready", "")
