"""The extension in someone else's Sphinx project, and the guide's examples of links and data."""

import shlex
import subprocess
import sys
from base64 import b64decode
from io import StringIO
from urllib.parse import urlsplit
from zipfile import ZipFile

import pytest
from bs4 import BeautifulSoup
from sphinx.application import Sphinx
from sphinx.util.docutils import docutils_namespace, patch_docutils

import kabaler
from kabaler_edition import assets
from kabaler_edition.sphinx.guest import showing
from tests.guide import examples, guided_project, write_project

CONF = "extensions = ['myst_parser', 'kabaler_edition.extension']\n"


@pytest.fixture(autouse=True)
def no_assets(monkeypatch):
    """They take seconds. tests/browser/test_installing.py plays with the real ones."""
    monkeypatch.setattr(assets, "install", lambda folder: None)
    monkeypatch.setattr(showing, "write_licence_pages", lambda folder: None)


def build(folder, files=None, builder="html", **settings):
    """Returns the warnings. The result is in `out`."""
    source, warnings = write_project(folder / "source", files or {}), StringIO()
    with patch_docutils(source), docutils_namespace():
        Sphinx(source, source, folder / "out", folder / "trees", builder, settings, None, warnings).build()
    return warnings.getvalue()


def parsed(path):
    return BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")


def test_the_extension_changes_no_file_of_a_host_without_tables(tmp_path):
    own = """
from sphinx.writers.html5 import HTML5Translator
class Own(HTML5Translator):
    def visit_emphasis(self, node): self.body.append('<em class="own">')
def setup(app): app.set_translator('html', Own)
html_js_files = ['own.js']
"""
    # The second name means something in the edition's own book.
    pages = {"index.md": "# Birds\n\nA *cormorant*.\n", "about/bibliography.rst": ":orphan:\n\nBooks\n=====\n"}
    built = []
    for name, conf in (("with", CONF), ("without", "extensions = ['myst_parser']\n")):
        assert build(tmp_path / name, {"conf.py": conf + own, **pages}) == ""
        out = tmp_path / name / "out"
        built.append({str(path.relative_to(out)): path.read_bytes() for path in out.rglob("*.*")})
    assert b"cormor" in built[0]["searchindex.js"]
    # These two list the extensions or their settings.
    assert {name for name in {*built[0], *built[1]} if built[0].get(name) != built[1].get(name)} <= {
        ".buildinfo",
        "searchindex.js",
    }
    assert b'<em class="own">' in built[0]["index.html"]


@pytest.mark.parametrize(
    ("builder", "page"),
    [("html", "notes/more.html"), ("dirhtml", "notes/more/index.html"), ("singlehtml", "index.html")],
)
def test_a_web_page_gets_a_frame_that_leads_to_the_table(tmp_path, builder, page):
    assert build(tmp_path, guided_project(), builder) == ""
    figure = parsed(tmp_path / "out" / page).select("figure")[-1]
    address = urlsplit(figure.iframe["src"])
    assert (address.query, kabaler.replay(address.fragment).deal) == ("lang=nb", 1914)
    assert "height:520px" in figure.iframe["style"]
    assert "Ulrich, deal 1914." in figure.figcaption.text
    table = parsed((tmp_path / "out" / page).parent / address.path)
    assert table.select_one("[data-back]")["href"] == "https://example.org/kabaler/nb/one-pack/ulrich.html"
    assert table.html["lang"] == "nb"
    folder = ((tmp_path / "out" / page).parent / address.path).parent
    messages, code = ((folder / script["src"]).resolve() for script in table.select("script[src]"))
    assert messages.is_file()
    assert code == tmp_path / "out/_kabaler/_static/table.js"


def test_a_second_build_keeps_the_tables_and_drops_those_that_are_gone(tmp_path):
    def tables(files):
        assert build(tmp_path, files, language="nb_NO") == ""
        return sorted(path.stem for path in (tmp_path / "out").glob("_kabaler/embed/*"))

    first = {"conf.py": CONF, "index.rst": ".. kabaler:table:: 21-kort\n\n.. kabaler:table:: fasanen\n"}
    assert tables(first) == tables({}) == ["21-kort", "fasanen"]
    figure = parsed(tmp_path / "out" / "index.html").figure
    assert figure.iframe["src"].startswith("_kabaler/nb/embed/21-kort.html?lang=nb#")
    assert "21 kort, giv nr.\u00a01." in figure.figcaption.text
    assert not parsed(tmp_path / "out" / "_kabaler/embed/fasanen.html").select("[data-back]")
    assert tables({"index.rst": "No table.\n"}) == []


def test_an_epub_gets_a_drawing(tmp_path):
    assert build(tmp_path, guided_project(), "epub", copyright="-", version="1") == ""
    with ZipFile(next((tmp_path / "out").glob("*.epub"))) as epub:
        figure = BeautifulSoup(epub.read("index.xhtml"), "html.parser").figure
        assert not [name for name in epub.namelist() if "_kabaler" in name]
    assert b"52 cards in 8 piles" in b64decode(figure.img["src"].removeprefix("data:image/svg+xml;base64,"))
    assert "The ace of spades is free." in figure.text


