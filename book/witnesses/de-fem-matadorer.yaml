account: >-
  This is the game now called Royal Flush, of which only modern accounts could be opened. Hoffmann's book of 1892 has The
  Five Court Cards, which may well be the same, but only its title was seen. An old Dutch book sifts a piquet pack for its
  court cards in just this way.
relatives:
  - {name: Royal Flush, language: en, kinship: same, source: wikipedia-en, at: Royal Flush (game), url: "https://en.wikipedia.org/wiki/Royal_Flush_(game)"}
  - {name: De portrettengalerij, language: nl, kinship: distant, source: delpher, at: No. 5, url: "https://www.delpher.nl/nl/boeken/view?coll=boeken&identifier=MMKB02A%3A000033455%3A00017"}
witnesses:
  - {source: hoffmann-patience, name: The Five Court Cards, at: "Contents, no. 17", kinship: title, agrees: [], differs: []}
  - source: delpher
    name: De portrettengalerij
    at: No. 5
    url: https://www.delpher.nl/nl/boeken/view?coll=boeken&identifier=MMKB02A%3A000033455%3A00017
    kinship: distant
    agrees:
      - Each face-down pile is turned over, and stripped as far as the first card that is sought.
      - What is left is dealt into one pile fewer each time.
    differs:
      - stang: The five highest cards of one suit are sought, in a whole pack.
        witness: All twelve court cards are sought, in a piquet pack.
        cites: "1.3"
      - stang: The piles go from five to one, and she mentions no shuffle.
        witness: The piles go from six to two, and the cards kept are shuffled.
        cites: "3.1-2"
  - source: wikipedia-en
    name: Royal Flush
    at: Royal Flush (game)
    url: https://en.wikipedia.org/wiki/Royal_Flush_(game)
    kinship: same
    agrees:
      - Two piles of eleven and three of ten are each turned over, and stripped as far as the first of the five cards.
      - What is left is dealt unshuffled into four piles, then three, then two.
    differs:
      - stang: You choose the suit.
        witness: The first high card that is found sets the suit.
        cites: "1.2"
not-found: German and Scandinavian names
