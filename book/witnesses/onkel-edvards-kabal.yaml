account: >-
  No other description of this form was found, and Uncle Edvard is unidentified. The deal of four and two is that of
  Grand Duchess, which Wikipedia traces to Cadogan’s Duchesse de Luynes of 1874; that book was not seen. The two starter
  cards chosen by chance and the moves between foundations are not in the modern rules. Stang’s Pariserinden belongs to
  the same family.
relatives:
  - name: Grand Duchess
    language: en
    kinship: close
    source: pysolfc
    at: Grand Duchess (a copy of Wikipedia’s article)
  - name: La Duchesse de Luynes
    language: fr
    kinship: close
    source: wikipedia-en
    at: Duchess of Luynes, in a French translation
    url: https://wikiland.org/fr/Grand_Duchess_(solitaire)
  - name: One to Six
    language: en
    kinship: close
    source: wikipedia-en
    at: Duchess of Luynes, in a French translation
    url: https://wikiland.org/fr/Grand_Duchess_(solitaire)
witnesses:
  - source: cadogan-1874
    name: La Duchesse de Luynes
    at: Duchess of Luynes, in a French translation
    kinship: title
    through: wikipedia-en
    url: https://wikiland.org/fr/Grand_Duchess_(solitaire)
    agrees: []
    differs: []
  - source: pysolfc
    name: Grand Duchess
    at: Grand Duchess (a copy of Wikipedia’s article)
    kinship: close
    agrees:
      - Four cards are dealt face up and two face down to the side, with a pause for play after each six.
      - The foundations are laid out as they come, and four are built up and four down in suit.
      - When the stock is out, any card of the side pile may be played.
    differs:
      - stang: The first two cards fix the ranks of the foundations.
        witness: The foundations are aces and kings.
        cites: "1.1"
      - stang: Cards may pass between foundations.
        witness: No move between foundations is mentioned.
        cites: "3.1"
      - stang: The side pile is gathered between the second and third piles.
        witness: The side pile goes under the new stock.
        cites: "4.3"
      - stang: There are three deals.
        witness: There are four deals, the last without a side pile.
        cites: "4.4"
not-found: any description with her chance foundations, and German and Scandinavian names
