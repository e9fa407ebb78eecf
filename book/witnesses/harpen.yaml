account: >-
  No description from before Stang could be opened. The name, the triangle of 55 cards and the building are those of the
  German Große Harfe, known here from modern accounts. But that game hides most of its cards, starts from the aces and
  moves runs, so that it plays very differently. In Sweden, Harpan is the one-pack Klondike.
relatives:
  - {name: Die große Harfe, language: de, kinship: close, source: pysolfc, at: Big Harp}
  - {name: Big Harp, language: en, kinship: close, source: pysolfc, at: Big Harp}
  - {name: Harpan, language: sv, kinship: distant, source: korthaj, at: Kul med patiens, url: "https://www.korthaj.se/kul-med-patiens"}
  - {name: Klondike, language: en, kinship: distant, source: cadogan, at: Canfield or Klondike}
witnesses:
  - source: juhl
    name: Die Große Harfe
    at: Die Große Harfe
    url: https://juhl.de/patiencen/index.php?nr=28
    kinship: close
    agrees:
      - Two packs are used, and 55 cards are laid in overlapping rows of ten, nine and so on to one.
      - The columns are built down in alternating colour, and eight foundations up in suit.
    differs:
      - stang: Every card lies face up.
        witness: Only the last card of each column lies face up.
        cites: "1.1-3"
      - stang: A starter card sets the rank of the foundations.
        witness: The foundations are the aces.
        cites: "1.4"
      - stang: One card moves at a time.
        witness: Runs move.
        cites: "3.2"
  - source: pysolfc
    name: Big Harp
    at: Big Harp
    kinship: close
    agrees:
      - There are ten columns, built down in alternating colour.
      - Any card may fill a space.
      - The stock is turned a card at a time, once.
    differs:
      - stang: She does not take cards back from the foundations.
        witness: Cards may be played back from the foundations.
not-found: a dated early description of the German game
