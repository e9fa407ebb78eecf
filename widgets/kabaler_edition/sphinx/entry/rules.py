"""The how-to card, made from the statements of the very rules that the table plays."""

from __future__ import annotations

from typing import cast

from docutils import nodes

from kabaler.catalogue import Entry
from kabaler.rule import Part
from kabaler.statement import Statement, as_numbered
from kabaler.words import Text
from kabaler_edition.measure.advice import HEADING, advice_for
from kabaler_edition.sphinx.entry.figure import figure_node
from kabaler_edition.sphinx.entry.passages import cite_links
from kabaler_edition.sphinx.markup import Content, as_html, beside, box, joined, paragraph, section, span, web
from kabaler_edition.text import how_to, read_entry
from kabaler_edition.text.examples import read_example
from kabaler_edition.text.features import keeps_secret, rules_of
from kabaler_edition.text.how_to import EDITORIAL
from kabaler_edition.text.language import in_quotes, local, message

TO_THE_TEXT = message("To the text")
PRINT = message("Print this card")


def module_file(entry: Entry) -> str:
    """The game's source file, which is the place named when a rule cites nothing that exists."""
    return "engine/" + entry.module.replace(".", "/") + ".py"


def marked_words(stated: Statement) -> list[Content]:
    """Where only some words are the editor's, they are underlined."""
    if not stated.is_mixed:
        return [stated.text]
    return [span("supplied", text) if editorial else text for text, _, editorial in stated.clauses]


def sources_of(stated: Statement, slug: str) -> nodes.inline:
    """Her sentences; then, if the editor supplied anything, a mark and what that is inferred from."""
    mark = span("editorial", span("supplied", EDITORIAL) if stated.is_mixed else EDITORIAL)
    hers, editors = (cite_links(stated.cites_of(editorial), slug) for editorial in (False, True))
    return span("sources no-search", *joined([*hers, *[mark] * stated.editorial, *editors], " "))


def rules_section(entry: Entry, caption: nodes.paragraph | None = None) -> nodes.section:
    """`caption` is that of the entry's example, if it has one."""
    document = read_entry(entry.slug)
    card = box(
        "how-to",
        _part(entry, "aim"),
        figure_node(entry, read_example(document), caption),
        *_other_layouts(entry),
        _headed("need no-search", how_to.NEED, paragraph("", how_to.needs(entry))),
        _part(entry, "layout"),
        _part(entry, "play"),
        _part(entry, "end", *[paragraph("closing no-search", how_to.LOST)] * entry.is_patience),
        *_advice(entry, how_to.advice_in(document)),
        *_measured_advice(entry),
        *_terms(how_to.terms_in(entry)),
    )
    printing = f'<button type="button" class="quiet needs-script" data-print>{as_html(PRINT)}</button>'
    beside(web(card, "div", data_rules=""), after=f'<p class="how-to-tools">{printing}</p>')
    made = section("rules", how_to.title_of(entry), card)
    beside(cast(nodes.title, made[0]), before=f'<a class="quiet to-text" href="#text">{as_html(TO_THE_TEXT)}</a>')
    return made


def _headed(classes: str, heading: Text, *content: nodes.Node) -> nodes.container:
    return box(f"how-to-part {classes}", web(paragraph("label no-search", heading), "h3"), *content)


def _part(entry: Entry, part: Part, *closing: nodes.Node) -> nodes.container:
    statements = rules_of(entry).statements
    numbered = [(number, stated) for number, stated in enumerate(as_numbered(statements), 1) if stated.part == part]
    start = numbered[0][0] if numbered else 1
    listed = nodes.enumerated_list(enumtype="arabic", prefix="", suffix=".", start=start)
    for number, stated in numbered:
        words = paragraph("", *marked_words(stated), " ", sources_of(stated, entry.slug))
        # A cite of a sentence that does not exist is reported at this place.
        words.source, words.line = f"{module_file(entry)}, rule {number}", None
        listed += web(nodes.list_item("", words, ids=[f"rule-{number}"]), "li", data_rule=str(statements.index(stated)))
    # What is empty stays on the web, since another reading may put a rule there.
    listed["classes"] += [] if numbered else ["web-only"]
    heading = (how_to.TRICK_PARTS if keeps_secret(entry) else how_to.PARTS)[part]
    classes = part if numbered or closing else f"{part} web-only"
    return _headed(classes, heading, web(listed, "ol", start=str(start), data_part=part), *closing)


def _advice(entry: Entry, advice: list[how_to.Advice]) -> list[nodes.container]:
    quoted = [
        paragraph("", in_quotes(local(sentence)), " ", span("sources", *cite_links([cite], entry.slug)))
        for cite, sentence in advice
    ]
    return [_headed("advice no-search", how_to.ADVICE, *quoted)] if quoted else []


def _measured_advice(entry: Entry) -> list[nodes.container]:
    advice = [paragraph("", each) for each in advice_for(entry.slug)]
    return [_headed("measured-advice no-search", HEADING, *advice)] if advice else []


def _other_layouts(entry: Entry) -> list[nodes.container]:
    """The table shows each while its reading is in force."""
    return [
        web(box("other-layout web-only no-search", paragraph("", note)), "div", data_under=reading, hidden="")
        for reading, note in how_to.other_layouts(entry).items()
    ]


def _terms(terms: list[how_to.Term]) -> list[nodes.container]:
    lines = (paragraph("", span("lemma", term.name), ": ", term.meaning) for term in terms)
    summary = web(paragraph("label", how_to.WORDS), "summary")
    return [web(box("how-to-terms web-only no-search", summary, *lines), "details")] if terms else []
