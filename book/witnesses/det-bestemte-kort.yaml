account: >-
  The trick is The Revolution in *The Magician's Own Book* (copyright 1857), the earliest description that could be
  opened, and it is in Hoffmann's *Modern Magic* and in Cassell. All three use it to end a trick in which a card has
  been chosen. Stang makes it the whole trick.
relatives:
  - {name: The Revolution, language: en, kinship: same, source: magicians-own-book, at: "Tricks with Cards, no. 15"}
  - {name: The Turnover, language: en, kinship: same, source: cassell, at: The Turnover}
witnesses:
  - source: magicians-own-book
    name: The Revolution
    at: "Tricks with Cards, no. 15"
    kinship: same
    agrees:
      - The top card is pushed a little off the pack, and the air turns it over as the pack falls.
    differs:
      - stang: The spectator simply looks at the top card.
        witness: A card chosen earlier is secretly brought to the top.
        cites: "1.1"
      - stang: The pack is thrown on the table.
        witness: The pack is dropped on the floor.
        cites: "1.4"
  - source: hoffmann-magic
    name: Disclosing a card, third method
    at: Simple Modes of Discovering a Given Card
    kinship: same
    agrees:
      - The pack is held in the right hand, and the top card is pushed sideways.
      - It alone lands face up.
    differs:
      - stang: About a quarter of the card sticks out.
        witness: About an inch of the card sticks out, along its whole length.
        cites: "1.2"
      - stang: She gives no height.
        witness: The pack falls about two feet, to the floor or the table.
  - source: cassell
    name: The Turnover
    at: The Turnover
    kinship: same
    agrees:
      - The top card overhangs a squared pack, which is dropped.
    differs:
      - stang: The spectator simply looks at the top card.
        witness: A card chosen earlier is found and brought to the top.
        cites: "1.1"
