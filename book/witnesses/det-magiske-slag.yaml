account: >-
  No description of her method was found. The effect is that of the Ambitious Card, which Conjuring Credits traces to a
  French book of 1877 that names Gustav Alberti as its inventor; that book was not seen. In *The Magician's Own Book*
  two cards that look alike at one end serve in another trick.
relatives:
  - {name: Ambitious Card, language: en, kinship: close, source: conjuring-credits, at: Ambitious Card, url: "https://www.conjuringcredits.com/doku.php?id=cards:ambitious_card"}
  - {name: Hold It Fast, language: en, kinship: distant, source: magicians-own-book, at: "Tricks with Cards, no. 29"}
witnesses:
  - source: magicians-own-book
    name: Hold It Fast
    at: "Tricks with Cards, no. 29"
    kinship: distant
    agrees:
      - Half of one card passes for half of another that is like it.
    differs:
      - stang: The cards are a 7 and an 8, and neither is prepared.
        witness: The cards are two jacks, and a spare half of one is laid over the other.
        cites: "2.2"
  - source: conjuring-credits
    name: Ambitious Card
    at: Ambitious Card
    url: https://www.conjuringcredits.com/doku.php?id=cards:ambitious_card
    kinship: close
    agrees:
      - A card put into the middle of the pack comes back to the top.
    differs:
      - stang: The card rises to the top once.
        witness: The card usually rises to the top again and again.
        cites: "1.6"
not-found: her use of the 7 for the 8, in the three conjuring books or elsewhere
