"""A reader at an entry's table, who uses only what a reader can: the mouse, a finger and the keys."""

from playwright.sync_api import expect

import kabaler
from kabaler.catalogue import ENTRIES
from kabaler.record import write_link
from tests.browser.opening_deal import open_on

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SIDEWAYS = {"width": 844, "height": 390}

_IDLE = ".kb[data-ready]:not([data-busy])"
_SETTLED = """([idle, aided]) => {
  if (!document.querySelector(idle)) return false;
  if (!aided) for (const aid of ["oneTap", "forced", "safe"]) delete document.documentElement.dataset[aid];
  // The mouse leaves, so that the next click is not taken for the second of two.
  document.dispatchEvent(new PointerEvent("pointermove", {pointerType: "mouse", clientX: -99, clientY: -99}));
  return true;
}"""
# A point of the element that nothing covers, near its middle. The very middle is a screen reader's.
_VISIBLE_POINT = """(element) => {
  element.scrollIntoView({block: "nearest", inline: "nearest", behavior: "instant"});
  for (const flight of document.getAnimations()) flight.finish();
  const box = element.getBoundingClientRect();
  for (const down of [0.5, 0.12, 0.88, 0.04]) for (const across of [0.4, 0.15, 0.85, 0.05, 0.95]) {
    const [x, y] = [box.left + box.width * across, box.top + box.height * down];
    if (element.contains(document.elementFromPoint(x, y))) return [x, y];
  }
  return null;
}"""

_OUT_OF_SIGHT = """() => [...document.querySelectorAll(".kb-stage, .kt-stage, .kb-toolbar, .kb-commands, .kt-foot")]
  .filter((part) => {
    const { top, right, bottom, left } = part.getBoundingClientRect();
    return top < -1 || left < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
  }).map((part) => part.className)"""


def link_of(game):
    return "#" + write_link(game.as_record())


def swipe(page, start, end):
    touch = page.context.new_cdp_session(page)
    for step in range(9):
        x, y = (one + (other - one) * step / 8 for one, other in zip(start, end, strict=True))
        kind = "touchMove" if step else "touchStart"
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    # The finger comes to rest before it lifts. After a fling, Chromium spends the next tap on stopping it.
    page.wait_for_timeout(250)
    touch.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [{"x": x + 0.1, "y": y}]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def cards_in(view):
    """Each pile's cards from the bottom, as the page must hold them. A face-down card is None."""
    return {pile["id"]: [card.get("id") for card in pile["cards"]] for pile in view["piles"] if pile["cards"]}


class Player:
    """Unless `aided`, no card is played by one tap and no move goes by itself, so any line can be followed."""

    deal = 1

    def __init__(self, page, site_url, slug, fragment="", aided=False):
        self.page, self.slug, self.aided = page, slug, aided
        self.url = f"{site_url}{ENTRIES[slug].chapter}/{slug}.html"
        self.widget, self.status = page.locator(".kb"), page.locator(".kb-status")
        if self.deal and ENTRIES[slug].is_patience:
            open_on(page, slug, self.deal)
        page.goto(self.url + fragment)
        self.settle()
        self.go_to_table()

    def go_to_table(self):
        """On a narrow screen the table is behind Play."""
        if self.widget.is_hidden():
            self.page.locator('.tabs [data-go="play"]').click()

    def settle(self):
        # Asking once is much quicker than waiting, and mostly enough.
        if not self.page.evaluate(_SETTLED, [_IDLE, self.aided]):
            self.page.wait_for_function(_SETTLED, arg=[_IDLE, self.aided])

    def reload(self):
        self.page.reload()
        self.settle()

    def open_link(self, fragment):
        self.page.evaluate(
            """(hash) => new Promise((done) => {
              addEventListener("hashchange", () => done(), {once: true});
              location.hash = hash;
            })""",
            fragment,
        )
        self.settle()

    def cards(self):
        piles = {}
        listed = self.page.evaluate("[...document.querySelectorAll('.kb-card')].map((card) => ({...card.dataset}))")
        for card in sorted(listed, key=lambda card: int(card["index"])):
            piles.setdefault(card["pile"], []).append(card.get("card"))
        return piles

    def expect_game(self, game):
        expect(self.widget).to_have_attribute("data-played", str(len(game.history)))
        self.settle()
        assert self.widget.get_attribute("data-status") == game.status
        assert self.cards() == cards_in(game.view())

    def turn_sideways(self):
        self.page.set_viewport_size(SIDEWAYS)
        self.go_to_table()
        self.expect_all_in_sight()

    def expect_all_in_sight(self):
        assert self.page.evaluate(_OUT_OF_SIGHT) == []
        assert self.page.evaluate("document.documentElement.scrollWidth") <= SIDEWAYS["width"]

    def card(self, pile, index=None):
        """A card; without an index the pile's top card, or its place if it is empty."""
        index = self.page.locator(f'.kb-card[data-pile="{pile}"]').count() - 1 if index is None else index
        selector = (
            f'.kb-card[data-pile="{pile}"][data-index="{index}"]' if index >= 0 else f'.kb-pile[data-pile="{pile}"]'
        )
        return self.page.locator(selector)

    def point(self, pile, index=None):
        point = self.card(pile, index).evaluate(_VISIBLE_POINT)
        assert point, f"no part of {pile} {index} can be seen"
        return point

    def click(self, pile, index=None):
        self.page.mouse.click(*self.point(pile, index))

    def drag(self, source, target, index=None):
        end, start = self.point(target), self.point(source, index)
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=4)
        self.page.mouse.up()

    def press(self, action):
        self.page.locator(f'.kb [data-action="{action}"]').click()
        self.settle()

    def menu(self, label):
        self.press("menu")
        self.page.get_by_role("button", name=label, exact=True).click()
        self.settle()

    def make(self, game, name):
        """Make a move by clicks, and in `game` too."""
        move = next(move for move in game.view()["moves"] if move["move"] == name)
        button = self.page.locator(f'.kb-commands :is([data-move="{name}"], [data-moves~="{name}"])')
        if move["gesture"] != "command":
            self.click(move["source"], move["index"])
            self.click(move["target"])
        elif button.count():
            button.click()
        else:
            self.click(move["pile"])
        # The widget asks where one gesture fits several moves.
        asked = self.page.locator(f'.kb-extras [data-move="{name}"]')
        if asked.count():
            asked.click()
        game.play(name)
        self.settle()


class Newcomer(Player):
    """One who is shown the deal that the page was built with."""

    deal = None


def dealt_like(game):
    return kabaler.start(game.slug, game.deal, pack=game.pack, variants=game.variants)
