"""A passage as parallel text: the corrected original, the English, the OCR and the reasons for emendations."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from html import escape

from docutils import nodes

from kabaler.catalogue import ENTRIES
from kabaler_edition.sphinx.markup import (
    Content,
    as_html,
    beside,
    box,
    citable,
    instead,
    link,
    paragraph,
    span,
    web,
)
from kabaler_edition.text import Document, Emendation, Passage, labels
from kabaler_edition.text.language import LANGUAGE, message, message_in, prose, words
from kabaler_edition.text.model import Debris, Fix, PageBreak, Plain, Segment
from kabaler_edition.text.targets import cite_label
from kabaler_edition.text.translation import translated_into, translation_of

LAYERS = {
    "reading": message("Reading text"),
    "corrections": message("Corrections"),
    "ocr": message("Raw OCR"),
}
KEYS = {
    "corrections": message(
        "Struck out: what the OCR has. In red: what this edition reads.",
    ),
    "ocr": message(
        "The machine’s reading of the page, exactly as received.",
    ),
}


def cite_links(cites: Iterable[str], here: str) -> list[nodes.Element]:
    """A link for each run of neighbouring sentences."""
    runs: list[list[str]] = []
    for cite in cites:
        passage, dot, number = cite.partition(".")
        if dot and number.isdigit() and runs and runs[-1][-1] == f"{passage}.{int(number) - 1}":
            runs[-1].append(cite)
        else:
            runs.append([cite])
    links: list[nodes.Element] = []
    for run in runs:
        name = run[0] if len(run) == 1 else f"{run[0]}-{run[-1].partition('.')[2]}"
        links.append(link("passage", name, web(span("", cite_label(name, here)), "span", data_cites=" ".join(run))))
    return links


def parallel_text(language: str, passages: Sequence[nodes.Element]) -> nodes.Element:
    """The passages under the choice of language and of layer, which are form controls and need no script."""
    other = labels.NAME_LANGUAGES[translated_into(language)]
    sides = {"original": labels.LANGUAGES[language], "english": other, "both": message("Both")}
    # A Norwegian needs no translation of her words.
    chosen = "original" if (language, LANGUAGE.get()) == ("no", "nb") else "both"
    radios = "".join(
        f'<label><input type="radio" name="sides" value="{side}"{" checked" * (side == chosen)}>'
        f"<span>{as_html(name)}</span></label>"
        for side, name in sides.items()
    )
    options = "".join(f'<option value="{layer}">{as_html(name)}</option>' for layer, name in LAYERS.items())
    legend = f'<legend class="unseen">{as_html(message("Language of the text"))}</legend>'
    label = f'<span class="unseen">{as_html(message("Layer of the text"))}</span>'
    keys = "".join(f'<p class="layer-key" data-layer="{layer}">{as_html(key)}</p>' for layer, key in KEYS.items())
    beside(
        passages[0],
        f'<div class="text-choices"><fieldset class="layers">{legend}{radios}</fieldset>'
        f'<label>{label}<select name="layer">{options}</select></label></div>{keys}',
    )
    return box("parallel", *passages)


def passage_node(document: Document, passage: Passage) -> nodes.Element:
    is_heading = passage is document.heading
    by_line = document.path.parent.name == "front" and not is_heading
    opening = passage.segments[0]
    original, english = [], []
    for number, sentence in enumerate(passage.sentences, 1):
        cite = f"{passage.id}.{number}"
        parts = [_segment(s, s is not opening and not by_line) for s in sentence.segments]
        translation = translation_of(document, sentence)
        slug = _entry_listed(sentence.english) if by_line else None
        if slug:
            # An emendation is a link already.
            plain = (isinstance(segment, Plain | Fix) and segment.text.strip() for segment in sentence.segments)
            parts = [
                link("game", slug, part) if is_plain else part for part, is_plain in zip(parts, plain, strict=True)
            ]
        original.append(_sentence(cite, by_line, *parts))
        original[-1]["ids"] = [cite]
        english.append(_sentence(cite, by_line, link("game", slug, translation) if slug else translation, " "))
    if _opens_unmarked_page(document, passage):
        original[0].insert(0, _page_mark(passage.page, within=False))
    lost = as_html(message("Lost in the OCR."))
    ocr = f'<p class="ocr" lang="{document.language}">{escape(passage.ocr) or f"<i>{lost}</i>"}</p>'
    sides = (
        beside(_side(f"original language-{document.language}", original, by_line), after=ocr),
        _side(f"english language-{translated_into(document.language)}", english, by_line),
    )
    sides[0]["support_smartquotes"] = False
    node = box("passage" + " heading" * is_heading + " by-line" * by_line, *sides)
    if not is_heading:
        number_link = nodes.reference("", f"§{passage.id.rpartition('-')[2]}", refid=passage.id, internal=True)
        node.insert(0, paragraph("passage-number no-search", number_link))
    node += [_reason(emendation, document.language) for emendation in passage.emendations]
    return citable(node, "div", "passage", passage.id)


def change(emendation: Emendation, language: str) -> list[Content]:
    """What was done, in the manner of an apparatus."""
    sic, text = (span(f"lemma language-{language}", words) for words in (emendation.sic, emendation.text))
    sic["support_smartquotes"] = text["support_smartquotes"] = False
    if not emendation.sic:
        return [text, " ", message("supplied")]
    return [text, " ", message_in("emendation", "for"), " ", sic] if emendation.text else [sic, " ", message("removed")]


def grounds(emendation: Emendation) -> nodes.inline:
    """The likely cause of the fault, and how certain the wording is."""
    return span("grounds", labels.CAUSES[emendation.cause], "; ", labels.CERTAINTIES[emendation.certainty])


def _entry_listed(line: str) -> str | None:
    """The entry that a line of her table of contents names, from the line's English."""
    name = line.rpartition(" ")[0].replace("[", "").replace("]", "")
    return next((entry.slug for entry in ENTRIES.values() if entry.english == name), None)


