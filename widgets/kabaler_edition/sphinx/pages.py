"""What the theme's template is told about a page, and what is written beside the pages."""

from __future__ import annotations

from contextlib import suppress
from html import escape
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from kabaler_edition import assets
from kabaler_edition.assets.drawing import sprite
from kabaler_edition.export.citations import site_address
from kabaler_edition.export.files import write_exports, write_figures, write_json
from kabaler_edition.sphinx.alone import write_tables
from kabaler_edition.sphinx.licences import write_licence_pages
from kabaler_edition.sphinx.lists.returning import entries_for_script
from kabaler_edition.sphinx.markup import as_html, root_from, site_from
from kabaler_edition.sphinx.search import index_of
from kabaler_edition.sphinx.selection import built_entries, built_languages
from kabaler_edition.sphinx.widget import widget_html
from kabaler_edition.text import TextError, read_document
from kabaler_edition.text.compiling import write_browser_messages
from kabaler_edition.text.examples import read_example
from kabaler_edition.text.language import FOLDERS, local, message
from kabaler_edition.text.targets import entry_at

# The menu's groups, by the folder of a page; any other page is part of the book.
GROUPS = {"reference": message("Look it up"), "about": message("About this edition")}
THE_BOOK = message("The book")
# Sphinx lists these for every theme, but only its own themes have them or need them.
STOCK_FILES = (
    "documentation_options.js",
    "doctools.js",
    "sphinx_highlight.js",
    "translations.js",
    "design-tabs.js",
    "pygments.css",
)


def add_context(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: nodes.document | None) -> None:
    if app.builder.name != "html":
        return
    entry = entry_at(page)
    order = _reading_order(app.env, app.config.root_doc)
    at = order.index(page) if page in order else None
    address = site_address(app.config.kabaler_base_url)
    context.update(
        root=root_from(page),
        site=site_from(page),
        twins={code: f"{site_from(page)}{FOLDERS[code]}{page}.html" for code in built_languages(app.config)},
        published={code: address and f"{address}{folder}{page}.html" for code, folder in FOLDERS.items()},
        entry=entry,
        words=lambda english: as_html(message(english)),
        message=message,
        name_of=lambda docname: escape(_name(app.env, docname)),
        menu=_menu(app.env),
        page_title=_name(app.env, page),
        earlier=order[at - 1] if at else None,
        later=order[at + 1] if at is not None and at + 1 < len(order) else None,
        description=app.env.domaindata["kabaler"]["search"].get(page, {}).get("summary", {}).get(app.config.language),
    )
    unused = STOCK_FILES if 'class="sd-' in context.get("body", "") else (*STOCK_FILES, "sphinx-design.min.css")
    for kind in ("css_files", "script_files"):
        context[kind] = [file for file in context[kind] if not str(file.filename).endswith(unused)]
    if entry:
        with suppress(TextError):  # Reported when the page was read.
            context.update(widget=widget_html(entry.slug, read_example(read_document(app.env.doc2path(page)))))
        context.update(sprite=sprite())


def finish(app: Sphinx, error: Exception | None) -> None:
    """Add all that is not a page: the search index, the exports, the tables alone, and the assets.

    What the languages share is written by the English build.
    """
    if app.builder.name == "html" and error is None:
        records = app.env.domaindata["kabaler"]["search"]
        order = dict.fromkeys([*_reading_order(app.env, app.config.root_doc), *sorted(records)])
        write_json(app.outdir / "_static" / "search.json", index_of(records[docname] for docname in order))
        write_json(app.outdir / "_static" / "entries.json", entries_for_script(built_entries(app.config)))
        site, entries, address = Path(app.outdir), built_entries(app.config), site_address(app.config.kabaler_base_url)
        with suppress(TextError):  # Reported when the page was read.
            write_figures(site, entries, site_address(app.config.html_baseurl))
            write_tables(site, entries, "../", built_languages(app.config), app.builder)
            if app.config.language == "en":
                write_exports(site, entries, address)
        if app.config.language == "en":
            assets.install(site)
            write_licence_pages(site, built_languages(app.config))
        else:
            write_browser_messages(site)


def _reading_order(env: BuildEnvironment, docname: str) -> list[str]:
    return [docname, *(page for child in env.toctree_includes.get(docname, ()) for page in _reading_order(env, child))]


def _name(env: BuildEnvironment, docname: str) -> str:
    return env.titles[docname].astext() if docname in env.titles else ""


def _menu(env: BuildEnvironment) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for docname in env.toctree_includes.get(env.config.root_doc, ()):
        folder = docname.partition("/")[0] if "/" in docname else "reference"
        groups.setdefault(local(GROUPS.get(folder, THE_BOOK)), []).append(docname)
    return groups
