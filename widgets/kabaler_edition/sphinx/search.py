"""What the search page is given: each page's names and paragraphs. The browser indexes them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import TypedDict

import yaml
from docutils import nodes
from sphinx.addnodes import pending_xref
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.environment import BuildEnvironment
from sphinx.util.docutils import SphinxDirective

from kabaler.catalogue import ENTRIES
from kabaler.words import NOTHING, Text, Words
from kabaler_edition.paths import BOOK
from kabaler_edition.sphinx.directives import reporting
from kabaler_edition.sphinx.lists.glossary import GLOSSARY
from kabaler_edition.sphinx.markup import as_html
from kabaler_edition.text import Document, labels
from kabaler_edition.text.features import keeps_secret, rules_of
from kabaler_edition.text.language import FOLDERS, LANGUAGE, local, message, prose, prose_in_both, writing
from kabaler_edition.text.targets import cite_label, docname_of, entry_at, title_of
from kabaler_edition.text.witnesses import collation_of

BLOCKS = (nodes.paragraph, nodes.line_block, nodes.term, nodes.caption)


class Record(TypedDict):
    """`relatives` are (name, distance), and `parts` (anchor, language, words).

    A `secret` page is found by its words but does not show them. `meanings` are the glossary's words, each with
    the part that explains it.
    """

    url: str
    names: list[str]
    relatives: list[tuple[str, int]]
    summary: Words
    secret: bool
    parts: list[tuple[str, str, str]]
    meanings: list[tuple[str, tuple[str, str, str]]]


def replace_stock_search(app: Sphinx) -> None:
    """Sphinx's own search has one stemmer and no tolerance of spelling."""
    if isinstance(app.builder, StandaloneHTMLBuilder):
        app.builder.search = False


def collect(app: Sphinx, tree: nodes.document) -> None:
    env = app.env
    record = _record(env, env.docname, tree, env.current_document.get("kabaler_text"))
    env.domaindata["kabaler"]["search"][env.docname] = record


def _record(env: BuildEnvironment, docname: str, tree: nodes.document, text: Document | None) -> Record:
    entry, title = entry_at(docname), tree.next_node(nodes.title)
    own = env.metadata[docname]
    relatives: dict[str, int] = {}
    with reporting(env):
        for relative in collation_of(text).relatives if text and entry else ():
            relatives.setdefault(relative.name, list(labels.KINSHIPS).index(relative.kinship))
    summary = prose_in_both(own["summary"]) if "summary" in own else NOTHING
    other = next(code for code in FOLDERS if code != LANGUAGE.get())
    names = [entry.title, entry.english] if entry else [title.astext() if title else docname]
    parts = [] if "no-search" in own else list(_parts(tree, "", LANGUAGE.get()))
    with writing(other):
        names += [prose(title.rawsource)] if title and not entry and docname != env.config.root_doc else []
        parts += [("rules", other, local(stated.text)) for stated in rules_of(entry).statements] if entry else []
    return {
        "url": f"{docname}.html",
        "names": [name for name in dict.fromkeys(names) if name],
        "relatives": list(relatives.items()),
        "summary": summary.json(),
        "secret": bool(entry and keeps_secret(entry)),
        "parts": parts,
        "meanings": list(_meanings(tree)) if docname == GLOSSARY else [],
    }


def _meanings(tree: nodes.document) -> Iterator[tuple[str, tuple[str, str, str]]]:
    """Our words come before hers, since it is they that the rules use."""
    hers = (node for node in tree.findall(nodes.container) if "term" in node["classes"])
    for term in (*tree.findall(nodes.definition_list_item), *hers):
        place: nodes.Element = term
        while not place["ids"]:
            place = place.parent
        head, meaning = term.children[:2]
        name = _words(head.children[0] if isinstance(head, nodes.paragraph) else head)
        part = (place["ids"][0], LANGUAGE.get(), " ".join(f"{name}: {_words(meaning)}".split()))
        yield from ((word.strip(), part) for word in re.split("[(),]", name) if word.strip())


def _parts(node: nodes.Element, anchor: str, language: str) -> Iterator[tuple[str, str, str]]:
    if "no-search" in node["classes"]:
        return
    anchor = next(iter(node["ids"]), anchor)
    language = next((name[9:] for name in node["classes"] if name.startswith("language-")), language)
    if isinstance(node, BLOCKS):
        if words := " ".join(_words(node).split()):
            yield anchor, language, words
    else:
        for child in node.children:
            if isinstance(child, nodes.Element):
                yield from _parts(child, anchor, language)


def _words(node: nodes.Node) -> str:
    if not isinstance(node, nodes.Element):
        return node.astext()
    if isinstance(node, pending_xref) and node["refdomain"] == "kabaler" and not node.get("refexplicit"):
        return _label(node["reftype"], node["reftarget"])
    return "" if "no-search" in node["classes"] else "".join(map(_words, node.children))


def _label(kind: str, name: str) -> str:
    """What a link will say, for it is not resolved yet and still holds its target's id."""
    if kind == "variant":
        slug, _, wanted = name.partition("/")
        readings = ENTRIES[slug].readings if slug in ENTRIES else ()
        return next((local(Text(r.en, r.nb)) for r in readings if r.id == wanted), "")
    return cite_label(name) if kind == "passage" else title_of(name) if kind == "game" else ""


def index_of(records: Iterable[Record]) -> dict[str, object]:
    """The records, with the other words that book/search.yaml gives for them and the games that the book lacks."""
    known = yaml.safe_load((BOOK / "search.yaml").read_text(encoding="utf-8"))

    def url(name: str) -> str:
        return f"{docname_of(ENTRIES[name]) if name in ENTRIES else name}.html"

    aliases = {url(name): words for name, words in known["words"].items()}
    return {
        "pages": [{**record, "aliases": aliases.get(record["url"], [])} for record in records],
        "lacking": [
            {**game, "keyword": game["name"]["en"], "nearest": [url(slug) for slug in game["nearest"]]}
            for game in known["lacking"]
        ],
    }


class SearchForm(SphinxDirective):
    def run(self) -> list[nodes.Node]:
        label = as_html(message("A name or words, in either language"))
        form = (
            '<form class="search needs-script" role="search" data-search>'
            f'<label><span class="label">{label}</span><input type="search" name="q" maxlength="200" '
            'autocomplete="off" autocapitalize="off" spellcheck="false"></label>'
            '<p class="tally" role="status"></p></form><ol class="results" data-results></ol>'
        )
        return [nodes.raw("", form, format="html")]
