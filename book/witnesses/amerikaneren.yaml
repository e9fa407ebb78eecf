account: >-
  No description before Stang's of just this game was found. The nearest is Westcliff, which English Wikipedia reports
  from Mary Whitmore Jones in 1911, with seven piles for her eight. Both are of the family of Klondike, which Cadogan's
  edition of 1914 takes from an American book of rules; whether that explains Stang's title is conjecture.
relatives:
  - {name: Westcliff, language: en, kinship: close, source: wikipedia-en, at: "Westcliff (card game)", url: "https://en.wikipedia.org/wiki/Westcliff_(card_game)"}
  - {name: Easthaven, language: en, kinship: distant, source: wikipedia-en, at: "Westcliff (card game)", url: "https://en.wikipedia.org/wiki/Westcliff_(card_game)"}
  - {name: Klondike, language: en, kinship: distant, source: cadogan, at: Canfield or Klondike}
witnesses:
  - source: whitmore-jones-1911
    name: Westcliff Patience
    through: wikipedia-en
    at: Westcliff (card game)
    url: https://en.wikipedia.org/wiki/Westcliff_(card_game)
    kinship: close
    agrees:
      - Each pile has two cards face down and one face up.
      - The aces are put up as they appear, and built up in suit.
      - No further rows are dealt on the piles.
    differs:
      - stang: There are eight piles.
        witness: There are seven piles.
        cites: "1.1"
        variant: seven-piles
      - stang: She moves “a card”.
        witness: Runs move at will, to other piles or to spaces.
        cites: "2.3 3.1"
        variant: runs
  - source: cadogan
    name: Canfield or Klondike
    at: Canfield or Klondike
    kinship: distant
    agrees:
      - The piles are built down in alternate colours, and a hidden card is turned when it is uncovered.
      - The stock is turned singly, and only once.
    differs:
      - stang: Eight piles have three cards each, and any card fills a space.
        witness: Seven piles have from one to seven cards, and only a king fills a space.
        cites: "1.1 3.1"
      - stang: She moves “a card”.
        witness: The open cards of a pile move all together or not at all.
        cites: "2.3"
not-found: her title for this game anywhere else, and a German name
