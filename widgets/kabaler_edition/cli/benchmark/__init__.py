"""Measure speed and size on this machine, and the clicks of a game."""

from argparse import ArgumentParser

from kabaler_edition.cli.parsing import add_commands

# Each is a module here, shaped like a subcommand.
KINDS = {
    "engine": "moves a second in random play, for each game",
    "solver": "deals decided and positions a second, against reference verdicts",
    "clicks": "clicks in a whole game of each patience, with the table's aids and without",
    "hints": "the slowest hint in a whole game of each patience, in the browser",
    "site": "cold start, download, page weight, response, memory and build time",
}


def configure(parser: ArgumentParser) -> None:
    add_commands(parser, __name__, KINDS, "kind")
