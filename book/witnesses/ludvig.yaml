account: >-
  Cadogan’s “Louis” Patience (1914) is this game step by step, down to the letters of the twelve piles and the gathering
  from g round to f. It bears out the emendation by which the kings are built down to the ace, and the count of four
  deals. The same title is in Hoffmann’s contents (1892), a book translated from the German. So close a likeness points
  to a common source, which has not been identified.
relatives:
  - name: Louis
    language: en
    kinship: same
    source: cadogan
    at: The “Louis” Patience
  - name: St Helena
    language: en
    kinship: close
    source: wikipedia-en
    at: St. Helena (card game)
    url: https://en.wikipedia.org/wiki/St._Helena_(card_game)
  - name: Napoleon’s Favourite
    language: en
    kinship: close
    source: wikipedia-en
    at: St. Helena (card game)
    url: https://en.wikipedia.org/wiki/St._Helena_(card_game)
  - name: Washington’s Favorite
    language: en
    kinship: close
    source: wikipedia-en
    at: St. Helena (card game)
    url: https://en.wikipedia.org/wiki/St._Helena_(card_game)
witnesses:
  - source: hoffmann-patience
    name: The “Louis” Patience
    at: Contents, no. 60
    kinship: title
    agrees: []
    differs: []
  - source: cadogan
    name: Louis
    at: The “Louis” Patience
    kinship: same
    agrees:
      - Four aces are built up to the king and four kings down to the ace, in suit.
      - Twelve piles lettered a to m are dealt round them, and a card that fits may go up as it comes.
      - When all is dealt, the piles are built on both up and down in suit.
      - They are gathered from g round to f and dealt again unshuffled, three times.
      - No rule is given for an emptied pile, or for king and ace as neighbours.
    differs:
      - stang: A card once laid stays until the deal is over.
        witness: The twelve cards of a round may go up until the next round covers them.
        cites: "2.3"
      - stang: She has no move between the foundations.
        witness: In the second deal a card that fits both foundations of its suit may be changed from one to the other.
        variant: cadogan-transfers
      - stang: She has no waiting card here, though she has one in Halvcirkelen.
        witness: A card that fits both foundations may also be laid aside until it is clear where it is wanted.
not-found: German and Scandinavian names
