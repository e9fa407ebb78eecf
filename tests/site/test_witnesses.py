"""The section "Earlier and elsewhere", and what else the site makes of the witnesses."""

import pytest
import yaml

import kabaler
from kabaler_edition.paths import BOOK


def bare(text):
    return "".join(char for char in text if char.isalnum())


@pytest.mark.parametrize("entry", kabaler.entries(), ids=lambda entry: entry.slug)
def test_the_section_says_all_that_the_file_does(soup, entry):
    written = yaml.load((BOOK / "witnesses" / f"{entry.slug}.yaml").read_bytes(), yaml.BaseLoader)
    section = soup(f"{entry.chapter}/{entry.slug}.html").find(id="earlier-and-elsewhere")
    found = [*written["relatives"], *written["witnesses"]]
    said = [written["account"], written.get("not-found", ""), *(item[key] for item in found for key in ("name", "at"))]
    for witness, shown in zip(written["witnesses"], section.select(".witness"), strict=True):
        assert ("at second hand" in shown.p.get_text()) == ("through" in witness)
        said += [*witness["agrees"], *(point[side] for point in witness["differs"] for side in ("stang", "witness"))]
    assert [words for words in said if bare(words) not in bare(section.get_text())] == []
    links = {link["href"] for link in section.select("a")}
    assert {f"../about/bibliography.html#source-{item['source']}" for item in found} <= links
    assert {item["url"] for item in found if "url" in item} <= links
    assert len(section.select("details[open]")) <= 1


def test_no_other_name_gives_a_trick_away(soup):
    page = soup("tricks/herrekortene.html")
    telling = page.find_all(string=lambda words: "Turned Round" in words)
    assert telling
    assert all(words.find_parent("details", class_="secret") for words in telling)
    assert "Turned Round" not in soup("reference/names.html").get_text()


def test_the_index_of_names_tells_the_same_game_from_a_relative(soup):
    def pointer(name):
        (line,) = (line for line in soup("reference/names.html").select("main li") if line.text.startswith(name))
        return line.select_one(".aside").text.strip(), line.a.text

    assert pointer("Shah, The") == ("is", "Sultanen")
    assert pointer("Herz zu Herz") == ("compare", "Haabet")


def test_the_bibliography_parts_what_was_opened_from_what_is_reported(soup):
    page = soup("about/bibliography.html")
    assert page.select_one("#consulted #source-cadogan strong").text == "Cadogan 1914"
    assert page.select_one("#known-only-by-report #source-galasso strong").text == "Galasso 1593"
