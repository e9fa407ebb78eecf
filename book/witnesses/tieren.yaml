account: >-
  This is a simpler form of The Terrace, which Cadogan describes (1914). Both have a row that is taken from the right
  and only to the foundations, both build the foundations in alternating colour, and both advise taking from that row
  before anything else. Cadogan’s row has thirteen cards and her player chooses the starting rank; Stang has ten and
  starts from the aces. Stang’s own Terrassen is a different game.
relatives:
  - name: The Terrace
    language: en
    kinship: close
    source: cadogan
    at: The Terrace
  - name: Light and Shade
    language: en
    kinship: distant
    source: cadogan
    at: Light and Shade
witnesses:
  - source: cadogan
    name: The Terrace
    at: The Terrace
    kinship: close
    agrees:
      - Only the right-hand card of the top row is free, and it is played to the foundations.
      - The foundations are built up and the helpers down, both in alternating colour.
      - A card of the top row should be preferred to any other.
      - The stock is gone through once.
    differs:
      - stang: The top row has ten cards, and there are eight helpers.
        witness: The top row has thirteen cards, and there are nine helpers.
        cites: "1.1"
      - stang: The foundations are the aces.
        witness: The player chooses the rank of the foundations from three cards.
        cites: "1.2-3"
      - stang: A whole column of helpers may move.
        witness: Only the top card of each helper pile is free.
        cites: "2.3"
        variant: cadogan-single-cards
      - stang: She mentions the waste only for filling spaces.
        witness: The top card of the waste may be built on the helpers.
        cites: "2.5"
not-found: German and Scandinavian names
