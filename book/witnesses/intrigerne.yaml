account: >-
  No description from before Stang could be opened. The game is a close relative of Leoni's Own, which Wikipedia calls
  a nineteenth-century American patience, perhaps from Austria. The counted deal and the chain are the same there; her
  fans and her shrinking layout were found nowhere else.
relatives:
  - {name: Leoni's Own, language: en, kinship: close, source: wikipedia-en, at: Leoni's Own, url: "https://en.wikipedia.org/wiki/Leoni%27s_Own"}
  - {name: Weaver's, language: en, kinship: distant, source: wikipedia-en, at: Leoni's Own, url: "https://en.wikipedia.org/wiki/Leoni%27s_Own"}
  - {name: Four of a Kind, language: en, kinship: distant, source: foster, at: "Solitaire: Four of a Kind"}
  - {name: Intrigue, language: en, kinship: namesake, source: pysolfc, at: Intrigue}
witnesses:
  - source: foster
    name: Four of a Kind
    at: "Solitaire: Four of a Kind"
    kinship: distant
    agrees:
      - Each pile stands for a rank, and a card is tucked under the pile of its own.
      - The 13th pile is the kings'.
    differs:
      - stang: Two packs are built up on aces and down on kings.
        witness: One pack is only sorted into its thirteen ranks.
        cites: "2.4"
  - source: wikipedia-en
    name: Leoni's Own
    at: Leoni's Own
    url: https://en.wikipedia.org/wiki/Leoni%27s_Own
    kinship: close
    agrees:
      - A card that falls to the pile of its own rank is laid aside face down, and another is dealt in its place.
      - Four aces are built up in suit, and four kings down.
      - At a standstill a face-down card goes under the pile of its rank, whose top card does the same, and so on.
      - A king in the chain goes to the 13th pile, and another face-down card is taken.
    differs:
      - stang: Twelve piles and a fan are dealt in each round, and the 13th pile is the face-down one.
        witness: Thirteen piles are dealt, and the 13th is spread so that all its cards are free. The face-down pile is a 14th.
        cites: "1.4 3.1"
      - stang: The aces and kings are put up as they show.
        witness: The aces and kings are taken out before the deal.
        cites: "2.1-2"
      - stang: She does not move cards from one foundation to another.
        witness: Cards may pass between the two foundations of a suit.
        variant: leoni-transfer
not-found: German and Scandinavian names, and the nineteenth-century books behind Wikipedia's article
