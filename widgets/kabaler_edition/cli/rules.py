"""Print the rules that the engine plays, each with the sentences it rests on, and the game's readings."""

from argparse import ArgumentParser, Namespace

import kabaler
from kabaler.readings import STANDINGS
from kabaler.statement import Statement, as_numbered
from kabaler.table import full_cites
from kabaler_edition.cli.opening import add_variants
from kabaler_edition.cli.parsing import add_json, print_json
from kabaler_edition.cli.terminal import wrapped


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("slug", metavar="SLUG")
    add_variants(parser)
    add_json(parser)


def run(args: Namespace) -> None:
    game = kabaler.start(args.slug, deal=1, variants=args.variant)
    entry = game.rules.table.entry
    if args.json:
        rules = [stated.json() for stated in game.rules.statements]
        print_json({"slug": entry.slug, "title": entry.title, "rules": rules, "variants": _readings(game)})
        return
    pages = f"pp. {entry.pages}" if "-" in entry.pages else f"p. {entry.pages}"
    print(f"{entry.title} ({entry.english}), {pages}\n\n{rules_text(game)}")
    if entry.choices:
        print("\nReadings (* in force; choose one of a group with --variant):")
    for choice in entry.choices:
        print()
        for reading in choice.readings:
            basis = "; ".join([STANDINGS[reading.standing].en, *full_cites(entry.slug, reading.cites)])
            print(wrapped(f"{reading.id}: {reading.en} [{basis}]", "  * " if reading.id in game.variants else "    "))


def rules_text(game: kabaler.Game) -> str:
    numbered = enumerate(as_numbered(game.rules.statements), 1)
    return "\n".join(wrapped(_line(stated), f"{number:2}. ") for number, stated in numbered)


def _line(stated: Statement) -> str:
    """Where only some words are the editor's, they stand in angle brackets, as does the word that says so."""
    hers, editors = (", ".join(stated.cites_of(editorial)) for editorial in (False, True))
    if not stated.is_mixed:
        return f"{stated.text.en} [{', '.join(['editorial'] * stated.editorial + [*stated.cites])}]"
    words = "".join(f"<{text.en}>" if editorial else text.en for text, _, editorial in stated.clauses)
    return f"{words} [{hers}; <editorial>{editors and ', '}{editors}]"


def _readings(game: kabaler.Game) -> list[dict[str, object]]:
    return [
        {
            "id": reading.id,
            "text": {"en": reading.en, "nb": reading.nb},
            **reading.standing_fields(),
            "cites": full_cites(game.slug, reading.cites),
            "default": reading.id == choice.default,
            "in_force": reading.id in game.variants,
            "excludes": [other.id for other in choice.readings if other != reading],
        }
        for choice in game.rules.table.entry.choices
        for reading in choice.readings
    ]
