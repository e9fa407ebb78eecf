account: >-
  English Wikipedia finds the game only in German and Austrian books, from *Das neue Königliche l'Hombre* of 1821 until
  1967. The earliest description that could be opened, Pierer's apart, is in a German police handbook of 1905. It bears
  out the 11½ that the transcription has lost, and the ace's counting 11.
relatives:
  - {name: Onze et demie, language: fr, kinship: same, source: wikipedia-en, at: "Onze et demie", url: "https://en.wikipedia.org/wiki/Onze_et_demie"}
  - {name: Halbzwölf, language: de, kinship: same, source: wikipedia-en, at: "Onze et demie", url: "https://en.wikipedia.org/wiki/Onze_et_demie"}
  - {name: Elfeinhalb, language: de, kinship: same, source: police-handbook, at: "Onze et demie, p. 471"}
  - {name: Quinze, language: en, kinship: distant, source: foster, at: Quinze}
  - {name: Macao, language: en, kinship: distant, source: foster, at: Macao}
witnesses:
  - source: hahn
    name: Onze et demie
    through: wikipedia-en
    at: Onze et demie
    url: https://en.wikipedia.org/wiki/Onze_et_demie
    kinship: same
    agrees:
      - Each has one card and buys more. The ace counts 11, and a court card a half.
      - The banker wins ties.
    differs:
      - stang: Any 11½ that a punter buys is paid double.
        witness: Double payment is mentioned for a court card with an ace.
        cites: "1.2"
      - stang: No double is given to the banker.
        witness: The banker’s 11½ wins double, except from a punter who has it too.
        cites: "1.2"
        variant: banker-double
  - source: police-handbook
    name: Onze et demie
    at: Onze et demie, p. 471
    kinship: same
    agrees:
      - Each has one card and buys more. The ace counts 11, and a court card a half.
      - The banker wins ties, and 11½ in three cards or more wins double.
    differs:
      - stang: There can be no déclaré.
        witness: An ace with a court card counts as a déclaré, and wins treble.
        cites: "1.2"
not-found: a Scandinavian name
