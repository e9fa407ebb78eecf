"""Sphinx settings. `kabaler build DIR` builds book/ with them."""

import kabaler
from kabaler_edition.text.myst import MYST_EXTENSIONS

project = "Kabaler og kortkunster"
author = "Augusta Stang"
version = release = kabaler.__version__
# The English build has the Norwegian one made beside it, from book/locale/.
language = "en"
gettext_compact = "book"

# The site's public address, with which every citation's link begins. `--base-url` overrides it.
kabaler_base_url = ""

extensions = ["myst_parser", "sphinx_design", "sphinxcontrib.bibtex", "kabaler_edition.book_extension"]
primary_domain = "kabaler"
exclude_patterns = ["sources"]
myst_enable_extensions = MYST_EXTENSIONS
highlight_language = "text"
# Curl quotation marks, but leave dashes and dots as they were typed.
smartquotes_action = "q"

html_theme = "kabaler"
html_title = project
html_permalinks = False
html_copy_source = False
html_use_index = False
html_domain_indices = False

bibtex_bibfiles = ["book/about/sources.bib"]
bibtex_cite_id = "list{bibliography_count}-{key}"
bibtex_default_style = "kabaler"

epub_basename = "book"
epub_identifier = epub_uid = f"kabaler-og-kortkunster-{version}"
epub_show_urls = "no"
