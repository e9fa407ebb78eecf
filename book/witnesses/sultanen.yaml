account: >-
  Stang’s Sultan is not the English Sultan but the game that Cadogan (1914) calls The Shah. The seven kings thrown
  aside, the three rounds of eight and the renewing of an empty pile with one helper card and two from the waste are all
  there. Cadogan allows one pass and says that the game seldom succeeds; Stang allows three. Hoffmann’s contents (1892)
  have both titles.
relatives:
  - name: The Shah
    language: en
    kinship: same
    source: cadogan
    at: The Shah
  - name: The Sultan
    language: en
    kinship: distant
    source: cadogan
    at: The Sultan
witnesses:
  - source: hoffmann-patience
    name: The Shah
    at: Contents, no. 46
    kinship: title
    agrees: []
    differs: []
  - source: hoffmann-patience
    name: The Sultan
    at: Contents, no. 42
    kinship: title
    agrees: []
    differs: []
  - source: cadogan
    name: The Shah
    at: The Shah
    kinship: same
    agrees:
      - One king lies in a circle of eight aces, which are built in suit to the queens; seven kings are thrown aside.
      - Three rounds of eight are dealt, and a card that goes up meanwhile is replaced at once.
      - The outermost cards are then built down in suit.
      - An empty pile is renewed at once with three cards, of which the first may come from another pile.
    differs:
      - stang: A pile is renewed only when it is empty.
        witness: Every gap is filled, from the waste or the stock, so that each pile keeps three cards.
        cites: "4.1"
      - stang: Whatever card is on top may be built on.
        witness: Only cards of the third round may be built on.
        cites: "3.1"
      - stang: The stock may be laid three times.
        witness: There is no redeal.
        cites: "5.1"
        variant: cadogan-one-pass
  - source: cadogan
    name: The Sultan
    at: The Sultan
    kinship: distant
    agrees:
      - The king of hearts ends in the midst of eight queens.
      - There are three passes.
    differs:
      - stang: The foundations are the eight aces.
        witness: The foundations are seven kings and an ace of hearts.
        cites: "1.1-3"
      - stang: Eight piles of helpers are built on.
        witness: Eight single cards wait, and are not built on.
        cites: "3.1"
not-found: German and Scandinavian names
