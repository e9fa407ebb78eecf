"""The page that lists the licences, in each language. Their texts are among the shared assets."""

import json
from collections.abc import Iterable
from pathlib import Path

from jinja2 import Environment, FileSystemLoader

from kabaler_edition.assets.licences import LIST
from kabaler_edition.sphinx.markup import site_from
from kabaler_edition.text.language import FOLDERS, words, writing

FOLDER = "_static/licences"


def write_licence_pages(site: Path, languages: Iterable[str] = FOLDERS) -> None:
    """`site` has the assets already."""
    templates = Environment(loader=FileSystemLoader(Path(__file__).with_name("theme")), autoescape=True)
    listed = json.loads((site / FOLDER / LIST).read_bytes())
    for language in languages:
        with writing(language):
            texts = f"{site_from(f'{FOLDER}/index')}{FOLDER}/" if FOLDERS[language] else ""
            page = templates.get_template("licences.html").render(listed, language=language, texts=texts, words=words)
        folder = site / FOLDERS[language] / FOLDER
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "index.html").write_text(page, encoding="utf-8")
