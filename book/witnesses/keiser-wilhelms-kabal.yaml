account: >-
  This is Golf, played with two packs and with the 35 cards in five columns of seven. Only modern descriptions of Golf
  could be opened, and none of them dates it. No other patience named after the Kaiser was found.
relatives:
  - name: Golf
    language: en
    kinship: close
    source: wikipedia-en
    at: Golf (patience)
    url: https://en.wikipedia.org/wiki/Golf_(patience)
  - name: One Foundation
    language: en
    kinship: close
    source: wikipedia-en
    at: Golf (patience)
    url: https://en.wikipedia.org/wiki/Golf_(patience)
witnesses:
  - source: wikipedia-en
    name: Golf
    at: Golf (patience)
    kinship: close
    url: https://en.wikipedia.org/wiki/Golf_(patience)
    agrees:
      - Thirty-five cards lie face up in columns, and the last card of each is free.
      - They are played on one turned card, a rank up or down regardless of suit.
      - The stock is gone through once, and the columns must be cleared.
    differs:
      - stang: There are five columns of seven, and the game stands among those for two packs.
        witness: There are seven columns of five, and one pack.
        cites: "1.1"
      - stang: She does not speak of king and ace.
        witness: King and ace are not neighbours.
        variant: no-corner
      - stang: She makes no exception of the king.
        witness: Nothing may be played on a king.
        cites: "1.3"
        variant: golf-king-stops
not-found: any description from before 1925, and any other use of her title
