"""The Sphinx extension that makes this book and its site, with every setting, directive and handler of theirs."""

from docutils.parsers.rst import Directive
from pybtex.plugin import register_plugin
from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata
from sphinx.writers.html5 import HTML5Translator

import kabaler
from kabaler_edition.paths import PACKAGE
from kabaler_edition.sphinx import citations, norwegian, output, pages, search, selection, translating
from kabaler_edition.sphinx.book_builder import BookBuilder
from kabaler_edition.sphinx.domain import KabalerDomain, check_references
from kabaler_edition.sphinx.entry import computer_results, directives
from kabaler_edition.sphinx.entry.page import AssemblePage
from kabaler_edition.sphinx.lists import (
    bibliography,
    cards,
    decisions,
    downloads,
    finder,
    glossary,
    indexes,
    odds,
    returning,
    sources,
)
from kabaler_edition.sphinx.translator import Translator

DIRECTIVES: dict[str, type[Directive]] = {
    "heading": directives.HeadingDirective,
    "passage": directives.PassageDirective,
    "notice": directives.NoticeDirective,
    "reading": directives.ReadingDirective,
    "example": directives.ExampleDirective,
    "measured": computer_results.Measured,
    "entries": cards.Entries,
    "chapter": cards.Chapter,
    "plate": cards.Plate,
    "quotation": cards.Quotation,
    "finder": finder.Finder,
    "today": returning.Today,
    "results": returning.Results,
    "search-form": search.SearchForm,
    "variants": decisions.Variants,
    "emendations": decisions.Emendations,
    "corrections": decisions.Corrections,
    "correction-counts": decisions.CorrectionCounts,
    "mechanics": indexes.Mechanics,
    "names": indexes.Names,
    "printed-pages": indexes.PrintedPages,
    "entries-against-books": sources.EntriesAgainstBooks,
    "claims": odds.Claims,
    "odds-chart": odds.Chart,
    "odds": odds.AllOdds,
    "term": glossary.TermDirective,
    "download": downloads.Download,
    "edition-citation": citations.EditionCitation,
}


def setup(app: Sphinx) -> ExtensionMetadata:
    app.setup_extension("kabaler_edition.extension")
    app.add_config_value("kabaler_only", [], "env", types=frozenset({list}))
    app.add_config_value("kabaler_books", False, "env", types=frozenset({bool}))
    app.add_config_value("kabaler_norwegian", True, "html", types=frozenset({bool}))
    app.add_config_value("kabaler_fingerprint", "", "env", types=frozenset({str}))
    app.add_domain(KabalerDomain, override=True)
    for name, directive in DIRECTIVES.items():
        app.add_directive_to_domain(KabalerDomain.name, name, directive)
    for transform in (translating.MarkUntranslatable, translating.CheckTranslated, AssemblePage):
        app.add_transform(transform)
    register_plugin("pybtex.style.formatting", "kabaler", bibliography.Translated)
    app.add_html_theme("kabaler", str(PACKAGE / "sphinx" / "theme"))
    app.set_translator("html", Translator)
    app.add_builder(BookBuilder)
    app.add_html_theme(BookBuilder.name, str(PACKAGE / "export" / "theme"))
    app.set_translator(BookBuilder.name, HTML5Translator)
    app.connect("config-inited", selection.configure)
    app.connect("config-inited", translating.configure)
    app.connect("builder-inited", output.begin)
    app.connect("builder-inited", norwegian.start)
    app.connect("builder-inited", translating.check_interface)
    app.connect("source-read", translating.begin_page)
    app.connect("builder-inited", search.replace_stock_search)
    app.connect("doctree-read", glossary.depend_on_glossary)
    # This needs the front matter, which Sphinx collects at the default priority.
    app.connect("doctree-read", search.collect, priority=600)
    app.connect("doctree-read", translating.finish_page, priority=700)
    app.connect("doctree-read", bibliography.ask_for_prose)
    app.connect("env-updated", check_references)
    app.connect("doctree-resolved", glossary.link_terms)
    app.connect("doctree-resolved", bibliography.label_items)
    app.connect("html-page-context", pages.add_context)
    app.connect("html-page-context", citations.add_citations)
    app.connect("build-finished", pages.finish)
    return {"version": kabaler.__version__, "parallel_read_safe": True, "parallel_write_safe": True}
