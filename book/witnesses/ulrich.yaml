account: >-
  This is Baker's Game, the parent of FreeCell, with the hand in place of the four cells. The accounts that were read
  trace that game no further in print than Martin Gardner's column of June 1968, which says that Baker's father had it
  from an Englishman in the 1920s. Stang's book, whose imprint puts it before 1925, has it more than forty years earlier, and no
  description before hers was found. The agreement rests in part on her example, since she states no rule of building.
relatives:
  - {name: Baker's Game, language: en, kinship: same, source: wikipedia-en, at: "Baker's Game", url: "https://wikimili.com/en/Baker's_Game"}
  - {name: FreeCell, language: en, kinship: close, source: wikipedia-en, at: "Baker's Game", url: "https://wikimili.com/en/Baker's_Game"}
  - {name: Eight Off, language: en, kinship: close, source: wikipedia-en, at: "Baker's Game", url: "https://wikimili.com/en/Baker's_Game"}
witnesses:
  - source: gardner
    name: Baker's Game
    through: wikipedia-en
    at: Baker's Game
    url: https://kiwix.casplantje.nl/wikipedia_en_all_maxi_2020-06/A/Baker's_Game
    kinship: same
    agrees:
      - The pack lies open in four columns of seven and four of six, and the aces are built up in suit.
      - Up to four cards may be set aside.
      - The columns are built down in suit and any card fills a space, as in her example.
    differs:
      - stang: The four cards are held in the hand.
        witness: The four cards lie in cells on the table.
        cites: "2.1"
not-found: any description before hers, and German and Scandinavian names
