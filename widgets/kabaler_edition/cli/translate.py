"""Bring the Norwegian catalogues up to date with the English, and list what is left to translate."""

from argparse import ArgumentParser, Namespace
from textwrap import shorten

from kabaler_edition.assets import BuildError
from kabaler_edition.cli.parsing import CommandError
from kabaler_edition.paths import IN_WHEEL, ROOT
from kabaler_edition.sphinx.build import extract_prose
from kabaler_edition.text import TextError
from kabaler_edition.text.catalogues import path_of, update
from kabaler_edition.text.compiling import write_engine_messages
from kabaler_edition.text.extraction import EXTRACTORS

SOURCES = {**EXTRACTORS, "book": extract_prose}
MOST_SHOWN = 20


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--only", choices=list(SOURCES), help="just this catalogue")


def run(args: Namespace) -> int:
    if IN_WHEEL:
        raise CommandError("The catalogues are brought up to date in a checkout of the source, not in an installation.")
    unfinished = 0
    for domain in [args.only] if args.only else SOURCES:
        try:
            left = update(domain, SOURCES[domain]())
        except (BuildError, TextError) as error:
            raise CommandError(str(error)) from error
        print(f"{path_of(domain).relative_to(ROOT)}: {f'{len(left)} to do' if left else 'complete'}")
        for message in left[:MOST_SHOWN]:
            print(f"  {'outdated' if message.fuzzy else 'missing'}: {shorten(str(message.id), 100, placeholder=' …')}")
        unfinished += len(left)
    write_engine_messages()
    return int(unfinished > 0)
