"""The Cite buttons."""

import json
import re

import pytest
from playwright.sync_api import expect

import kabaler
from kabaler_edition.cli import main
from kabaler_edition.export.citations import find_subject

LABELS = {"chicago": "Chicago", "bibtex": "BibTeX", "ris": "RIS", "csl-json": "CSL-JSON", "wikipedia": "Wikipedia"}


def cite(page, anchor):
    page.locator(f'[data-cite-button="{anchor}"]').first.click()
    return page.locator("dialog.citing pre")


@pytest.mark.parametrize(
    ("url", "anchor", "name"),
    [
        ("about/citing.html", "edition", "edition"),
        ("one-pack/ulrich.html?from=elsewhere", "ulrich", "ulrich"),
        ("about/was-stang-right.html", "page", "about/was-stang-right"),
        ("one-pack/ulrich.html", "odds", "ulrich/odds"),
        ("one-pack/ulrich.html", "variant-alternate-colours", "ulrich/alternate-colours"),
        ("banking/vingt-un.html#vingt-un-1a", "vingt-un-1a", "vingt-un-1a"),
    ],
)
def test_the_page_gives_what_the_command_gives(page, site_url, capsys, url, anchor, name):
    main(["cite", name, "--json", "--base-url", site_url])
    expected = json.loads(capsys.readouterr().out)["formats"]
    page.goto(site_url + url)
    text = cite(page, anchor)
    for form, label in LABELS.items():
        page.get_by_role("radio", name=label).check()
        assert text.text_content() == expected[form]


@pytest.mark.parametrize(
    ("anchor", "chosen", "name"),
    [
        ("ludvig-3", ["3. "], "ludvig-3.3"),
        ("rules", ["2. "], "ludvig/rule-2"),
        ("readings", ["Three deals in all", "Any card fills a space"], "ludvig/three-deals+spaces-filled"),
    ],
)
def test_the_dialog_narrows_to_a_sentence_a_rule_or_a_set_of_readings(page, site_url, capsys, anchor, chosen, name):
    main(["cite", name, "--json", "--base-url", site_url])
    expected = json.loads(capsys.readouterr().out)["formats"]
    page.goto(f"{site_url}two-packs/ludvig.html")
    text = cite(page, anchor)
    for words in chosen:
        option = page.locator(".citing option", has_text=re.compile(f"^{re.escape(words)}"))
        option.locator("..").select_option(label=option.text_content())
    for form, label in LABELS.items():
        page.get_by_role("radio", name=label).check()
        assert text.text_content() == expected[form]


def test_a_set_of_readings_opens_its_rules_and_its_table(page, site_url):
    page.goto(site_url + find_subject("ludvig/three-deals+spaces-filled").path)
    game = kabaler.start("ludvig", variants=["three-deals", "spaces-filled"])
    expect(page.locator(".kb")).to_have_attribute("data-variants", " ".join(game.variants))
    for stated in game.rules.statements:
        expect(page.locator("#rules")).to_contain_text(stated.clauses[0].text.en.partition("'")[0])


def test_by_keyboard_on_a_phone_and_only_when_asked(new_page, site_url):
    page = new_page(viewport={"width": 390, "height": 844}, permissions=["clipboard-read", "clipboard-write"])
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{site_url}one-pack/ulrich.html")
    button = page.get_by_role("button", name="Cite ulrich-2")
    button.focus()
    assert not [url for url in asked if "citations" in url]
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Copy", exact=True).press("Enter")
    expect(page.locator(".citing [role=status]")).to_contain_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()").endswith(f"{site_url}one-pack/ulrich.html#ulrich-2.")
    page.get_by_role("radio", name="RIS").check()
    with page.expect_download() as saved:
        page.get_by_role("link", name="Save as a file").press("Enter")
    assert saved.value.suggested_filename == "kabaler-ulrich-2.ris"
    assert saved.value.path().read_text(encoding="utf-8").startswith("TY  - CHAP\n")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    page.keyboard.press("Escape")
    expect(page.locator("dialog.citing")).to_have_count(0)
    expect(button).to_be_focused()


def test_a_citation_that_cannot_be_fetched_says_so_and_can_be_tried_again(page, site_url):
    page.goto(f"{site_url}one-pack/ulrich.html")
    page.wait_for_selector("[data-cite-button]")
    page.context.set_offline(True)
    cite(page, "ulrich-2")
    expect(page.locator(".citing [role=status]")).to_contain_text("could not be fetched")
    page.keyboard.press("Escape")
    page.context.set_offline(False)
    expect(cite(page, "ulrich-2")).to_contain_text("Ulrich, §2")


def test_the_card_says_when_its_picture_is_of_another_reading(new_page, site_url):
    page, other = new_page(), new_page()
    page.goto(f"{site_url}one-pack/nestor.html")
    expect(page.locator(".other-layout:visible")).to_have_count(0)
    other.goto(cite(page, "variant-open-reserve").text_content().split()[-1].removesuffix("."))
    expect(other.locator(".other-layout:visible")).to_contain_text("The picture shows the reading")


def test_a_variants_citation_opens_it_ready_to_play(new_page, site_url):
    page = new_page()
    page.goto(f"{site_url}one-pack/ulrich.html")
    expect(page.locator("[data-rules]")).not_to_contain_text("alternate colours")
    link = cite(page, "variant-alternate-colours").text_content().split()[-1].removesuffix(".")
    other = new_page()
    other.goto(link)
    expect(other.locator("[data-rules]")).to_contain_text("alternate colours")
