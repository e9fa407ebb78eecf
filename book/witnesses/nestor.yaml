account: >-
  Lady Cadogan's Nestor, in the edition of 1914, is this game in every point, and it supplies the one rule that Stang
  leaves out. Hoffmann printed a Nestor in 1892, and Keller and Masten trace it to the German *Illustrirtes Buch der
  Patiencen*, whose first edition they date to 1877. Those two books are known here only at second hand.
relatives:
  - {name: Nestor, language: en, kinship: same, source: cadogan, at: Nestor}
  - {name: Matrimony, language: en, kinship: same, source: solitaire-laboratory, at: Nestor and Double Nestor, url: "http://solitairelaboratory.com/nestor.html"}
  - {name: Vertical, language: en, kinship: close, source: wikipedia-en, at: "Nestor (solitaire)", url: "https://en.wikipedia.org/wiki/Nestor_(solitaire)"}
  - {name: Doublets, language: en, kinship: close, source: wikipedia-en, at: "Nestor (solitaire)", url: "https://en.wikipedia.org/wiki/Nestor_(solitaire)"}
witnesses:
  - source: hoffmann-patience
    name: Nestor
    through: wikipedia-en
    at: Nestor (solitaire)
    url: https://en.wikipedia.org/wiki/Nestor_(solitaire)
    kinship: same
    agrees:
      - Eight columns of six are dealt, and a card that would repeat a rank goes under the pack.
      - Pairs of a rank are taken from the ends of the columns, with four cards in reserve.
    differs:
      - stang: The reserve is a packet, taken one card at a time.
        witness: All four cards of the reserve may be used, as Wikipedia reports Hoffmann.
        cites: "4.1-2"
        variant: open-reserve
  - source: cadogan
    name: Nestor
    at: Nestor
    kinship: same
    agrees:
      - Six rows of eight are dealt, and a card that would repeat a rank in its column goes under the pack.
      - Only the lowest card of a column may be paired.
      - The four cards of the reserve are taken one by one, when no pair is left.
    differs:
      - stang: She does not say what becomes of a reserve card that does not fit.
        witness: A reserve card that does not fit is put aside, and may be paired later.
        cites: "4.1"
        variant: drawn-cards-stay
not-found: a Scandinavian description
