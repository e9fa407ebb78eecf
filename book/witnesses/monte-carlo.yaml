account: >-
  The earliest description that could be opened is Doubles and Quits, in an English book conjectured to be of 1915.
  It has her touching pairs and her closing up of the cards, but lays out four rows of five at once. No account was
  found in which the layout grows a row at a time, as hers does, and none as old as hers that uses the name Monte Carlo.
relatives:
  - {name: Monte Carlo, language: en, kinship: close, source: wikipedia-en, at: "Monte Carlo (solitaire)", url: "http://en.wikipedia.org/wiki/Monte_Carlo_(solitaire)"}
  - {name: Doubles and Quits, language: en, kinship: close, source: kellscraft, at: "Chapter V, Doubles and Quits", url: "http://kellscraft.com/PatienceGames/PatienceGamesCh05.html"}
  - {name: Weddings, language: en, kinship: close, source: wikipedia-en, at: "Monte Carlo (solitaire)", url: "http://en.wikipedia.org/wiki/Monte_Carlo_(solitaire)"}
  - {name: Good Neighbours, language: en, kinship: close, source: wikipedia-en, at: Monte Carlo (card game), url: "https://extension.wikiwand.com/en/Monte_Carlo_(card_game)"}
  - {name: De paren in schuinsche richting, language: nl, kinship: distant, source: delpher, at: No. 4, url: "https://www.delpher.nl/nl/boeken/view?coll=boeken&identifier=MMKB02A%3A000033455%3A00016"}
witnesses:
  - source: kellscraft
    name: Doubles and Quits
    at: Chapter V, Doubles and Quits
    url: http://kellscraft.com/PatienceGames/PatienceGamesCh05.html
    kinship: close
    agrees:
      - Two cards of a rank are discarded if they touch at a side or a corner.
      - The rest are moved together, and fresh cards are dealt to the places left.
      - There are never more than four rows, and the whole pack must go.
    differs:
      - stang: The game begins with one row of four, and a row is added when you are stuck.
        witness: Four rows of five are dealt at once.
        cites: "1.1 1.4"
      - stang: The cards are moved together after each pair.
        witness: The cards are moved together when all the pairs in sight have gone.
        cites: "2.3"
      - stang: She does not say how cards pass from row to row.
        witness: The cards keep the order in which they were dealt, so that each row is made up from the next.
        cites: "2.3"
not-found: German and Scandinavian names
