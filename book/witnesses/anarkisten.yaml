account: >-
  The nearest game is the modern Indefatigable, which has the same building and three deals. Hoffmann's book of 1892 has
  that title, but his rules could not be opened. Cadogan's Fortress, in the edition of 1914, builds in the same way on
  another layout.
relatives:
  - {name: Indefatigable, language: en, kinship: close, source: pysolfc, at: Indefatigable}
  - {name: Fortress, language: en, kinship: distant, source: cadogan, at: Fortress}
  - {name: Baker's Dozen, language: en, kinship: distant, source: pysolfc, at: Baker's Dozen}
witnesses:
  - {source: hoffmann-patience, name: The Indefatigable, at: "Contents, no. 25", kinship: title, agrees: [], differs: []}
  - source: cadogan
    name: Fortress
    at: Fortress
    kinship: distant
    agrees:
      - The whole pack lies open, and the aces are put up as they come free.
      - Cards are built both up and down in suit.
    differs:
      - stang: She does not say how many cards move at a time.
        witness: One card moves at a time, so a run is reversed as it is moved.
        cites: "2.1"
        variant: single-cards
      - stang: Spaces stay empty, and there are three deals.
        witness: Any card fills a space, and there is one deal.
        cites: "2.3 3.2"
  - source: pysolfc
    name: Indefatigable
    at: Indefatigable
    kinship: close
    agrees:
      - Piles of four are built up or down in suit, and the aces up in suit.
      - There are three deals in all.
    differs:
      - stang: The aces are dealt with the rest, in thirteen columns.
        witness: The aces are put up first, and the rest make twelve columns.
        cites: "1.1-2"
      - stang: Spaces stay empty.
        witness: Any card fills a space.
        cites: "2.3"
not-found: her title anywhere else, and German and Scandinavian names
