"""Ordinary docutils nodes, with hints that only the HTML translator reads. Other builders see the plain nodes."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from typing import TypeVar

from docutils import nodes
from sphinx import addnodes

from kabaler.words import Text
from kabaler_edition.text.language import FOLDERS, LANGUAGE, local

AnyElement = TypeVar("AnyElement", bound=nodes.Element)
Content = nodes.Node | Text | str


def web(node: AnyElement, tag: str = "", **attributes: str) -> AnyElement:
    """In HTML, write the node as this tag with these attributes; `data_cite` becomes `data-cite`."""
    node["web_tag"] = tag
    node["web_attributes"] = {name.replace("_", "-"): value for name, value in attributes.items()}
    return node


def beside(node: AnyElement, before: str = "", after: str = "") -> AnyElement:
    """In HTML, write this markup around the node."""
    node["web_before"] = before + node.get("web_before", "")
    node["web_after"] = node.get("web_after", "") + after
    return node


def instead(node: AnyElement, html: str) -> AnyElement:
    """In HTML, write this markup in place of the node."""
    node["web_instead"] = html
    return node


def as_html(text: Text) -> str:
    return escape(local(text))


def as_node(content: Content) -> nodes.Node:
    if isinstance(content, Text):
        return nodes.Text(local(content).replace("'", "’"))
    return content if isinstance(content, nodes.Node) else nodes.Text(content)


def span(classes: str, *content: Content) -> nodes.inline:
    return nodes.inline("", "", *map(as_node, content), classes=classes.split())


def paragraph(classes: str, *content: Content) -> nodes.paragraph:
    return nodes.paragraph("", "", *map(as_node, content), classes=classes.split())


def box(classes: str, *children: nodes.Node) -> nodes.container:
    return web(nodes.container("", *children, classes=classes.split()), "div")


def section(anchor: str, title: Content, *children: nodes.Node) -> nodes.section:
    return nodes.section("", nodes.title("", "", as_node(title)), *children, ids=[anchor])


def items(classes: str, contents: Iterable[nodes.Node]) -> nodes.bullet_list:
    listed = (nodes.list_item("", content) for content in contents)
    return web(nodes.bullet_list("", *listed, classes=classes.split(), bullet="*"), "ul")


def joined(parts: Iterable[Content], joint: str = ", ") -> list[Content]:
    """As `str.join`, for nodes."""
    return [piece for part in parts for piece in (joint, part)][1:]


def link(kind: str, target: str, *content: Content) -> addnodes.pending_xref:
    """A cross-reference in the `kabaler` domain."""
    return addnodes.pending_xref(
        "", span("", *content), refdomain="kabaler", reftype=kind, reftarget=target, refexplicit=True
    )


def row(*cells: Sequence[nodes.Node]) -> nodes.row:
    return nodes.row("", *(nodes.entry("", *cell) for cell in cells))


def table(classes: str, columns: Mapping[Text, int], rows: Sequence[nodes.row], stacks: bool = True) -> nodes.table:
    """`columns` gives each heading its share of the width. If the table `stacks`, a phone shows a cell a line."""
    head = nodes.thead("", row(*([paragraph("", title)] for title in columns)))
    widths = [nodes.colspec(colwidth=width) for width in columns.values()]
    group = nodes.tgroup("", *widths, head, nodes.tbody("", *rows), cols=len(columns))
    return nodes.table("", group, classes=[*classes.split(), *["ledger"] * stacks, "colwidths-given", "longtable"])


def with_heading(cell: AnyElement, heading: Text) -> AnyElement:
    """Repeat a column's heading above the cell, for where the cells are stacked."""
    return beside(cell, before=f'<p class="label stacked">{as_html(heading)}</p>')


def drawing(svg: str, alt: str, html: str) -> nodes.image:
    """An image that is `html` on the site, and a file in the books. That is on white, for a reader's night mode."""
    svg = svg.replace(">", '><rect width="100%" height="100%" fill="#fff"/>', 1)
    return instead(nodes.image(uri=f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}", alt=alt), html)


def citable(node: AnyElement, tag: str, kind: str, anchor: str) -> AnyElement:
    """Give the node a permanent anchor, and say what kind of thing it is."""
    node["ids"] = [anchor]
    return web(node, tag, data_citable=kind)


def root_from(docname: str) -> str:
    """The relative address of this language's root, from one of its pages."""
    return "../" * docname.count("/") or "./"


def site_from(docname: str) -> str:
    """The same for the root of the whole site, which holds what the languages share."""
    return root_from(FOLDERS[LANGUAGE.get()] + docname)
