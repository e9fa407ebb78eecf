account: >-
  No description earlier than Stang’s was found. An undated rule page from Ukraine, whose English calls it Literals T,
  that is, the letter T, gives much the same game under the same name. It makes the aces the stem of the T and the kings
  its bar, as this edition had inferred for her lost drawing. It has no move from king pile to ace pile.
relatives:
  - name: Letter T
    language: en
    kinship: close
    source: shram
    at: Literals T
    url: https://en.shram.kiev.ua/games/cards/3_litera.shtml
witnesses:
  - source: shram
    name: Letter T
    at: Literals T
    kinship: close
    url: https://en.shram.kiev.ua/games/cards/3_litera.shtml
    agrees:
      - Aces and kings form a T, and are built up and down in suit.
      - Twelve helper cards are dealt below it, and twelve more on them whenever play stops.
      - The top helper cards go to the foundations, and no building on them is described.
    differs:
      - stang: The aces and kings are taken out first.
        witness: Twenty cards are dealt, and the T is formed among them in play.
        cites: "1.1"
      - stang: Cards may move from king pile to ace pile.
        witness: No move from king pile to ace pile is mentioned.
        cites: "4.2"
      - stang: She does not say that the cards are shuffled between deals.
        witness: The cards are shuffled between deals.
        cites: "5"
        variant: letter-t-shuffle
      - stang: The stock is laid three times.
        witness: A second deal is mentioned.
        cites: "5"
not-found: any description from before 1925, and German and Scandinavian names
