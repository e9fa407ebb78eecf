account: >-
  This is the Crescent. The title is in Hoffmann’s contents (1892), and a modern rule page names his book and the
  Comtesse de Blanccoeur’s as sources for the game. The closest description that could be opened is De halve maan, in a
  Dutch book whose title and date were not seen. It tells the rules in Stang’s order and has her card that waits between
  two foundations, which the modern English rules lack; a common source is likely.
relatives:
  - name: De halve maan
    language: nl
    kinship: same
    source: delpher
    at: No. 48
    url: https://www.delpher.nl/nl/boeken/view?coll=boeken&identifier=MMKB02A%3A000033455%3A00075
  - name: Crescent
    language: en
    kinship: same
    source: wikipedia-en
    at: Crescent (solitaire)
    url: https://wikimili.com/en/Crescent_(solitaire)
  - name: La Demi-Lune
    language: fr
    kinship: same
    source: solitaire-forever
    at: Crescent
    url: http://solitaireforever.com/sf2/games/crescent.html
witnesses:
  - source: hoffmann-patience
    name: The Crescent
    at: Contents, no. 30
    kinship: title
    agrees: []
    differs: []
  - source: delpher
    name: De halve maan
    at: No. 48
    kinship: same
    url: https://www.delpher.nl/nl/boeken/view?coll=boeken&identifier=MMKB02A%3A000033455%3A00075
    agrees:
      - An ace and a king of each suit are laid in two rows, with sixteen face-up packets of six curved round them.
      - The top cards are built on one another both up and down.
      - Three times the bottom card of each packet is brought to the top.
      - A card that fits both foundations of its suit waits between them.
    differs:
      - stang: The ace goes on the king.
        witness: Nothing is said of king and ace.
        cites: "2.4"
      - stang: Every packet is shifted.
        witness: A packet that has become a single run in suit is left alone.
        cites: "3.1"
  - source: wikipedia-en
    name: Crescent
    at: Crescent (solitaire)
    kinship: same
    url: https://wikimili.com/en/Crescent_(solitaire)
    agrees:
      - The layout, the building in suit and the three shifts are the same.
      - King and ace are neighbours, and one card moves at a time.
    differs:
      - stang: The packets lie face up.
        witness: Only the top card of each packet is face up.
        cites: "1.2"
      - stang: A card that fits both foundations waits between them.
        witness: Cards pass from one foundation to the other.
        cites: "3.2"
        variant: transfers
      - stang: She says nothing of an emptied packet.
        witness: A space is not filled.
        variant: spaces-stay-empty
not-found: German and Scandinavian names
