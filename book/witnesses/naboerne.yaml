account: >-
  Cadogan’s The Fourteenth (1914) has the frame of this game: two packs, a square of twenty-five and pairs that make 14.
  Its pairs lie anywhere in one row or column, where Stang’s must touch, and it has nothing of her covering, her three
  deals or her closing of the holes. The modern Neighbour has her name and her touching pairs, but one pack and a sum of
  13.
relatives:
  - name: The Fourteenth
    language: en
    kinship: close
    source: cadogan
    at: The Fourteenth
  - name: Neighbour
    language: en
    kinship: distant
    source: pysolfc
    at: Neighbour
  - name: Monte Carlo
    language: en
    kinship: distant
    source: pysolfc
    at: Monte Carlo
  - name: Take Fourteen
    language: en
    kinship: distant
    source: foster
    at: "Solitaire: Take Fourteen"
witnesses:
  - source: cadogan
    name: The Fourteenth
    at: The Fourteenth
    kinship: close
    agrees:
      - Twenty-five cards from two packs are laid in five rows of five.
      - Two cards that make 14 are thrown out, the jack, queen and king counting 11, 12 and 13.
      - Their places are filled from the stock, and all the cards must be paired.
    differs:
      - stang: The two cards must touch, by a side or a corner.
        witness: The two cards must lie in one row or one column, at any distance.
        cites: "1.2"
        variant: cadogan-lines
      - stang: When play stops the square is covered card by card, and there are three deals.
        witness: When play stops one chance is given, and two cards may change places with two others.
        cites: "2.1 3.1-2"
  - source: pysolfc
    name: Neighbour
    at: Neighbour
    kinship: distant
    agrees:
      - Cards that touch by a side or a corner are paired by their sum.
    differs:
      - stang: Two packs are used, and the sum is 14.
        witness: One pack is used, the sum is 13, and a king goes alone.
        cites: "1.2"
      - stang: New cards fill the empty places, and the others stay where they are.
        witness: The cards close up, and new ones are added at the end.
        cites: "1.4"
not-found: German and Scandinavian names
