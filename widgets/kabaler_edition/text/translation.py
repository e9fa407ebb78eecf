"""The translation that stands beside a source: English, or Norwegian where a Norwegian page has Pierer's German."""

from kabaler_edition.text.language import LANGUAGE, prose
from kabaler_edition.text.model import Document, Sentence


def translated_into(original: str) -> str:
    return LANGUAGE.get() if original == "de" else "en"


def translation_of(document: Document, sentence: Sentence) -> str:
    """The Norwegian is made from the German, which is therefore what book.po has for its message."""
    if document.language != "de":
        return sentence.english
    norwegian = prose(sentence.corrected)
    return norwegian if LANGUAGE.get() == "nb" else sentence.english
