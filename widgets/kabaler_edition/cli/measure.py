"""Measure again the games for several players, and the habits that a patience's advice rests on. It takes minutes.

In a checkout this rewrites the figures that their pages show; elsewhere they go to a folder of your own.
"""

from argparse import ArgumentParser, Namespace

from kabaler.catalogue import ENTRIES, find_entry
from kabaler.opponents import has_opponent
from kabaler_edition.cli.parsing import CommandError
from kabaler_edition.cli.results import readers_folder, write_result
from kabaler_edition.measure import habits
from kabaler_edition.measure.computer import GAMES, check, data_path, measure


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("slugs", nargs="*", metavar="SLUG", help="the games to measure (default: all)")


def run(args: Namespace) -> None:
    slugs = [find_entry(slug).slug for slug in args.slugs] or [*filter(has_opponent, ENTRIES), *habits.TRIALS]
    if alone := [slug for slug in slugs if not has_opponent(slug) and slug not in habits.TRIALS]:
        raise CommandError(f"{alone[0]} is not a game for several players, and has no trials of habits.")
    for slug in slugs:
        own = readers_folder()
        if slug in habits.TRIALS:
            write_result((own / "habits" if own else habits.DATA) / f"{slug}.json", habits.try_habits(slug)._asdict())
        else:
            path = own / data_path(slug).name if own else data_path(slug)
            write_result(path, {"check": check(slug), **measure(slug, GAMES)})
