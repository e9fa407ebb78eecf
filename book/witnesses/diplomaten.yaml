account: >-
  Stang says that every practised player knows this game, but no description before hers could be opened. A Norwegian
  site still gives Diplomaten with her eight rows of five. The English Diplomat has the same two wings and the same
  building, but neither her kings and queens in the rows nor, in the account read, her playing back from the aces.
relatives:
  - {name: Diplomaten, language: nb, kinship: close, source: kortspill-org, at: Hvordan spille diplomaten, url: "https://kortspill.org/hvordan-spille-diplomaten/"}
  - {name: Diplomat, language: en, kinship: close, source: wikipedia-en, at: Diplomat (solitaire), url: "https://en-academic.com/dic.nsf/enwiki/1113944"}
  - {name: The Kings, language: en, kinship: distant, source: cadogan, at: The Kings}
witnesses:
  - source: wikipedia-en
    name: Diplomat
    at: Diplomat (solitaire)
    url: https://en-academic.com/dic.nsf/enwiki/1113944
    kinship: close
    agrees:
      - Four rows lie on either side of the eight aces, which are built up in suit.
      - The rows are built down in any suit, one card at a time.
      - The stock is turned once, onto a pile whose top card is free.
    differs:
      - stang: Each row has five cards.
        witness: Each row has four cards.
        cites: "2.2"
        variant: rows-of-four
      - stang: The aces are built to the jack, and a king and a queen end in each row.
        witness: The aces are built to the king.
        cites: "3.2"
      - stang: Cards may be played back from the ace piles.
        witness: No playing back from the aces is mentioned.
        cites: "4.5"
      - stang: She names only a king for an empty row.
        witness: Any free card may fill an empty row.
        cites: "4.2"
        variant: spaces-filled
  - source: kortspill-org
    name: Diplomaten
    at: Hvordan spille diplomaten
    url: https://kortspill.org/hvordan-spille-diplomaten/
    kinship: close
    agrees:
      - There are eight rows of five, built down in any suit.
      - The aces are built up in suit.
      - The stock is turned singly, and the cards not used make a pile that may be played from.
    differs: []
not-found: an early description under any name, and the end of the Norwegian account, which might show how that game is won
