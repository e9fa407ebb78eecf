account: >-
  The same secret is in Hoffmann's *Modern Magic* and in Cassell, where it tells which cards of a row have been turned.
  Her handling, with a card drawn and put back, is that of Heads and Tails in *The Magician's Own Book* (copyright
  1857), which uses another mark. No book that was opened joins the two as she does.
relatives:
  - {name: Which of Four Cards Has Been Turned Round, language: en, kinship: close, source: hoffmann-magic, at: "To Detect, without Confederacy, Which of Four Cards Has Been Turned Round in Your Absence"}
  - {name: Heads and Tails, language: en, kinship: close, source: magicians-own-book, at: "Tricks with Cards, no. 13"}
  - {name: To Discover What Cards Have Been Turned, language: en, kinship: close, source: cassell, at: To Discover What Cards Have Been Turned}
witnesses:
  - source: magicians-own-book
    name: Heads and Tails
    at: "Tricks with Cards, no. 13"
    kinship: close
    agrees:
      - The packet is turned round while the spectator looks at his card, which thus goes back reversed.
    differs:
      - stang: Court cards are used, and told by their margins.
        witness: Any card whose face has a top and a bottom will do.
        cites: "2.2"
  - source: hoffmann-magic
    name: Which of Four Cards Has Been Turned Round
    at: "To Detect, without Confederacy, Which of Four Cards Has Been Turned Round in Your Absence"
    kinship: close
    agrees:
      - The margins of a court card are nearly always unequal, and betray one that has been turned.
    differs:
      - stang: A card is drawn from the twelve and put back.
        witness: Four cards lie in a row, and the company turns some while the performer is out of the room.
        cites: "1.1"
      - stang: The margin is wider on one side.
        witness: The margin is wider at one end.
        cites: "2.2"
      - stang: She does not mention arranging the cards first.
        witness: The wide margins are first laid all one way.
  - source: cassell
    name: To Discover What Cards Have Been Turned
    at: To Discover What Cards Have Been Turned
    kinship: close
    agrees:
      - The margin is wider on one side than on the other.
    differs:
      - stang: Only the court cards are used.
        witness: Some diamonds are added. All lie in a row, wide margins to the right, and well-centred cards are left out.
        cites: "1.1"
