"""The `kabaler` command.

Each subcommand is a module here, imported only when it is asked for, with `configure(parser)` and
`run(args) -> int | None`. To add one, write the module and name it in `COMMANDS`.
"""

import io
import os
import sys
from collections.abc import Sequence

from kabaler import KabalerError, __version__
from kabaler_edition.cli.parsing import CommandError, Parser, add_commands

COMMANDS = {
    "list": "name the book's entries",
    "rules": "print a game's rules and its readings",
    "play": "play in the terminal",
    "replay": "check a record or link, and show where it ends",
    "solve": "look for a way to win a patience",
    "odds": "measure how often the patiences come out",
    "tune": "fit the solver's weights to a patience",
    "measure": "measure the games for several players, and the advice on play",
    "cite": "cite the edition or a part of it",
    "build": "build the site",
    "translate": "bring the Norwegian catalogues up to date",
    "serve": "read and play in a browser",
    "benchmark": "measure speed and size",
}


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and argv is None:
            # A terminal has its own encoding; a file or a pipe is UTF-8 on every system.
            redirected = "utf-8-sig" if stream is sys.stdin else "utf-8"
            stream.reconfigure(encoding=None if stream.isatty() else redirected, errors="replace")
    parser = Parser(prog="kabaler", description="Augusta Stang's Kabaler og kortkunster, to read and to play.")
    parser.add_argument("--version", action="version", version=f"kabaler {__version__}")
    try:
        add_commands(parser, __name__, COMMANDS, "command")
        args = parser.parse_args(argv)
        status: int = args.run(args) or 0
        sys.stdout.flush()
        return status
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (KabalerError, CommandError) as error:
        return _fail(str(error))
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror or error}.")
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return 130


def _fail(message: str) -> int:
    print(f"kabaler: {message}", file=sys.stderr)
    return 1
