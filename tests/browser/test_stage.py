"""The tricks, watched, performed and seen through."""

import pytest
from playwright.sync_api import expect

import kabaler
from tests.browser.audience import Audience
from tests.browser.audit import violations
from tests.browser.player import PHONE
from tests.cases import sampled
from tests.conjuring import TRICKS, run
from tests.positions import pile

# What the spectator and the performer can each do to spoil a trick.
SPOILED = {
    "herrekortene": ("fiddle", "ready"),
    "det-bestemte-kort": ("back-middle", "overhang-0"),
    "21-kort": ("pile-1 pile-1 pile-1", "count-12"),
    "det-magiske-slag": ("card-out", "thumb-40"),
    "den-latinske-kortkunst": ("rows-1 mine-no", "show-1 show-2"),
    "ta-av": ("pack-squared", "pick-up-firmly"),
    "25-kort": ("column-1 column-1 mine-no", "deal-across"),
    "at-finde-to-uttrukne-kort": ("shuffle-together", "packets-kept"),
}

SMALL = {**PHONE, "viewport": {"width": 360, "height": 600}}
# A performance with the cards alone: taps and drags in the stage's units, and a button where a setting is confirmed.
CONFIRM = '[data-place="middle"]'
BY_HAND = {
    ("herrekortene", "watch"): [((45, 52), (45, 15)), ((50, 25), (30, 70)), CONFIRM],
    ("det-bestemte-kort", "watch"): [((50, 48), (75, 30)), ((70, 44), (28, 48))],
    ("det-bestemte-kort", "perform"): [
        ((44, 48), (52, 48)),
        CONFIRM,
        ((50, 60), (70, 60)),
        CONFIRM,
        ((44, 60), (44, 35)),
    ],
    ("det-magiske-slag", "watch"): [(50, 31), ((50, 35), (50, 60)), (50, 76)],
    ("ta-av", "watch"): [(40, 70), (79, 25), CONFIRM],
    ("at-finde-to-uttrukne-kort", "watch"): [((40, 66), (30, 25)), (60, 66), ((26, 22), (26, 68)), (74, 68)],
}


def at(new_page, site_url, slug, **options):
    return Audience(new_page(**{"reduced_motion": "reduce", **options}), site_url, slug, touch="has_touch" in options)


def expect_ending(reader, game, status, language="en"):
    assert game.status == status
    expect(reader.words).to_have_text(game.view()["ending"][language])
    assert reader.widget.get_attribute("data-status") == status
    assert reader.widget.get_attribute("data-played") == str(len(game.history))


@pytest.mark.parametrize("slug", sampled(TRICKS, {"herrekortene", "25-kort"}))
def test_a_trick_is_watched_and_performed_well_and_badly_and_seen_through_on_a_phone(new_page, site_url, slug):
    reader = at(new_page, site_url, slug, **PHONE)
    page = reader.page
    for mode, spoiled in zip(("watch", "perform"), SPOILED[slug], strict=True):
        for game, status in (run(slug, deal=3), "won"), (run(slug, spoiled, deal=3), "lost"):
            reader.begin(mode, game.deal)
            assert status == "lost" or not violations(page)
            reader.take_part(mode, game)
            expect_ending(reader, game, status)
        assert page.locator("details.secret").get_attribute("open") is None

    reader.choose("see")
    later, cited = page.locator('[data-action="later"]'), set()
    while later.get_attribute("aria-disabled") == "false":
        expect(page.locator("[data-cite].is-cited").first).to_be_attached()
        cited.add(page.locator("[data-cite].is-cited").last.get_attribute("data-cite"))
        reader.hit(later)
    assert len(cited) >= 3
    expect(page.locator(".kt-aside")).not_to_contain_text("fails")
    reader.hit('[data-action="earlier"]')
    reader.hit('[data-action="earlier"]')
    reader.hit('[data-action="quote"]')
    expect(page.locator(".kb-dialog .kb-quotation")).to_be_visible()
    page.keyboard.press("Escape")
    assert not violations(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]
    reader.choose("watch")
    reader.turn_sideways()
    reader.choose("see")
    expect(page.locator(".kt-stage")).to_be_in_viewport()
    assert not violations(page)


@pytest.mark.parametrize("device", [{}, PHONE], ids=["mouse", "finger"])
def test_the_readers_own_drag_leaves_the_step_at_full_pace(new_page, site_url, device):
    reader = at(new_page, site_url, "ta-av", reduced_motion="no-preference", **device)
    reader.begin("watch", 3, ["easier-way"])
    reader.drag_on_stage((50, 55), (50, 63.8))
    seen = reader.page.locator('.kt-actor[data-face]:not([data-face=""])').get_attribute("data-face")
    reader.drag_on_stage((79, 25), (51, 66))
    reader.hit('[data-move="pack-left"]')
    game = run("ta-av", "cut-20 back-right-4", deal=3, variants=["easier-way"])
    expect_ending(reader, game, "won")
    expect(reader.page.locator('.kt-actor[data-mark="glory"]')).to_have_attribute("data-face", seen)


