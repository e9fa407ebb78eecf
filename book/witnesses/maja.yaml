account: >-
  This is the game now called Somerset. An old, undated English collection lists that title, but its rules
  could not be opened. The earliest description that could be read is Usk Patience, in an English book conjectured to be
  of 1915: it has her layout and her building, with other rules for runs, spaces and a second deal.
relatives:
  - {name: Somerset, language: en, kinship: same, source: pysolfc, at: Somerset}
  - {name: Usk, language: en, kinship: close, source: kellscraft, at: "Chapter XXI, Usk Patience", url: "http://www.kellscraft.com/PatienceGames/PatienceGamesCh21.html"}
  - {name: King Albert, language: en, kinship: distant, source: solitaire-forever, at: Somerset, url: "http://solitaireforever.com/sf2/games/somerset.html"}
witnesses:
  - {source: upcott-gill, name: Somerset, at: The list of Series IV, kinship: title, agrees: [], differs: []}
  - source: kellscraft
    name: Usk Patience
    at: Chapter XXI, Usk Patience
    url: http://www.kellscraft.com/PatienceGames/PatienceGamesCh21.html
    kinship: close
    agrees:
      - The pack lies open in rows of ten, nine and so on down to three, and the later rows begin at the left.
      - The columns are built down in alternate colours, and the aces up in suit.
    differs:
      - stang: One card moves at a time.
        witness: Runs move, whole or in part.
        cites: "2.3"
      - stang: Any free card fills a space.
        witness: Only a king fills a space, alone or with his run.
        cites: "2.3"
      - stang: She gives no second deal.
        witness: The cards are gathered in a fixed order when play stops.
  - source: pysolfc
    name: Somerset
    at: Somerset
    kinship: same
    agrees:
      - Ten open columns, of one to eight cards, are built down in alternate colours.
      - One card moves at a time, any card fills a space, and there is no second deal.
    differs: []
not-found: German and Scandinavian names
