"""Playing by mouse, finger and keyboard."""

import re

import pytest
from playwright.sync_api import expect

import kabaler
from tests.browser.audit import violations
from tests.browser.player import PHONE, Player, dealt_like, link_of, swipe
from tests.cases import recorded_win, sampled

_PLACES = (
    "[...document.querySelectorAll('.kb-toolbar, .kb-board, .kb-status')].map((e) => e.getBoundingClientRect().top)"
)


@pytest.fixture
def ulrich(page, site_url):
    """Deal 1: the 10 of clubs is free in column 8, and the 3 of hearts in column 1."""
    return Player(page, site_url, "ulrich")


@pytest.mark.parametrize("slug", sampled(["ulrich", "daek-kabalen", "monte-carlo"], {"daek-kabalen", "monte-carlo"}))
def test_a_game_is_won_by_clicks_alone(page, site_url, slug):
    won = recorded_win(slug)
    game = dealt_like(won)
    player = Player(page, site_url, slug, link_of(game))
    for move in won.history:
        player.make(game, move)
    player.expect_game(won)
    expect(player.status).to_contain_text("The patience has come out.")
    player.press("menu")
    expect(page.locator(".kb-tally")).to_contain_text("Here you have won 1 of 1")


def test_the_focus_returns_to_the_table_from_a_button_that_goes(ulrich):
    ulrich.press("hint")
    ulrich.page.get_by_role("button", name="Make this move").press("Enter")
    expect(ulrich.widget).to_have_attribute("data-played", "1")
    expect(ulrich.page.locator(".kb-pile:focus")).to_have_count(1)


def test_nothing_is_fetched_for_a_reader_and_the_first_drag_is_not_lost(page, site_url):
    fetched = []
    page.context.on("request", lambda request: fetched.append(request.url))
    player = Player(page, site_url, "ulrich")
    page.wait_for_load_state("networkidle")
    assert not [url for url in fetched if "pyodide" in url]
    before, card = page.evaluate(_PLACES), player.card("c8").element_handle()
    player.drag("c8", "h2")
    game = kabaler.start("ulrich", 1)
    game.play("TC-h2")
    player.expect_game(game)
    assert [url for url in fetched if "pyodide" in url]
    assert page.evaluate(_PLACES) == before
    assert card.get_attribute("data-pile") == "h2"


def test_the_live_table_lies_where_the_printed_one_does(new_page, site_url):
    boxes = []
    for scripted in (False, True):
        page = new_page()
        if not scripted:
            page.route("**/table.js*", lambda route: route.fulfill(body="", content_type="text/javascript"))
        page.goto(f"{site_url}two-packs/uret.html", wait_until="networkidle")
        expect(page.locator(".kb-board .kb-figure")).to_have_count(0 if scripted else 1)
        boxes.append([page.locator(part).bounding_box() for part in (".kb-board", ".kb-status")])
    assert boxes[0] == boxes[1]


def test_destinations_light_up_and_a_refusal_shows_her_sentence(ulrich):
    page = ulrich.page
    ulrich.click("c8")
    expect(page.locator(".is-lit")).to_have_count(4)
    expect(ulrich.card("h1")).to_have_attribute("aria-label", "hand place 1: empty; possible move")
    ulrich.click("f1")
    expect(ulrich.status).to_contain_text("Only an ace can go in that space.")
    expect(page.locator(".kb-place.is-meant")).to_have_count(1)
    expect(page.locator('.is-cited[data-cite="ulrich-1.3"]')).to_have_count(2)
    ulrich.expect_game(kabaler.start("ulrich", 1))


def test_the_stock_deals_by_a_click_by_a_drag_and_on_to_a_choice(page, site_url):
    game = kabaler.start("uret", 1, variants=["turned-may-wait"])
    player = Player(page, site_url, "uret", link_of(game))
    player.click("s")
    player.settle()
    player.drag("s", "w")
    game.play("deal")
    game.play("deal")
    player.expect_game(game)
    player.press("deal-on")
    assert int(player.widget.get_attribute("data-played")) > 2
    player.press("undo")
    player.expect_game(game)


def test_undo_redo_and_restart(ulrich):
    game = kabaler.start("ulrich", 1)
    ulrich.make(game, "TC-h1")
    ulrich.make(game, "3H-h2")
    ulrich.menu("Restart this deal")
    ulrich.expect_game(kabaler.start("ulrich", 1))
    ulrich.press("redo")
    ulrich.press("redo")
    ulrich.expect_game(game)
    ulrich.press("undo")
    game.undo()
    ulrich.expect_game(game)


def test_a_double_click_puts_a_card_home_and_finish_does_the_rest(page, site_url):
    won = recorded_win("ulrich")
    game = kabaler.replay(won.record())
    for _ in range(13):
        game.undo()
    player = Player(page, site_url, "ulrich", link_of(game))
    move = next(move for move in game.view()["moves"] if move["target"].startswith("f"))
    page.mouse.dblclick(*player.point(move["source"]))
    game.play(move["move"])
    player.expect_game(game)
    player.press("finish")
    player.expect_game(won)


