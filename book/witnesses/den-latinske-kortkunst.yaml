account: >-
  The trick is in all three conjuring books that were opened, of which *The Magician's Own Book* (copyright 1857) bears
  the earliest date. They have the same four words, but with *dedit* second and *nomen* third. Stang has those two the
  other way round, which works equally well and suggests that she had the trick from elsewhere.
relatives:
  - {name: Mutus dedit nomen Cocis, language: en, kinship: same, source: hoffmann-magic, at: The Pairs Re-paired}
  - {name: The Pairs Re-paired, language: en, kinship: same, source: magicians-own-book, at: "Tricks with Cards, no. 21"}
  - {name: To Tell the Pairs, language: en, kinship: same, source: cassell, at: To Tell the Pairs}
witnesses:
  - source: magicians-own-book
    name: The Pairs Re-paired
    at: "Tricks with Cards, no. 21"
    kinship: same
    agrees:
      - Ten pairs are laid on the twenty letters of the four words, and a spectator names only the rows.
    differs:
      - stang: The rows are Mutus, Nomen, Dedit, Cocis.
        witness: The rows are Mutus, Dedit, Nomen, Cocis.
        cites: "2.1"
      - stang: The spectators only think of a pair.
        witness: Each spectator takes a pair.
        cites: "1.2"
  - source: hoffmann-magic
    name: The Pairs Re-paired
    at: The Pairs Re-paired
    kinship: same
    agrees:
      - The pairs lie face up, and any number of people think of one.
      - The pairs may be gathered in any order, so long as no pair is split.
    differs:
      - stang: Nomen comes before Dedit.
        witness: Dedit comes before Nomen.
        cites: "2.1"
  - source: cassell
    name: To Tell the Pairs
    at: To Tell the Pairs
    kinship: same
    agrees:
      - The diagram numbers each letter with its pair, as hers does.
    differs:
      - stang: Nomen comes before Dedit.
        witness: Dedit comes before Nomen.
        cites: "2.1"
      - stang: The spectators only think of a pair.
        witness: Ten people each take a pair, while the performer is out of the room.
        cites: "1.2"
not-found: an earlier book with her order of the words
