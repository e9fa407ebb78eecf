"""The edition as files to take away. The light ones come with every build, the EPUB and the PDF with `--books`."""

FOLDER = "downloads"
STEM = "kabaler-og-kortkunster"
BOOKLETS = {language: f"{STEM}.sheets-{language}.pdf" for language in ("en", "nb")}
# Each language has these in its own folder.
VOLUMES = (f"{STEM}.pdf", f"{STEM}.epub")
BOOKS = (*VOLUMES, *BOOKLETS.values())
# The Sphinx builder that writes the EPUB, and the file of its pages from which the PDF is set.
BUILDER = "kabaler-books"
OUTLINE = "outline.json"
# Within the EPUB.
COVER = "_static/cover.png"