def test_her_example_is_stepped_taken_over_and_leaves_the_readers_game_alone(ulrich):
    own = kabaler.start("ulrich", 1)
    ulrich.make(own, "TC-h1")
    ulrich.press("example")
    for action in ("next", "next", "previous"):
        ulrich.press(action)
    assert ulrich.cards()["h1"] == ["QCa"]
    expect(ulrich.page.locator('.is-cited[data-cite="ulrich-3.1"]')).to_have_count(2)
    ulrich.press("leave")
    ulrich.expect_game(own)
    ulrich.press("example")
    ulrich.drag("c4", "h3")
    expect(ulrich.page.locator(".kb-example")).to_have_count(0)
    assert ulrich.cards()["h3"] == ["5Da"]


def test_a_cited_reading_is_ready_to_play_and_the_rules_follow_it(page, site_url):
    player = Player(page, site_url, "ulrich", "#variant-alternate-colours")
    rules = kabaler.start("ulrich", 1, variants=["alternate-colours"]).rules.statements
    expect(page.locator('[data-rule="3"]')).to_contain_text(rules[3].text.en)
    player.press("menu")
    page.get_by_label("Build down in suit").check()
    player.settle()
    page.get_by_label("Deal no.").fill("1914")
    page.keyboard.press("Enter")
    expect(page.locator(".kb-facts")).to_contain_text("1914")
    game = kabaler.start("ulrich", 1914)
    player.expect_game(game)
    expect(page.locator('[data-rule="3"]')).to_contain_text(game.rules.statements[3].text.en)


def test_a_typed_pack_is_checked_and_not_lost(ulrich):
    page, cards = ulrich.page, [f"{suit} {rank}" for suit in ("kl", "ru", "hj", "sp") for rank in "A23456789TJQK"]
    ulrich.press("menu")
    page.get_by_text("Type a pack or a board").click()
    page.locator("[name=pack]").fill(", ".join(cards[1:]))
    page.get_by_role("button", name="Deal this pack").click()
    expect(page.locator(".kb-fault:not(:empty)")).to_contain_text("Missing: AC")
    expect(page.locator("[name=pack]")).to_have_value(", ".join(cards[1:]))
    page.locator("[name=pack]").fill(", ".join(cards))
    page.get_by_role("button", name="Deal this pack").click()
    expect(page.locator("dialog.kb-dialog")).to_have_count(0)
    ulrich.expect_game(kabaler.start("ulrich", pack=", ".join(cards)))


def test_on_a_phone_a_drag_does_not_scroll_and_a_refusal_is_quoted(new_page, site_url):
    page = new_page(**PHONE)
    player = Player(page, site_url, "ulrich", "#play")
    start, end, scrolled = player.point("c8"), player.point("f1"), page.evaluate("scrollY")
    swipe(page, start, end)
    expect(page.locator(".kb-quotation p")).to_have_text([re.compile("^Se saa efter"), re.compile("^Then see")])
    x, y = player.point("c4", 0)
    swipe(page, (x, y), (x, y + 200))
    assert page.evaluate("scrollY") == scrolled


def test_a_pile_can_be_spread_and_the_table_zoomed(new_page, site_url):
    page = new_page(**PHONE)
    player = Player(page, site_url, "ulrich", "#play")
    narrow = player.card("c1").bounding_box()["width"]
    player.press("zoom")
    assert player.card("c1").bounding_box()["width"] > narrow
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]
    page.mouse.click(*player.point("c1", 2), button="right")
    expect(page.locator(".kb-spread > *")).to_have_count(7)
    page.locator(".kb-spread").get_by_role("button", name="3 of hearts").tap()
    page.touchscreen.tap(*player.point("h1"))
    expect(player.card("h1", 0)).to_have_attribute("data-card", "3Ha")


@pytest.mark.parametrize(("motion", "glides"), [("no-preference", True), ("reduce", False)])
def test_cards_glide_unless_motion_is_reduced(new_page, site_url, motion, glides):
    page = new_page(reduced_motion=motion)
    player = Player(page, site_url, "ulrich")
    page.evaluate("window.glided = false; Element.prototype.animate = () => { window.glided = true; }; null")
    player.make(kabaler.start("ulrich", 1), "TC-h1")
    assert page.evaluate("glided") == glides


@pytest.mark.parametrize(("slug", "options"), [("ulrich", {}), ("gatekabalen", {**PHONE, "color_scheme": "dark"})])
def test_axe_finds_nothing_during_play(new_page, site_url, slug, options):
    page, game = new_page(**options), kabaler.start(slug, 1)
    player = Player(page, site_url, slug, "#play")
    player.make(game, game.moves()[0])
    assert not violations(page)
    player.press("example")
    assert not violations(page)
    player.press("menu")
    for summary in page.locator(".kb-dialog summary").all():
        summary.click()
    assert not violations(page)
