"""What the edition says in its own voice travels with the text: in the JSON, the CSV and the figures' files."""

import csv
import json
import re
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup

import kabaler
from kabaler_edition.cli import main
from kabaler_edition.export.prose import as_plain_text, as_tei
from kabaler_edition.text import read_document

SVG = "{http://www.w3.org/2000/svg}"


def api(site, slug):
    return json.loads((site / "api" / f"{slug}.json").read_bytes())


def letters(text):
    return "".join(char for char in text if char.isalnum())


def test_prose_keeps_its_words_and_its_links():
    myst = "*Not* {passage}`3.1-2` <\n{game}`maja` & {variant}`runs <romeo/runs>`.\n\n| a | b |\n|---|---|\n| 1 | `2` |"
    assert as_plain_text(myst, "ulrich") == "Not §3.1–2 < Maja & runs.\n\na | b\n1 | 2"
    paragraph, table = ElementTree.fromstring(f"<note>{as_tei(myst, 'ulrich')}</note>")
    assert [link.get("target") for link in paragraph.iter("ref")] == [
        "#no-ulrich-3.1",
        "#no-maja",
        "#variant-romeo.runs",
    ]
    assert ["".join(cell.itertext()) for cell in table.iter("cell")] == ["a", "b", "1", "2"]


def test_the_commentary_is_the_prose_under_its_heading(tmp_path):
    path = tmp_path / "sample.md"
    path.write_text("Before.\n\n## Commentary\n\nOne.\n\n:::{reading} a\nWhy.\n:::\n\nTwo.\n\n## Other\n\nAfter.\n")
    assert read_document(path).content("commentary") == "One.\n\nTwo."


@pytest.mark.parametrize("entry", kabaler.entries(), ids=lambda entry: entry.slug)
def test_the_json_says_what_the_page_says_and_the_figure_stands_alone(site, entry):
    data = api(site, entry.slug)
    page = BeautifulSoup((site / data["url"]).read_bytes(), "lxml")
    twin = BeautifulSoup((site / "nb" / data["url"]).read_bytes(), "lxml")
    assert letters(data["summary"]["nb"]) == letters(twin.select_one(".summary").text)
    assert letters(data["commentary"]) in letters(page.find(id="commentary").text)
    assert len(data["commentary"]) > 100
    for variant in data["variants"]:
        argument = page.find(id=f"variant-{variant['id']}").find_parent("tr").select("td")[-1]
        assert letters(variant["argument"]) == letters(argument.text)
    assert {item["source"] for item in data["relatives"] + data["witnesses"]} <= data["sources"].keys()

    file = (site / entry.chapter / page.select_one("#figure a[download]")["href"]).read_text(encoding="utf-8")
    for drawing in (file, str(page.select_one("#figure svg"))):
        assert set(re.findall(r'href="#([^"]+)"', drawing)) == set(re.findall(r' id="([^"]+)"', drawing))
    credit = " ".join(line.text for line in ElementTree.fromstring(file)[-1].iter(f"{SVG}text"))
    for words in (entry.title, "Model-made", kabaler.__version__, "CC BY 4.0"):
        assert words in credit
    assert ("conjecture" in credit) == ("kb-conjecture" in file)


def test_the_json_names_a_witness_at_second_hand(site):
    data = api(site, "21-kort")
    (galasso,) = (witness for witness in data["witnesses"] if witness["source"] == "galasso")
    assert (galasso["through"], galasso["differs"][0]["cites"]) == ("conjuring-credits", ["21-kort-1.1"])
    assert [data["sources"][key]["access"] for key in ("galasso", "conjuring-credits")] == ["reported", "consulted"]
    assert (data["odds"], data["winnable_deals"]) == ({}, [])


def test_the_odds_are_those_of_the_command(site, capsys):
    nothing_new = [word for size in ("fair", "solver", "variant-fair", "variant-solver") for word in (f"--{size}", "0")]
    assert main(["odds", "ulrich", "--json", "--cores", "1", *nothing_new]) == 0
    assert api(site, "ulrich")["odds"] == json.loads(capsys.readouterr().out)["ulrich"]


def test_the_csv_has_a_row_for_every_game_and_reading(site):
    with (site / "downloads/kabaler-og-kortkunster.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = {(row["slug"], row["reading"]): row for row in csv.DictReader(file)}
    assert list(rows) == [(e.slug, name) for e in kabaler.entries() for name in ("", *(r.id for r in e.readings))]
    for (slug, reading), row in rows.items():
        odds = api(site, slug)["odds"].get(reading if row["followed"] == "false" else "default")
        counts = [str(odds[kind][count]) if odds else "" for kind in ("fair", "winnable") for count in ("won", "deals")]
        assert [row[name] for name in ("fair_won", "fair_deals", "searched_won", "searched_deals")] == counts
    hope = rows["haabet", ""]
    assert (hope["cards"], hope["play"], hope["fair_exact"]) == ("32", "luck", "0.39")
    assert rows["ulrich", "alternate-colours"]["url"] == "one-pack/ulrich.html#variant-alternate-colours"
    explained = (site / "about/using-the-data.html").read_text(encoding="utf-8")
    assert [column for column in hope if f">{column}<" not in explained] == []
