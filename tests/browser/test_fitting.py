"""The table is one screen: all of it in view, nothing over anything else, and no button that moves."""

import pytest
from playwright.sync_api import expect

import kabaler
from kabaler.catalogue import ENTRIES
from kabaler.session.slots import slots_of
from kabaler_edition.measure.site.card_sizes import NO_ENGINE, SETTLED, narrowest_card
from tests.browser.player import PHONE, Player, link_of
from tests.cases import sampled, win_path

SMALL_PHONE = {**PHONE, "viewport": {"width": 360, "height": 600}, "reduced_motion": "reduce"}
SCREENS = [(1280, 800), (360, 600), (390, 720), (844, 390), (820, 1180), (320, 568)]
GAMES = [slug for slug, entry in ENTRIES.items() if entry.chapter != "tricks"]
# The tallest, the most crowded, a turned one, a race with its choices, a bank, and a trick.
SAMPLE = ("slangekabalen", "gatekabalen", "halvcirkelen", "fasanen", "vingt-un", "21-kort")

_FAULTS = """() => {
  const shown = (selector) => [...document.querySelectorAll(selector)]
    .filter((part) => part.checkVisibility({ visibilityProperty: true }) && part.getBoundingClientRect().width > 1);
  const box = (part) => part.getBoundingClientRect();
  const name = (part) => (part.dataset.pile ?? part.innerText) || part.className;
  const within = (a, b) => a.left > b.left - 1 && a.top > b.top - 1 && a.right < b.right + 1 && a.bottom < b.bottom + 1;
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const [stage] = shown(".kb-stage");
  const parts = [stage, ...shown(`.kb-facts > div, .kb-status, .kb-prompt, .kb-turn p, .kb-ledger, .kb select,
    .kb-baize button:not(.kb-stage *, .kb-turn p *), .tabs a, [data-widen]`)];
  return [
    ...[...parts, ...shown(".kb-name")].filter((part) => !within(box(part), screen))
      .map((part) => `outside: ${name(part)}`),
    ...parts.flatMap((one, at) => parts.slice(at + 1).filter((other) => meet(box(one), box(other)))
      .map((other) => `${name(one)} meets ${name(other)}`)),
    ...shown(".kb-card, .kb-place").filter((card) => !within(box(card), box(stage)))
      .map((card) => `cut: ${name(card)}`),
    ...shown(".kb-notice, .kb-toolbar, .kb-commands button, .kb-turn > button, .kb-pad button")
      .filter((part) => part.scrollHeight > part.clientHeight + 2 || part.scrollWidth > part.clientWidth + 1)
      .map((part) => `overflows: ${name(part)}`),
  ];
}"""


def faults(page):
    page.evaluate(SETTLED)
    return page.evaluate(_FAULTS)


def on_every_screen(player):
    found = {}
    for width, height in SCREENS:
        player.page.set_viewport_size({"width": width, "height": height})
        player.page.evaluate(SETTLED)
        player.go_to_table()
        found[width, height] = faults(player.page)
    return {screen: listed for screen, listed in found.items() if listed}


def without_engine(page):
    page.add_init_script(NO_ENGINE)
    return page


@pytest.mark.parametrize("slug", sampled(ENTRIES, SAMPLE))
def test_the_opening_fits_every_screen(new_page, site_url, slug):
    page = without_engine(new_page())
    assert on_every_screen(Player(page, site_url, slug)) == {}
    assert on_every_screen(Player(page, site_url + "nb/", slug)) == {}


def test_the_check_finds_a_button_under_the_message(new_page, site_url):
    page = Player(without_engine(new_page(**SMALL_PHONE)), site_url, "uret").page
    page.add_style_tag(content=".kb-status { position: fixed; inset: auto 0 0; height: 2rem }")
    assert any("meets Hint" in fault for fault in faults(page))


@pytest.mark.parametrize(("slug", "across"), [("diplomaten", 8), ("hansemand", 7), ("fjeldsaeter", 10)])
def test_a_wide_table_stands_upright_on_a_phone(new_page, site_url, slug, across):
    """Her own layouts are 12 to 14 cards across."""
    page = without_engine(new_page(**{**PHONE, "viewport": {"width": 390, "height": 720}}))
    Player(page, site_url, slug)
    assert narrowest_card(page) > 390 / across * 0.85


_SHARE_USED = """() => {
  const boxes = [...document.querySelectorAll(".kb-card, .kb-place")].map((card) => card.getBoundingClientRect());
  const span = (from, to) => Math.max(...boxes.map((box) => box[to])) - Math.min(...boxes.map((box) => box[from]));
  const { width, height } = document.querySelector(".kb-stage").getBoundingClientRect();
  return (span("left", "right") * span("top", "bottom")) / (width * height);
}"""


