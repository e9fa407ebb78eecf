"""The pages as a reader uses them, with scripts and without."""

import pytest
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True}
LUDVIG, ULRICH, TRICK = "two-packs/ludvig.html", "one-pack/ulrich.html", "tricks/21-kort.html"
either_way = pytest.mark.parametrize("scripts", [True, False], ids=["scripts", "no scripts"])


@either_way
def test_the_layers_switch_and_a_reason_is_one_click_away(new_page, site_url, scripts):
    page = new_page(java_script_enabled=scripts)
    page.goto(site_url + LUDVIG)
    reason, struck = page.locator("#ludvig-1a"), page.locator("#ludvig-1 del", has_text="damen")
    expect(reason).to_be_hidden()
    expect(struck).to_be_hidden()
    page.click("a[href='#ludvig-1a']")
    expect(reason).to_be_in_viewport()
    page.get_by_label("Layer of the text").select_option("corrections")
    expect(struck).to_be_visible()
    page.get_by_label("Layer of the text").select_option("ocr")
    expect(page.locator("#ludvig-1 .ocr")).to_be_visible()
    expect(page.locator("#ludvig-1 .original")).to_be_hidden()


def test_a_page_is_complete_without_scripts(new_page, site_url):
    page = new_page(java_script_enabled=False, color_scheme="dark")
    page.goto(site_url + ULRICH)
    for part in ("#ulrich-4 .original", "#ulrich-4 .english", "#figure svg", "[data-rule='6']", "#commentary"):
        expect(page.locator(part)).to_be_visible()
    expect(page.locator("#variant-alternate-colours")).to_be_visible()
    expect(page.locator("[data-switch=theme]")).to_be_hidden()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    page.click(".menu summary")
    page.locator(".menu").get_by_role("link", name="Find a game").click()
    expect(page.locator(".entry-cards li:visible")).to_have_count(67)
    page.get_by_role("link", name="Norsk").click()
    expect(page).to_have_url(site_url + "nb/find.html")


def test_a_rule_lights_its_sentences_in_both_languages(page, site_url):
    page.goto(site_url + ULRICH)
    page.click("[data-rule='3'] a:has-text('§3.4–5')")
    expect(page.locator(".is-linked")).to_have_count(4)
    expect(page.locator(".english [data-cite='ulrich-3.5'].is-linked")).to_be_in_viewport()


def test_language_and_theme_follow_the_reader(page, site_url):
    page.goto(site_url + ULRICH)
    page.get_by_role("link", name="Norsk").click()
    page.get_by_role("button", name="Mørk bakgrunn").click()
    expect(page.get_by_role("heading", name="Slik legger du den")).to_be_visible()
    page.get_by_role("link", name="Finn et spill").first.click()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.locator("[name=packs] option[value='2']")).to_have_text("To kortstokker")


def test_the_switches_work_with_storage_blocked(page, site_url):
    page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked') } })")
    page.goto(site_url + "index.html")
    page.get_by_role("link", name="Norsk").click()
    page.get_by_role("button", name="Mørk bakgrunn").click()
    expect(page.locator("html[lang=nb]")).to_have_attribute("data-theme", "dark")


def test_on_a_phone_the_table_is_one_tap_away_and_the_place_is_kept(new_page, site_url):
    page = new_page(**PHONE)
    page.goto(site_url + ULRICH + "#ulrich-3")
    page.locator(".tabs").get_by_role("link", name="Play").tap()
    expect(page.locator(".kb")).to_be_in_viewport(ratio=1)
    assert page.locator("#play").bounding_box()["width"] == 390
    page.locator(".tabs").get_by_role("link", name="Read").tap()
    expect(page.locator("#ulrich-3")).to_be_in_viewport()
    expect(page.locator(".kb")).to_be_hidden()


def test_on_a_wide_screen_the_table_stays_in_view_and_can_take_the_window(page, site_url):
    page.goto(site_url + ULRICH + "#commentary")
    expect(page.locator(".kb")).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Whole window").click()
    assert page.locator("#play").bounding_box()["width"] > 1300
    page.get_by_role("button", name="Whole window").click()
    expect(page.locator("#commentary")).to_be_in_viewport()


@either_way
def test_a_trick_keeps_its_secret_until_asked(new_page, site_url, scripts):
    page = new_page(java_script_enabled=scripts)
    secret = page.locator("[id='21-kort-2']")
    page.goto(site_url + TRICK)
    expect(secret).to_be_hidden()
    page.get_by_text("Show how it is done").click()
    expect(secret).to_be_visible()
    page.goto("about:blank")
    page.goto(site_url + TRICK + "#21-kort-2")
    expect(secret).to_be_in_viewport()


def test_print_has_the_secret_and_the_reasons_but_no_controls(page, site_url):
    page.goto(site_url + TRICK)
    page.emulate_media(media="print")
    assert page.locator("[id='21-kort-2a']").evaluate("(reason) => reason.checkVisibility()")
    expect(page.locator("#play")).to_be_hidden()
    expect(page.locator(".masthead nav")).to_be_hidden()
