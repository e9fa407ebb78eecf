"""A reader who has only the keyboard."""

from tests.browser.player import dealt_like, link_of

_HELD = "Math.min(...[...document.querySelectorAll('.kb-card.is-held')].map((card) => Number(card.dataset.index)))"
# The key that leads towards an element; nothing if it has the focus, and null if it is not to be seen.
_TAB_TOWARDS = """(selector) => {
  const [goal, focus] = [document.querySelector(selector), document.activeElement];
  if (!goal?.checkVisibility()) return null;
  if (goal === focus) return "";
  return goal.compareDocumentPosition(focus) & Node.DOCUMENT_POSITION_FOLLOWING ? "Shift+Tab" : "Tab";
}"""


def offer_of(game, name):
    """The view of the seat whose move it is, and the move in it."""
    view = next(game.view(seat) for seat in game.view()["turn"] if name in game.moves(seat))
    return view, next(move for move in view["moves"] if move["move"] == name)


def kind_of(view, move):
    """Moves of one kind take the same keys."""
    if move["gesture"] == "command":
        return move["word"]
    source, target = (next(pile for pile in view["piles"] if pile["id"] == move[end]) for end in ("source", "target"))
    return move["gesture"], source["role"], target["role"], move["index"] == len(source["cards"]) - 1


class Typist:
    def __init__(self, player):
        self.player, self.page = player, player.page

    def focus_is_on(self, selector):
        return self.page.evaluate("(selector) => document.activeElement.matches(selector)", selector)

    def played(self):
        return int(self.page.evaluate("document.querySelector('.kb').dataset.played"))

    def go_to(self, selector, key):
        for _ in range(120):
            self.page.keyboard.press(key)
            if self.focus_is_on(selector):
                return
        raise AssertionError(f"{key} never reaches {selector}")

    def tab_to(self, selector):
        """Returns whether there is such a thing."""
        if key := self.page.evaluate(_TAB_TOWARDS, selector):
            self.go_to(selector, key)
        return key is not None

    def enter(self):
        self.page.keyboard.press("Enter")
        self.player.settle()

    def enter_on_pile(self, pile, key):
        self.tab_to('.kb-pile[tabindex="0"]')
        if not self.focus_is_on(selector := f'.kb-pile[data-pile="{pile}"]'):
            self.go_to(selector, key)
        self.enter()

    def enter_on_button(self, selector):
        if shown := self.tab_to(selector):
            self.enter()
        return shown

    def make(self, game, name):
        _, move = offer_of(game, name)
        self.enter_on_button('.kb-turn:is([data-state="handover"], [data-state="paused"]) button')
        if move["gesture"] != "command":
            self.enter_on_pile(move["source"], "n")
            while (held := self.page.evaluate(_HELD)) != move["index"]:
                assert move["index"] < held < float("inf"), f"Enter never takes the card for {name}"
                self.enter()
            self.enter_on_pile(move["target"], "ArrowRight")
        elif not self.enter_on_button(f'.kb-commands :is([data-move="{name}"], [data-moves~="{name}"])'):
            self.enter_on_pile(move["pile"], "n")
        self.enter_on_button(f'.kb-extras [data-move="{name}"]')
        game.play(name)
        assert self.played() >= len(game.history), name
        assert self.focus_is_on(".kb *"), f"the focus is lost after {name}"

    def win(self, won, moves):
        """Make "all" the moves of a won game, one of "each kind" and the last, or the "last". Links skip the rest."""
        game, made, in_step = dealt_like(won), set(), False
        for number, name in enumerate(won.history, 1):
            view, move = offer_of(game, name)
            kind = kind_of(view, move)
            wanted = number == len(won.history) or {"all": True, "each kind": kind not in made, "last": False}[moves]
            # Beyond the two people at the screen, a seat is the computer's.
            if view["seat"] > 1 or not wanted:
                game.play(name)
                in_step = False
                continue
            if not in_step:
                self.player.open_link(link_of(game))
            self.make(game, name)
            made.add(kind)
            in_step = True
        if not in_step:
            self.player.open_link(link_of(game))
        assert self.player.widget.get_attribute("data-status") == "won"
