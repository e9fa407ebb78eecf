"""Keeping the book for offline use. Offline here means that the server has stopped."""

import os
import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import kabaler
from kabaler_edition.assets.offline import write_service_worker
from kabaler_edition.assets.server import serving
from kabaler_edition.measure.site.clicking import click_move, clickable, open_table

STORED = """async () => {
  const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  return (await Promise.all(stores.map((store) => store.keys()))).flat().map((request) => request.url);
}"""

# The browser looks for a release by itself too, and a look that is asked for meanwhile shares that one's fate.
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  for (const _ of [1, 2]) {
    await registration.update();
    while (registration.installing) await new Promise((resolve) => setTimeout(resolve, 50));
  }
  return Boolean(registration.waiting);
}"""


@pytest.fixture
def copy(site, tmp_path):
    return shutil.copytree(site, tmp_path / "site")


def press(page, label, state):
    page.locator("[data-offline]").get_by_role("button", name=label).click()
    expect(page.locator("[data-offline]")).to_have_attribute("data-offline", state, timeout=180_000)


def stored(page):
    return [urlsplit(url).path.removeprefix("/sub/") for url in page.evaluate(STORED)]


def test_the_whole_book_reads_and_plays_offline(page, site):
    with serving(site, prefix="/sub/") as url:
        page.goto(url)
        expect(page.locator('[data-offline="off"]')).to_be_visible()
        assert not page.context.service_workers
        press(page, "Keep for offline use", "kept")
    pages = [path.relative_to(site).as_posix() for path in site.rglob("*.html") if path.parent.name != "embed"]
    pages = [name for name in pages if not name.startswith("nb/")]
    assert not [name for name in stored(page) if name.startswith("nb/")]
    assert page.evaluate("(paths) => Promise.all(paths.map(async (p) => (await fetch(p)).ok))", pages) == [True] * len(
        pages
    )
    open_table(page, url, "ulrich")
    view = kabaler.start("ulrich", deal=1).view()
    click_move(page, view, clickable(view)[0])
    expect(page.locator(".kb")).to_have_attribute("data-played", "1")
    page.goto(url)
    press(page, "Remove the offline copy", "off")
    assert stored(page) == []


def test_each_language_has_its_own_copy_and_stands_in_for_the_other(page, site):
    with serving(site, prefix="/sub/") as url:
        page.goto(url + "nb/")
        press(page, "Lagre for bruk uten nett", "kept")
        assert {name.partition("/")[0] for name in stored(page)} == {"nb", "_static", "api"}
        page.goto(url)
        press(page, "Keep for offline use", "kept")
    page.goto(url + "nb/search.html?q=ulrich")
    expect(page.locator("[data-results] a").first).to_have_text("Ulrich")
    press(page, "Fjern den lagrede kopien", "off")
    assert not [name for name in stored(page) if name.startswith("nb/")]
    page.evaluate("localStorage.setItem('kabaler:ui', 'nb')")
    # The browser's own cache would still have the page.
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(url + "one-pack/ulrich.html#ulrich-3", wait_until="commit")
    expect(page).to_have_url(url + "one-pack/ulrich.html?lang=en#ulrich-3")
    expect(page.locator("[data-offline]")).to_have_attribute("data-offline", "kept")


def test_a_copy_from_before_the_norwegian_pages_gets_both_languages(page, site_url):
    """Such a copy is a registered worker, and says nothing of languages."""
    page.goto(site_url)
    page.evaluate(
        "navigator.serviceWorker.register('offline.js').then(() => navigator.serviceWorker.ready).then(() => 1)"
    )
    for folder in ("", "nb/"):
        page.goto(site_url + folder)
        expect(page.locator("[data-offline]")).to_have_attribute("data-offline", "kept")


def test_an_emptied_cache_is_not_called_kept_and_is_filled_again(page, site_url):
    page.add_init_script("navigator.storage.persist = async () => window.askedToPersist = true")
    control = page.locator("[data-offline]")
    page.goto(site_url)
    press(page, "Keep for offline use", "kept")
    assert page.evaluate("window.askedToPersist")
    expect(control).to_contain_text("Safari clears a site that is left unvisited for seven days")
    whole = sorted(stored(page))
    one_file = "caches.open(name).then(async (cache) => cache.delete((await cache.keys())[0]))"
    for eviction in (one_file, "caches.delete(name)"):
        page.evaluate(f"async () => Promise.all((await caches.keys()).map((name) => {eviction}))")
        page.reload()
        expect(control).to_have_attribute("data-offline", "lost")
        expect(control).not_to_contain_text("reads and plays offline")
    press(page, "Fetch it again", "kept")
    assert sorted(stored(page)) == whole


def upload(path, text, second):
    """A server tells the versions of a file apart by whole seconds, so the test says which second it is."""
    path.write_text(text, encoding="utf-8")
    os.utime(path, (second, second))


def test_a_release_is_kept_whole_or_not_at_all(page, copy):
    index, old, new, worker = (copy / name for name in ("index.html", "old.txt", "new.txt", "offline.js"))
    upload(old, "first", 1000)
    write_service_worker(copy)
    os.utime(worker, (1000, 1000))
    with serving(copy, prefix="/sub/") as url:
        page.goto(url)
        old.unlink()
        press(page, "Keep for offline use", "failed")
        expect(page.locator("[data-offline]")).to_contain_text("old.txt could not be fetched")
        upload(old, "first", 1000)
        press(page, "Try again", "kept")

        old.unlink()
        upload(new, "second", 2000)
        # The browser's own cache now holds an old page that the server will call unchanged.
        upload(index, index.read_text(encoding="utf-8").replace("<title>", "<title>Second "), index.stat().st_mtime)
        write_service_worker(copy)
        upload(new, "half uploaded", 2000)
        assert not page.evaluate(UPDATE)
        page.reload()
        assert not page.title().startswith("Second")
        assert page.evaluate("async () => (await fetch('old.txt')).text()") == "first"

        upload(new, "second", 2000)
        assert page.evaluate(UPDATE)
        expect(page.get_by_text("A new release has been fetched.")).to_be_in_viewport()
        with page.expect_navigation():
            page.get_by_role("button", name="Use it now").click()
    page.reload()
    assert page.title().startswith("Second")
    files = stored(page)
    assert (files.count("index.html"), "new.txt" in files, "old.txt" in files) == (1, True, False)
