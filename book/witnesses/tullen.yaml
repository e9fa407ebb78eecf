account: >-
  This is American Toad, number for number. Only modern descriptions could be opened; Wikipedia’s refers to a game
  called Toad in George Hapgood’s *Solitaire and Patience* (1908), which was not seen. Stang is silent on spaces and on
  the corner between king and ace, and this edition supplies both as the modern rules have them.
relatives:
  - name: American Toad
    language: en
    kinship: same
    source: wikipedia-en
    at: American Toad (card game)
    url: https://en.wikipedia.org/wiki/American_Toad_(card_game)
  - name: Canfield
    language: en
    kinship: distant
    source: wikipedia-en
    at: American Toad (card game)
    url: https://en.wikipedia.org/wiki/American_Toad_(card_game)
witnesses:
  - source: hapgood
    name: Toad
    at: American Toad (card game), note 1
    kinship: title
    through: wikipedia-en
    url: https://wikiclassic.com/wiki/American_Toad_(card_game)
    agrees: []
    differs: []
  - source: wikipedia-en
    name: American Toad
    at: American Toad (card game)
    kinship: same
    url: https://en.wikipedia.org/wiki/American_Toad_(card_game)
    agrees:
      - A reserve of twenty may be played to the foundations or to eight piles built down in suit.
      - One card dealt by chance fixes the rank of the eight foundations, which are built up in suit.
      - The stock is turned a card at a time, and gone through twice.
    differs:
      - stang: She has no rule for a space.
        witness: A space is filled at once from the reserve, and afterwards from the pack, but never from another pile.
        variant: spaces-from-bundle
      - stang: She says only “down in suit”.
        witness: A king may be built on an ace.
        cites: "1.3"
        variant: round-the-corner
      - stang: She does not speak of moves between the helpers.
        witness: The top card or the whole pile may move, but not a part.
        variant: toad-whole-piles
not-found: German and Scandinavian names
