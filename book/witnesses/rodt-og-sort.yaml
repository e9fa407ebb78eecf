account: >-
  No other description was found of a game whose columns are opened for building one by one. The deal is that of the
  German Große Harfe, with nine columns for ten. That likeness supports the two emendations of Stang’s deal. The name is
  common and proves little: Cadogan’s Red and Black (1914) has no hidden cards, the German Rot und Schwarz is another
  game again, and of Hoffmann’s Rouge et Noir (1892) only the title was seen.
relatives:
  - name: Die große Harfe
    language: de
    kinship: distant
    source: juhl
    at: Die große Harfe
    url: https://juhl.de/patiencen/index.php?nr=28
  - name: Big Harp
    language: en
    kinship: distant
    source: pysolfc
    at: Big Harp
  - name: Double Klondike
    language: en
    kinship: distant
    source: pysolfc
    at: Double Klondike
  - name: Red and Black
    language: en
    kinship: distant
    source: cadogan
    at: Red and Black
  - name: Rot und Schwarz
    language: de
    kinship: namesake
    source: patiencen
    at: Rot und Schwarz
    url: https://patiencen.org/patience/rot-und-schwarz/
  - name: Rouge et Noir
    language: en
    kinship: namesake
    source: wikipedia-en
    at: Rouge et Noir (patience)
    url: https://en.wikipedia.org/wiki/Rouge_et_Noir_(patience)
witnesses:
  - source: hoffmann-patience
    name: Rouge et Noir
    at: Contents, no. 35
    kinship: title
    agrees: []
    differs: []
  - source: cadogan
    name: Red and Black
    at: Red and Black
    kinship: distant
    agrees:
      - Two packs are built on the aces, with a layout built down in alternating colour.
    differs:
      - stang: Nine columns are dealt, mostly face down.
        witness: Eight single cards are dealt face up.
        cites: "1.1-4"
      - stang: Her rule for the aces is lost.
        witness: The aces are built in suit.
        cites: "2.2"
        variant: aces-in-suit
  - source: juhl
    name: Die große Harfe
    at: Die große Harfe
    kinship: distant
    url: https://juhl.de/patiencen/index.php?nr=28
    agrees:
      - Each row is one card shorter than the last and lies half over it, with only its last card face up.
      - The columns are built down in alternating colour.
    differs:
      - stang: The first row has nine cards.
        witness: The first row has ten cards.
        cites: "1.1"
      - stang: At first only the ninth column may be built on.
        witness: Every face-up card may be built on.
        cites: "3.1"
      - stang: One card moves at a time.
        witness: Runs move together.
        cites: "4.2"
not-found: any description of her way of opening the columns, and a Scandinavian name