@pytest.mark.parametrize(("builder", "file"), [("latex", "*.tex"), ("text", "index.txt")])
def test_a_builder_without_svg_gets_the_piles(tmp_path, builder, file):
    assert build(tmp_path, guided_project(), builder) == ""
    text = next((tmp_path / "out").glob(file)).read_text(encoding="utf-8")
    assert any(line.endswith(" QD") and "olumn 5: " in line for line in text.splitlines())
    assert "The ace of spades is free." in text


FAULTS = [
    ("ulrik", ":deal: 1", "ulrich"),
    ("ulrich", ":deal: seven", ":deal: is a whole number, such as 1914, not 'seven'"),
    ("ulrich", ":deal:", ":deal: is a whole number"),
    ("ulrich", ":deal: " + "9" * 25, "from 0 to"),
    ("ulrich", ":readings: alternate-colors", "alternate-colours"),
    ("ulrich", ":readings: down-in-suit, alternate-colours", "down-in-suit"),
    ("ulrich", ":moves: 3H-h1, KS-f1", "Move 2 of :moves:, KS-f1, cannot be played"),
    ("ulrich", ":language: de", "en or nb, not 'de'"),
    ("ulrich", ":height: 50%", ":height: is a whole number"),
    ("ulrich", ":height: 100px", "at least 320"),
]


def test_a_bad_option_is_a_warning_at_its_place_in_every_build(tmp_path):
    myst = "".join(f"```{{kabaler:table}} {slug}\n{option}\n```\n" for slug, option, _ in FAULTS)
    rest = "".join(f".. kabaler:table:: {slug}\n   {option}\n\n" for slug, option, _ in FAULTS)
    for files in ({"conf.py": CONF, "index.md": myst, "more.rst": rest}, {}):
        warnings = build(tmp_path, files, "dummy", suppress_warnings=["toc"]).splitlines()
        assert len(warnings) == 2 * len(FAULTS), warnings
        for number, (_, _, words) in enumerate(FAULTS):
            for name in ("index.md", "more.rst"):
                assert any(f"{name}:{3 * number + 1}: WARNING" in line and words in line for line in warnings), warnings


def test_a_bad_address_of_the_edition_is_a_warning(tmp_path):
    assert "kabaler_base_url must begin with" in build(tmp_path, guided_project(), kabaler_base_url="example.org")


def test_the_guides_links_need_nothing_of_ours_and_reach_a_sentence(tmp_path, site_url):
    _, conf, rest, myst = examples("Links", site_url)
    projects = {
        "rest": {"conf.py": conf, "index.rst": rest},
        "myst": {"conf.py": f"{conf}extensions += ['myst_parser']", "index.md": myst},
        "ours": {"conf.py": f"{conf}extensions += ['kabaler_edition.extension']"},
    }
    projects["ours"]["index.rst"] = ":kabaler:passage:`ulrich-4.2`"
    links = {}
    for name, files in projects.items():
        assert build(tmp_path / name, files) == ""
        found = parsed(tmp_path / name / "out" / "index.html").select(".body a.external")
        links[name] = {link["href"].removeprefix(site_url): link.text for link in found}
    assert links["rest"] == {
        "one-pack/ulrich.html": "Ulrich",
        "one-pack/ulrich.html#ulrich-4.2": "laid only once",
        "one-pack/ulrich.html#variant-alternate-colours": "Build in alternate colours",
        "banking/vingt-un.html#vingt-un-1a": "vingt-un-1a",
    }
    assert links["myst"] == links["ours"] == {"one-pack/ulrich.html#ulrich-4.2": "Ulrich §4.2"}


def test_the_guides_citation_and_programs_run(site, site_url):
    def printed(*arguments):
        command = [sys.executable, "-X", "utf8", *arguments]
        return subprocess.run(command, cwd=site / "downloads", capture_output=True, encoding="utf-8", check=True).stdout

    program, *arguments = shlex.split(examples("Links", site_url)[0])
    assert program == "kabaler"
    assert f"{site_url}one-pack/ulrich.html#ulrich-4.2" in printed("-m", "kabaler_edition.cli", *arguments)
    assert printed("-c", *examples("JSON", site_url)).endswith("Den lægges bare én gang.\n")
    shares = dict(line.rsplit(" ", 1) for line in printed("-c", *examples("CSV")).splitlines())
    assert 0 < float(shares["Haabet"]) < 1
    assert "Ulrich" not in shares


def test_every_entry_has_its_table_alone_with_its_rules_and_a_link_back(soup):
    for entry in kabaler.entries():
        page, alone = (soup(f"{folder}/{entry.slug}.html") for folder in (entry.chapter, "embed"))
        assert alone.select_one(".kb")["data-slug"] == entry.slug
        assert alone.select_one("[data-back]")["href"] == f"../{entry.chapter}/{entry.slug}.html"
        assert len(alone.select("[data-rules] [data-rule]")) == len(page.select("[data-rules] [data-rule]")) > 0
