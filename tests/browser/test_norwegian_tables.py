"""Play at the Norwegian tables, and find any English that they show or give to a screen reader."""

import re

import pytest
from playwright.sync_api import expect

import kabaler
from kabaler.opponents import choose
from kabaler_edition.text.catalogues import PLACEHOLDER, norwegian
from tests.browser.audience import Audience
from tests.browser.player import Player, link_of
from tests.cases import recorded_win
from tests.conjuring import run

# Notes all that the table ever holds, outside what is marked as another language, and the reader's own input.
LISTEN = """window.said = new Set();
new MutationObserver(() => {
  for (const part of document.querySelectorAll(".kb, .kb :not(script, textarea, code)")) {
    if (part.closest("[lang]").lang !== "nb") continue;
    for (const node of part.childNodes) if (node.nodeType === Node.TEXT_NODE) said.add(node.data);
    for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt", "data-mark"])
      if (!part.matches(".kt-actor")) said.add(part.getAttribute(name) ?? "");
  }
}).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: ["aria-label"] })"""
# Norwegian too, though no catalogue need have them: a key, the seat A's, and "to ask".
BOTH = {"escape", "as", "be"}


def words_in(texts):
    return {word for text in texts for word in re.findall(r"[^\W\d]{2,}", PLACEHOLDER.sub("", text).lower())}


@pytest.fixture(scope="module")
def english():
    """The words that the interface has in English, and never in Norwegian."""
    pairs = [(en, nb) for name in ("browser", "engine", "interface") for (_, en), nb in norwegian(name).items()]
    book = [nb for nb in norwegian("book").values() if not re.search(r"[*«`]|[a-z,] [A-Z]", nb)]
    return words_in(en for en, _ in pairs) - words_in(nb for _, nb in pairs) - words_in(book) - BOTH


@pytest.fixture
def nb(page, site_url, english):
    """The Norwegian pages' address. The test fails afterwards if the table has said anything in English."""
    page.add_init_script(LISTEN)
    page.emulate_media(reduced_motion="reduce")
    yield site_url + "nb/"
    assert len(page.evaluate("[...said]")) > 40
    assert found(page, english) == {}


def found(page, english):
    return {text: words for text in page.evaluate("[...said]") if (words := words_in([text]) & english)}


def open_all(player, *actions):
    for action in actions:
        player.press(action)
        expect(player.page.locator("dialog[open]")).to_be_visible()
        player.page.keyboard.press("Escape")


def test_the_check_finds_english_unless_it_is_marked(page, site_url, english):
    page.add_init_script(LISTEN)
    Player(page, site_url + "nb/", "ulrich")
    added = '<p lang="en">The card is covered.</p><p>Kortet is covered.</p><button aria-label="Undo"></button>'
    page.locator(".kb-panels").evaluate("(place, html) => place.insertAdjacentHTML('beforeend', html)", added)
    assert found(page, english).keys() == {"Kortet is covered.", "Undo"}


def test_a_patience_with_refusals_hints_and_bad_input(page, nb):
    player, game = Player(page, nb, "ulrich", "#play"), kabaler.start("ulrich", 1)
    player.make(game, "TC-h1")
    expect(player.status).to_have_text("Kløver 10 ble lagt i hånden.")
    for source, target, index in (("c8", "f1", None), ("c4", "h2", 0), ("c1", "c2", None)):
        player.drag(source, target, index)
        player.settle()
    player.press("hint")
    expect(page.locator(".kb-extras [data-move]")).to_be_visible()
    for action in ("undo", "redo", "example", "next", "leave"):
        player.press(action)
    open_all(player, "rules")

    player.press("menu")
    page.locator("dialog").evaluate("(menu) => menu.querySelectorAll('details').forEach((fold) => fold.open = true)")
    bad = {
        "deal": ["sju", "9" * 30],
        "pack": ["", "sp 1, xx", "hj 7, hj 7"],
        "pasted": ["", "hei", "#play=9&game=ulrich"],
    }
    for name, attempts in bad.items():
        field = page.locator(f"dialog [name={name}]")
        section = page.locator("dialog :is(form, details)").filter(has=page.locator(f"[name={name}]"))
        for typed in attempts:
            field.fill(typed)
            for button in section.get_by_role("button").all():
                button.click()
                player.settle()
                expect(section.locator(".kb-fault")).not_to_be_empty()
    for content in (b"", b"{", b'{"format": 2}', b'{"format": 1, "games": [1], "results": [2]}'):
        page.locator("[accept*=json]").set_input_files({"name": "a.json", "mimeType": "text/plain", "buffer": content})
        expect(page.locator(".kb-imported")).not_to_be_empty()
    page.locator("dialog [type=radio]:not(:checked)").first.check()
    page.keyboard.press("Escape")
    for link in ("game=ulrik&deal=1", "game=uret&deal=1", "game=ulrich&deal=1&moves=TC-h1,KS-f1,x"):
        player.open_link(f"#play=1&{link}")
        expect(page.locator(".kb-notice")).to_have_attribute("data-tone", "fault")

    won = recorded_win("ulrich")
    last = won.history[-1]
    won.undo()
    player.open_link(link_of(won))
    player.make(won, last)
    expect(player.widget).to_have_attribute("data-status", "won")


@pytest.mark.parametrize("slug", ["fasanen", "vingt-un"])
def test_a_game_for_several_from_its_first_move_and_at_its_end(page, nb, slug):
    game = kabaler.start(slug, 1)
    player = Player(page, nb, slug, link_of(game))
    page.locator('.kb-seating [name="company"]').select_option("two")
    player.settle()
    page.locator(".kb-stage [tabindex='0']").press("d")
    player.settle()
    page.locator('.kb-seating [name="company"]').select_option("computer")
    player.open_link(link_of(game))
    if game.moves(0):
        player.make(game, choose(game.view()))
    player.open_link(link_of(recorded_win(slug)))
    expect(page.locator(".kb-turn")).to_have_attribute("data-state", "over")
    open_all(player, "log", "rules", "menu", *["score"] * page.locator('[data-action="score"]').count())


def test_a_trick_watched_performed_and_seen_through(page, nb):
    reader = Audience(page, nb, "21-kort")
    open_all(reader, "rules", "menu")
    for mode in ("watch", "perform"):
        reader.begin(mode, 3)
        reader.take_part(mode, run("21-kort", deal=3))
        expect(reader.widget).to_have_attribute("data-status", "won")
    reader.choose("see")
    later = page.locator('[data-action="later"]')
    while later.get_attribute("aria-disabled") == "false":
        later.press("Enter")
