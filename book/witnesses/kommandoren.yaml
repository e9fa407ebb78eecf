account: >-
  This is a form of Napoleon at St Helena, with nine columns for ten and with leave to move runs. The earliest
  description that could be opened is Cadogan’s of 1914. Wikipedia, which is the only authority here for anything older,
  traces the game to Annie Henshaw in 1870 and to Cadogan’s book of 1874, where it is Le Cadran. The modern Josephine
  moves runs as Stang does, but keeps ten columns.
relatives:
  - name: Josephine
    language: en
    kinship: close
    source: pysolfc
    at: Josephine
  - name: Napoleon at St Helena
    language: en
    kinship: close
    source: cadogan
    at: Napoleon at St. Helena
  - name: Forty Thieves
    language: en
    kinship: close
    source: wikipedia-en
    at: Napoleon at St Helena
    url: https://en.wikipedia.org/wiki/Napoleon_at_St_Helena
  - name: Big Forty
    language: en
    kinship: close
    source: wikipedia-en
    at: Napoleon at St Helena
    url: https://en.wikipedia.org/wiki/Napoleon_at_St_Helena
  - name: Roosevelt at San Juan
    language: en
    kinship: close
    source: wikipedia-en
    at: Napoleon at St Helena
    url: https://en.wikipedia.org/wiki/Napoleon_at_St_Helena
  - name: Le Cadran
    language: fr
    kinship: close
    source: wikipedia-en
    at: Napoleon at St Helena
    url: https://en.wikipedia.org/wiki/Napoleon_at_St_Helena
witnesses:
  - source: cadogan
    name: Napoleon at St. Helena
    at: Napoleon at St. Helena
    kinship: close
    agrees:
      - Four rows are dealt, and the aces are built up in suit as they come free.
      - The columns are built down in suit.
      - A space takes a card from the columns or from the waste.
      - The stock is gone through once.
    differs:
      - stang: There are nine columns.
        witness: There are ten columns.
        cites: "1.1"
      - stang: A whole run may move at once.
        witness: Only the last card of a column may be used.
        cites: "2.2"
        variant: cadogan-single-cards
      - stang: She names only the aces and the waste for a turned card.
        witness: A turned card may be built on the columns.
        cites: "3.2"
        variant: stock-builds
not-found: German and Scandinavian names
