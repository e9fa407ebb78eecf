account: >-
  No earlier description was found. The modern Speed, or Spit, is the same race to lay cards one rank up or down on two
  piles in the middle, but it gives each player several cards to choose from.
relatives:
  - {name: Speed, language: en, kinship: close, source: everything2, at: speed card game, url: "https://everything2.com/user/yerricde/writeups/speed+card+game"}
  - {name: Spit, language: en, kinship: close, source: everything2, at: speed card game, url: "https://everything2.com/user/yerricde/writeups/speed+card+game"}
witnesses:
  - source: everything2
    name: Speed
    at: speed card game
    url: https://everything2.com/user/yerricde/writeups/speed+card+game
    kinship: close
    agrees:
      - Two players lay cards in the middle, one rank up or down in any suit.
      - The aim is to be rid of your cards first.
    differs:
      - stang: Each player has a pack, and turns one card at a time.
        witness: The players share a pack, and each holds five cards.
        cites: "1.1 2.1"
      - stang: She does not say whether king and ace are neighbours.
        witness: King and ace are neighbours.
        variant: round-the-corner
      - stang: When the game stops, the player with fewer cards wins.
        witness: At a standstill two new cards are turned into the middle.
        cites: "3.2"
not-found: any description from before 1925, and German and Scandinavian names
