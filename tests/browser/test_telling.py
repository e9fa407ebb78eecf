"""Endings, help, and what is remembered of a game for two."""

from playwright.sync_api import expect

import kabaler
from kabaler.opponents import next_move
from tests.browser.player import Player, link_of
from tests.cases import win_path
from tests.positions import play
from tests.seated import packs

SEARCH = {"timeout": 120_000}


def nearly_won(slug, short):
    game = kabaler.replay(win_path((slug, ())).read_text())
    rest = game.history[-short:]
    for _ in rest:
        game.undo()
    return game, rest


def test_a_shown_win_stays_helped_and_ones_own_has_its_moment(page, site_url):
    game, rest = nearly_won("daek-kabalen", 1)
    player = Player(page, site_url, "daek-kabalen", link_of(game))
    player.menu("Can this still be won?")
    page.locator(".kb-extras").get_by_role("button", name="Show me").click(**SEARCH)
    expect(player.status).to_contain_text("won with help", **SEARCH)
    player.press("undo")
    player.press("redo")
    expect(player.status).to_contain_text("won with help")
    player.press("undo")
    player.reload()
    player.make(game, rest[0])
    expect(player.status).to_contain_text("won with help")
    player.press("menu")
    expect(page.locator(".kb-tally")).to_contain_text("won 0 of 1; in the whole book, 0 of 1. Won here with help: 1.")

    page.keyboard.press("Escape")
    page.evaluate("localStorage.clear()")
    game.undo()
    player.press("undo")
    player.make(game, rest[0])
    expect(player.status.locator("strong")).to_contain_text("The patience has come out.")
    expect(player.status).to_contain_text("your first win")


def test_the_computers_turn_outlasts_a_reload_and_two_players_stay_in_their_game(page, site_url):
    player = Player(page, site_url, "kampen", link_of(play(packs("kampen", "9H 3C 4C", "5S TH 2D"), "deal deal")))
    player.reload()
    player.press("log")
    expect(page.locator(".kb-log").first).to_contain_text("B turned the 5 of spades")
    page.keyboard.press("Escape")
    company = page.locator('.kb-seating [name="company"]')
    company.select_option("two")
    Player(page, site_url, "skynd-dig")
    expect(company).to_have_value("computer")
    Player(page, site_url, "kampen")
    expect(company).to_have_value("two")


def test_a_race_waits_at_a_new_deal(page, site_url):
    game = kabaler.start("fasanen", 1)
    while game.moves() != ["redeal"]:
        game.play(next_move(game, [0, 1]))
    player = Player(page, site_url, "fasanen", link_of(game))
    player.make(game, "redeal")
    expect(page.locator(".kb-turn")).to_have_attribute("data-state", "paused")
    expect(page.locator(".kb-turn button")).to_contain_text("Start the race")


def test_a_link_to_a_deal_names_it_and_the_rules_say_what_is_conjecture(page, site_url):
    slug = "keiser-wilhelms-kabal"
    player = Player(page, site_url, slug, link_of(kabaler.start(slug, 7)))
    expect(player.status).to_contain_text("Deal no. 7.")
    player.press("rules")
    expect(page.get_by_role("dialog")).to_contain_text("A card with a dashed edge is conjecture.")
