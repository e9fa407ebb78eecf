"""What brings a reader back: the front page, the page of results and the manifest."""

import json
import re
from datetime import datetime
from urllib.parse import urljoin

from playwright.sync_api import expect

import kabaler
from kabaler.record import write_link
from kabaler_edition.measure.odds.plain import outlook


def of_the_day(new_page, site_url, moment):
    page = new_page()
    page.clock.set_fixed_time(datetime.fromisoformat(moment))
    page.goto(site_url)
    return page.get_by_role("link", name="Patience of the day").get_attribute("href")


def store(page, site_url, values):
    page.goto(site_url + "results.html")
    stored = {f"kabaler:{key}": json.dumps({"format": 1, **value}) for key, value in values.items()}
    page.evaluate("(stored) => Object.assign(localStorage, stored)", stored)


def test_the_patience_of_the_day_is_the_same_all_day_and_can_be_won(new_page, site_url):
    moments = ("2027-03-01T00:05", "2027-03-01T23:55", "2027-03-02T00:05")
    morning, night, tomorrow = (of_the_day(new_page, site_url, moment) for moment in moments)
    assert morning == night
    game = kabaler.replay(morning)
    assert game.slug != kabaler.replay(tomorrow).slug
    for move in kabaler.autoplay(game):
        game.play(move)
    assert game.status == "won"


def test_the_front_page_offers_the_games_left_unfinished(page, site_url):
    game = kabaler.start("ulrich", deal=1)
    game.play("2H-c1")
    saved = {"link": write_link(game.as_record()), "at": 1, "deal": 1, "variants": game.variants, "played": 1}
    store(page, site_url, {"game:ulrich:a": saved, "game:maja:b": {**saved, "over": True}})
    page.goto(site_url)
    left = page.get_by_role("link", name="Go on with")
    expect(left).to_have_text(re.compile("Ulrich.*After one move"))
    left.click()
    expect(page.locator(".kb")).to_have_attribute("data-played", "1")


def test_the_results_show_which_have_come_out(page, site_url):
    def result(slug, deal, status):
        fields = {"game": slug, "variants": [], "deal": deal, "status": status, "moves": 9, "date": "2027-01-01"}
        return {f"result:{slug}::{deal}": fields}

    store(page, site_url, result("maja", 1, "won") | result("maja", 2, "lost") | result("uret", 1, "lost"))
    page.reload()
    expect(page.locator(".brought-out li")).to_have_count(52)
    expect(page.locator("[data-total]")).to_have_text("1")
    expect(page.locator(".brought-out .out")).to_contain_text("1 won in 2 deals")
    expect(page.locator("[data-slug=uret]")).to_contain_text("0 won in 1 deal")


def test_the_front_page_begins_with_games_that_often_come_out(site):
    slugs = re.findall(r'<li[^>]*data-slug="(.+?)"', (site / "index.html").read_text(encoding="utf-8"))
    assert len(slugs) == 4
    assert [slug for slug in slugs if outlook(slug).share < 1 / 3] == []


def test_the_manifest_leads_to_the_front_page_wherever_the_site_is(page, site_url):
    page.goto(site_url + "one-pack/ulrich.html")
    address = page.locator("link[rel=manifest]").evaluate("(link) => link.href")
    manifest = page.request.get(address).json()
    assert (urljoin(address, manifest["start_url"]), urljoin(address, manifest["scope"])) == (
        site_url + "index.html",
        site_url,
    )
    icons = {icon["sizes"]: urljoin(address, icon["src"]) for icon in manifest["icons"]}
    icons["180x180"] = page.locator("link[rel=apple-touch-icon]").evaluate("(link) => link.href")
    for side in (180, 192, 512):
        # A PNG's header gives its width and height.
        assert page.request.get(icons[f"{side}x{side}"]).body()[12:24] == b"IHDR" + side.to_bytes(4) * 2
