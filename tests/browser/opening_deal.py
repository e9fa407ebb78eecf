"""A page opens on a deal that fair play wins, which changes with the odds. Most tests need cards that stay."""

import json

import kabaler
from kabaler.session.current import Session
from kabaler_edition.text.language import FOLDERS, localised, writing

# The page is parsed, and its modules have not yet run.
_SWAP = """document.addEventListener("readystatechange", () => {
  const game = %s[document.documentElement.lang];
  if (!game) return;
  const data = document.querySelector(`.kb[data-slug="${game.view.slug}"] .kb-opening`);
  if (data) data.textContent = JSON.stringify({ ...JSON.parse(data.textContent), game });
}, { once: true });"""


def open_on(page, slug, deal):
    """Make the entry's page open on this deal. A link would also wake the engine and pass over a saved game."""
    session = Session()
    session.begin(kabaler.start(slug, deal))
    games = {}
    for language in FOLDERS:
        with writing(language):
            games[language] = localised(session.snapshot())
    page.add_init_script(_SWAP % json.dumps(games))
