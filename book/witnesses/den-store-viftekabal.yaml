account: >-
  This is La Belle Lucie with two packs, which Cadogan (1914) describes in a note as The House in the Wood. Cadogan’s
  fans are built down only, like Stang’s, but her note leaves standing the two shuffled redeals of the one-pack game.
  The modern game of that name has no redeal and builds both ways, so Stang’s is stricter than either.
relatives:
  - name: The House in the Wood
    language: en
    kinship: close
    source: cadogan
    at: La Belle Lucie
  - name: La Belle Lucie
    language: en
    kinship: close
    source: cadogan
    at: La Belle Lucie
  - name: The House on the Hill
    language: en
    kinship: distant
    source: cadogan
    at: La Belle Lucie
witnesses:
  - source: cadogan
    name: The House in the Wood
    at: La Belle Lucie
    kinship: close
    agrees:
      - Both packs are dealt in threes, and the eight aces are built up in suit.
      - The fans are built down in suit, and only the top card of each is free.
      - The player is warned to study the whole layout before moving.
      - No rule is given for an emptied fan.
    differs:
      - stang: The patience is laid only once.
        witness: The cards may twice be gathered, shuffled and dealt again, as in the one-pack game.
        cites: "3.1"
        variant: cadogan-redeals
  - source: pysolfc
    name: House in the Wood
    at: House in the Wood
    kinship: close
    agrees:
      - There are 34 fans of three and one of two, and no redeal.
      - One card moves at a time, and an emptied fan is not filled.
    differs:
      - stang: The fans are built down.
        witness: The fans are built up or down.
        cites: "2.1"
        variant: modern-both-ways
not-found: German and Scandinavian names
