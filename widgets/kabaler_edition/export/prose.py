"""The editor's prose, which is written in MyST, as plain text and as TEI. A link reads as it does on the page."""

from __future__ import annotations

from markdown_it.tree import SyntaxTreeNode

from kabaler.catalogue import ENTRIES
from kabaler_edition.export.elements import escaped, tag
from kabaler_edition.text.bibliography import read_bibliography
from kabaler_edition.text.myst import PARSER
from kabaler_edition.text.targets import cite_label, full_name, owner_of

JOINTS = {
    **dict.fromkeys(("root", "blockquote"), "\n\n"),
    **dict.fromkeys(("bullet_list", "ordered_list", "table", "thead", "tbody"), "\n"),
    "tr": " | ",
}
ELEMENTS: dict[str, tuple[str, dict[str, str]]] = {
    "paragraph": ("p", {}),
    "heading": ("label", {}),
    "em": ("hi", {"rend": "italic"}),
    "strong": ("hi", {"rend": "bold"}),
    "code_inline": ("code", {}),
    "blockquote": ("quote", {}),
    "bullet_list": ("list", {}),
    "ordered_list": ("list", {"rend": "numbered"}),
    "list_item": ("item", {}),
    "table": ("table", {}),
    "tr": ("row", {}),
    "th": ("cell", {"role": "label"}),
    "td": ("cell", {}),
}


def as_plain_text(myst: str, slug: str) -> str:
    """A blank line parts paragraphs, and a bar the cells of a table."""

    def write(node: SyntaxTreeNode) -> str:
        return JOINTS.get(node.type, "").join(map(write, node.children)) if node.children else _words(node, slug)

    return write(SyntaxTreeNode(PARSER.parse(myst))) if myst else ""


def as_tei(myst: str, slug: str) -> str:
    def write(node: SyntaxTreeNode) -> str:
        content = "".join(map(write, node.children)) if node.children else escaped(_words(node, slug))
        if node.type == "myst_role":
            return tag("ref", content, target=pointer(*_link(node, slug)[:2]))
        name, attributes = ELEMENTS.get(node.type, ("", {}))
        return tag(name, content, **attributes) if name else content

    return write(SyntaxTreeNode(PARSER.parse(myst))) if myst else ""


def pointer(kind: str, name: str) -> str:
    """The address of a target within the TEI file. A span of sentences is pointed to by its first."""
    if kind in ("source", "variant"):
        return f"#{kind}-{name.replace('/', '.')}"
    if kind not in ("game", "passage", "emendation"):
        return ""
    owner = ENTRIES.get(owner_of(kind, name))
    passage, dot, sentences = name.partition(".")
    return f"#{'de' if owner and owner.chapter == 'banking' else 'no'}-{passage}{dot}{sentences.partition('-')[0]}"


def _words(node: SyntaxTreeNode, slug: str) -> str:
    if node.type == "myst_role":
        return _link(node, slug)[2]
    return " " if node.type.endswith("break") else node.content


def _link(role: SyntaxTreeNode, slug: str) -> tuple[str, str, str]:
    """Its kind, its target and its words. These are the target's name unless it is written `words <target>`."""
    kind = role.meta["name"].removeprefix("kabaler:")
    words, _, target = role.content.removesuffix(">").rpartition("<")
    name = full_name(kind, target, slug)
    return kind, name, words.strip() or _label(kind, name, slug)


def _label(kind: str, name: str, here: str) -> str:
    if kind == "passage":
        return cite_label(name, here)
    if kind == "source" and (work := read_bibliography().get(name)):
        return work.label
    if kind in ("game", "variant") and (entry := ENTRIES.get(owner_of(kind, name))):
        titles = {f"{entry.slug}/{reading.id}": reading.en for reading in entry.readings}
        return titles.get(name, entry.title)
    return name
