account: >-
  No other description of this game was found. The German Bildergalerie, in English Picture Gallery, has the same name,
  the same three rows of eight and the same closing picture of twenty-four court cards, but gets there by building in
  steps of three, where Stang covers pairs. Hoffmann’s *Illustrated Book of Patience Games* (1892) lists a Picture
  Gallery; only the title was seen, so it may be either game or a third.
relatives:
  - name: Picture Gallery
    language: en
    kinship: distant
    source: patiencen
    at: Picture Gallery
    url: https://patiencen.org/en/patience/bildergalerie/
  - name: Die Bildergalerie
    language: de
    kinship: distant
    source: juhl
    at: Die Bildergalerie
    url: https://juhl.de/patiencen/index.php?nr=39
  - name: Block Ten
    language: en
    kinship: distant
    source: pysolfc
    at: Block Ten
witnesses:
  - source: hoffmann-patience
    name: The Picture Gallery
    at: Contents, no. 58
    kinship: title
    agrees: []
    differs: []
  - source: juhl
    name: Die Bildergalerie
    at: Die Bildergalerie
    kinship: distant
    url: https://juhl.de/patiencen/index.php?nr=39
    agrees:
      - Two packs are used, and three rows of eight are laid face up.
      - The game is won when each of the 24 piles shows a court card.
    differs:
      - stang: Two cards of one rank are covered from the stock.
        witness: The piles are built in suit by threes, from the 2, 3 and 4, with the help of a fourth row.
        cites: "2.1-2"
      - stang: A court card stays wherever it falls.
        witness: Kings, queens and jacks each end in a row of their own, and the aces are thrown out.
        cites: "3.1"
not-found: any description of the covering game, and a Scandinavian name
