"""The links, the registers, the JSON and the inventory of the built site."""

import json
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

import lxml.html
import pytest
from jsonschema import Draft202012Validator
from sphinx.util.inventory import InventoryFile

import kabaler
from kabaler_edition.export.citations import find_subject
from kabaler_edition.paths import BOOK
from kabaler_edition.text import read_book


def pages(site):
    return [path.relative_to(site).as_posix() for path in sorted(site.rglob("*.html")) if "_static" not in path.parts]


def targets(tags):
    return [tag["href"].removeprefix("../") for tag in tags]


def test_every_link_leads_somewhere_and_no_id_is_used_twice(site):
    tree = cache(lxml.html.parse)

    @cache
    def ids(path):
        found = tree(path).xpath("//@id")
        assert len(found) == len(set(found)), path
        return set(found)

    broken = []
    for name in pages(site):
        here = site / name
        assert ids(here)
        for link in {tag.get("href") or tag.get("src") or "" for tag in tree(here).iter("a", "img", "link", "script")}:
            address = urlsplit(link)
            if address.scheme or address.fragment.startswith("play="):
                continue
            there = (here.parent / unquote(address.path)).resolve() if address.path else here
            if not there.exists() or (address.fragment and unquote(address.fragment) not in ids(there)):
                broken.append((name, address.geturl()))
    assert not broken


def test_the_register_has_every_variant_with_its_argument(soup):
    rows = soup("reference/variants.html").select(".readings tbody tr")
    assert targets(row.select_one(".reading-name a") for row in rows) == [
        f"{entry.chapter}/{entry.slug}.html#variant-{reading.id}"
        for entry in kabaler.entries()
        for reading in entry.readings
    ]
    assert all(cell.get_text().strip() for row in rows for cell in row.select("td"))


def test_the_list_has_every_emendation_in_the_order_of_the_book(soup):
    listed = [link["href"].partition("#")[2] for link in soup("reference/emendations.html").select(".emendations a")]
    assert listed == [
        e.id for document in read_book() for passage in document.all_passages for e in passage.emendations
    ]


WORDS_PAGES = {"nestor-2a": 12, "romeo-2a": 26, "gatekabalen-1a": 37, "to-og-to-3a": 59, "diplomaten-3a": 66}


@pytest.mark.parametrize(("name", "page"), WORDS_PAGES.items())
def test_an_emendation_is_listed_and_cited_on_the_page_of_its_word(soup, name, page):
    place = soup("reference/emendations.html").select_one(f".emendations a[href$='#{name}']").parent
    assert place.select_one(".label").text == f"p.\u00a0{page}"
    assert find_subject(name).pages == (page,)


def test_a_mechanical_correction_is_listed(soup):
    assert "UlricK. → Ulrich." in soup("reference/emendations.html").find(id="mechanical-corrections").get_text()


def test_the_indexes_lead_to_ulrich(soup):
    assert "one-pack/ulrich.html" in targets(soup("reference/mechanics.html").select("#hand a"))
    assert "one-pack/ulrich.html" not in targets(soup("reference/mechanics.html").select("#pairing a"))
    (line,) = (line for line in soup("reference/names.html").select("li") if line.text.startswith("Baker’s Game"))
    assert targets(line.select("a")) == ["one-pack/ulrich.html"]
    assert "one-pack/ulrich.html#ulrich-1" in targets(soup("reference/pages.html").select("#page-18 a"))


def test_every_printed_page_of_the_games_can_be_looked_up(soup):
    page = soup("reference/pages.html")
    assert all(page.select(f"#page-{number} a") for number in (*range(5, 83), 602, 603))


def test_the_finder_has_every_entry_with_a_lazy_thumbnail(soup):
    cards = soup("find.html").select(".entry-cards li:has(img[loading=lazy])")
    assert [card["data-slug"] for card in cards] == [entry.slug for entry in kabaler.entries()]


def test_the_front_matter_shows_a_line_a_sentence_and_the_cover_has_no_number(soup):
    cover = soup("front/title-page.html").select_one(".passage.by-line")
    assert cover.select_one(".page-mark")["data-label"] == "cover"
    assert len(cover.select(".original .sentence")) == 7


@pytest.fixture(scope="module")
def api(site):
    return {path.stem: json.loads(path.read_text(encoding="utf-8")) for path in (site / "api").glob("*.json")}


def test_the_json_follows_its_schema(api):
    Draft202012Validator.check_schema(api["schema"])
    validator = Draft202012Validator(api["schema"])
    for name in api.keys() - {"schema"}:
        validator.validate(api[name])
    assert not validator.is_valid({**api["ulrich"], "passages": [{"id": "ulrich-1"}]})


def test_the_json_still_follows_the_schema_that_was_released_first(api):
    released = Path(__file__).parents[1] / "fixtures" / "release-1.0.0.schema.json"
    validator = Draft202012Validator(json.loads(released.read_text(encoding="utf-8")))
    assert [name for name in api.keys() - {"schema"} if not validator.is_valid(api[name])] == []
    standings = {each["id"]: (each["standing"], each["from_witness"]) for each in api["fjeldsaeter"]["variants"]}
    assert (standings["one-fresh-deal"], standings["four-gaps"]) == (("tradition", True), ("tradition", False))


def test_the_json_holds_the_book(site, api):
    assert [item["slug"] for item in api["index"]] == [entry.slug for entry in kabaler.entries()]
    sources = "".join(path.read_text(encoding="utf-8") for path in (BOOK / "sources").glob("*.txt"))
    for item in api["index"]:
        assert (site / item["url"]).is_file()
        assert all(passage["ocr"] in sources for passage in api[item["slug"]]["passages"])
    ulrich = api["ulrich"]
    assert (ulrich["heading"]["ocr"], ulrich["heading"]["page"]) == ("UlricK.", 17)
    assert ulrich["passages"][3]["corrected"].endswith("Den lægges bare én gang.")
    variant = ulrich["variants"][0]
    assert (variant["id"], variant["standing"], variant["passages"]) == ("down-in-suit", "editorial", ["ulrich-3"])


def test_the_inventory_has_each_kind_of_object(site):
    inventory = InventoryFile.loads((site / "objects.inv").read_bytes(), uri="").data
    assert len(inventory["kabaler:game"]) == 67
    assert inventory["kabaler:passage"]["ulrich-2"].uri == "one-pack/ulrich.html#ulrich-2"
    assert inventory["kabaler:emendation"]["ludvig-1a"].uri == "two-packs/ludvig.html#ludvig-1a"
    assert inventory["kabaler:variant"]["ulrich/down-in-suit"].uri == "one-pack/ulrich.html#variant-down-in-suit"
