"""Search and the finder."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

import kabaler

QUERIES = Path(__file__).parents[1] / "fixtures" / "queries.tsv"
ASK = """(queries) => queries.map((query) => {
  const field = document.querySelector("[name=q]");
  field.value = query;
  field.dispatchEvent(new Event("input"));
  const first = document.querySelector(".results a")?.pathname ?? "";
  return [first, document.querySelector(".tally").innerText, document.querySelector(".results").innerText];
})"""


def ask(page, site_url, *queries):
    """For each query: the address of the first result, what the page says of the results, and their words."""
    page.goto(site_url + "search.html?q=ulrich")
    page.locator(".results a").first.wait_for()
    return page.evaluate(ASK, queries)


def test_search_finds_the_right_page_first_as_people_ask(page, site_url):
    table = dict(line.split("\t") for line in QUERIES.read_text(encoding="utf-8").splitlines()[1:])
    assert len(table) >= 80
    wrong = {
        query: (first, said)
        for (query, wanted), (first, said, _) in zip(table.items(), ask(page, site_url, *table), strict=True)
        if not first.endswith(tuple(f"/{name}.html" for name in wanted.lstrip("+").split()))
        or wanted.startswith("+") != ("is not in her book" in said)
    }
    assert wrong == {}


def test_search_says_how_sure_it_is(page, site_url):
    guess, some, apart, rules = ask(
        page, site_url, "diplomatn", "sultanens harem", '"kort indtil holde"', "avkastbunken"
    )
    assert guess[0].endswith("/diplomaten.html")
    assert "guesses" in guess[1]
    assert some[0].endswith("/sultanen.html")
    assert "These have some" in some[1]
    assert "Nothing was found" in apart[1]
    assert "avkastbunken" in rules[2]


def test_a_norwegian_is_answered_in_norwegian(page, site_url):
    word, hers, memory, lacking, cross = ask(
        page, site_url + "nb/", "hva er en grunnbunke", "fordækt", "fire ess", "kabal med sju bunker", "kors"
    )
    assert word[0].endswith("/nb/about/glossary.html")
    assert word[2].split()[:2] == ["Ordliste", "Grunnbunke:"]
    assert hers[0].endswith("/nb/about/glossary.html")
    assert memory[0].endswith("/idioten.html")
    assert "The Idiot" not in memory[2]
    assert lacking[1].startswith("Sjuerkabalen står ikke i boken")
    assert "21 kort" not in cross[2]


def test_no_excerpt_holds_the_id_of_a_sentence(site):
    pages = json.loads((site / "_static/search.json").read_bytes())["pages"]
    ids = re.compile(rf"\b({'|'.join(entry.slug for entry in kabaler.entries())})-\d+\.\d")
    quoting = ("about/citing.html", "about/using-the-data.html")
    assert [
        words for page in pages if page["url"] not in quoting for *_, words in page["parts"] if ids.search(words)
    ] == []


def test_back_from_a_result_returns_to_its_place(page, site_url):
    page.goto(site_url + "search.html?q=konge")
    result = page.locator(".results a").nth(14)
    result.click()
    page.wait_for_url(lambda url: "search" not in url)
    page.go_back()
    expect(result).to_be_in_viewport()


def test_modern_spelling_leads_to_her_sentence(page, site_url):
    page.goto(site_url + "search.html?q=holde inntil 4 kort i hånden")
    result = page.locator(".results li").first
    expect(result.locator("mark", has_text="haanden")).to_be_visible()
    result.get_by_role("link").click()
    expect(page).to_have_url(re.compile("ulrich.html#ulrich-2$"))


def test_a_result_does_not_give_a_trick_away(page, site_url):
    page.goto(site_url + "search.html?q=tæller 11 kort altid tænkte")
    expect(page.locator(".results li").first).to_contain_text("21 kort")
    expect(page.locator(".results li").first).not_to_contain_text("11")


def test_a_query_stays_text(page, site_url):
    page.goto(site_url + "search.html?q=<img src=qqqq>")
    expect(page.locator(".tally")).to_contain_text("Nothing was found for “<img src=qqqq>”.")


def test_search_says_why_it_failed_and_can_try_again(page, site_url):
    page.route("**/search.json", lambda route: route.fulfill(status=503), times=1)
    page.goto(site_url + "search.html?q=ulrich")
    expect(page.locator(".tally")).to_contain_text("HTTP 503")
    page.press("[name=q]", "Enter")
    expect(page.locator(".results a").first).to_have_text("Ulrich")


def test_the_finder_filters_and_keeps_its_state_in_the_address(page, site_url):
    cards = page.locator(".entry-cards li:visible")
    page.goto(site_url + "find.html")
    page.get_by_text("Players, family and order").click()
    page.select_option("[name=players]", "one")
    expect(cards).to_have_count(52)
    page.select_option("[name=packs]", "2")
    page.reload()
    expect(cards).to_have_count(33)
    page.select_option("[name=order]", "name")
    expect(cards.first).to_contain_text("Andreaskorset")
    page.select_option("[name=family]", "banking")
    expect(page.locator("[data-nothing]")).to_be_visible()
    page.get_by_role("button", name="Show all").click()
    expect(cards).to_have_count(67)
    expect(cards.first).to_contain_text("Dæk kabalen")


def test_the_finder_asks_what_people_remember(page, site_url):
    """The shapes and the open tables are those that her text describes."""
    cards = page.locator(".entry-cards li:visible")
    page.goto(site_url + "find.html?shape=figure")
    figures = cards.evaluate_all("(cards) => cards.map((card) => card.dataset.slug)")
    assert {"uret", "stjernen", "andreaskorset", "halvcirkelen", "t-kabalen", "sultanen", "ludvig"} <= set(figures)
    assert not {"ulrich", "haabet", "naboerne"} & set(figures)
    page.goto(site_url + "find.html?shape=fans&hiding=nothing&packs=2")
    expect(cards).to_have_text([re.compile("Den store viftekabal")])


def test_sorting_by_odds_leaves_the_unmeasured_last(page, site_url):
    page.goto(site_url + "find.html?order=name")
    page.evaluate("""() => {
      const odds = { maja: "0.5", ulrich: "0.9", uret: "0" };
      for (const { dataset } of document.querySelectorAll(".entry-cards li")) dataset.odds = odds[dataset.slug] ?? "";
      document.querySelector("[name=order]").replaceChildren(new Option("", "easiest"), new Option("", "hardest"));
    }""")
    for order, expected in {"hardest": ["uret", "maja", "ulrich"], "easiest": ["ulrich", "maja", "uret"]}.items():
        page.select_option("[name=order]", order)
        slugs = page.locator(".entry-cards li").evaluate_all("(cards) => cards.map((card) => card.dataset.slug)")
        assert slugs[:4] == [*expected, "daek-kabalen"]
