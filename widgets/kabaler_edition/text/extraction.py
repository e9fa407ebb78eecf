"""Where the messages of each catalogue are found, but for the book's prose, which Sphinx extracts."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from babel.messages.extract import extract_from_file

from kabaler_edition.paths import PACKAGE
from kabaler_edition.text.catalogues import Wanted

METHODS = {".py": "python", ".html": "jinja2.ext:babel_extract"}


def interface() -> Iterator[Wanted]:
    """The calls of `message`, `message_in` and `words` in the edition's Python and templates."""
    for path in sorted(PACKAGE.rglob("*")):
        if path.suffix in METHODS and "bundled" not in path.relative_to(PACKAGE).parts:
            file = f"widgets/{path.relative_to(PACKAGE.parent).as_posix()}"
            keywords = {"message": (1,), "words": (1,), "message_in": ((1, "c"), 2)}
            for _, english, _, context in extract_from_file(METHODS[path.suffix], path, keywords):
                yield Wanted(english, file, context)


EXTRACTORS: dict[str, Callable[[], Iterator[Wanted]]] = {"interface": interface}
