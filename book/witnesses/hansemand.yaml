account: >-
  The nearest game is Perseverance, from which Cruel was made. A modern collection names the second series of *Dick's
  Games of Patience*, of 1898, as its oldest source for Perseverance, but Dick's text could not be opened. The likeness
  lies in the piles of four and the unshuffled new deals. Stang gives no rule of building, so there the two cannot be
  compared.
relatives:
  - {name: Perseverance, language: en, kinship: close, source: solitaire-forever, at: Perseverance, url: "http://solitaireforever.com/sf2/games/perseverance.html"}
  - {name: Cruel, language: en, kinship: close, source: goodsol, at: Cruel, url: "https://goodsol.com/pgshelp/cruel.htm"}
witnesses:
  - source: dick-1898
    name: Perseverance
    through: solitaire-forever
    at: Perseverance
    url: http://solitaireforever.com/sf2/games/perseverance.html
    kinship: close
    agrees:
      - The cards lie in open piles, and the aces are built up in suit.
      - The piles are gathered and laid out again without a shuffle.
      - In the early accounts this goes on for as long as it brings anything.
    differs:
      - stang: The aces are dealt with the rest, in thirteen piles.
        witness: The aces are put up first, and the rest make twelve piles.
        cites: "1.1"
      - stang: She does not say which card goes on which.
        witness: The piles are built down in suit. The page merges several books, and notes no difference among them here.
        cites: "2.1"
        variant: down-in-suit
      - stang: She does not mention an empty pile.
        witness: A space is not filled.
        variant: spaces-stay-empty
not-found: German and Scandinavian names
