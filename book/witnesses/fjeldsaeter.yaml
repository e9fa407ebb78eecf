account: >-
  Her main game is the one now called Red Moon, and her second way is near Blue Moon; only modern accounts of these were
  found. Both belong to the family of Gaps, in which the aces are thrown out. The earliest description of Gaps that
  could be opened is in an English book conjectured to be of 1915.
relatives:
  - {name: Red Moon, language: en, kinship: same, source: pysolfc, at: Red Moon}
  - {name: Blue Moon, language: en, kinship: close, source: pysolfc, at: Blue Moon}
  - {name: Gaps, language: en, kinship: close, source: wikipedia-en, at: "Gaps", url: "https://en.wikipedia.org/wiki/Gaps"}
  - {name: Montana, language: en, kinship: close, source: solitaire-laboratory, at: Montana (Gaps) Solitaire, url: "https://solitairelaboratory.com/montana.html"}
  - {name: Spaces, language: en, kinship: close, source: wikipedia-en, at: "Gaps", url: "https://en.wikipedia.org/wiki/Gaps"}
  - {name: Addiction, language: en, kinship: close, source: wikipedia-en, at: "Gaps", url: "https://en.wikipedia.org/wiki/Gaps"}
witnesses:
  - source: kellscraft
    name: Chapter XVI
    at: Chapter XVI, whose title was not seen
    url: http://kellscraft.com/PatienceGames/PatienceGamesCh16.html
    kinship: close
    agrees:
      - A gap takes the next higher card of the suit on its left, and nothing follows a king.
      - The cards not in place are shuffled and dealt again, with a gap after each finished part.
    differs:
      - stang: The aces head the rows and fix their suits.
        witness: The aces are thrown out, and a 2 of any suit may begin a row.
        cites: "1.1-3"
      - stang: There are three deals.
        witness: There are two deals.
        cites: "3.1 4.1"
        variant: one-fresh-deal
  - source: pysolfc
    name: Red Moon and Blue Moon
    at: Red Moon; Blue Moon
    kinship: same
    agrees:
      - The aces head the rows, and each row is to run from ace to king. In Red Moon the gaps begin next to the aces.
      - When no move is left the rest are shuffled and dealt again, and there are three deals in all.
    differs:
      - stang: In her second way the aces are taken out after the deal, and room is left for the twos.
        witness: In Blue Moon the aces are taken out after the deal, and leave only their own four gaps.
        cites: "5.2"
        variant: four-gaps
not-found: an early description with the aces kept, and German and Scandinavian names
