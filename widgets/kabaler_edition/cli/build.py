"""Build the site into a folder, ready for any static host."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from kabaler_edition.assets import BuildError
from kabaler_edition.cli.parsing import CommandError, comma_list
from kabaler_edition.export.citations import CitationError, site_address
from kabaler_edition.sphinx.build import build


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="where the site goes")
    parser.add_argument("--only", type=comma_list, default=[], metavar="SLUG,SLUG", help="build only these entries")
    parser.add_argument("--base-url", default="", metavar="URL", help="the site's public address, for citations")
    parser.add_argument("--books", action="store_true", help="also make the PDF, the EPUB and the booklets of rules")
    parser.add_argument("--english-only", action="store_true", help="leave out the Norwegian pages")


def run(args: Namespace) -> None:
    build_or_fail(args.folder, args.only, args.base_url, args.books, not args.english_only)
    print(f"The site is in {args.folder}. To read it: kabaler serve {args.folder}")


def build_or_fail(
    folder: Path, only: Sequence[str] = (), base_url: str = "", books: bool = False, norwegian: bool = True
) -> None:
    try:
        build(folder, only, site_address(base_url), books, norwegian)
    except (BuildError, CitationError) as error:
        raise CommandError(str(error)) from error
