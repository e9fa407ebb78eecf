"""Measure how often the patiences come out, and print the figures.

Deals are numbered from 1, so every run gives the same results. What is already measured is kept, and a run that is
stopped goes on where it was. The whole book takes hours. Outside a checkout the edition's figures are left as they
are, and what you add to them is kept in a folder of your own.
"""

from argparse import SUPPRESS, ArgumentParser, Namespace
from contextlib import nullcontext
from pathlib import Path

from kabaler_edition.cli.parsing import CommandError, add_json, print_json
from kabaler_edition.cli.patiences import add_patiences, patiences
from kabaler_edition.cli.results import readers_copies, readers_folder
from kabaler_edition.measure.odds.figures import all_odds, as_json, percent, span
from kabaler_edition.measure.odds.measuring import Plan, measure
from kabaler_edition.measure.odds.plain import is_luck, may_be_about
from kabaler_edition.measure.odds.samples import DATA, DEFAULT, WON, data_path
from kabaler_edition.measure.odds.tenfold import trials_path, try_tenfold

SIZES = {
    "fair": "deals for the fair player",
    "solver": "deals for the solver",
    "variant_fair": "deals for the fair player under each other reading",
    "variant_solver": "deals for the solver under each other reading",
    "positions": "positions that the solver may search in a deal",
    "hunt": "the last deal to search briefly, if fewer than 100 winning lines are kept",
}


def configure(parser: ArgumentParser) -> None:
    add_patiences(parser)
    for name, meaning in SIZES.items():
        default = Plan._field_defaults[name]
        flag = "--" + name.replace("_", "-")
        parser.add_argument(flag, type=int, default=default, metavar="N", help=f"{meaning} (default: {default:,})")
    parser.add_argument(
        "--tenfold", action="store_true", help="also try whether ten times the thought wins deals that were lost"
    )
    parser.add_argument("--cores", type=int, metavar="N", help="default: all")
    parser.add_argument(
        "--data",
        type=Path,
        metavar="DIR",
        help="where results are kept (default: the edition's own in a checkout, else yours)",
    )
    parser.add_argument("--reworded", action="store_true", help=SUPPRESS)  # Released, and always so.
    add_json(parser)


def run(args: Namespace) -> None:
    entries, plan = patiences(args), Plan(**{name: getattr(args, name) for name in SIZES})
    if not 0 <= min(plan) <= max(plan) <= 10**8 or (args.cores is not None and args.cores < 1):
        raise CommandError("Each size must be from 0 to 100,000,000, and --cores at least 1.")
    own = None if args.data else readers_folder()
    originals = [*(data_path(entry.slug) for entry in entries), trials_path()]
    with readers_copies(originals, own / "odds") if own else nullcontext(args.data or DATA) as folder:
        measure(entries, plan, folder, args.cores)
        measured = {entry.slug: all_odds(entry.slug, folder) for entry in entries}
        tried = [slug for slug, cases in measured.items() if args.tenfold and DEFAULT in cases]
        trials = {s: try_tenfold(s, folder) for s in tried if may_be_about(measured[s][DEFAULT], is_luck(s))}
    if args.json:
        print_json({slug: {case: as_json(odds) for case, odds in cases.items()} for slug, cases in measured.items()})
        return
    print(f"{'':48}{'A fair player wins (95% interval)':36}Can be won, every card known (95% interval)")
    for slug, cases in measured.items():
        for case, odds in cases.items():
            fair = f"{percent(odds.played.value)}% of {odds.played.deals} ({span(*odds.played.interval)})"
            known = f"{span(odds.won.value, odds.possible.value)} of {odds.won.deals} ({span(*odds.winnable_interval)})"
            print(f"{slug + ' ' + case:48}{fair:36}{known}")
    for slug, trial in trials.items():
        print(f"{slug}: ten times the thought wins {trial.letters.count(WON)} of {len(trial.letters)} lost deals")
