account: >-
  This is the Quadrille of Hoffmann's book of 1892, now also called Captive Queens, whose rules are known here through
  English Wikipedia. In every account that was read the queens are ornament; Stang alone makes each the key to her suit.
  Hoffmann also has a Trefoil, but the game that now bears that name is one of fans, and has nothing in common with
  hers.
relatives:
  - {name: Quadrille, language: en, kinship: close, source: wikipedia-en, at: "Quadrille (patience)", url: "https://everything.explained.today/Quadrille_(patience)/"}
  - {name: Captive Queens, language: en, kinship: close, source: wikipedia-en, at: "Quadrille (patience)", url: "https://everything.explained.today/Quadrille_(patience)/"}
  - {name: Partners, language: en, kinship: close, source: solitaire-forever, at: Captive Queens, url: "http://solitaireforever.com/sf2/games/captive-queens.html"}
  - {name: Trefoil, language: en, kinship: namesake, source: pysolfc, at: Trefoil}
witnesses:
  - source: hoffmann-patience
    name: Quadrille
    through: wikipedia-en
    at: Quadrille (patience)
    url: https://everything.explained.today/Quadrille_(patience)/
    kinship: close
    agrees:
      - The sixes are built up and the fives down, round the four queens.
    differs:
      - stang: A queen must turn up before any card of her suit is laid.
        witness: The queens are taken out and laid before play.
        cites: "2.1"
        variant: queens-laid-first
      - stang: The cards make a clover leaf.
        witness: The cards make a star.
        cites: "1.2-3"
  - source: solitaire-forever
    name: Captive Queens
    at: Captive Queens
    url: http://solitaireforever.com/sf2/games/captive-queens.html
    kinship: close
    agrees:
      - The fives are built down in suit to the king, and the sixes up to the jack.
      - The stock is turned singly, three times in all.
    differs:
      - stang: The 6 waits for the 5.
        witness: The 5 and the 6 are each laid when they come.
        cites: "2.1"
        variant: either-first
not-found: German and Scandinavian names
