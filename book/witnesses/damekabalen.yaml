account: >-
  This is The Queens of Lady Cadogan's edition of 1914, the earliest description that could be opened. The title, the 32
  cards, the seven helpers and the three cards from the bottom for each queen all agree, which is too much for chance.
  The two differ over the reserve, and only Stang tucks a card under a helper. Nothing shows that either knew the other's book.
relatives:
  - {name: The Queens, language: en, kinship: same, source: cadogan, at: The Queens}
witnesses:
  - source: cadogan
    name: The Queens
    at: The Queens
    kinship: same
    agrees:
      - There is a reserve of 32 cards, of which only the top one is free.
      - Seven helpers are built down in suit.
      - The eight kings are built up in suit, through the ace to the queen.
      - Each queen on the pile of turned cards earns three cards from its bottom, not counting herself.
      - Only the cards so earned are dealt again, and queens earn more in the same way.
    differs:
      - stang: A queen on the reserve goes to the helper pile, with the four cards beneath her.
        witness: >-
          A queen on the reserve goes under the stock, with the thirteen cards beneath her. Cadogan describes this only
          at the deal.
        cites: "4.2"
      - stang: The reserve fills the vacant places among the helpers.
        witness: Cards from the reserve may go only to the kings.
        cites: "1.6"
      - stang: The three cards are laid aside as each queen comes.
        witness: The queens are counted, and the three cards for each are taken when the stock is out.
        cites: "4.3"
      - stang: A card may be tucked under a helper that lies alone.
        witness: No card is tucked under a helper.
        cites: "3.1"
        variant: cadogan-no-tucking
      - stang: Queens dealt among the helpers go under the stock.
        witness: Queens dealt among the helpers are not removed.
        cites: "4.1"
not-found: German and Scandinavian names
