account: >-
  No description earlier than Stang’s was found, and none under Lika’s name. The German Irmgard, seen only on modern
  rule pages, is played in the same way from a different layout. Gypsy is a step further off, since any card may fill a
  space there.
relatives:
  - name: Irmgard
    language: de
    kinship: close
    source: patiencen
    at: Irmgard
    url: https://patiencen.org/en/patience/irmgard/
  - name: Gypsy
    language: en
    kinship: close
    source: pysolfc
    at: Gypsy
witnesses:
  - source: pysolfc
    name: Irmgard
    at: Irmgard
    kinship: close
    agrees:
      - Two packs are built on the aces, and the columns are built down in alternating colour.
      - Only a king, or a run headed by one, fills a space.
      - When play stops, a card is dealt on every column, and the last deal is short.
    differs:
      - stang: There are ten columns.
        witness: There are nine columns.
        cites: "1.1-2"
      - stang: She does not speak of taking a card back from an ace pile.
        witness: A card may be taken back from an ace pile.
not-found: any description from before 1925, and a Scandinavian name
