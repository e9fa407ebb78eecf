account: >-
  No earlier description was found, and no other patience called Romeo. An undated Ukrainian rule page gives nearly the
  same game as Сніп, “the sheaf”. Hoffmann’s contents (1892) have a Wheatsheaf, but his rules could not be opened, so
  the link is conjecture. The nearest game in Cadogan (1914) is The Square.
relatives:
  - name: Сніп
    language: uk
    kinship: close
    source: shram
    at: Сніп
    url: http://uk.shram.kiev.ua/games/cards/3_snop.shtml
  - name: The Square
    language: en
    kinship: distant
    source: cadogan
    at: The Square
  - name: Patriarchs
    language: en
    kinship: distant
    source: wikipedia-en
    at: Patriarchs (card game)
    url: https://en.wikipedia.org/wiki/Patriarchs_(card_game)
witnesses:
  - source: cadogan
    name: The Square
    at: The Square
    kinship: distant
    agrees:
      - Single cards are laid out and built on both up and down in suit.
      - A run is reversed by moving it card by card.
      - The stock is gone through once.
    differs:
      - stang: Four aces are built up and four kings down.
        witness: Four aces are built up to the king and then down again.
        cites: "1.3"
      - stang: There are eight helpers.
        witness: There are sixteen helpers.
        cites: "2.1"
  - source: shram
    name: Сніп
    at: Сніп
    kinship: close
    url: http://uk.shram.kiev.ua/games/cards/3_snop.shtml
    agrees:
      - An ace and a king of each suit are taken out, to be built up and down in suit.
      - Eight single cards are built on both up and down in suit.
      - One card moves at a time.
      - Cards from the stock go to the foundations or to the eight piles.
    differs:
      - stang: The helpers lie in two columns.
        witness: The helpers lie in one row.
        cites: "2.1"
      - stang: An empty place is filled from the waste or from another helper.
        witness: What was read of the page has no rule for an empty place.
        cites: "3.3"
not-found: English, German and Scandinavian names for the same game
