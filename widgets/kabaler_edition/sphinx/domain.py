"""The `kabaler` domain: games, passages, emendations, variants and sources, as targets of links."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import ClassVar, NamedTuple, cast

from docutils import nodes
from sphinx.addnodes import pending_xref
from sphinx.application import Sphinx
from sphinx.builders import Builder
from sphinx.environment import BuildEnvironment
from sphinx.roles import XRefRole
from sphinx.util import logging
from sphinx.util.nodes import make_refnode

from kabaler.catalogue import ENTRIES
from kabaler_edition.sphinx.directives import reporting
from kabaler_edition.sphinx.guest.domain import KINDS, GuestDomain
from kabaler_edition.sphinx.markup import span
from kabaler_edition.sphinx.selection import built_entries
from kabaler_edition.text import bibliography
from kabaler_edition.text.targets import Target, cite_label, entry_at, full_name, owner_of, source_targets, targets_in

logger = logging.getLogger(__name__)

# A citation of more letters than this may be wider than a phone.
LONGEST_UNBROKEN = 36


class Reference(NamedTuple):
    """A link as it was written, kept so that every build can check it."""

    kind: str
    name: str
    place: str


class Role(XRefRole):
    """A link to one of KINDS."""

    def process_link(
        self, env: BuildEnvironment, refnode: nodes.Element, has_explicit_title: bool, title: str, target: str
    ) -> tuple[str, str]:
        slug = env.current_document.get("kabaler_quoting") or env.docname.rpartition("/")[2]
        return title, full_name(refnode["reftype"], target, slug)


class KabalerDomain(GuestDomain):
    roles: ClassVar = {kind: Role(innernodeclass=nodes.inline) for kind in KINDS}
    initial_data: ClassVar = {**GuestDomain.initial_data, "targets": {}, "references": {}, "search": {}}

    def process_doc(self, env: BuildEnvironment, docname: str, document: nodes.document) -> None:
        text = env.current_document.get("kabaler_text")
        self.data["targets"][docname] = targets_in(docname, text) if text else {}
        if docname == bibliography.PAGE:
            with reporting(env):
                self.data["targets"][docname] = source_targets(Path(env.srcdir))
        self._label_targets(docname)
        self.data["references"][docname] = [
            Reference(node["reftype"], node["reftarget"], logging.get_node_location(node) or docname)
            for node in document.findall(pending_xref)
            if node["refdomain"] == self.name
        ]

    def find(self, kind: str, name: str) -> Target | None:
        """A passage's name may end in a sentence, or in a span of them: `maja-2.1-3`."""
        passage, dot, sentences = name.partition(".") if kind == "passage" else (name, "", "")
        found = (targets[kind, passage] for targets in self.data["targets"].values() if (kind, passage) in targets)
        target = cast(Target | None, next(found, None))
        if target is None or not dot:
            return target
        numbers = sentences.split("-")
        if not all(number.isdigit() and 1 <= int(number) <= target.sentences for number in numbers):
            return None
        return target._replace(anchor=f"{passage}.{numbers[0]}")

    def left_out(self, kind: str, name: str) -> bool:
        """Whether the target belongs to an entry that this build omits."""
        owner = ENTRIES.get(owner_of(kind, name))
        return owner is not None and owner not in built_entries(self.env.config)

    def resolve_xref(
        self,
        env: BuildEnvironment,
        fromdocname: str,
        builder: Builder,
        typ: str,
        target: str,
        node: pending_xref,
        contnode: nodes.Element,
    ) -> nodes.reference | None:
        found = self.find(typ, target)
        if found is None:
            return None
        here = entry_at(fromdocname)
        label = cite_label(target, here.slug if here else "") if typ == "passage" else found.title
        content = contnode if node.get("refexplicit") else span("", label)
        reference = make_refnode(builder, fromdocname, found.docname, found.anchor, content)
        if typ == "variant" and not node.get("refexplicit"):
            reference["classes"].append("named-reading")
        if typ == "passage":
            reference["classes"] += ["cite", "long"] if len(label) > LONGEST_UNBROKEN else ["cite"]
        return reference

    def resolve_any_xref(
        self,
        env: BuildEnvironment,
        fromdocname: str,
        builder: Builder,
        target: str,
        node: pending_xref,
        contnode: nodes.Element,
    ) -> list[tuple[str, nodes.reference]]:
        tried = ((kind, self.resolve_xref(env, fromdocname, builder, kind, target, node, contnode)) for kind in KINDS)
        return [(f"{self.name}:{kind}", reference) for kind, reference in tried if reference is not None]

    def get_objects(self) -> Iterator[tuple[str, str, str, str, str, int]]:
        for docname in self.data["targets"]:
            for kind, name, target in self._listed(docname):
                yield name, target.title, kind, target.docname, target.anchor, 1

    def _listed(self, docname: str) -> Iterator[tuple[str, str, Target]]:
        """What the inventory has of a page: its targets, and each sentence of its passages."""
        for (kind, name), target in self.data["targets"][docname].items():
            yield kind, name, target
            for number in range(1, target.sentences + 1):
                cite = f"{name}.{number}"
                yield kind, cite, Target(docname, cite, cite_label(cite))

    def _label_targets(self, docname: str) -> None:
        """In reST, a project that lacks this domain can link only to labels."""
        for kind, name, target in self._listed(docname):
            if kind != "source":
                self.env.domains.standard_domain.note_hyperlink_target(name, docname, target.anchor, target.title)


def check_references(app: Sphinx, env: BuildEnvironment) -> None:
    """Checked on every build, not only when a page is written, so that a second build cannot hide a fault."""
    domain = cast(KabalerDomain, env.get_domain("kabaler"))
    for references in domain.data["references"].values():
        for kind, name, place in references:
            if domain.find(kind, name) is None and not domain.left_out(kind, name):
                what = "sentence" if kind == "passage" and "." in name else kind
                logger.warning("there is no %s %s", what, name, location=place, type="kabaler", subtype="reference")
