account: >-
  This is Hope, the third game in Hoffmann's book of 1892, translated from the German: the title, the pack and every
  reported rule agree. His text is known here through English Wikipedia, which calls it the first record of the game. The later
  Hope Deferred, or Knockout, differs from both, for it always hunts clubs and replaces each card that is discarded.
relatives:
  - {name: Hope, language: en, kinship: same, source: wikipedia-en, at: "Hope Deferred", url: "https://wikimili.com/en/Hope_Deferred"}
  - {name: Hope Deferred, language: en, kinship: close, source: wikipedia-en, at: "Hope Deferred", url: "https://wikimili.com/en/Hope_Deferred"}
  - {name: Knockout, language: en, kinship: close, source: wikipedia-en, at: "Hope Deferred", url: "https://wikimili.com/en/Hope_Deferred"}
  - {name: Herz zu Herz, language: de, kinship: close, source: wikipedia-en, at: "Hope Deferred", url: "https://wikimili.com/en/Hope_Deferred"}
witnesses:
  - source: hoffmann-patience
    name: Hope
    through: wikipedia-en
    at: Hope Deferred
    url: https://wikimili.com/en/Hope_Deferred
    kinship: same
    agrees:
      - The pack has 32 cards, and the player chooses a suit.
      - Five rows of three are dealt, and the cards of that suit are set aside and not replaced.
      - The rest are shuffled, and there are three deals in all.
    differs:
      - stang: The suit in her example is hearts.
        witness: The suit in his example is clubs.
        cites: "2.1"
not-found: a Scandinavian name
