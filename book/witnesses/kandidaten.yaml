account: >-
  No other description of this game was found. German Patience, seen only on modern rule pages, also has no foundations
  and builds eight cards upward round the corner, but it ignores suit and moves single cards, the very thing that Stang
  forbids.
relatives:
  - name: German Patience
    language: en
    kinship: distant
    source: wikipedia-en
    at: German Patience
    url: https://en.wikipedia.org/wiki/German_Patience
witnesses:
  - source: wikipedia-en
    name: German Patience
    at: German Patience
    kinship: distant
    url: https://en.wikipedia.org/wiki/German_Patience
    agrees:
      - Eight cards from two packs are laid in a row and built up, the ace following the king.
      - There are no foundations, and the stock is turned a card at a time.
    differs:
      - stang: The building is in suit.
        witness: Suit does not count.
        cites: "1.2"
      - stang: At least two cards move together.
        witness: One card moves at a time.
        cites: "1.3"
      - stang: The stock is laid three times, and the goal is four heaps of 26.
        witness: The stock is laid once, or by some players twice, and the goal is eight piles of 13.
        cites: "3.1"
not-found: any description of the game, and any other name for it
