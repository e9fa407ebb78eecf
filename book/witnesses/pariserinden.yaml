account: >-
  This is La Parisienne, the form of Grand Duchess in which the aces and kings are laid out beforehand. The title is in
  Hoffmann’s contents (1892), and Wikipedia traces the parent game to Cadogan’s Duchesse de Luynes of 1874. Neither
  book’s rules could be opened, so the comparison is with a modern description, which agrees even in the last deal on
  four piles.
relatives:
  - name: Parisienne
    language: en
    kinship: same
    source: pysolfc
    at: Parisienne
  - name: La Parisienne
    language: fr
    kinship: same
    source: pysolfc
    at: Grand Duchess (a copy of Wikipedia’s article)
  - name: Parisian
    language: en
    kinship: same
    source: pysolfc
    at: Grand Duchess (a copy of Wikipedia’s article)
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
  - source: hoffmann-patience
    name: La Parisienne
    at: Contents, no. 48
    kinship: title
    agrees: []
    differs: []
  - source: pysolfc
    name: Parisienne
    at: Grand Duchess (a copy of Wikipedia’s article)
    kinship: same
    agrees:
      - An ace and a king of each suit are laid out, to be built up and down in suit.
      - Of every six cards, four go on four piles and two on a fifth.
      - When the stock is out, any card of the fifth pile may be played.
      - There are four deals, and the last has no fifth pile.
    differs:
      - stang: She does not say that pile 5 is hidden.
        witness: The fifth pile lies face down until the stock is out.
        cites: "2.1"
        variant: fifth-face-down
      - stang: Cards go up as they are dealt.
        witness: The top cards of the four piles may be played after every six cards.
        cites: "2.2"
        variant: tops-free
      - stang: The piles are gathered from 5 back to 1.
        witness: Pile 1 is laid on 2, and so on to 4; the fifth goes under the new stock.
        cites: "3.2-3"
not-found: German and Scandinavian names
