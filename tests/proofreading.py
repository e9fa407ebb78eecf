"""What the edition says in Norwegian, and the words of it that a dictionary of bokmål does not know."""

import ast
import os
import re
import shutil
import subprocess
from functools import cache

import lxml.html
import pytest

import kabaler
from kabaler_edition.paths import BOOK, ENGINE
from kabaler_edition.text.catalogues import PLACEHOLDER

WORD = re.compile(r"(?<![\w/.@#-])[^\W\d_]{2,}(?![\w/@]|\.\w)")
# Her own words, and other books', are quoted or set in italics.
QUOTED = re.compile(r"«[^»]*»")
ADDRESS = re.compile(r"https?://\S+")
SPOKEN = ("aria-label", "title", "alt", "placeholder")
NO_PROSE = {"script", "style", "code", "pre", "del"}
# English in the commonest words that are no Norwegian ones.
ENGLISH = re.compile(
    r"(?<!/)\b(the|and|of|is|are|was|with|that|this|which|from|you|she|not|cards?|piles?|rules?|games?|deals?)\b"
)


def norwegian_in(html):
    """Each stretch of a page that is not marked as another language, with whether it is in italics."""

    def walk(element, language, italic):
        if not isinstance(element.tag, str) or element.tag in NO_PROSE:
            return
        language = element.get("lang", language)
        italic = italic or element.tag in ("em", "cite")
        spoken = [element.get(name) for name in SPOKEN]
        spoken += [element.get("content")] if element.get("name") == "description" else []
        if language == "nb":
            yield from ((text, False) for text in spoken if text)
            yield element.text or "", italic
        for child in element:
            yield from walk(child, language, italic)
            if language == "nb":
                yield child.tail or "", italic

    return [(text, italic) for text, italic in walk(lxml.html.fromstring(html), "", False) if text.strip()]


def english_in(html):
    return {" ".join(text.split()) for text, _ in norwegian_in(html) if ENGLISH.search(_without_titles(text))}


def own_words(html):
    """The text that is the edition's own Norwegian."""
    return _without_titles("\n".join(text for text, italic in norwegian_in(html) if not italic))


def rule_sentences():
    """The Norwegian side of every pair that stands beside a rule, refusals too."""
    for path in sorted(ENGINE.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(ast.Name("Text" | "say" | "phrase"), [ast.Constant(), ast.Constant(str(norwegian))]):
                    yield norwegian


def misspelt(texts):
    """A capitalised word that the book's sources or its list of names has is a name."""
    if not shutil.which("hunspell"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Hunspell is missing; `python3 run.py test` installs it")
    words = {word for text in texts for word in WORD.findall(PLACEHOLDER.sub(" ", QUOTED.sub(" ", text)))}
    command = ["hunspell", "-i", "utf-8", "-d", "nb_NO", "-l"]
    done = subprocess.run(command, input="\n".join(words), capture_output=True, encoding="utf-8", check=True)
    return {word for word in done.stdout.split() if word.lower() not in _accepted() and not _is_name(word)}


@cache
def _accepted():
    lines = (BOOK / "locale/nb/words.txt").read_text(encoding="utf-8").splitlines()
    lines += [entry.title for entry in kabaler.entries()]
    return {word.lower() for line in lines if not line.startswith("#") for word in WORD.findall(line)}


@cache
def _names():
    files = [*BOOK.rglob("*.md"), *BOOK.glob("witnesses/*.yaml"), BOOK / "about/sources.bib"]
    return set(re.findall(r"\w+", " ".join(path.read_text(encoding="utf-8") for path in files)))


def _is_name(word):
    return word[0].isupper() and (word in _names() or word.removesuffix("s") in _names())


def _without_titles(text):
    """In "House in the Wood" or "Games of Patience" the small words stand between capitals."""
    text = QUOTED.sub(" ", ADDRESS.sub(" ", text)).replace("(card game)", "")
    return re.sub(r"\b[A-Z][\w’'-]*,?(?: (?:in|the|of|and|at|on|or|with|und))+ (?=[A-Z])", "", text)
