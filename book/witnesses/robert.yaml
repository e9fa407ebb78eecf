account: >-
  Hoffmann's book of 1892, translated from the German, has a Robert, but only its title could be seen. The name is so
  distinctive that his game is probably hers, which German and English collections still call Robert. No early text of
  the rules was found.
relatives:
  - {name: Robert, language: en, kinship: same, source: pysolfc, at: Robert}
  - {name: Robert, language: de, kinship: same, source: patiencen, at: Robert, url: "https://patiencen.org/en/patience/robert/"}
  - {name: Golf, language: en, kinship: distant, source: pysolfc, at: Golf}
witnesses:
  - {source: hoffmann-patience, name: Robert, at: "Contents, no. 15", kinship: title, agrees: [], differs: []}
  - source: pysolfc
    name: Robert
    at: Robert
    kinship: same
    agrees:
      - One card begins a single pile, which is built up or down in any suit.
      - The stock is turned singly, three times in all.
    differs:
      - stang: She does not say that king and ace are neighbours.
        witness: King and ace are neighbours.
        variant: round-the-corner
      - stang: She tests only the card that has just been turned.
        witness: Cards are played from the waste.
        cites: "1.2"
        variant: waste-playable
not-found: Hoffmann's rules, even at second hand, and a Scandinavian name
