"""Cite the edition, or anything in it.

Stang's words are cited as hers: an entry (ulrich), a passage (ulrich-2) or a sentence (ulrich-2.1). The rest is cited
as the edition's: an emendation (ludvig-1a), a variant (ulrich/alternate-colours), a set of readings
(ludvig/three-deals+spaces-filled), ulrich/rules, ulrich/rule-3, ulrich/figure, ulrich/odds, ulrich/commentary,
ulrich/earlier-and-elsewhere, kampen/measured, or any page (about/was-stang-right).
"""

import runpy
import sys
from argparse import ArgumentParser, Namespace

from kabaler_edition.cli.parsing import CommandError, add_json, print_json
from kabaler_edition.export.citations import EDITION, FORMATS, CitationError, find_subject, site_address
from kabaler_edition.paths import ROOT
from kabaler_edition.text.language import FOLDERS, writing


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", default=EDITION.name, metavar="NAME", help="default: the whole book")
    parser.add_argument("--format", choices=list(FORMATS), default="chicago", help="default: chicago")
    parser.add_argument("--base-url", metavar="URL", help="the site's public address (default: that in conf.py)")
    parser.add_argument("--language", choices=list(FOLDERS), default="en", help="nb cites the Norwegian pages")
    add_json(parser)


def run(args: Namespace) -> None:
    with writing(args.language):
        _cite(args)


def _cite(args: Namespace) -> None:
    try:
        base = site_address(args.base_url or runpy.run_path(str(ROOT / "conf.py"))["kabaler_base_url"])
        subject = find_subject(args.name)
    except CitationError as error:
        raise CommandError(str(error)) from None
    site = base + FOLDERS[args.language]
    if args.json:
        formats = {name: write(subject, site) for name, write in FORMATS.items()}
        print_json({"name": subject.name, "kind": subject.kind, "url": site + subject.path, "formats": formats})
    else:
        print(FORMATS[args.format](subject, site))
    if not base:
        print("No base URL is set, so the link is relative to the site. Give one with --base-url.", file=sys.stderr)
