"""Small builds of one entry: faults are reported at their place, and other builders get the whole content."""

from io import StringIO
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from sphinx.application import Sphinx
from sphinx.util.docutils import docutils_namespace, patch_docutils

from kabaler.words import Text
from kabaler_edition.measure.odds.plain import Outlook
from kabaler_edition.paths import BOOK, ROOT
from kabaler_edition.sphinx.entry.rule_changes import Change, compare
from kabaler_edition.sphinx.lists import cards

ULRICH = (BOOK / "one-pack" / "ulrich.md").read_text(encoding="utf-8")
AS_THEY_ARE = ("witnesses/ulrich.yaml", "about/sources.bib")
BIBLIOGRAPHY = "---\norphan: true\n---\n\n# Books\n\n```{bibliography}\n:list: bullet\n:filter: key == 'cadogan'\n```\n"


def build(folder, text=ULRICH, builder="dummy", front="", language="en"):
    """Returns the warnings."""
    pages = {name: (BOOK / name).read_text(encoding="utf-8") for name in AS_THEY_ARE}
    pages |= {"index.md": f"# Book\n\n{front}\n\n```{{chapter}} one-pack\n```\n", "one-pack/ulrich.md": text}
    for name, content in {**pages, "about/bibliography.md": BIBLIOGRAPHY}.items():
        if not (path := folder / "book" / name).exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(content, encoding="utf-8")
    warnings = StringIO()
    settings = {"kabaler_only": "ulrich", "copyright": "-", "language": language}
    with patch_docutils(ROOT), docutils_namespace():
        Sphinx(folder / "book", ROOT, folder / "out", folder / "trees", builder, settings, None, warnings).build()
    return warnings.getvalue()


def line_of(words):
    return ULRICH[: ULRICH.index(words)].count("\n") + 1


FAULTS = {
    "an unexplained change": (("indtil 4 kort", "indtil 5 kort"), f"ulrich.md:{line_of(':::{passage} 2')}", "reason"),
    "no translation": (("It is laid only once.\n", ""), f"ulrich.md:{line_of(':::{passage} 4')}", "translated"),
    "a link to no sentence": (("{passage}`2.1`", "{passage}`2.9`"), "ulrich.md:", "no sentence ulrich-2.9"),
    "a link to no game": (("{passage}`2.1`", "{game}`ulrik`"), "ulrich.md:", "no game ulrik"),
    "a rule's passage gone": ((":::{passage} 4", ":::{passage} 5"), "ulrich.py, rule 1", "no passage ulrich-4"),
    "no argument": ((":::{reading} down-in-suit", ":::{note}"), "ulrich.md:", "argument for down-in-suit"),
    "no such reading": (
        (":::{reading} down-in-suit", ":::{reading} up"),
        f"ulrich.md:{line_of(':::{reading} down-in-suit')}",
        "no reading 'up'",
    ),
    "an illegal example": (("3.2: QC-e", "3.2: KD-f"), f"ulrich.md:{line_of(':::{example}')}", "the example fails"),
    "no passage": ((":::{passage} ", ":::{note} "), "ulrich.md:1", "the entry ulrich has no passage"),
    "broken front matter": (("play: skill", "play: skill: yes"), "ulrich.md:3", "not valid YAML"),
    "no such family": (("family: open-builder", "family: open"), "ulrich.md:1", "`family` is 'open'"),
}


@pytest.mark.parametrize(("edit", "place", "message"), FAULTS.values(), ids=FAULTS)
def test_a_fault_is_reported_at_its_place_and_again_on_the_next_build(tmp_path, edit, place, message):
    assert edit[0] in ULRICH
    for _ in range(2):
        warnings = build(tmp_path, ULRICH.replace(*edit)).splitlines()
        assert any(place in warning and message in warning for warning in warnings), warnings


@pytest.mark.parametrize("words", ["The text is nearly whole", "Stang's drawing, recovered", "summary: "])
def test_english_that_has_changed_since_it_was_translated_is_reported_on_every_build(tmp_path, words):
    assert ULRICH.count(words) == 1
    for _ in range(2):
        warnings = build(tmp_path, ULRICH.replace(words, f"{words} Indeed "), language="nb").splitlines()
        (warning,) = [warning for warning in warnings if "ulrich.md" in warning]
        assert "Indeed" in warning
        assert "is missing or outdated. Run `kabaler translate`" in warning


def test_a_fault_among_the_witnesses_is_reported_at_its_place(tmp_path):
    (tmp_path / "book" / "witnesses").mkdir(parents=True)
    (tmp_path / "book" / "witnesses" / "ulrich.yaml").write_text(
        "account: None found.\nwitnesses:\n  - source: nobody\n"
    )
    (warning,) = build(tmp_path).splitlines()
    assert "ulrich.yaml:3: WARNING: sources.bib has no source 'nobody'" in warning


def test_the_table_of_entries_has_a_column_for_each_book_named(tmp_path):
    table = "```{entries-against-books} one-pack\n:books: cadogan gardner\n```"
    assert build(tmp_path / "sound", builder="xml", front=table) == ""
    head, line = ElementTree.parse(tmp_path / "sound" / "out" / "index.xml").iter("row")
    headings, cells = ([" ".join("".join(cell.itertext()).split()) for cell in row] for row in (head, line))
    assert headings == ["Entry", "Cadogan 1914", "Gardner 1968", "Other witnesses"]
    assert cells[:2] == ["Ulrich", ""]
    assert cells[2].endswith("the same, at second hand")
    assert "`:books:` must be keys" in build(tmp_path / "faulty", front=table.replace("gardner", "nobody"))


def test_an_epub_has_the_content_and_nothing_of_the_web_page(tmp_path):
    assert build(tmp_path, builder="epub") == ""
    with ZipFile(next((tmp_path / "out").glob("*.epub"))) as epub:
        page = epub.read("one-pack/ulrich.xhtml").decode()
    for words in (
        "Den lægges bare én gang.",
        "It is laid only once.",
        "[p.\u00a018]",
        "alternate colours",
        "image/svg+xml",
        "at second hand",
    ):
        assert words in page
    for words in ("<input", "<details", "UlricK", "#play"):
        assert words not in page


def test_odds_reach_the_finder(tmp_path, monkeypatch):
    monkeypatch.setattr(cards, "outlook", lambda slug: Outlook("middling", 0.304, Text("", ""), 10))
    assert build(tmp_path, builder="xml", front="```{finder}\n```") == ""
    finder = (tmp_path / "out" / "index.xml").read_text(encoding="utf-8")
    for words in ("Comes out fairly often", "0.304000", "Best odds first", "Seldom comes out"):
        assert words in finder


def test_rules_are_compared_as_changed_added_and_dropped():
    deal, down, up, redeal, runs = (
        Text(words, words)
        for words in ("Deal four.", "Build down in suit.", "Build up in suit.", "Gather once.", "Runs move together.")
    )
    assert compare([deal, up, runs], [deal, down, redeal]) == [
        Change(up, down),
        Change(runs, None),
        Change(None, redeal),
    ]
