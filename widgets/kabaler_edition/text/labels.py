"""The site's names for the book's categories."""

from kabaler.words import Text
from kabaler_edition.text.language import message

CHAPTERS = {
    "one-pack": message("Patiences with one pack"),
    "two-packs": message("Patiences with two packs"),
    "two-players": message("Patiences for two players"),
    "tricks": message("Card tricks"),
    "banking": message("Two banking games"),
}
FRONT_PAGES = {"title-page": message("Title page"), "contents": message("Contents")}
FAMILIES = {
    "open-builder": message("Open builder"),
    "builder": message("Builder"),
    "foundations": message("Foundations only"),
    "sequence": message("One sequence"),
    "pairing": message("Pairing"),
    "discarding": message("Discarding"),
    "gaps": message("Gaps"),
    "race": message("Race"),
    "duel": message("Duel"),
    "cooperative": message("Cooperative"),
    "banking": message("Banking"),
    "calculation": message("Self-working trick"),
    "handling": message("Handling trick"),
}
PLAY = {
    "luck": message("Luck"),
    "mixed": message("Luck and skill"),
    "skill": message("Skill"),
}
SHAPES = {
    "columns": message("Columns"),
    "rows": message("Rows or piles"),
    "fans": message("Fans or wings"),
    "figure": message("A ring, star or cross"),
}
HIDING = {
    "nothing": message("All lie open"),
    "stock": message("Only stock hidden"),
    "table": message("Some lie face down"),
}
LENGTHS = {
    "quick": message("Up to 5 minutes"),
    "middling": message("10–15 minutes"),
    "long": message("At least 20 minutes"),
}
PACKS = {"1": message("One pack"), "2": message("Two packs")}
PLAYERS = {
    "one": message("Alone"),
    "two": message("For two"),
    "company": message("In company"),
}
# The keys are in the finder's addresses, so they are permanent.
DIFFICULTIES = {
    "easy": message("Usually comes out"),
    "middling": message("Comes out fairly often"),
    "hard": message("Sometimes comes out"),
    "very hard": message("Seldom comes out"),
    "unknown": message("Odds not known"),
}
LANGUAGES = {"no": message("Norwegian"), "de": message("German"), "en": message("English")}
# Of the names that a game goes by, in the order in which a page gives them.
NAME_LANGUAGES = {
    "en": LANGUAGES["en"],
    "de": LANGUAGES["de"],
    "nb": LANGUAGES["no"],
    "sv": message("Swedish"),
    "da": message("Danish"),
    "fr": message("French"),
    "nl": message("Dutch"),
    "uk": message("Ukrainian"),
}
KINSHIPS = {
    "same": message("the same"),
    "close": message("close"),
    "distant": message("distant"),
    "namesake": message("the name alone"),
    "title": message("only the title was seen"),
}
CAUSES = {
    "ocr": message("OCR damage"),
    "print": message("author's or printer's slip"),
    "either": message("OCR damage or a slip in print"),
}
CERTAINTIES = {"certain": message("certain"), "probable": message("probable"), "possible": message("possible")}
DEBRIS = {
    "figure": message("labels of a figure"),
    "signature": message("printer's signature"),
    "folio": message("displaced page number"),
    "furniture": message("page furniture"),
    "noise": message("stray marks"),
}
COVER = message("cover")


def pages(span: str | int) -> Text:
    """ "17-18" is "pp. 17–18"."""
    if isinstance(span, int) and span < 1:
        return COVER
    numbers = str(span).replace("-", "–")
    return message("pp.\u00a0{n}", n=numbers) if "–" in numbers else message("p.\u00a0{n}", n=numbers)
