account: >-
  The deal, in which each king begins a column, is in Spenser's Fairie Queen in Lady Cadogan's edition of 1914. Nearer,
  but known here only from modern accounts, are the German Katzenschwanz (Cat's Tail) and Schlange (Snake), which also
  have her building and her cards in hand. All three have foundations to take cards out of the columns. Stang names none.
relatives:
  - {name: Katzenschwanz, language: de, kinship: close, source: patiencen, at: Katzenschwanz, url: "https://patiencen.org/patience/katzenschwanz/"}
  - {name: Cat's Tail, language: en, kinship: close, source: pysolfc, at: Cat's Tail}
  - {name: Die Schlange, language: de, kinship: close, source: pysolfc, at: Snake}
  - {name: Snake, language: en, kinship: close, source: pysolfc, at: Snake}
  - {name: Spenser's Fairie Queen, language: en, kinship: distant, source: cadogan, at: Spenser's Fairie Queen}
  - {name: FreeCell, language: en, kinship: distant, source: pysolfc, at: Snake}
witnesses:
  - source: cadogan
    name: Spenser's Fairie Queen
    at: Spenser's Fairie Queen
    kinship: distant
    agrees:
      - Both packs are dealt face up in eight columns, each headed by a king, who stays there.
      - Single cards move between the columns, building down.
    differs:
      - stang: The cards are sorted beneath the kings, in alternating colour.
        witness: The cards go up on the eight aces, as far as the queens. Suit is ignored in the columns.
        cites: "3.2"
      - stang: Eight cards may be held in the hand.
        witness: No card is held in the hand, but a bare king takes any card.
        cites: "4.1"
  - source: patiencen
    name: Katzenschwanz
    at: Katzenschwanz
    url: https://patiencen.org/patience/katzenschwanz/
    kinship: close
    agrees:
      - All the cards are dealt face up, and the kings begin new columns.
      - Single cards move, building down in alternating colour.
      - Eight cards may be held aside.
    differs:
      - stang: The cards are sorted beneath the kings, in alternating colour.
        witness: The cards go up in suit on the eight aces.
        cites: "3.2"
        variant: katzenschwanz
      - stang: The first king is tucked under the head of the first snake.
        witness: The first king begins a column, like the others.
        cites: "1.4"
  - source: pysolfc
    name: Snake
    at: Snake
    kinship: close
    agrees:
      - The title, the cutting of the packs by the kings and the building are the same.
    differs:
      - stang: There are eight snakes, and eight cards in hand.
        witness: There are nine columns, and seven cards in hand. The cards go to foundations.
        cites: "2.3 4.1"
not-found: a dated early description of the German games, and any other game that sorts the snakes beneath their kings
