"""The service worker, offline.js, which lists the files of each language and those that they share."""

import json
from collections.abc import Container
from hashlib import sha256
from pathlib import Path

WORKER = "offline.js"
# The bundled code, without its list.
KEEPER = "_static/keeper.js"
# Downloads, and what no browser that can run the site asks for.
NOT_KEPT = (".epub", ".pdf", ".woff", ".inv", ".gz", ".zip")
NORWEGIAN = "nb/"
# Both languages use what is in these folders, but for these files, of which each has its own.
SHARED = ("_static/", "api/")
OWN = ("_static/search.json", "_static/entries.json", "_static/manifest.json")


def write_service_worker(site: Path, leave_out: Container[str] = ()) -> None:
    """The last step of a build. Any change to a file changes the worker, which is how browsers learn of a release."""
    release: dict[str, dict[str, str]] = {"shared": {}, "en": {}, "nb": {}}
    for path in sorted(site.rglob("*")):
        name = path.relative_to(site).as_posix()
        apart = name.removeprefix(NORWEGIAN).startswith(("downloads/", "embed/"))
        hidden = name in (WORKER, KEEPER) or apart or "/." in f"/{name}"
        if path.is_file() and path.suffix and path.suffix not in NOT_KEPT and not hidden and name not in leave_out:
            release[_list_of(name)][name] = sha256(path.read_bytes()).hexdigest()[:16]
    code = (site / KEEPER).read_text(encoding="utf-8")
    (site / WORKER).write_text(f"const RELEASE = {json.dumps(release)};\n{code}", encoding="utf-8")


def _list_of(name: str) -> str:
    if name.startswith(NORWEGIAN):
        return "nb"
    return "shared" if name.startswith(SHARED) and name not in OWN else "en"
