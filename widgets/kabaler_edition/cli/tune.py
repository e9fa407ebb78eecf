"""Fit the weights that guide the search or the fair player, and keep them if they do better on fresh deals.

The odds of a game whose weights change must be measured again. Outside a checkout the solver keeps the edition's
weights, and better ones are written to a folder of your own.
"""

from argparse import ArgumentParser, Namespace

from kabaler_edition.cli.parsing import CommandError
from kabaler_edition.cli.patiences import add_patiences, patiences
from kabaler_edition.cli.results import readers_folder, write_result
from kabaler_edition.measure.odds.tuner import LOSSES, store, tune


def configure(parser: ArgumentParser) -> None:
    add_patiences(parser)
    parser.add_argument("--use", choices=list(LOSSES), required=True, help="whose weights to fit")
    parser.add_argument("--variant", metavar="ID", help="fit weights for this reading alone")
    parser.add_argument("--rounds", type=int, default=12, metavar="N", help="default: 12")
    parser.add_argument("--deals", type=int, default=10, metavar="N", help="deals in each round (default: 10)")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")


def run(args: Namespace) -> None:
    if min(args.rounds, args.deals) < 1:
        raise CommandError("--rounds and --deals must be at least 1.")
    for entry in patiences(args):
        variants = (args.variant,) if args.variant else ()
        weights, before, after = tune(entry.slug, args.use, args.rounds, args.deals, args.seed, variants)
        if after < before and (own := readers_folder()):
            write_result(own / "weights" / f"{'-'.join([entry.slug, *variants, args.use])}.json", weights._asdict())
        elif after < before:
            store("/".join([entry.slug, *variants]), args.use, weights)
        print(
            f"{entry.slug}: loss {before:.2f}, with new weights {after:.2f}; {'kept' if after < before else 'dropped'}"
        )