@pytest.mark.parametrize("slug", sampled(GAMES, ("farmors-kabal", "paa-viaatta", "halvcirkelen", "sultanen", "tullen")))
def test_no_table_opens_with_small_cards_and_a_third_of_the_stage_empty(new_page, site_url, slug):
    page = without_engine(new_page(**SMALL_PHONE))
    Player(page, site_url, slug)
    for width, height in (360, 600), (390, 720):
        page.set_viewport_size({"width": width, "height": height})
        assert narrowest_card(page) > width / 10 or page.evaluate(_SHARE_USED) > 2 / 3


def test_cards_that_began_large_give_way_to_a_growing_row_and_none_is_cut(new_page, site_url):
    page, game = new_page(**SMALL_PHONE), kabaler.start("paa-viaatta", 1, variants=["may-decline"])
    player, sizes = Player(page, site_url, "paa-viaatta", link_of(game)), []
    for _ in range(40):
        player.make(game, "deal")
        player.expect_game(game)
        assert faults(page) == []
        sizes.append(round(narrowest_card(page)))
    assert sizes == sorted(sizes, reverse=True)
    # Forty-one piles take seven lines, of which the first three fit as they are.
    assert 1 < len(set(sizes)) <= 5


def test_an_upright_table_lies_as_it_did_after_a_look_at_the_text(new_page, site_url):
    page = without_engine(new_page(**SMALL_PHONE))
    player = Player(page, site_url, "idioten")
    before = player.card("p4").bounding_box()
    page.go_back()
    expect(player.widget).to_be_hidden()
    page.evaluate(SETTLED)
    player.go_to_table()
    assert faults(page) == []
    assert player.card("p4").bounding_box() == before


def test_buttons_and_cards_keep_still_and_a_hint_is_all_in_view(new_page, site_url):
    page, game = new_page(**SMALL_PHONE), kabaler.start("pariserinden", 1)
    player, places = Player(page, site_url, "pariserinden"), {}
    still = (
        '.kb-commands [data-move="deal"]',
        '.kb [data-action="deal-on"]',
        '.kb [data-action="undo"]',
        ".kb-pile >> nth=3",
    )
    for _ in range(10):
        player.make(game, "deal")
        for selector in still:
            if page.locator(selector).count():
                assert places.setdefault(selector, box := page.locator(selector).bounding_box()) == box
    player.expect_game(game)
    player.press("hint")
    expect(page.get_by_role("button", name="Make this move")).to_be_visible()
    assert page.locator(still[0]).bounding_box() == places[still[0]]
    assert on_every_screen(player) == {}


@pytest.mark.parametrize("slug", ["andreaskorset", "likas-kabal"])
def test_options_that_begin_alike_share_a_button(new_page, site_url, slug):
    """Deal 20 of the one opens with two threes to lay out, and the other has ten columns for its last cards."""
    won = win_path(("likas-kabal", ("last-cards-anywhere",))).read_text()
    game = kabaler.start(slug, 20) if slug == "andreaskorset" else kabaler.replay(won)
    while len(options := [move for move, slot in slots_of(game.view()).items() if slot == "right"]) < 2:
        game.undo()
    player = Player(new_page(**SMALL_PHONE), site_url + "nb/", slug, link_of(game))
    player.expect_game(game)
    assert faults(player.page) == []
    player.page.locator(".kb-commands").get_by_text("…").tap()
    assert faults(player.page) == []
    player.make(game, options[-1])
    player.expect_game(game)


def test_the_readings_of_a_bank_lie_clear_of_its_lists_and_are_named_once(new_page, site_url):
    game = kabaler.start("vingt-un", 1, variants=["six-punters", "german-pack", "raising"])
    player = Player(new_page(**SMALL_PHONE), site_url + "nb/", "vingt-un", link_of(game))
    expect(player.page.locator(".kb-reading")).to_have_count(2)
    assert on_every_screen(player) == {}


def test_a_long_message_covers_no_card_and_her_words_are_a_tap_away(new_page, site_url):
    page = without_engine(new_page(**SMALL_PHONE))
    Player(page, site_url, "gatekabalen")
    page.evaluate("""() => {
      document.querySelector(".kb-status").textContent = "This card cannot go there. ".repeat(12);
      document.querySelector(".kb-extras").innerHTML = "<p class='kb-quotation'>Se saa efter</p>";
    }""")
    assert faults(page) == []
    page.get_by_role("button", name="Her words").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Se saa efter")


def test_play_outlasts_a_reload_and_back_returns_to_the_text(new_page, site_url):
    page = without_engine(new_page(**PHONE))
    player = Player(page, site_url, "ulrich")
    player.reload()
    expect(player.widget).to_be_in_viewport(ratio=1)
    page.go_back()
    expect(page.locator("h1")).to_be_visible()
    expect(player.widget).to_be_hidden()
