"""A player who does what the screen says, taps twice, uses a screen reader or has another keyboard."""

import re

import pytest
from playwright.sync_api import expect

import kabaler
from kabaler.opponents import choose
from tests.browser.player import PHONE, Player, dealt_like, link_of
from tests.cases import recorded_win
from tests.session.test_gestures import ULRICH_RUN
from tests.session.test_session import HER_ULRICH

_CENTRE = """(button) => {
  for (const flight of document.getAnimations()) flight.finish();
  const {x, y, width, height} = button.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""

# Whatever the layout and however slow the machine, the second button is where the first was, and is tapped at once.
_DOUBLE_TAP = """([first, second]) => new Promise((done) => {
  const button = (move) => document.querySelector(`.kb-commands [data-move="${move}"]`);
  const {x, y} = button(first).getBoundingClientRect();
  const tap = (move) => {
    const event = new MouseEvent("click", {bubbles: true, detail: 1, clientX: x + 9, clientY: y + 9});
    button(move).dispatchEvent(Object.defineProperty(event, "timeStamp", {value: 1}));
  };
  tap(first);
  const poll = setInterval(() => {
    if (button(second)) clearInterval(poll), tap(second), done();
  }, 10);
})"""


def played(player):
    player.settle()
    return int(player.widget.get_attribute("data-played"))


def load(player, game):
    player.open_link(link_of(game))
    player.expect_game(game)


@pytest.mark.parametrize(("slug", "words"), [("pariserinden", "Lay it on "), ("intrigerne", "Tuck it under ")])
def test_the_card_in_hand_is_dragged_to_the_pile_that_the_button_names(page, site_url, slug, words):
    player, game = Player(page, site_url, slug), kabaler.start(slug, 1)
    button = page.locator('.kb-commands [data-move="deal"]')
    while not (said := button.inner_text() if button.count() else "").startswith(words):
        player.make(game, "deal" if said else game.moves()[0])
    pile = page.get_by_role("button", name=re.compile(f"^{said.removeprefix(words)}:")).get_attribute("data-pile")
    player.drag("h", pile)
    game.play("deal")
    player.expect_game(game)


def test_a_tap_a_run_and_the_cards_that_go_up_are_each_one_step_and_can_be_switched_off(new_page, site_url):
    page, game = new_page(**PHONE, reduced_motion="reduce"), kabaler.replay(ULRICH_RUN)
    player = Player(page, site_url, "ulrich", link_of(game), aided=True)
    player.expect_game(game)
    player.drag("c7", "c5", player.cards()["c7"].index("JDa"))
    assert played(player) >= len(game.history) + 3
    while played(player) > len(game.history) + 3:
        player.press("undo")
    assert player.cards()["c5"][-3:] == ["QDa", "JDa", "TDa"]
    player.press("undo")
    player.expect_game(game)

    # The 8 of spades lies on the ace of clubs, and has nowhere to go but the hand.
    game = kabaler.start("ulrich", pack=HER_ULRICH)
    for move in ("QC-h1", "JC-h2", "3C-h3"):
        game.play(move)
    load(player, game)
    page.touchscreen.tap(*player.point("c8"))
    expect(player.status).to_contain_text("went by themselves")
    assert player.cards()["f1"][:3] == ["ACa", "2Ca", "3Ca"]
    player.press("undo")
    assert (played(player), player.cards()["h4"]) == (4, ["8Sa"])
    player.press("undo")
    page.touchscreen.tap(*player.point("c8"))
    expect(page.locator(".is-held")).to_have_count(1)

    player.press("menu")
    page.get_by_text("Help with the moves").click()
    for switch in page.locator("details", has_text="Help with the moves").get_by_role("checkbox").all():
        switch.uncheck()
    player.reload()
    player.make(game, "8S-h4")
    player.expect_game(game)


def test_one_click_too_many_on_the_stock_gathers_nothing(page, site_url):
    game = kabaler.start("ludvig", 1)
    while "deal" in game.moves():
        game.play("deal")
    dealt = len(game.history)
    for _ in range(3):
        game.undo()
    player = Player(page, site_url, "ludvig", link_of(game))
    player.expect_game(game)
    page.mouse.click(*player.point("s"), click_count=5)
    assert played(player) == dealt
    player.click("s")
    expect(player.status).to_contain_text("still cards that can be moved")
    assert played(player) == dealt
    page.locator('.kb-extras [data-move="redeal"]').click()
    assert played(player) == dealt + 1


def test_a_second_tap_on_a_button_never_presses_the_one_that_takes_its_place(page, site_url):
    won = recorded_win("vingt-un")
    game = dealt_like(won)
    for move in won.history[: won.history.index("redeal")]:
        game.play(move)
    player = Player(page, site_url, "vingt-un", link_of(game))
    player.expect_game(game)
    page.evaluate(_DOUBLE_TAP, ["redeal", "stake-6"])
    game.play("redeal")
    player.expect_game(game)
    player.make(game, "stake-6")
    assert played(player) >= len(game.history)


def test_a_double_tap_on_stand_leaves_the_showdown_on_the_table(page, site_url):
    game = kabaler.start("vingt-un", 1, variants=["a-banks"])
    while not (game.view()["turn"] == [0] and "stand" in game.moves()):
        game.play(choose(game.view(game.view()["turn"][0])))
    player = Player(page, site_url, "vingt-un", link_of(game))
    player.expect_game(game)
    page.evaluate(_DOUBLE_TAP, ["stand", "redeal"])
    game.play("stand")
    assert game.moves() == ["redeal"]
    player.settle()
    player.expect_game(game)
    expect(page.locator(".kb-notice")).to_contain_text(game.view()["prompt"]["en"])
    player.make(game, "redeal")
    assert played(player) >= len(game.history)


@pytest.mark.parametrize("slug", ["soplehaugen", "likas-kabal"])
def test_a_click_at_the_centre_of_a_pile_takes_each_of_its_movable_cards(page, site_url, slug):
    won = recorded_win(slug)
    game = dealt_like(won)

    def fullest():
        cards = {}
        for move in game.view()["moves"]:
            cards.setdefault(move.get("source"), {})[move.get("index")] = move
        return max(cards.values(), key=len)

    while len(fullest()) < 2:
        game.play(won.history[len(game.history)])
    player = Player(page, site_url, slug, link_of(game), aided=True)
    player.expect_game(game)

    def by_event(pile):
        button = page.locator(f'.kb-pile[data-pile="{pile}"]')
        x, y = button.evaluate(_CENTRE)
        button.dispatch_event("click", {"detail": 1, "clientX": x, "clientY": y})

    def by_mouse(pile):
        page.mouse.click(*page.locator(f'.kb-pile[data-pile="{pile}"]').evaluate(_CENTRE))

    for activate in (by_event, by_mouse):
        for index, move in sorted(fullest().items(), reverse=True):
            activate(move["source"])
            expect(player.card(move["source"], index)).to_have_class(re.compile("is-held"))
        if activate is by_event:
            activate(move["source"])
            expect(page.locator(".is-held")).to_have_count(0)
    by_event(move["target"])
    assert played(player) > len(game.history)


def test_undo_by_keys_needs_no_focus_and_no_latin_letters(page, site_url):
    player, game = Player(page, site_url, "ulrich"), kabaler.start("ulrich", 1)
    player.make(game, "TC-h1")
    player.make(game, "3H-h2")
    page.keyboard.press("Control+z")
    assert played(player) == 1
    page.locator('[data-action="hint"]').dispatch_event("keydown", {"key": "я", "code": "KeyZ", "ctrlKey": True})
    assert played(player) == 0
    # On a German keyboard the Z is where the Y is in English.
    page.locator("body").dispatch_event("keydown", {"key": "Z", "code": "KeyY", "metaKey": True, "shiftKey": True})
    assert played(player) == 1
    player.press("menu")
    page.keyboard.press("Control+z")
    assert played(player) == 1


def test_the_keys_of_the_race_work_on_a_fresh_page(page, site_url):
    player = Player(page, site_url, "skynd-dig")
    page.keyboard.press("z")
    expect(player.widget).not_to_have_attribute("data-played", "0")
