account: >-
  This is La Capricieuse, whose name means the same. The title is in Hoffmann’s contents (1892), and Wikipedia gives his
  book as its first printing; his rules could not be opened. The earliest description that could be read is of a twin
  game, The Nation, in Cadogan (1914). Modern rules let any card fill a space, but one modern rule page reports that the
  older descriptions of Capricieuse say nothing of spaces, and Stang says nothing either.
relatives:
  - name: Capricieuse
    language: en
    kinship: same
    source: wikipedia-en
    at: Capricieuse
    url: https://en.wikipedia.org/wiki/Capricieuse
  - name: La Capricieuse
    language: fr
    kinship: same
    source: hoffmann-patience
    at: Contents, no. 49
  - name: Capricious
    language: en
    kinship: same
    source: wikipedia-en
    at: Capricieuse
    url: https://en.wikipedia.org/wiki/Capricieuse
  - name: The Nation
    language: en
    kinship: close
    source: cadogan
    at: The Nation
  - name: Nationale
    language: en
    kinship: close
    source: solitaire-forever
    at: Capricieuse
    url: http://solitaireforever.com/sf2/games/capricieuse.html
witnesses:
  - source: hoffmann-patience
    name: La Capricieuse
    at: Contents, no. 49
    kinship: title
    agrees: []
    differs: []
  - source: cadogan
    name: The Nation
    at: The Nation
    kinship: close
    agrees:
      - Four aces and four kings are taken out, and the rest are laid open in twelve columns.
      - A card may go up as it is dealt, but not once it has been laid.
      - The last cards of the columns are then built on both up and down in suit.
      - The columns are gathered in order, and there are three deals.
    differs:
      - stang: The cards are dealt in rows.
        witness: The cards are dealt a column at a time.
        cites: "2.1"
      - stang: Each row has twelve cards.
        witness: A card that goes up is not replaced.
        cites: "2.1"
        variant: gaps-in-rows
      - stang: She has no rule for a space.
        witness: Any free card fills a space.
        variant: spaces-filled
      - stang: She does not say which end is dealt first.
        witness: The last column is dealt first.
        cites: "3.1"
  - source: wikipedia-en
    name: Capricieuse
    at: Capricieuse
    kinship: same
    url: https://en.wikipedia.org/wiki/Capricieuse
    agrees:
      - Twelve piles are dealt, and a card that goes up in the deal is replaced.
      - Afterwards single cards are built up or down in suit.
      - There are three deals.
    differs:
      - stang: A card that fits may go up in the deal.
        witness: A card that fits must go up in the deal.
        cites: "2.2"
        variant: modern-must-put-up
      - stang: She does not speak of king and ace.
        witness: King and ace are not neighbours.
        variant: no-corner
      - stang: She has no rule for a space.
        witness: Any card fills a space.
        variant: spaces-filled
not-found: German and Scandinavian names
