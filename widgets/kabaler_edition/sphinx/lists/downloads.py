"""The items of the Downloads page."""

from __future__ import annotations

from docutils import nodes
from sphinx.util.docutils import SphinxDirective

from kabaler_edition.export import BOOKLETS, BOOKS, FOLDER, VOLUMES
from kabaler_edition.sphinx.markup import paragraph, site_from, web
from kabaler_edition.text.language import FOLDERS, local, message, prose


class Download(SphinxDirective):
    """`{download} FILE Its name`, and a description. A book that this build leaves out gets no link.

    A book is offered in the page's language, with a link to the other.
    """

    required_arguments = 2
    final_argument_whitespace = True
    has_content = True

    def run(self) -> list[nodes.Node]:
        file, name = self.arguments[0], prose(self.arguments[1])
        description = self.parse_content_to_nodes()
        if file in BOOKS and not self.config.kabaler_books:
            head: nodes.Node = nodes.Text(name)
            command = nodes.literal("", "kabaler build DIR --books")
            lacking = message("This copy of the site was built without it. This command adds it:")
            description.append(paragraph("aside", lacking, " ", command))
        else:
            address = self._address(file, self.config.language)
            head = web(nodes.reference("", name, refuri=address), "a", href=address, download="")
            description += self._other_language(file) if file in BOOKS else []
        item = nodes.definition_list_item("", nodes.term("", "", head), nodes.definition("", *description))
        return [nodes.definition_list("", item)]

    def _address(self, file: str, language: str) -> str:
        folder = FOLDERS[language] if file in VOLUMES else ""
        name = BOOKLETS[language] if file in BOOKLETS.values() else file
        return f"{site_from(self.env.docname)}{folder}{FOLDER}/{name}"

    def _other_language(self, file: str) -> list[nodes.paragraph]:
        if file in VOLUMES and not self.config.kabaler_norwegian:
            return []
        other, name = (
            ("nb", message("The Norwegian edition"))
            if self.config.language == "en"
            else ("en", message("The English edition"))
        )
        address = self._address(file, other)
        link = nodes.reference("", local(name), refuri=address)
        return [paragraph("", web(link, "a", href=address, hreflang=other, download=""))]
