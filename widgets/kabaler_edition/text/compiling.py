"""The catalogues in the forms that the browser and the engine load."""

import json
from collections.abc import Iterator
from pathlib import Path

import kabaler
from kabaler_edition.text.catalogues import path_of, read
from kabaler_edition.text.model import TextError

# In the Norwegian folder of a site. Its pages load it before their other scripts.
BROWSER_MESSAGES = "_static/messages.js"
# The engine has the standard library alone, and is installed without the book, so it carries its own copy.
ENGINE_MESSAGES = Path(kabaler.__file__).with_name("nb.json")


def compiled(domain: str) -> dict[str, list[str]]:
    """The forms of each translation, under gettext's key: the English, after any context."""
    forms = {}
    for message in read(path_of(domain)):
        if message.id and not message.fuzzy:
            english = message.id if isinstance(message.id, str) else message.id[0]
            key = f"{message.context}\x04{english}" if message.context else english
            forms[key] = [message.string] if isinstance(message.string, str) else list(message.string or ())
    return {key: strings for key, strings in forms.items() if all(strings)}


def write_browser_messages(norwegian_root: Path) -> None:
    path = norwegian_root / BROWSER_MESSAGES
    path.parent.mkdir(parents=True, exist_ok=True)
    # In ASCII, since a host may send a script in any encoding.
    path.write_text(f"self.kabalerMessages={json.dumps(compiled('browser'), separators=(',', ':'))};\n")


def write_engine_messages() -> None:
    """A message to a line, so that two changes seldom meet."""
    lines = (json.dumps({key: forms}, ensure_ascii=False)[1:-1] for key, forms in sorted(compiled("engine").items()))
    ENGINE_MESSAGES.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8", newline="\n")


def engine_faults() -> Iterator[TextError]:
    if json.loads(ENGINE_MESSAGES.read_bytes()) != compiled("engine"):
        yield TextError("this differs from engine.po. Run `kabaler translate`, which writes it again", ENGINE_MESSAGES)
