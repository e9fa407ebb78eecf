account: >-
  No earlier description was found. Hoffmann's contents of 1892 list The Star, but its rules could not be seen, and the
  name is a common one: today's German Stern is another game. Building by twos is in Cadogan's Mount Olympus, and the
  German Königsstern sets it in a star. Neither builds on kings.
relatives:
  - {name: Odd and Even, language: en, kinship: distant, source: pysolfc, at: Odd and Even}
  - {name: Royal Cotillion, language: en, kinship: distant, source: pysolfc, at: Royal Cotillion}
  - {name: Königsstern, language: de, kinship: distant, source: patiencen, at: Königsstern, url: "https://patiencen.org/patience/koenigsstern"}
  - {name: Mount Olympus, language: en, kinship: distant, source: cadogan, at: Mount Olympus}
  - {name: Stern, language: de, kinship: namesake, source: patiencen, at: Stern, url: "https://patiencen.org/patience/stern"}
witnesses:
  - {source: hoffmann-patience, name: The Star, at: "Contents, no. 2", kinship: title, agrees: [], differs: []}
  - source: cadogan
    name: Mount Olympus
    at: Mount Olympus
    kinship: distant
    agrees:
      - Two packs are built up in suit by twos, with the help of some open cards.
    differs:
      - stang: Eight piles of 13 start from aces and kings.
        witness: Sixteen shorter piles start from aces and twos.
        cites: "1.3 2"
      - stang: She says nothing of replacing the helpers, or of building on them.
        witness: The helpers are replaced from the stock or the waste, and are built down by twos.
  - source: pysolfc
    name: Odd and Even
    at: Odd and Even
    kinship: distant
    agrees:
      - The foundations rise in suit by twos, and nothing is built on the helpers.
    differs:
      - stang: There are twelve helpers and a centre pile, and three passes.
        witness: There are nine helpers, replaced at once from the waste or the stock, and two passes.
        cites: "1.1 3.3"
not-found: the rules of Hoffmann's The Star, and any Scandinavian name
