"""The edition as JSON: api/index.json, and api/<slug>.json for each entry. api/schema.json describes both."""

from __future__ import annotations

from dataclasses import asdict
from typing import Any

import kabaler
from kabaler.catalogue import ENTRIES, Entry
from kabaler.readings import Choice, Reading
from kabaler.table import full_cites
from kabaler_edition.export.prose import as_plain_text
from kabaler_edition.measure.odds.figures import all_odds, as_json, winnable_deals
from kabaler_edition.text import Document, Passage
from kabaler_edition.text.features import features_of, rules_of
from kabaler_edition.text.targets import docname_of, variant_anchor
from kabaler_edition.text.witnesses import Collation, Relative, Witness, collation_of, italic_runs

WORK_FIELDS = ("label", "author", "title", "imprint", "year", "access", "note", "url")


def entry_json(entry: Entry, document: Document) -> dict[str, Any]:
    return {
        **identity(entry),
        "summary": features_of(entry, document).summary.json(),
        "edition": kabaler.__version__,
        "language": document.language,
        "heading": _passage(document.heading) if document.heading else None,
        "passages": [_passage(passage) for passage in document.passages],
        "emendations": [
            {**asdict(emendation), "passage": passage.id, "page": passage.page_of(emendation)}
            for passage in document.all_passages
            for emendation in passage.emendations
        ],
        "rules": [
            {**stated.json(), **_sources(stated.cites), "mechanic": stated.rule.mechanic or None}
            for stated in rules_of(entry).statements
        ],
        "variants": [_variant(document, choice, reading) for choice in entry.choices for reading in choice.readings],
        "notice": as_plain_text(document.content("notice"), entry.slug) or None,
        "commentary": as_plain_text(document.content("commentary"), entry.slug),
        **_collation(collation_of(document)),
        "odds": {case: as_json(odds) for case, odds in all_odds(entry.slug).items()},
        "winnable_deals": winnable_deals(entry.slug),
        "fairly_won_deals": winnable_deals(entry.slug, fairly=True),
    }


def identity(entry: Entry) -> dict[str, str]:
    """What the index says of an entry."""
    return {"slug": entry.slug, "url": f"{docname_of(entry)}.html", "title": entry.title, "english": entry.english}


def _passage(passage: Passage) -> dict[str, Any]:
    return {name: getattr(passage, name) for name in ("id", "page", "ocr", "corrected", "english")}


def _sources(cites: tuple[str, ...]) -> dict[str, list[str]]:
    return {"passages": list(dict.fromkeys(cite.partition(".")[0] for cite in cites)), "cites": list(cites)}


def _variant(document: Document, choice: Choice, reading: Reading) -> dict[str, Any]:
    entry = ENTRIES[document.slug]
    return {
        "id": reading.id,
        "url": f"{docname_of(entry)}.html#{variant_anchor(reading.id)}",
        "name": {"en": reading.en, "nb": reading.nb},
        **reading.standing_fields(),
        **_sources(full_cites(entry.slug, reading.cites)),
        "default": reading.id == choice.default,
        "excludes": [rival.id for rival in choice.readings if rival is not reading],
        "argument": as_plain_text(document.content("reading", reading.id), entry.slug),
    }


def _collation(collation: Collation) -> dict[str, Any]:
    """With the works that it cites, so that the entry can be read by itself."""
    found: list[Relative | Witness] = [*collation.relatives, *collation.witnesses]
    works = [item.source for item in found] + [witness.through for witness in collation.witnesses if witness.through]
    return {
        "account": _plain(collation.account),
        "relatives": [{**_found(relative), "language": relative.language} for relative in collation.relatives],
        "witnesses": [_witness(witness) for witness in collation.witnesses],
        "not_found": _plain(collation.not_found) or None,
        "sources": {work.key: {name: getattr(work, name) or None for name in WORK_FIELDS} for work in works},
    }


def _found(item: Relative | Witness) -> dict[str, Any]:
    return {
        "name": item.name,
        "source": item.source.key,
        "kinship": item.kinship,
        "at": item.at,
        "url": item.url or None,
    }


def _witness(witness: Witness) -> dict[str, Any]:
    return {
        **_found(witness),
        "through": witness.through and witness.through.key,
        "agrees": [_plain(point) for point in witness.agrees],
        "differs": [
            {"stang": _plain(d.stang), "witness": _plain(d.witness), "cites": d.cites, "variant": d.variant or None}
            for d in witness.differs
        ],
    }


def _plain(words: str) -> str:
    return "".join(run for run, _ in italic_runs(words))
