account: >-
  This is Agnes, but built in alternate colours. English Wikipedia reports the first account of Agnes from the *Strand
  Magazine* of 1909, whose author thought it unpublished; the earliest that could be opened is in an English book conjectured
  to be of 1915. Cadogan's Terrace shares only the name, and is a relative of Stang's Tieren.
relatives:
  - {name: Agnes, language: en, kinship: close, source: kellscraft, at: "Chapter XX, Agnes", url: "http://www.kellscraft.com/PatienceGames/PatienceGamesCh20.html"}
  - {name: Agnes Sorel, language: en, kinship: close, source: wikipedia-en, at: "Agnes (card game), in a French translation", url: "https://wikiland.org/fr/Agnes_(Bernauer)"}
  - {name: Whitehead, language: en, kinship: distant, source: solitaire-laboratory, at: Whitehead and Agnes, url: "http://solitairelaboratory.com/whitehead.html"}
  - {name: The Terrace, language: en, kinship: namesake, source: cadogan, at: The Terrace}
witnesses:
  - source: dalton
    name: The Agnes
    through: wikipedia-en
    at: Agnes (card game)
    url: https://www.theinfolist.com/html/ALL/s/A/Agnes_(card_Game).html
    kinship: close
    agrees:
      - The game is for one pack, with building on the columns. The part of the article that was read gives no more of his rules.
    differs:
      - stang: Red goes on black, and black on red.
        witness: Cards go on their own colour, which Dalton takes for the mark of the game.
        cites: "2.4"
  - source: kellscraft
    name: Agnes
    at: Chapter XX, Agnes
    url: http://www.kellscraft.com/PatienceGames/PatienceGamesCh20.html
    kinship: close
    agrees:
      - Twenty-eight open cards lie in a triangle, and the next sets the rank of the foundations, which go up in suit.
      - The columns are built down, and a move may be passed over.
      - Seven more cards are dealt at a time, one at the foot of each column.
    differs:
      - stang: Red goes on black, and black on red.
        witness: Red goes on red, and black on black.
        cites: "2.4"
      - stang: A card or a whole run moves.
        witness: A run or part of one moves, if it is all of one suit.
        cites: "2.5"
not-found: German and Scandinavian names
