account: >-
  This is the German Zank-Patience, the forerunner of Russian Bank. The earliest rules found are those of the
  *Illustrirtes Buch der Patiencen* (Breslau, 1884–85), read only as German Wikipedia reports them, and only as far as
  the layout; so far Stang agrees with them point for point. English Wikipedia identifies The Wrangle in Hoffmann's
  book of 1892 as the same game. Most modern accounts build on the helpers in alternating colour, but two German ones
  keep her building in suit.
relatives:
  - {name: Zank-Patience, language: de, kinship: same, source: wikipedia-de, at: Zank-Patience, url: "https://de.wiki.li/Zank-Patience"}
  - {name: The Wrangle, language: en, kinship: same, source: wikipedia-en, at: Russian bank (card game), url: "https://wiki.riteme.site/wiki/Zank-Patience"}
  - {name: Russian Bank, language: en, kinship: close, source: wikipedia-en, at: Russian bank (card game), url: "https://wiki.riteme.site/wiki/Zank-Patience"}
  - {name: Crapette, language: fr, kinship: close, source: wikipedia-en, at: Russian bank (card game), url: "https://wiki.riteme.site/wiki/Zank-Patience"}
  - {name: Streit-Patience, language: de, kinship: close, source: wikipedia-de, at: Zank-Patience, url: "https://de.wiki.li/Zank-Patience"}
  - {name: Schikanöschen, language: de, kinship: close, source: wikipedia-de, at: Zank-Patience, url: "https://de.wiki.li/Zank-Patience"}
witnesses:
  - source: kern
    name: Zank-Patience
    through: wikipedia-de
    at: Zank-Patience
    url: https://de.wiki.li/Zank-Patience
    kinship: same
    agrees:
      - Each player shuffles a pack and lets the other cut it, and the higher card begins.
      - The first player lays thirteen cards face up in a reserve packet at the side, and four in a line before him.
      - The second player does likewise.
      - The aces are put up as they come, and built up to the king.
    differs: []
  - source: hoffmann-patience
    name: The Wrangle
    at: "Contents, no. 61"
    kinship: title
    agrees: []
    differs: []
  - source: solitaire-lernen
    name: Zank-Patience
    at: Zank-Patience bzw. Zank-Solitaire
    url: http://www.online-solitaire-lernen.de/zank-patience.html
    kinship: same
    agrees:
      - The second player lays out his reserve and helpers only when his turn comes.
      - The helpers are built down in suit.
      - The first card that cannot be placed begins the player's own pile, and the other takes over.
    differs:
      - stang: She speaks of a player's own helpers.
        witness: The helpers on both sides of the aces are built on.
        cites: "3.3"
        variant: all-helpers
  - source: casinospiegel
    name: Patience zu zweien
    at: Patience zu zweien
    url: http://www.casinospiegel.net/patience-zu-zweien.html
    kinship: close
    agrees:
      - Each player has four helpers in a vertical line and a reserve of thirteen, and the helpers are built down in
        suit.
    differs:
      - stang: She does not say how an empty place is filled.
        witness: An empty place is filled from the reserve.
        variant: spaces-from-reserve
  - source: patiencen
    name: Zankpatience
    at: Zankpatience
    url: https://patiencen.org/patience/zankpatience/
    kinship: close
    agrees:
      - A card that fits an ace pile must go there before any other move.
      - Cards may be loaded on the opponent, and the first to be rid of his own wins.
      - Cards move singly, and those laid out on the table count as got rid of.
    differs:
      - stang: The helpers are built down in suit.
        witness: The helpers are built down in alternating colour.
        cites: "2.4"
      - stang: She speaks of a player's own helpers.
        witness: Both players use all the helpers.
        cites: "3.3"
        variant: all-helpers
      - stang: The opponent is loaded in any suit.
        witness: The opponent is loaded in suit.
        cites: "3.3"
not-found: the rules of play of 1884–85 and of 1892, and Scandinavian names
