account: >-
  No other game with her lock-up was found. The layout, with the aces between two wings of open cards, is that of
  Cadogan's Fortress in the edition of 1914, and the building is that of Beleaguered Castle, of which only a modern
  account could be opened.
relatives:
  - {name: Beleaguered Castle, language: en, kinship: close, source: pysolfc, at: Beleaguered Castle}
  - {name: Fortress, language: en, kinship: close, source: cadogan, at: Fortress}
witnesses:
  - source: cadogan
    name: Fortress
    at: Fortress
    kinship: close
    agrees:
      - The whole pack lies open, in rows on either side of a place for the aces.
      - Only the outermost card of a row is free, and there is one deal.
    differs:
      - stang: The aces are laid first, and a place above them holds one card.
        witness: The aces are dealt with the rest, and there is no such place.
        cites: "1.1 3.1"
      - stang: The rows are built down in any suit, or in her easier game both ways.
        witness: The rows are built both ways, in suit.
        cites: "2.3 6.1"
      - stang: She does not say whether an empty wing is filled.
        witness: Any free card may fill an empty row, and success is said to depend on that.
        variant: spaces-filled
  - source: pysolfc
    name: Beleaguered Castle
    at: Beleaguered Castle
    kinship: close
    agrees:
      - The aces are laid first, and the rest are built down in any suit, one card at a time.
    differs:
      - stang: There are ten wings and the lock-up.
        witness: There are eight piles and nothing else.
        cites: "1.2 3.1"
      - stang: She does not say whether an empty wing is filled.
        witness: Any card fills a space.
        variant: spaces-filled
not-found: the lock-up in any other account, and German and Scandinavian names