def _opens_unmarked_page(document: Document, passage: Passage) -> bool:
    """Whether the margin needs a number that no page break in the source supplies."""
    at = document.all_passages.index(passage)
    turned = at == 0 or document.all_passages[at - 1].last_page != passage.page
    return turned and PageBreak(passage.page) not in passage.segments


def _sentence(cite: str, by_line: bool, *content: Content) -> nodes.Element:
    sentence = span("sentence", *content)
    return web(nodes.line("", "", *sentence, classes=["sentence"]) if by_line else sentence, "span", data_cite=cite)


def _side(classes: str, sentences: list[nodes.Element], by_line: bool) -> nodes.Element:
    side = nodes.line_block("", *sentences, classes=classes.split()) if by_line else paragraph(classes, *sentences)
    return web(side, "p")


def _page_mark(page: int, within: bool) -> nodes.Element:
    """A page that turns `within` running text has a bar at the place, as well as its number in the margin.

    The style sheet writes both, as it does an emendation's letter, so that finding and copying meet her words alone.
    """
    label = as_html(labels.COVER) if page < 1 else page
    html = f'<span class="page-mark{" within" * within}" data-page="{page}" data-label="{label}"></span>'
    return instead(span("page-mark no-search", "[", labels.pages(page), "] "), html)


def _segment(segment: Segment, within: bool) -> Content:
    match segment:
        case Plain(text):
            return text
        case PageBreak(page):
            return _page_mark(page, within)
        case Fix(sic, text):
            return beside(span("fix", text), _struck(sic))
        case Debris(kind, sic):
            title = as_html(labels.DEBRIS[kind])
            return instead(span("debris"), f'<del class="debris" title="{title}">{escape(sic)}</del>')
        case Emendation():
            shown = f"[{segment.text}]" if not segment.sic else segment.text
            letter = nodes.superscript("", segment.id[-1], classes=["no-search"])
            instead(letter, f'<sup data-letter="{segment.id[-1]}"></sup>')
            mark = nodes.reference("", "", span("emended", shown), letter, refid=segment.id, classes=["emendation"])
            named = {} if shown else {"aria_label": words("Emendation {letter}", letter=segment.id[-1])}
            return beside(web(mark, "a", href=f"#{segment.id}", **named), _struck(segment.sic))


def _struck(sic: str) -> str:
    return f"<del>{escape(sic)}</del>" if sic else ""


def _reason(emendation: Emendation, language: str) -> nodes.Element:
    letter = span("letter", emendation.id[-1])
    note = paragraph("reason", letter, " ", *change(emendation, language), ". ", prose(emendation.reason), " ")
    note += grounds(emendation)
    return citable(note, "p", "emendation", emendation.id)
