account: >-
  The Triple Deal in *The Magician's Own Book* (copyright 1857) is her trick, and that book is the earliest with it
  that could be opened. The trick is far older. Conjuring Credits traces it, with fifteen cards, to Horatio Galasso's
  *Giochi di carte bellissimi* of 1593, which was not seen.
relatives:
  - {name: Twenty-One Card Trick, language: en, kinship: same, source: conjuring-credits, at: Twenty-one Card Trick, url: "http://www.conjuringcredits.com/doku.php?id=cards:twenty-one_card_trick"}
  - {name: The Triple Deal, language: en, kinship: same, source: magicians-own-book, at: "Tricks with Cards, no. 24"}
witnesses:
  - source: galasso
    name: How to have someone think of a card and guess what it is
    through: conjuring-credits
    at: Twenty-one Card Trick
    url: http://www.conjuringcredits.com/doku.php?id=cards:twenty-one_card_trick
    kinship: close
    agrees:
      - A card that is only thought of is found by the same principle.
    differs:
      - stang: There are 21 cards.
        witness: There are fifteen cards.
        cites: "1.1"
  - source: magicians-own-book
    name: The Triple Deal
    at: "Tricks with Cards, no. 24"
    kinship: same
    agrees:
      - Twenty-one cards are dealt three times into three piles.
      - Each time, the pile named is gathered between the other two.
      - The card is then the eleventh from the top.
    differs:
      - stang: The card is only thought of, during the first deal.
        witness: >-
          The card is chosen beforehand. In no. 8 of the same chapter, for any multiple of three cards, it is only
          thought of.
        cites: "1.2"
  - source: hoffmann-magic
    name: Discovering a card, second method
    at: Simple Modes of Discovering a Given Card
    kinship: same
    agrees:
      - There are 21 cards, three deals and three questions.
    differs:
      - stang: The cards are gathered a third time, and eleven counted off.
        witness: The performer notes the middle card of each pile in the third deal, and need not gather them.
        cites: "2.3"
  - source: cassell
    name: To Tell the Card Thought Of
    at: To Tell the Card Thought Of When the Number of Cards Is Not Fixed
    kinship: same
    agrees:
      - There are three deals into three piles, and the pile named goes in the middle.
    differs:
      - stang: There are 21 cards.
        witness: The number of cards is not fixed. The examples are 15, 21, 24 and 36.
        cites: "1.1"
