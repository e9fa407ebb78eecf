account: >-
  No description before Stang's could be opened. English Wikipedia reports the game, now called Accordion, as The Idle
  Year in Dick's book of 1883 and in “Tarbart” in 1905. She agrees with Dick's strict rules against Tarbart's free ones,
  but counts two or three piles as a win, as no account that was read does.
relatives:
  - {name: Accordion, language: en, kinship: same, source: wikipedia-en, at: "Accordion (card game)", url: "https://en.wikipedia.org/wiki/Accordion_(card_game)"}
  - {name: The Idle Year, language: en, kinship: same, source: wikipedia-en, at: "Accordion (card game)", url: "https://en.wikipedia.org/wiki/Accordion_(card_game)"}
  - {name: Tower of Babel, language: en, kinship: same, source: wikipedia-en, at: "Accordion (card game)", url: "https://en.wikipedia.org/wiki/Accordion_(card_game)"}
  - {name: Methuselah, language: en, kinship: same, source: wikipedia-en, at: "Accordion (card game)", url: "https://en.wikipedia.org/wiki/Accordion_(card_game)"}
  - {name: Leapfrog, language: en, kinship: same, source: wikipedia-en, at: "Accordion (card game)", url: "https://en.wikipedia.org/wiki/Accordion_(card_game)"}
witnesses:
  - source: dick
    name: The Idle Year
    through: wikipedia-en
    at: Accordion (card game)
    url: https://en.wikipedia.org/wiki/Accordion_(card_game)
    kinship: same
    agrees:
      - A pile goes on its left neighbour or on the third pile to its left.
      - A move that can be made must be made.
      - Where both moves are open, the pile goes on its neighbour.
    differs:
      - stang: One, two or three piles at the end are a win.
        witness: The article gives a single pile as the goal of the game.
        cites: "3.1"
        variant: one-pile
  - source: tarbart
    name: The Idle Year
    through: wikipedia-en
    at: Accordion (card game)
    url: https://en.wikipedia.org/wiki/Accordion_(card_game)
    kinship: same
    agrees:
      - The moves are Dick's.
    differs:
      - stang: A pile is moved each time that it matches.
        witness: The player judges whether to move a pile.
        cites: "1.2"
        variant: may-decline
not-found: German and Scandinavian names, and her title anywhere else
