"""Measure the site in Chromium, against stock Pyodide in the same run. Run it in a checkout, on a quiet machine."""

import tempfile
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from importlib.util import find_spec
from itertools import chain
from pathlib import Path

from kabaler_edition.assets import BuildError
from kabaler_edition.cli.parsing import CommandError, add_json, print_json
from kabaler_edition.measure.site import Figure
from kabaler_edition.paths import IN_WHEEL


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("folder", nargs="?", type=Path, metavar="DIR", help="a built site; without one, time a build")
    parser.add_argument("--runs", type=int, default=5, metavar="N", help="N cold starts, 20 N moves, 40 N deals (5)")
    add_json(parser)


def check_tools() -> None:
    if IN_WHEEL or not find_spec("playwright"):
        raise CommandError("This benchmark needs a checkout in which `python3 run.py test` has installed its tools.")


def run(args: Namespace) -> None:
    check_tools()
    if args.runs < 1:
        raise CommandError(f"--runs must be at least 1, not {args.runs}.")
    if args.folder and not (args.folder / "one-pack" / "ulrich.html").is_file():
        raise CommandError(f"{args.folder} holds no site with Ulrich in it. Make one with `kabaler build`.")
    from kabaler_edition.measure.site.whole import browsing, building
    from kabaler_edition.sphinx.build import build

    with tempfile.TemporaryDirectory() as scratch:
        site = args.folder or Path(scratch)
        try:
            report(chain(() if args.folder else building(site, build), browsing(site, args.runs)), args.json)
        except BuildError as error:
            raise CommandError(str(error)) from error


def report(figures: Iterable[Figure], as_json: bool) -> None:
    if as_json:
        print_json([figure._asdict() for figure in figures])
    else:
        for figure in figures:
            print(_line(figure), flush=True)


def _line(figure: Figure) -> str:
    name, value, unit, limit = figure
    verdict = "" if limit is None else f"{'within' if value <= limit else 'OVER'} {limit:g}"
    shown = f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
    return f"{name:64}{shown:>8} {unit:3} {verdict}".rstrip()
