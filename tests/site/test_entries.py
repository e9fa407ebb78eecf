"""What the built page of every entry holds."""

import gzip
import re
from copy import copy

import pytest

import kabaler
from kabaler_edition.export.citations.subjects import find_subject
from kabaler_edition.text import read_entry

every_entry = pytest.mark.parametrize("entry", kabaler.entries(), ids=lambda entry: entry.slug)


def page_of(entry):
    return f"{entry.chapter}/{entry.slug}.html"


def words(tag, without="del, sup, .page-mark"):
    tag = copy(tag)
    for part in tag.select(without):
        part.extract()
    return bare(tag.get_text())


def bare(text):
    """Without the marks that typesetting adds or curls."""
    return " ".join(re.sub(r"[\[\]'\"‘’“”]", "", text).split())


@every_entry
def test_every_passage_stands_in_three_layers(soup, entry):
    page, document = soup(page_of(entry)), read_entry(entry.slug)
    for passage in document.all_passages:
        shown = page.find(id=passage.id)
        assert shown["data-citable"] == "passage"
        assert words(shown.select_one(f".original[lang={document.language}]")) == bare(passage.corrected)
        assert words(shown.select_one(".english[lang=en]")) == bare(passage.english)
        assert not passage.ocr or shown.select_one(".ocr").get_text() == passage.ocr
        cites = [f"{passage.id}.{number + 1}" for number in range(len(passage.sentences))]
        assert [sentence["data-cite"] for sentence in shown.select(".sentence")] == cites * 2
        for emendation in passage.emendations:
            assert shown.select_one(f"a.emendation[href='#{emendation.id}']")
            assert bare(emendation.reason) in words(shown.find(id=emendation.id))


@every_entry
def test_the_margin_has_each_printed_page_once(soup, entry):
    first, _, last = entry.pages.partition("-")
    marks = [int(mark["data-page"]) for mark in soup(page_of(entry)).select(".page-mark")]
    assert marks == list(range(int(first), int(last or first) + 1))


@every_entry
def test_the_rules_are_the_engines_and_each_shows_its_ground(soup, entry):
    rules = kabaler.start(entry.slug, deal=1).rules.statements
    listed = soup(page_of(entry)).select("[data-rules] ol > li")
    assert sorted(int(item["data-rule"]) for item in listed) == list(range(len(rules)))
    assert [item["id"] for item in listed] == [f"rule-{number + 1}" for number in range(len(rules))]
    parts = [item.parent["data-part"] for item in listed]
    assert parts == sorted(parts, key=["aim", "layout", "play", "end"].index)
    for item in listed:
        rule = rules[int(item["data-rule"])]
        assert item.parent["data-part"] == rule.part
        assert words(item, ".sources") == bare(rule.text.en)
        assert {*" ".join(link["data-cites"] for link in item.select("a [data-cites]")).split()} == {*rule.cites}
        supplied = [bare(clause.text.en) for clause in rule.clauses if clause.editorial and rule.is_mixed]
        assert [words(part) for part in item.select("p > .supplied")] == supplied
        assert bool(item.select(".editorial")) == rule.editorial
    twins = soup(f"nb/{page_of(entry)}").select("[data-rules] ol > li")
    assert [words(item, ".sources") for item in twins] == [bare(rules[int(i["data-rule"])].text.nb) for i in listed]


@every_entry
def test_each_reading_has_an_anchor_and_a_link_that_plays_it(soup, entry):
    for reading in entry.readings:
        row = soup(page_of(entry)).find(id=f"variant-{reading.id}").find_parent("tr")
        game = kabaler.replay(row.select_one(".play-link")["href"])
        assert game.slug == entry.slug
        assert reading.id in game.variants


@every_entry
def test_only_a_trick_is_folded_and_nothing_of_it_is_left_out(soup, entry):
    page = soup(page_of(entry))
    telling = page.select("main :is(.passage, figure, [data-rules], #commentary, #readings, #earlier-and-elsewhere)")
    assert len(telling) >= 3
    assert {bool(part.find_parent("details", open=False)) for part in telling} == {entry.chapter == "tricks"}


@every_entry
@pytest.mark.parametrize("folder", ["", "nb/"])
def test_a_page_before_play_weighs_at_most_200_kb(site, soup, entry, folder):
    name = folder + page_of(entry)
    tags = soup(name).select("link[rel=stylesheet], link[rel=preload], link[rel=icon], script[src], img")
    files = {site / name, *((site / name).parent / (tag.get("href") or tag["src"]).partition("?")[0] for tag in tags)}
    for script in [file for file in files if file.suffix == ".js"]:
        chunks = re.findall(r'(?:from|import)"\./(chunk-\w+\.js)"', script.read_text(encoding="utf-8"))
        files |= {script.parent / chunk for chunk in chunks}
    assert any(file.name.startswith("chunk-") for file in files)
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) <= 200_000


def test_a_page_has_the_styles_of_cards_and_folds_if_it_uses_them(soup):
    pages = [soup(name) for name in ("index.html", "nb/reference/variants.html", "one-pack/ulrich.html")]
    assert [bool(page.select("link[href*=sphinx-design]")) for page in pages] == [True, True, False]


def test_a_reading_shows_the_words_that_it_changes(soup):
    row = soup("one-pack/ulrich.html").find(id="variant-alternate-colours").find_parent("tr")
    assert [new.get_text().strip(".,") for new in row.select(".change strong")] == ["alternate colours"]
    assert "a later tradition" in row.get_text()
    assert "Build down on the columns, in alternate colours" in words(row.select_one(".change"))


def test_a_reading_that_drops_words_shows_them_struck_in_their_sentence(soup):
    change = soup("two-packs/ludvig.html").find(id="variant-round-the-corner").find_parent("tr").select_one(".change")
    assert words(change) == "Without the struck words: … King and ace are not neighbours."
    assert [words(struck) for struck in change.select(".struck")] == ["not"]


def test_the_card_opens_the_entry_and_is_cited_by_its_own_numbers(soup):
    page = soup("two-packs/stjernen.html")
    assert [part["id"] for part in page.select("main section section")][:2] == ["rules", "text"]
    headings = [words(heading) for heading in page.select("#rules h3")]
    assert headings == ["The aim", "You need", "Laying out", "Play", "The end", "Her advice"]
    assert "Shuffle the two packs together" in words(page.select_one(".need"))
    assert "You should take from the pile as soon as you can" in words(page.select_one(".advice"))
    assert "the star" in words(page.find(id="rule-2"))
    assert bare(find_subject("stjernen/rule-2").words) == words(page.find(id="rule-2"), ".sources")


def test_her_table_of_contents_leads_to_each_of_her_entries(soup):
    hers = [f"../{page_of(entry)}" for entry in kabaler.entries() if entry.chapter != "banking"]
    for side in ("original", "english"):
        links = soup("front/contents.html").select(f".{side} a:not(.emendation)")
        assert list(dict.fromkeys(link["href"].partition("#")[0] for link in links)) == hers


def test_supplied_words_stand_in_brackets(soup):
    assert "[paa dem, kan man flytte kort]" in [
        mark.get_text() for mark in soup("one-pack/maja.html").select(".emended")
    ]


@every_entry
def test_a_figure_claims_to_be_hers_only_if_it_is(soup, entry):
    origins = [block.options["figure"] for block in read_entry(entry.slug).blocks if block.name == "example"]
    expected = {"hers": "After the printed figure", "prose": "Arranged to fit the text", "none": "Deal 1"}
    assert words(soup(page_of(entry)).select_one("figcaption .label")) == expected[next(iter(origins), "none")]