def test_a_performance_by_keys_alone_in_norwegian_survives_a_reload(new_page, site_url):
    reader = at(new_page, site_url + "nb/", "25-kort")
    page, game = reader.page, run("25-kort", deal=3)
    reader.begin("perform", 3)
    place = int(game.history[-2].removeprefix("show-"))
    for key in ("Enter", "Enter", *["ArrowRight"] * (place - 1), "Enter"):
        page.keyboard.press(key)
        reader.settle()
    expect_ending(reader, game, "won", "nb")
    reader.reload()
    expect(page.locator("#kt-perform")).to_have_attribute("aria-selected", "true")
    expect_ending(reader, game, "won", "nb")


def test_the_spectator_is_shown_the_half_of_a_real_seven(new_page, site_url):
    reader = at(new_page, site_url, "det-magiske-slag")
    reader.begin("watch", 3)
    pips = '.kt-actor[data-face="{}"] use[href="#kb-suit-H"]'
    expect(reader.page.locator(pips.format("8H"))).to_have_count(8)
    reader.hit('[data-move="seen"]')
    expect(reader.page.locator(pips.format("H"))).to_have_count(5)
    reader.hit('[data-move="card-out"]')
    expect(reader.page.locator(pips.format("7H"))).to_have_count(7)


def test_the_magnifier_keeps_the_focus_and_widens_the_margins(new_page, site_url):
    reader = at(new_page, site_url, "herrekortene")
    reader.begin("perform", 3)
    picture, shifts = reader.page.locator('.kt-actor use[href^="#kb-face-"]').first, []
    reader.page.locator(".kt-tool input").focus()
    for key in ("Home", "End"):
        reader.page.keyboard.press(key)
        shifts.append(picture.get_attribute("transform").replace("-", ""))
    assert shifts == ["translate(1 0)", "translate(6 0)"]


@pytest.mark.parametrize(("slug", "mode"), BY_HAND)
def test_what_the_prompt_says_is_done_with_the_cards_and_nothing_moves_on_a_small_phone(new_page, site_url, slug, mode):
    reader = at(new_page, site_url, slug, **SMALL)
    reader.begin(mode, 3)
    stages, buttons = [], []
    for gesture in BY_HAND[slug, mode]:
        reader.expect_all_in_sight()
        stages.append(reader.page.locator(".kt-stage").bounding_box())
        buttons += [each.bounding_box() for each in reader.page.locator(CONFIRM).all()]
        if gesture == CONFIRM:
            reader.hit(gesture)
        elif isinstance(gesture[0], tuple):
            reader.drag_on_stage(*gesture)
        else:
            reader.tap(reader.on_stage(*gesture))
    assert reader.widget.get_attribute("data-status") == "won"
    assert all(box == stages[0] for box in stages)
    assert all(box == reader.page.locator(CONFIRM).bounding_box() for box in buttons)


def test_a_spectator_cuts_taps_twice_asks_for_the_rules_and_is_led_on_to_the_handling(new_page, site_url):
    reader = at(new_page, site_url, "det-bestemte-kort", **SMALL)
    page = reader.page
    reader.begin("watch", 3)
    reader.press("rules")
    expect(page.locator(".kb-dialog")).to_contain_text("alone lands face up")
    expect(page.locator(".kb-dialog [data-rules]")).to_be_hidden()
    page.locator(".kb-dialog summary").first.click()
    expect(page.locator(".kb-dialog [data-rules]")).to_be_visible()
    page.keyboard.press("Escape")

    reader.hit('[data-action="cut"]')
    reader.tap(reader.on_stage(50, 63.8))
    # The page's clock stands still, so that the two taps are as quick on a slow machine.
    page.evaluate("Object.defineProperty(PointerEvent.prototype, 'timeStamp', {get: () => 1e9, configurable: true})")
    reader.hit('[data-move="look"]')
    reader.tap(reader.last, aimed=False)
    page.evaluate("delete PointerEvent.prototype.timeStamp")
    assert reader.moves_made() == 1
    under_the_cut = pile(kabaler.start("det-bestemte-kort", 3), "s").split()[-21][1:]
    expect(page.locator(f'.kt-actor[data-face="{under_the_cut}"]')).to_be_visible()
    expect(page.locator("[data-spoils]")).to_contain_text("Bury it (spoils the trick)")

    reader.hit('[data-move="back-top"]')
    expect(page.locator(".kt-hint")).to_contain_text("The art is in the throw")
    reader.hit('[data-action="perform"]')
    expect(page.get_by_label("Drag the card aside")).to_be_visible()
