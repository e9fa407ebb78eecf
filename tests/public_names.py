"""`python -m tests.public_names [SITE]` adds a site's new pages, files and anchors to the list. It removes none."""

import re
import sys
import tempfile
from pathlib import Path

from kabaler_edition.sphinx.build import build

LIST = Path(__file__).parent / "fixtures" / "public-names.txt"
# Docutils numbers the things that have no name of their own, and the numbers move. So do a rule's.
UNNAMED = re.compile(r"(id|rule-)\d+")


def names_in(site):
    """Each public file's path, and `path#anchor` for each anchor in the text of a page.

    The Norwegian pages are left out, since a test holds them to the English ones.
    """
    files = [
        site / "objects.inv",
        *site.glob("api/*"),
        *site.glob("downloads/**/*"),
        *site.glob("nb/downloads/**/*"),
        site / "_static/licences/index.html",
    ]
    names = {path.relative_to(site).as_posix() for path in files if path.is_file()}
    for page in site.rglob("*.html"):
        url = page.relative_to(site).as_posix()
        if not url.startswith(("_", "nb/")):
            text = page.read_text(encoding="utf-8").partition("<main")[2].partition("</main>")[0]
            anchors = re.findall(r'<[^<>]*\sid="([^"]+)"', text)
            names |= {url, *(f"{url}#{anchor}" for anchor in anchors if not UNNAMED.fullmatch(anchor))}
    return names


def listed(path=LIST):
    return set(path.read_text(encoding="utf-8").split()) if path.exists() else set()


def add_new(site, path=LIST):
    """Returns the names that were added, and those listed that the site has lost."""
    before, found = listed(path), names_in(site)
    path.write_text("".join(f"{name}\n" for name in sorted(before | found)), encoding="utf-8")
    return found - before, before - found


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(sys.argv[1] if sys.argv[1:] else scratch)
        if not sys.argv[1:]:
            build(folder, books=True)
        if not (folder / "index.html").is_file():
            sys.exit(f"{folder} holds no site.")
        added, lost = add_new(folder)
    print(f"Added {len(added)} names to {LIST.name}.")
    if lost:
        sys.exit(f"The site has lost {len(lost)} that are listed: {' '.join(sorted(lost)[:20])}")
