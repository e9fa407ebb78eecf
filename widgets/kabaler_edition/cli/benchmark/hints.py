"""Play one deal of each patience by the hints, in Chromium, and give the slowest. Run it in a checkout."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from kabaler_edition.cli.benchmark.site import check_tools, report
from kabaler_edition.cli.parsing import CommandError, add_json
from kabaler_edition.cli.patiences import add_patiences, patiences


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="a built site")
    add_patiences(parser)
    parser.add_argument("--deal", type=int, default=1, metavar="N", help="the deal to play (default: 1)")
    add_json(parser)


def run(args: Namespace) -> None:
    check_tools()
    slugs = [entry.slug for entry in patiences(args)]
    if not (args.folder / "_static" / "engine.js").is_file():
        raise CommandError(f"{args.folder} holds no site. Make one with `kabaler build`.")
    if not 0 <= args.deal <= 10**9:
        raise CommandError(f"--deal must be from 0 to 1,000,000,000, not {args.deal}.")
    from kabaler_edition.measure.site.hinting import hints

    report(hints(args.folder, slugs, args.deal), args.json)
