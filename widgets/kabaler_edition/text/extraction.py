"""Where the messages of each catalogue are found, but for the book's prose, which Sphinx extracts."""

from __future__ import annotations

import ast
import json
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from babel.messages.extract import extract_from_file

import kabaler
from kabaler_edition.paths import BROWSER, PACKAGE
from kabaler_edition.text.catalogues import Wanted
from kabaler_edition.text.model import TextError

TOPICS = "sphinx/widget/topics.tsv"
# Babel's own extractor knows no TypeScript, and misses a call within a call.
_STRING = r'"(?:[^"\\]|\\.)*"'
SCRIPT_CALL = re.compile(rf"(?<![\w.])(?<!function )(t|plural|inContext)\(\s*({_STRING})?(?:,\s*({_STRING}))?")


def interface() -> Iterator[Wanted]:
    """The calls of `message`, `message_in` and `words` in the edition's Python and templates, and the menu's topics."""
    for path in sorted(PACKAGE.rglob("*")):
        file = f"widgets/{path.relative_to(PACKAGE.parent).as_posix()}"
        if path.suffix == ".py" and "bundled" not in path.relative_to(PACKAGE).parts:
            yield from in_python(path, file)
        elif path.suffix == ".html" and path.parent.name == "theme":
            found = extract_from_file("jinja2.ext:babel_extract", path, {"words": None, "message": None})
            yield from (Wanted(str(english), file) for _, english, _, _ in found)
    for line in (PACKAGE / TOPICS).read_text(encoding="utf-8").splitlines()[1:]:
        yield Wanted(line.partition("\t")[0], f"widgets/{PACKAGE.name}/{TOPICS}", "topic")


def in_python(path: Path, file: str) -> Iterator[Wanted]:
    """Babel's own extractor misses a call within an f-string."""
    calls = (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        match call:
            case ast.Call(ast.Name("message" | "words"), [ast.Constant(str(english))]):
                yield Wanted(english, file)
            case ast.Call(ast.Name("message_in"), [ast.Constant(str(context)), ast.Constant(str(english))]):
                yield Wanted(english, file, context)


def browser() -> Iterator[Wanted]:
    """The calls of `t`, `plural` and `inContext` in the TypeScript, and in the scripts that pages hold."""
    for path in [*sorted(BROWSER.rglob("*.ts")), *sorted((PACKAGE / "sphinx").rglob("*.js"))]:
        yield from in_script(path, f"widgets/{path.relative_to(PACKAGE.parent).as_posix()}")


def in_script(path: Path, file: str) -> Iterator[Wanted]:
    source = path.read_text(encoding="utf-8")
    for call in SCRIPT_CALL.finditer(source):
        match call[1], *(json.loads(string) for string in call.groups()[1:] if string):
            case "t", english:
                yield Wanted(english, file)
            case "plural", one, many:
                yield Wanted((one, many), file)
            case "inContext", context, english:
                yield Wanted(english, file, context)
            case _:
                line = source.count("\n", 0, call.start()) + 1
                raise TextError(f"the English must be written out in {call[1]}(), in double quotes", path, line)


def engine() -> Iterator[Wanted]:
    """The calls of `message`, `message_in` and `said` in the engine."""
    folder = Path(kabaler.__file__).parent
    for path in sorted(folder.rglob("*.py")):
        source = path.read_text(encoding="utf-8")
        file = f"engine/kabaler/{path.relative_to(folder).as_posix()}"
        # Most files have none, and are not worth parsing.
        nodes = ast.walk(ast.parse(source)) if re.search(r"\b(message|message_in|said)\(", source) else ()
        for call in sorted((node for node in nodes if isinstance(node, ast.Call)), key=lambda node: node.lineno):
            match call:
                case ast.Call(ast.Name("message" | "said"), [ast.Constant(str(english))]):
                    yield Wanted(english, file)
                case ast.Call(ast.Name("message_in"), [ast.Constant(str(context)), ast.Constant(str(english))]):
                    yield Wanted(english, file, context)
                case ast.Call(ast.Name("message" | "said" | "message_in" as name)):
                    raise TextError(f"the English must be written out in {name}()", path, call.lineno)


EXTRACTORS: dict[str, Callable[[], Iterator[Wanted]]] = {"interface": interface, "browser": browser, "engine": engine}
