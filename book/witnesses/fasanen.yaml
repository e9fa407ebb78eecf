account: >-
  No earlier description of the game for two could be opened. Each player's half is a Klondike, which Cadogan's edition
  of 1914 gives for one player, and Foster's of the same year with Stang's turning by threes. The whole is what is now
  called Double Solitaire. Her eight columns, her scoring to 52 and the name Fasanen were found nowhere else.
relatives:
  - {name: Double Solitaire, language: en, kinship: close, source: wikipedia-en, at: Double Klondike, url: "https://en.wikipedia.org/wiki/Double_Klondike"}
  - {name: Double Klondike, language: en, kinship: close, source: wikipedia-en, at: Double Klondike, url: "https://en.wikipedia.org/wiki/Double_Klondike"}
  - {name: Klondike, language: en, kinship: distant, source: cadogan, at: Canfield or Klondike}
witnesses:
  - source: cadogan
    name: Klondike
    at: Canfield or Klondike
    kinship: distant
    agrees:
      - Rows of falling length are dealt, the first card of each face up.
      - The columns are built down in alternating colour, and a king fills a space.
      - The score goes by the cards that reach the aces.
    differs:
      - stang: Two play, with eight columns each, and turn the stock by threes.
        witness: There is one player, with seven columns, and the stock is turned singly, once.
        cites: "1.4 4.1"
      - stang: She does not say whether runs move.
        witness: A run moves whole or not at all.
  - source: foster
    name: Klondike
    at: Klondike
    kinship: distant
    agrees:
      - The layout and the building are those of Cadogan's Klondike.
      - The stock is turned three cards at a time.
    differs:
      - stang: Two play, with eight columns each.
        witness: There is one player, with seven columns.
        cites: "1.1 1.4"
      - stang: She does not say how often the stock is gone through.
        witness: The stock is gone through, unshuffled, until no card that shows can be used.
  - source: wikipedia-en
    name: Double Solitaire
    at: Double Klondike
    url: https://en.wikipedia.org/wiki/Double_Klondike
    kinship: close
    agrees:
      - The players face each other, each with a pack and a layout of his own.
      - Both build on the same aces, which lie between them.
      - The stock is turned three cards at a time.
    differs:
      - stang: Each layout has eight columns.
        witness: Each player has an ordinary Klondike layout.
        cites: "1.4"
      - stang: She does not say how the aces are built, or how often the stock is gone through.
        witness: The aces are built up in suit, and the passes are unlimited.
not-found: the name in any other Scandinavian source, and German names
