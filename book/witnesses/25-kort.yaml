account: >-
  Hoffmann's *Modern Magic*, first published in 1876, has the same trick with the same 25 cards, and Cassell's undated
  book has it with 35. *The Magician's Own Book* does not have it.
relatives:
  - {name: Another Mode of Discovering a Card Thought Of, language: en, kinship: same, source: hoffmann-magic, at: Another Mode of Discovering a Card Thought Of}
  - {name: To Tell the Card Thought Of out of Thirty-Five, language: en, kinship: close, source: cassell, at: To Tell the Card Thought Of out of Thirty-Five Exposed Cards}
witnesses:
  - source: hoffmann-magic
    name: Another Mode of Discovering a Card Thought Of
    at: Another Mode of Discovering a Card Thought Of
    kinship: same
    agrees:
      - Twenty-five cards are laid in a square, and laid again with rows and columns exchanged.
      - Two answers find the card, and two diagrams explain why.
    differs:
      - stang: The spectator names a column each time.
        witness: The spectator names a row.
        cites: "1.2 2.3"
      - stang: The cards are picked up by rows and laid by columns.
        witness: The cards are picked up by columns and laid by rows.
        cites: "2.1-2"
      - stang: The performer remembers the number of the first answer.
        witness: The performer remembers the first card of the row first named.
        cites: "2.4"
  - source: cassell
    name: To Tell the Card Thought Of out of Thirty-Five
    at: To Tell the Card Thought Of out of Thirty-Five Exposed Cards
    kinship: close
    agrees:
      - The number of the first answer gives the card's place within the second.
    differs:
      - stang: Five columns of five are laid twice.
        witness: Seven piles of five are dealt again as five piles of seven.
        cites: "1.1 2.2"
