"""Choosing, copying, finding and printing in an entry."""

from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from kabaler.catalogue import ENTRIES
from kabaler_edition.text.language import FOLDERS
from tests.browser.player import PHONE
from tests.cases import sampled

ULRICH, LUDVIG = "one-pack/ulrich.html", "two-packs/ludvig.html"


def test_language_and_layer_are_within_reach_and_remembered(new_page, site_url):
    page = new_page(viewport={"width": 360, "height": 600})
    page.goto(site_url + LUDVIG + "#ludvig-3")
    expect(page.locator(".text-choices")).to_be_in_viewport(ratio=1)
    page.get_by_label("Layer of the text").select_option("corrections")
    page.get_by_role("radio", name="Norwegian").check()
    expect(page.locator("#ludvig-3")).to_be_in_viewport()
    page.goto(site_url + ULRICH)
    expect(page.locator("#ulrich-1 .english")).to_be_hidden()
    expect(page.get_by_label("Layer of the text")).to_have_value("corrections")


@pytest.mark.parametrize(("name", "value"), [("layer", "ocr"), ("sides", "english")])
def test_a_rule_leads_to_its_sentence_whatever_is_shown(page, site_url, name, value):
    page.add_init_script(f"localStorage.setItem('kabaler:{name}', '{value}')")
    page.goto(site_url + ULRICH)
    page.click("#rules a:has-text('§3.4–5')")
    expect(page.locator("#ulrich-3 .english .is-linked").first).to_be_in_viewport()


def test_english_copied_across_two_passages_is_english_alone(page, site_url):
    page.context.grant_permissions(["clipboard-read"])
    page.goto(site_url + ULRICH + "#ulrich-1")
    first, last = (page.locator(f"#ulrich-{n} .english").bounding_box() for n in (1, 2))
    page.mouse.move(first["x"] + 1, first["y"] + 12)
    page.mouse.down()
    page.mouse.move(last["x"] + last["width"] - 2, last["y"] + last["height"] - 8, steps=3)
    page.mouse.up()
    page.keyboard.press("Control+c")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.split() == " ".join(page.locator(":is(#ulrich-1, #ulrich-2) .english").all_inner_texts()).split()


def test_a_phrase_is_found_across_a_printed_page(page, site_url):
    page.goto(site_url + ULRICH)
    assert page.evaluate("window.find('findes es blandt')")


def test_a_reason_opened_by_its_address_can_be_closed(page, site_url):
    page.goto(site_url + LUDVIG + "#ludvig-1a")
    reason = page.locator("#ludvig-1a")
    reason.get_by_role("button", name="Close").click()
    expect(reason).to_be_hidden()
    page.click("a[href='#ludvig-1a']")
    expect(reason).to_be_visible()


@pytest.mark.parametrize("slug", sampled(ENTRIES, ("stjernen", "vaeddelopskabalen", "det-bestemte-kort")))
def test_a_phone_s_first_screen_shows_cards(new_page, site_url, slug):
    page = new_page(viewport={"width": 360, "height": 600})
    for folder in FOLDERS.values():
        page.goto(f"{site_url}{folder}{ENTRIES[slug].chapter}/{slug}.html")
        page.evaluate("document.fonts.ready")
        picture = page.locator("#figure svg, .performance img").first
        assert picture.bounding_box()["y"] < page.locator(".tabs").bounding_box()["y"] - 80


def test_a_trick_s_picture_leads_to_the_performance_and_keeps_the_secret(new_page, site_url):
    page = new_page(**PHONE)
    page.goto(site_url + "tricks/21-kort.html")
    assert page.locator(".performance img").evaluate("(image) => image.naturalWidth")
    page.get_by_role("link", name="See the trick performed").tap()
    expect(page.locator(".kb")).to_be_in_viewport(ratio=1)
    expect(page.locator('.kb [aria-pressed="true"], .kb [aria-selected="true"]')).to_have_text("Watch")
    page.go_back()
    expect(page.get_by_text("Show how it is done")).to_be_visible()
    expect(page.locator("#figure")).to_be_hidden()


@pytest.mark.parametrize("language", ["en", "nb"])
@pytest.mark.parametrize("longest", ["two-packs/damekabalen", "two-players/vaeddelopskabalen"])
def test_the_card_prints_on_one_sheet(page, site_url, longest, language):
    page.add_init_script("window.print = () => {}")
    page.goto(f"{site_url}{FOLDERS[language]}{longest}.html")
    page.click("[data-print]")
    (sheet,) = PdfReader(BytesIO(page.pdf(format="A4"))).pages
    assert {"en": "Freecard", "nb": "Frittkort"}[language] in "".join(sheet.extract_text().split())
