account: >-
  No early description of just this game was found. It is very near Eagle Wing, of which only modern accounts could be
  opened. Fascination, in the second series of *Dick's Games of Patience* (1898), has the reserve,
  the chance starter and the endless stock, but builds on its helpers.
relatives:
  - {name: Eagle Wing, language: en, kinship: close, source: wikipedia-en, at: "Eagle Wing", url: "https://en.wikipedia.org/wiki/Eagle_Wing"}
  - {name: Thirteen Down, language: en, kinship: close, source: wikipedia-en, at: "Eagle Wing", url: "https://en.wikipedia.org/wiki/Eagle_Wing"}
  - {name: Wings, language: en, kinship: close, source: solitaire-forever, at: Eagle Wing, url: "http://solitaireforever.com/sf2/games/eagle-wing.html"}
  - {name: Canfield, language: en, kinship: distant, source: solitaire-forever, at: Eagle Wing, url: "http://solitaireforever.com/sf2/games/eagle-wing.html"}
  - {name: Fascination, language: en, kinship: distant, source: dick-1898, at: Fascination, url: "https://howtoplaysolitaire.blogspot.com/2010/06/fascination-single-deck-solitaire-game.html"}
witnesses:
  - source: dick-1898
    name: Fascination
    at: Fascination
    url: https://howtoplaysolitaire.blogspot.com/2010/06/fascination-single-deck-solitaire-game.html
    kinship: distant
    agrees:
      - A chance card sets the rank of the foundations.
      - The top card of a reserve is free, and the reserve fills the places of the helpers.
      - The stock is dealt again until a whole pass brings nothing.
    differs:
      - stang: There are eight helpers, and nothing is built on them.
        witness: There are four helpers, built down in alternate colours.
        cites: "1.1 1.4"
      - stang: The stock is turned singly.
        witness: The stock is turned in threes.
        cites: "2.1"
  - source: wikipedia-en
    name: Eagle Wing
    at: Eagle Wing
    url: https://en.wikipedia.org/wiki/Eagle_Wing
    kinship: close
    agrees:
      - Eight open cards, on which nothing is built, are replaced from a reserve.
      - The next card sets the rank of the foundations, and the stock is turned singly.
    differs:
      - stang: The reserve has 12 cards, and its top card may be played.
        witness: The reserve has 13 cards, face down, and only the last may be played.
        cites: "1.1 2.2"
      - stang: You choose whether to build up or down, and she names no suit.
        witness: The foundations are built up in suit.
        cites: "1.3"
      - stang: She names only one source for new helpers.
        witness: When the reserve is gone, the stock or the waste fills the places of the helpers.
        cites: "2.3"
        variant: second-supply
      - stang: The stock is laid until it stops of its own accord.
        witness: The stock is laid three times.
        cites: "2.4"
not-found: German and Scandinavian names, and her choice of direction in any other account
