"""Write the browser's types from the Python ones: `python -m kabaler_edition.sphinx.widget.typescript`."""

import json
from inspect import signature
from pathlib import Path
from pkgutil import iter_modules
from tempfile import TemporaryDirectory
from typing import Any, NotRequired, TypedDict, get_type_hints

import msgspec

from kabaler import session
from kabaler.session.requests import Failure
from kabaler_edition.assets.tools import run
from kabaler_edition.paths import BROWSER, NODE_MODULES
from kabaler_edition.sphinx.widget.opening import Opening

TARGET = BROWSER / "generated.ts"
_BANNER = f"/** Generated from the Python types by `python -m {__spec__.name}`. Do not edit. */"
# Called with names that are known only when this runs.
_typed_dict: Any = TypedDict


def boundary() -> Any:
    """One type that holds every type that passes between Python and the browser."""
    requests, answers = {}, {}
    for module in (found.name for found in iter_modules(session.__path__)):
        for name, respond in session.responders(module).items():
            do, hints = f"{module}.{name}".removeprefix("requests."), get_type_hints(respond)
            _, *fields = signature(respond).parameters.values()
            types = {f.name: hints[f.name] if f.default is f.empty else NotRequired[hints[f.name]] for f in fields}
            requests[do] = _typed_dict("".join(filter(str.isalpha, do.title())) + "Request", types)
            answers[do] = hints["return"]
    parts = [_typed_dict("Requests", requests), _typed_dict("Answers", answers), Failure, Opening]
    return _typed_dict("Boundary", {part.__name__: part for part in parts})


def typescript() -> str:
    schema = msgspec.json.schema(boundary())
    schema |= schema["$defs"].pop(schema.pop("$ref").rpartition("/")[2])
    # The browser keeps one side of each pair as it arrives: see `localised` in messages.ts.
    schema["$defs"]["Words"] = {"title": "Words", "type": "string"}
    with TemporaryDirectory() as scratch:
        source = Path(scratch) / "boundary.json"
        # json2ts knows a tuple by its older keyword.
        source.write_text(json.dumps(schema).replace(', "items": false', "").replace("prefixItems", "items"))
        return run(NODE_MODULES / ".bin" / "json2ts", source, "--no-additionalProperties", "--bannerComment", _BANNER)


if __name__ == "__main__":
    TARGET.write_text(typescript(), encoding="utf-8", newline="\n")
