"""Every page has its twin at nb/, with the same anchors, no English, and no word that bokmål lacks."""

import json
import re
import zipfile

import pytest

from kabaler_edition.text.catalogues import norwegian
from tests.proofreading import english_in, misspelt, own_words, rule_sentences
from tests.public_names import names_in
from tests.text.test_terms import strays


@pytest.fixture(scope="module")
def pages(site):
    found = {path.relative_to(site / "nb").as_posix(): path for path in (site / "nb").rglob("*.html")}
    assert len(found) > 150
    return {name: path.read_text(encoding="utf-8") for name, path in found.items()}


def test_the_twins_have_the_same_addresses_and_anchors(site):
    english, twins = ({name for name in names_in(root) if ".html" in name} for root in (site, site / "nb"))
    assert "one-pack/ulrich.html#ulrich-2" in twins
    assert twins == english


@pytest.mark.parametrize("name", ["index.html", "one-pack/ulrich.html", "about/glossary.html"])
def test_twins_name_each_other(site, soup, name):
    for page, language, twin in ((name, "en", f"nb/{name}"), (f"nb/{name}", "nb", name)):
        folder = (site / page).parent
        assert soup(page).html["lang"] == language
        links = {link["hreflang"]: (folder / link["href"]).resolve() for link in soup(page).select("link[hreflang]")}
        assert links == {"en": site / name, "nb": site / "nb" / name}
        assert (folder / soup(page).select_one("[data-switch=ui]")["href"]).resolve() == site / twin


def test_the_checks_find_english_and_a_slip_but_spare_what_is_marked():
    page = (
        '<html lang="nb"><p>Legg kortet på bunken. <i lang="en">Lay the card.</i> Hun skriver «lægges paa».</p>'
        '<p>Lay it on the pile.</p><img alt="The table with cards"><p>Som i House in the Wood er kortett fritt.</p>'
    )
    assert english_in(page) == {"Lay it on the pile.", "The table with cards"}
    assert misspelt([own_words(page)]) >= {"kortett", "cards"}
    assert not misspelt([own_words(page)]) & {"kortet", "bunken", "lægges", "card"}


def test_no_english_is_left_unmarked(pages):
    assert {name: found for name, html in pages.items() if (found := english_in(html))} == {}


def test_the_pages_are_spelt_as_the_dictionary_has_it_and_keep_to_the_terms(pages):
    texts = {name: own_words(html) for name, html in pages.items()}
    assert sorted(misspelt(texts.values())) == []
    # The glossary gives the words that others use, too.
    assert {name: found for name, text in texts.items() if "glossary" not in name and (found := strays([text]))} == {}


@pytest.mark.slow
def test_so_is_all_that_a_table_can_say():
    said = [
        *rule_sentences(),
        *(text for name in ("browser", "engine", "interface") for text in norwegian(name).values()),
    ]
    assert len(said) > 1500
    assert sorted(misspelt(said)) == []


def test_her_text_is_unchanged_and_stands_alone_but_pierer_is_translated(soup):
    english, twin = soup("one-pack/ulrich.html"), soup("nb/one-pack/ulrich.html")
    assert [side.text for side in twin.select(".passage p.original")] == [
        side.text for side in english.select(".passage p.original")
    ]
    assert twin.select_one("[name=sides][checked]")["value"] == "original"
    assert {side["lang"] for side in twin.select(".passage p.english")} == {"en"}
    pierer = soup("nb/banking/vingt-un.html")
    assert pierer.select_one("[name=sides][checked]")["value"] == "both"
    translated = pierer.select_one("#vingt-un-2 p.english")
    assert translated["lang"] == "nb"
    assert re.search(r"\b11\b.*\b10\b.*\b21\b", translated.text)
    assert "kort" in translated.text


def test_a_norwegian_page_is_cited_in_norwegian(site):
    cited = json.loads((site / "nb/_static/citations/ulrich.json").read_bytes())
    assert cited["ulrich-2"]["formats"]["chicago"].startswith(
        "Stang, Augusta. «Ulrich, §2.» I Kabaler og kortkunster, 2. utg., 18. Kristiania: N. W. Damm & Søns Forlag, u.å"
    )
    worded = re.findall(r"^(?:T[I2]|N1)  - (.*)", "\n".join(each["formats"]["ris"] for each in cited.values()), re.M)
    assert len(worded) > len(cited)
    # A reading's id is permanent, and so English.
    assert english_in(f'<p lang="nb">{re.sub(r"variant [a-z-]+", "", " ".join(worded))}</p>') == set()


def test_the_norwegian_epub_has_her_text_alone_and_no_english(site):
    with zipfile.ZipFile(site / "nb/downloads/kabaler-og-kortkunster.epub") as book:
        pages = {name: book.read(name) for name in book.namelist() if name.endswith(".xhtml")}
    assert "Læg alle kortene op i 7 rader." in pages["one-pack/ulrich.xhtml"].decode()
    assert b"Lay out all the cards" not in pages["one-pack/ulrich.xhtml"]
    assert {name: found for name, html in pages.items() if (found := english_in(html))} == {}
