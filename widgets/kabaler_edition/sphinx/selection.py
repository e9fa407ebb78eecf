"""Which entries a build holds, and when its pages are out of date."""

from __future__ import annotations

from hashlib import sha256
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.errors import ConfigError

import kabaler
from kabaler.catalogue import ENTRIES, Entry, find_entry
from kabaler_edition.paths import BOOK, PACKAGE
from kabaler_edition.text.language import FOLDERS
from kabaler_edition.text.targets import docname_of


def built_entries(config: Config) -> list[Entry]:
    """All of them, unless `--only` names some."""
    return [entry for entry in ENTRIES.values() if not config.kabaler_only or entry.slug in config.kabaler_only]


def built_languages(config: Config) -> list[str]:
    return list(FOLDERS) if config.kabaler_norwegian else ["en"]


def configure(app: Sphinx, config: Config) -> None:
    """Turn `kabaler_only` and `kabaler_base_url` into Sphinx's own settings."""
    try:
        config.kabaler_only = [find_entry(slug).slug for slug in config.kabaler_only if slug]
    except kabaler.UnknownGameError as error:
        raise ConfigError(str(error)) from None
    built = built_entries(config)
    left_out = [f"{docname_of(entry)}.md" for entry in ENTRIES.values() if entry not in built]
    config.exclude_patterns = [*config.exclude_patterns, *left_out]
    if config.kabaler_base_url:
        config.html_baseurl = config.kabaler_base_url.rstrip("/") + "/" + FOLDERS[config.language]
    config.kabaler_fingerprint = _fingerprint()


def _fingerprint() -> str:
    """Pages are drawn from the engine and its data, so a change to either must rebuild them all."""
    digest = sha256()
    for folder in (Path(kabaler.__file__).parent, PACKAGE, BOOK):
        for path in sorted(folder.rglob("*")):
            if path.suffix in (".py", ".tsv", ".json", ".txt", ".yaml", ".bib", ".po"):
                digest.update(f"{path.name} {path.stat().st_mtime_ns}".encode())
    return digest.hexdigest()
