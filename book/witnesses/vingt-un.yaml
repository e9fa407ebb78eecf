account: >-
  English Wikipedia traces the game to Spain in the early seventeenth century, and its first English rules to a
  Hoyle of 1800. Three books in English were read against Pierer. Cassell and Hoffmann's Hoyle stake on a first
  card that has been seen; Foster, like Pierer, stakes blind, but in his game neither side pays on a tie. None has
  Pierer's new cards after a *déclaré*, or his rule for losing the bank.
relatives:
  - {name: Vingt-un, language: en, kinship: same, source: hoyle, at: Vingt-un}
  - {name: Vingt-et-un, language: fr, kinship: same, source: wikipedia-en, at: "Twenty-one (card game)", url: "https://en.wikipedia.org/wiki/Twenty-one_(card_game)"}
  - {name: Twenty-one, language: en, kinship: same, source: wikipedia-en, at: "Twenty-one (card game)", url: "https://en.wikipedia.org/wiki/Twenty-one_(card_game)"}
  - {name: Siebzehn und Vier, language: de, kinship: same, source: wikipedia-en, at: "Twenty-one (card game)", url: "https://en.wikipedia.org/wiki/Twenty-one_(card_game)"}
  - {name: Einundzwanzig, language: de, kinship: same, source: wikipedia-en, at: "Twenty-one (card game)", url: "https://en.wikipedia.org/wiki/Twenty-one_(card_game)"}
  - {name: Pontoon, language: en, kinship: close, source: wikipedia-en, at: "Twenty-one (card game)", url: "https://en.wikipedia.org/wiki/Twenty-one_(card_game)"}
  - {name: Blackjack, language: en, kinship: close, source: wikipedia-en, at: "Twenty-one (card game)", url: "https://en.wikipedia.org/wiki/Twenty-one_(card_game)"}
witnesses:
  - source: cassell
    name: Vingt-un
    at: Vingt-un
    kinship: same
    agrees:
      - The cards have the same values, and 21 in two cards is paid double.
      - The dealer who has it takes double from all, and a single stake from one who has it too.
    differs:
      - stang: The stake is laid unseen.
        witness: The stake is laid after the first card is seen, and the dealer may have all stakes doubled.
        cites: "2.1"
      - stang: A banker who goes over pays single stakes.
        witness: A dealer who goes over pays double to any who have 21.
        cites: "5.2"
      - stang: The bank is kept for good, or passes when the banker has to pay everyone.
        witness: The bank passes to a player who has 21 in two cards.
        cites: "1.2-3"
      - stang: He says nothing of splitting a hand.
        witness: Two cards alike may be played as two hands.
  - source: hoyle
    name: Vingt-un
    at: Vingt-un
    kinship: same
    agrees:
      - The cards have the same values, and 21 in two cards is paid double.
      - The dealer draws last, stops when he likes, and wins ties.
    differs:
      - stang: The stake is laid unseen.
        witness: The stake is laid after the first card is seen, and the dealer may double it.
        cites: "2.1"
      - stang: A punter whose déclaré meets the banker's pays a single stake.
        witness: When both have 21 in two cards, neither pays.
        cites: "3.2"
      - stang: A 21 that is bought wins a single stake.
        witness: A 21 that is bought wins double, for punter or dealer.
        cites: "5.3"
      - stang: All the cards are turned up at the end.
        witness: Cards that are drawn are dealt face up.
        cites: "5.3"
        variant: bought-face-up
      - stang: He says nothing of splitting a hand.
        witness: Two cards alike may be played as two hands.
  - source: foster
    name: Vingt-et-un
    at: Vingt-et-un
    kinship: same
    agrees:
      - The stake is laid before any card is seen.
      - Only 21 in two cards is paid double, and the dealer draws last and stops when he likes.
    differs:
      - stang: The banker wins a tie, even between two déclarés.
        witness: In a tie, neither pays.
        cites: "3.2 5.3"
      - stang: All the cards are turned up at the end.
        witness: Cards that are drawn are dealt face up.
        cites: "5.3"
        variant: bought-face-up
      - stang: The bank is kept for good, or passes when the banker has to pay everyone.
        witness: The bank passes after each deal. By the older rule it went to a player with 21 in two cards.
        cites: "1.2-3"
not-found: a Scandinavian description of the period
