"""A subject in each format. `site` is the address of the site's root, or empty for a relative path.

Printed words are cited as a part of their book, in this edition. The edition's own work is cited as a page of its site.
"""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from urllib.parse import quote, urlsplit

from kabaler.words import Text, quoted
from kabaler_edition.export.citations.model import EDITION, TITLE, VERSION, YEAR, CitationError, Subject
from kabaler_edition.text.language import in_quotes, local, words

# "Several languages". Styles put only English titles in title case, which would spoil the Norwegian in ours.
MIXED = "mul"
_TEX = {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}


def chicago(subject: Subject, site: str) -> str:
    return f"{reference(subject)} {site}{subject.path}."


def reference(subject: Subject) -> str:
    """The Chicago text without its link."""
    work, title = subject.work, in_quotes(_stopped(subject.full_title))
    if subject.editorial:
        return f"{title} {subject.container}. {YEAR}."
    sentences = [f"{', '.join(work.author)}."] if work.author else []
    if subject is EDITION:
        sentences += [f"{work.title}.", work.edition_in_short]
    else:
        within = ", ".join(filter(None, [work.title, work.edition_in_short, subject.page_range("–")]))
        sentences += [title, _stopped(words("In {work}", work=within))]
    imprint = f"{work.place}: {work.publisher}, " if work.publisher else ""
    return " ".join([*sentences, _stopped(imprint + work.date()), subject.note])


def bibtex(subject: Subject, site: str) -> str:
    """For biblatex, whose `edition` and `year` are numbers. Plain BibTeX reads it too."""
    work, whole = subject.work, subject is EDITION
    if subject.editorial:
        kind, fields = "misc", {"howpublished": subject.container, "year": str(YEAR)}
    else:
        kind = "book" if whole else "inbook" if work.author else "inreference"
        fields = {
            "author": ", ".join(work.author or ()),
            "booktitle": "" if whole else work.title,
            "edition": work.edition,
            "address": work.place,
            "publisher": work.publisher,
            "date": work.date("/") if work.years else "",
            "pages": subject.page_range("--"),
        }
    fields |= {"title": subject.full_title, "note": subject.note.removesuffix(".")}
    written = {name: _tex(value) for name, value in fields.items() if value}
    # Inner braces keep a style from changing the case.
    written |= {name: f"{{{written[name]}}}" for name in ("title", "booktitle") if name in written}
    lines = "".join(f"  {name} = {{{value}}},\n" for name, value in {**written, "url": site + subject.path}.items())
    return f"@{kind}{{{key(subject)},\n{lines}}}"


def ris(subject: Subject, site: str) -> str:
    """An unknown year is left out, since the field holds digits alone; the note gives the date."""
    work, whole = subject.work, subject is EDITION
    if subject.editorial:
        tags = {"TY": "ELEC", "T2": subject.container, "PY": str(YEAR), "LA": MIXED, "N1": subject.note}
    else:
        tags = {
            "TY": "BOOK" if whole else "CHAP",
            "AU": ", ".join(work.author or ()),
            "T2": "" if whole else work.title,
            "ET": work.edition_in_full,
            "CY": work.place,
            "PB": work.publisher,
            **dict(zip(("SP", "EP"), map(str, subject.pages), strict=False)),
            "LA": work.language,
            "N1": f"{subject.note} {_stopped(words('Date of the original: {date}', date=work.date()))}",
        }
    tags |= {"TI": subject.full_title, "ID": key(subject), "UR": site + subject.path}
    return "".join(f"{tag}  - {value}\n" for tag, value in tags.items() if value) + "ER  - "


def csl_json(subject: Subject, site: str) -> str:
    """An undated work has no `issued`, for which each style prints its own "n.d."."""
    work, whole = subject.work, subject is EDITION
    item: dict[str, object] = {"id": key(subject), "title": subject.full_title}
    if subject.editorial:
        item |= {"type": "webpage", "container-title": subject.container, "language": MIXED}
        item["issued"] = {"date-parts": [[YEAR]]}
    else:
        item |= {
            "type": "book" if whole else "chapter",
            "author": work.author and [dict(zip(("family", "given"), work.author, strict=True))],
            "container-title": "" if whole else work.title,
            "edition": work.edition_in_full,
            "publisher-place": work.place,
            "publisher": work.publisher,
            "issued": work.years and {"date-parts": [[year] for year in work.years]},
            "page": subject.page_range("-"),
            "language": work.language,
        }
    item |= {"note": subject.note, "URL": site + subject.path}
    return json.dumps([{name: value for name, value in item.items() if value}], ensure_ascii=False, indent=2)


def wikipedia(subject: Subject, site: str) -> str:
    """The citation templates of the English Wikipedia."""
    work, whole = subject.work, subject is EDITION
    if subject.editorial:
        template = "web"
        fields = {"title": subject.full_title, "website": local(TITLE), "version": local(VERSION), "date": str(YEAR)}
    else:
        template, fields = "book", dict(zip(("last", "first"), work.author or (), strict=False))
        fields |= {
            "chapter": "" if whole else subject.title,
            "title": work.title,
            "edition": local(Text(work.ordinal, work.edition)),
            "location": work.place,
            "publisher": work.publisher,
            "date": work.date(),
            "pages" if subject.pages[1:] else "page": subject.page_range("–"),
            "language": work.language,
            "via": f"{local(TITLE)}, {local(VERSION)}",
        }
    written = {name: re.sub(r"[][{}|]", lambda sign: f"&#{ord(sign[0])};", value) for name, value in fields.items()}
    written["chapter-url" if fields.get("chapter") else "url"] = site + subject.path
    return f"{{{{cite {template} {' '.join(f'|{name}={value}' for name, value in written.items() if value)}}}}}"


FORMATS: dict[str, Callable[[Subject, str], str]] = {
    "chicago": chicago,
    "bibtex": bibtex,
    "ris": ris,
    "csl-json": csl_json,
    "wikipedia": wikipedia,
}


def key(subject: Subject) -> str:
    return f"kabaler:{subject.name.replace('/', ':')}"


def site_address(base_url: str) -> str:
    """The setting as the start of a permalink, safe in every format; empty if there is none."""
    if not base_url:
        return ""
    try:
        parts = urlsplit(base_url)
        usable = parts.scheme in ("http", "https") and parts.hostname and not {"?", "#"} & set(base_url)
    except ValueError:
        usable = False
    if not usable:
        raise CitationError(f"--base-url must begin with https:// or http:// and hold no ? or #: {quoted(base_url)}.")
    return quote(base_url.rstrip("/"), safe="%/:@!$&'()*+,;=[]") + "/"


def _stopped(text: str) -> str:
    return text if text.endswith((".", "!", "?")) else f"{text}."


def _tex(text: str) -> str:
    return re.sub(r"[\\~^&%$#_{}]", lambda sign: _TEX.get(sign[0], f"\\{sign[0]}"), text)
