"""Going between the English pages and the Norwegian."""

import pytest
from playwright.sync_api import expect

import kabaler
from kabaler_edition.measure.site.card_sizes import NO_ENGINE
from tests.browser.audit import violations
from tests.browser.player import PHONE, Player

ULRICH, PIERER = "one-pack/ulrich.html", "banking/vingt-un.html"
BLOCK_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked') } })"


def switch(page):
    with page.expect_navigation():
        page.locator("[data-switch=ui]").click()


@pytest.mark.parametrize("place", [ULRICH + "#ulrich-3", "find.html?packs=2", "search.html?q=ulrich"])
def test_the_switch_keeps_the_anchor_and_the_query(page, site_url, place):
    page.add_init_script(NO_ENGINE)
    page.goto(site_url + place)
    switch(page)
    expect(page).to_have_url(f"{site_url}nb/{place}")
    switch(page)
    expect(page).to_have_url(site_url + place)


def test_the_switch_keeps_the_word_reached_in_the_glossary(page, site_url):
    page.goto(site_url + "about/glossary.html")
    page.locator("#term-laegge").evaluate("(term) => term.scrollIntoView({ behavior: 'instant' })")
    page.locator("[data-switch=ui]").dispatch_event("click")
    expect(page).to_have_url(site_url + "nb/about/glossary.html#term-laegge")


@pytest.mark.parametrize("storage", ["", BLOCK_STORAGE], ids=["stored", "storage blocked"])
def test_the_switch_keeps_the_game(page, site_url, storage):
    page.add_init_script(storage)
    player, game = Player(page, site_url, "ulrich"), kabaler.start("ulrich", 1)
    player.make(game, "TC-h1")
    switch(page)
    player.expect_game(game)
    expect(page.locator('.kb-pile[data-pile="h1"]')).to_have_attribute("aria-label", "håndplass 1: kløver 10")


def test_whoever_chose_norwegian_arrives_there_but_is_not_trapped(page, site_url):
    language = page.locator("html")
    page.goto(site_url + "find.html")
    switch(page)
    assert page.evaluate("localStorage.getItem('kabaler:ui')") == "nb"
    page.go_back()
    page.get_by_role("link", name="Ulrich", exact=True).click()
    page.reload()
    assert page.url == site_url + ULRICH

    page.goto(site_url + "search.html?lang=en")
    expect(language).to_have_attribute("lang", "en")
    page.goto(site_url + ULRICH + "#ulrich-3", wait_until="commit")
    expect(page).to_have_url(f"{site_url}nb/{ULRICH}#ulrich-3")
    expect(page.locator("#ulrich-3")).to_be_in_viewport()
    page.go_back()
    assert page.url.startswith(site_url + "search.html")

    page.goto(site_url + "nb/index.html")
    switch(page)
    for folder, expected in (("", "en"), ("nb/", "nb")):
        page.goto(site_url + folder + "find.html")
        expect(language).to_have_attribute("lang", expected)


def test_a_norwegian_browser_is_offered_its_page_once(new_page, site_url):
    page = new_page(**PHONE, locale="nn-NO")
    page.goto(site_url + ULRICH)
    offer = page.locator("[data-offer]")
    expect(offer).to_be_in_viewport(ratio=1)
    assert not violations(page)
    page.locator("#ulrich-4").evaluate("(passage) => passage.scrollIntoView({ behavior: 'instant' })")
    offer.get_by_role("link", name="Les denne siden på norsk").tap()
    expect(page).to_have_url(f"{site_url}nb/{ULRICH}#ulrich-4")

    page = new_page(locale="nb-NO")
    page.goto(site_url + "find.html")
    expect(page.locator("[data-offer]")).to_be_visible()
    page.reload()
    expect(page.locator("[data-offer]")).to_be_hidden()
    assert page.url == site_url + "find.html"

    page = new_page(locale="sv-SE")
    page.goto(site_url + "find.html")
    expect(page.locator("[data-offer]")).to_be_hidden()


def test_her_text_stands_alone_in_norwegian_but_the_german_does_not(page, site_url):
    translation = page.locator(".passage > .english").first
    page.goto(site_url + ULRICH)
    page.locator("[name=sides][value=english]").check()
    switch(page)
    expect(translation).to_be_hidden()
    page.locator("[name=sides][value=both]").check()
    page.reload()
    expect(translation).to_be_visible()
    page.locator("[name=sides][value=original]").check()
    page.goto(f"{site_url}nb/{PIERER}")
    expect(translation).to_be_visible()
    expect(translation).to_have_attribute("lang", "nb")


def test_links_that_the_browser_makes_stay_in_norwegian(page, site_url):
    root = site_url + "nb/"
    for address, link in (("index.html", "[data-today] a"), ("search.html?q=ulrich", "[data-results] a")):
        page.goto(root + address)
        assert page.locator(link).first.evaluate("(link) => link.href").startswith(root)
    page.goto(root + ULRICH)
    page.locator('[data-cite-button="ulrich-3"]').click()
    expect(page.locator(".citing pre")).to_contain_text(f"{root}{ULRICH}#ulrich-3")


@pytest.mark.parametrize(
    ("locale", "asked", "shown"),
    [
        ("en-GB", "embed/ulrich.html?lang=no", "nb"),
        ("nb-NO", "embed/ulrich.html", "nb"),
        ("nb-NO", "embed/ulrich.html?lang=en", "en"),
        ("en-GB", "nb/embed/ulrich.html", "nb"),
    ],
)
def test_a_table_alone_follows_its_address_or_else_the_browser(new_page, site_url, locale, asked, shown):
    page = new_page(locale=locale)
    page.add_init_script(NO_ENGINE)
    page.goto(site_url + asked + "#variant-alternate-colours", wait_until="commit")
    expect(page.locator(".kb")).to_have_attribute("data-ready", "")
    assert page.locator("html").get_attribute("lang") == shown
    assert page.url.endswith("#variant-alternate-colours")
