account: >-
  Hoffmann’s contents (1892) have The Reserves, and the modern game of that name has Stang’s four reserve piles, played
  onto the waste through three passes; his own rules could not be opened. The earliest description of that way of
  playing that could be opened is Cadogan’s The Carpet (1914), where the building is in suit, as Stang’s is. None of
  these lets a card move from one reserve pile to another.
relatives:
  - name: Reserves
    language: en
    kinship: close
    source: pysolfc
    at: Reserves
  - name: Alhambra
    language: en
    kinship: close
    source: pysolfc
    at: Alhambra
  - name: The Carpet
    language: en
    kinship: distant
    source: cadogan
    at: The Carpet
witnesses:
  - source: hoffmann-patience
    name: The Reserves
    at: Contents, no. 34
    kinship: title
    agrees: []
    differs: []
  - source: cadogan
    name: The Carpet
    at: The Carpet
    kinship: distant
    agrees:
      - Four aces are built up and four kings down in suit.
      - Reserve cards are worked off by building them on the waste, up or down in suit.
      - There are three passes.
    differs:
      - stang: Forty cards lie in four piles.
        witness: Sixty-four cards are woven into a carpet.
        cites: "2.1"
      - stang: A turned card that fits a foundation is laid there.
        witness: A turned card that fits may be left on the waste, to take reserve cards.
        cites: "3.2"
        variant: turned-may-wait
  - source: goodsol
    name: Reserves
    at: Reserves
    kinship: close
    url: https://www.goodsol.com/pgshelp/reserves.htm
    agrees:
      - Four aces are built up and four kings down in suit.
      - Four face-up reserve piles are played to the foundations or built on the waste, up or down.
      - There are three passes.
    differs:
      - stang: Each reserve pile has ten cards.
        witness: Each reserve pile has twelve cards.
        cites: "2.1"
      - stang: The suit must be kept on the waste.
        witness: Suit does not count on the waste.
        cites: "3.3"
        variant: modern-any-suit
      - stang: She does not speak of king and ace.
        witness: King and ace are neighbours.
        variant: round-the-corner
      - stang: Cards may move between the reserve piles.
        witness: Cards may not move between the reserve piles.
        cites: "3.4"
not-found: German and Scandinavian names
