account: >-
  Pairs that make thirteen are an old and common device. Hoffmann's book of 1892 has a Thirteens, of which only the
  title could be seen, and English Wikipedia reports Mary Whitmore Jones's Baroness from 1890. No game was found with
  Stang's four piles of hidden cards, cleared with the help of a stock that need not itself be used up.
relatives:
  - {name: Dreizehn, language: de, kinship: distant, source: patiencen, at: Dreizehn, url: "https://patiencen.org/patience/dreizehn/"}
  - {name: Baroness, language: en, kinship: distant, source: wikipedia-en, at: "Baroness (card game)", url: "https://en.wikipedia.org/wiki/Baroness_(card_game)"}
  - {name: Thirteens, language: en, kinship: distant, source: wikipedia-en, at: "Baroness (card game)", url: "https://en.wikipedia.org/wiki/Baroness_(card_game)"}
  - {name: Five Piles, language: en, kinship: distant, source: wikipedia-en, at: "Baroness (card game)", url: "https://en.wikipedia.org/wiki/Baroness_(card_game)"}
witnesses:
  - source: whitmore-jones-1890
    name: The Baroness Patience
    through: wikipedia-en
    at: Baroness (card game)
    url: https://en.wikipedia.org/wiki/Baroness_(card_game)
    kinship: distant
    agrees:
      - Top cards are discarded in pairs that make 13, the jack counting 11 and the queen 12.
    differs:
      - stang: The king counts 13, and she does not say how he goes.
        witness: The kings are taken out before play. Later books discard them singly.
        cites: "3.2"
  - {source: hoffmann-patience, name: Thirteens, at: "Contents, no. 20", kinship: title, agrees: [], differs: []}
  - source: patiencen
    name: Dreizehn
    at: Dreizehn
    url: https://patiencen.org/patience/dreizehn/
    kinship: distant
    agrees:
      - Pairs that make 13 are discarded, with the same values for the court cards.
    differs:
      - stang: The king counts 13, and she does not say how he goes.
        witness: The king counts 13, and for that reason goes alone.
        cites: "3.2"
        variant: kings-alone
      - stang: Four piles of five are to be cleared.
        witness: Ten open cards are replaced from the stock until the whole pack has gone.
        cites: "1.1 3.1"
not-found: her layout under any name
