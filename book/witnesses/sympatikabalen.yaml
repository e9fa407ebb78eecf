account: >-
  No earlier description could be opened. Hoffmann's book of 1892 ends with a game called Sympathy, two places after The
  Wrangle, which is her Væddeløpskabalen; she prints her two games next to each other. That suggests that his Sympathy
  is the same game as hers, but only its title was seen.
relatives: []
witnesses:
  - {source: hoffmann-patience, name: Sympathy, at: "Contents, no. 63", kinship: title, agrees: [], differs: []}
not-found: the rules of Hoffmann's Sympathy, and German and Scandinavian names
