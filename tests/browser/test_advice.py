"""Hints and the solver, as a reader meets them."""

import pytest
from playwright.sync_api import expect

import kabaler
from kabaler_edition.text import read_entry
from kabaler_edition.text.examples import read_example
from tests.browser.player import Player, link_of
from tests.cases import win_path
from tests.positions import play

SEARCH = {"timeout": 120_000}


@pytest.fixture
def choose(page):
    return lambda label: page.locator(".kb-extras").get_by_role("button", name=label).click(**SEARCH)


def test_a_hint_points_at_a_move_and_makes_it_only_when_asked(page, site_url, choose):
    player = Player(page, site_url, "amerikaneren")
    player.press("hint")
    expect(player.status).to_contain_text("Hint:", **SEARCH)
    expect(page.locator(".is-hinted").first).to_be_visible()
    expect(player.widget).to_have_attribute("data-played", "0")
    choose("Make this move")
    expect(player.widget).to_have_attribute("data-played", "1")
    expect(page.locator(".is-hinted")).to_have_count(0)


def test_the_solver_says_that_it_peeks_and_shows_the_win(page, site_url, choose):
    game = kabaler.replay(win_path(("daek-kabalen", ())).read_text())
    for _ in range(3):
        game.undo()
    player = Player(page, site_url, "daek-kabalen", link_of(game))
    player.menu("Can this still be won?")
    expect(player.status).to_contain_text("Yes, it can still be won. The search looked at the hidden cards.", **SEARCH)
    choose("Show me")
    expect(player.widget).to_have_attribute("data-status", "won", **SEARCH)


def test_a_lost_game_is_taken_back_to_its_last_chance(page, site_url, choose):
    game = play(read_example(read_entry("ulrich")).start(), "QC-h JC-h 3C-h")
    player = Player(page, site_url, "ulrich", link_of(game))
    player.menu("Can this still be won?")
    choose("Go back to where it could be won")
    expect(player.status).to_contain_text("Back 3 moves, to where it can be won. Your next move lost it.", **SEARCH)
    expect(player.widget).to_have_attribute("data-played", "0")


def test_a_standstill_is_announced_unasked(page, site_url):
    game = play(kabaler.start("maja", 18), "6D-c2 AC-f1")
    player = Player(page, site_url, "maja", link_of(game))
    player.make(game, "2C-f1")
    expect(player.status).to_contain_text("The patience cannot come out.", **SEARCH)
    player.expect_game(game)
    expect(page.get_by_role("button", name="Deal one that can be won")).to_be_visible()


def test_a_search_can_be_stopped_and_never_holds_up_a_move(page, site_url):
    # This deal withstands the whole search, which therefore cannot end before it is stopped.
    game = kabaler.start("romeo", 11)
    player = Player(page, site_url, "romeo", link_of(game))
    player.menu("Can this still be won?")
    expect(page.locator(".kb-task progress")).to_be_visible()
    player.press("stop")
    expect(player.status).to_contain_text("Stopped.")
    player.menu("Can this still be won?")
    player.make(game, "deal")
    player.expect_game(game)
    expect(page.locator(".kb-task")).to_have_count(0)


def test_a_winnable_deal_is_dealt_and_shown_to_be_won(page, site_url, choose):
    player = Player(page, site_url, "haabet")
    player.menu("Deal one that can be won")
    expect(player.status).to_contain_text("can be won.")
    deal = int(player.status.inner_text().split()[2])
    assert kabaler.solve(kabaler.start("haabet", deal)).verdict == "won"
    choose("Show me")
    expect(player.widget).to_have_attribute("data-status", "won", **SEARCH)


def test_where_no_winnable_deal_is_listed_a_search_is_only_offered(page, site_url, choose):
    player = Player(page, site_url, "ulrich", "#variant-alternate-colours")
    player.menu("Deal one that can be won")
    expect(player.status).to_contain_text("listed only for the edition’s own rules")
    choose("Search for one")
    expect(player.status).to_contain_text("can be won.", **SEARCH)
