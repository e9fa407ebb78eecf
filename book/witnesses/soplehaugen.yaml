account: >-
  No other description was found, earlier or later. Little Forty has her rule for building, down in any suit with runs
  of one suit moving together, but its turned cards go to an ordinary waste. A rubbish heap that is one of the columns
  was found nowhere else.
relatives:
  - {name: Little Forty, language: en, kinship: distant, source: pysolfc, at: Little Forty}
  - {name: Forty Thieves, language: en, kinship: distant, source: pysolfc, at: Little Forty}
  - {name: Napoleon at St. Helena, language: en, kinship: distant, source: cadogan, at: Napoleon at St. Helena}
witnesses:
  - source: cadogan
    name: Napoleon at St. Helena
    at: Napoleon at St. Helena
    kinship: distant
    agrees:
      - Open columns are played to eight aces, any free card fills a space, and the stock is turned once.
    differs:
      - stang: Eight columns of eight are built down in any suit.
        witness: Ten columns of four are built down in suit.
        cites: "1.1 2.1"
      - stang: The cards that do not fit go on the first column.
        witness: The cards that do not fit go on a waste.
        cites: "3.2"
not-found: German and Scandinavian names
