account: >-
  This is the German Quadrat and the English Cover, but only modern descriptions could be opened. Hoffmann's book of
  1892 has a “Covering” Patience, and an undated English collection a Cover; only their titles were seen.
  The German Zudecken, whose name is nearest to hers, also covers cards of one rank.
relatives:
  - {name: Das Quadrat, language: de, kinship: same, source: wikipedia-de, at: "Das Quadrat", url: "https://de.wikipedia.org/wiki/Das_Quadrat"}
  - {name: Cover, language: en, kinship: same, source: pysolfc, at: Cover}
  - {name: Das Viereck, language: de, kinship: same, source: wikipedia-de, at: "Das Quadrat", url: "https://de.wikipedia.org/wiki/Das_Quadrat"}
  - {name: Zudecken, language: de, kinship: close, source: wikipedia-de, at: "Das Quadrat", url: "https://de.wikipedia.org/wiki/Das_Quadrat"}
witnesses:
  - {source: hoffmann-patience, name: “Covering” Patience, at: "Contents, no. 24", kinship: title, agrees: [], differs: []}
  - {source: upcott-gill, name: Cover, at: The list of Series III, kinship: title, agrees: [], differs: []}
  - source: wikipedia-de
    name: Das Quadrat
    at: Das Quadrat
    url: https://de.wikipedia.org/wiki/Das_Quadrat
    kinship: same
    agrees:
      - Of four open cards, two of a suit are covered from the stock, or taken away and replaced.
      - The game is lost when four suits show.
    differs:
      - stang: She does not say what is done when three of a suit show.
        witness: Two of the three are taken, and the third stays.
not-found: an early text of the rules, and a Scandinavian name
