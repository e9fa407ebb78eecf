// What the book, its cover and the sheets have in common.
#let accent = rgb("#8e1f1f")
#let soft = rgb("#5f5548")
#let hairline = 0.4pt + rgb("#b9ae98")
#let caps(words) = text(size: 7.5pt, tracking: 0.09em, fill: soft, upper(words))

// Typst's own line has a word joiner before the number, which then clings to those digits throughout the file's text.
#let contents-line(entry, fill: none) = link(
  entry.element.location(),
  entry.indented(none, [#entry.body() #box(width: 1fr, fill) #entry.page()]),
)

#let title-lines(subtitle) = {
  set par(justify: false)
  text(size: 13pt, tracking: 0.18em)[AUGUSTA STANG]
  v(12mm)
  text(size: 44pt, lang: "nb")[Kabaler #text(fill: accent, style: "italic")[og] \ kortkunster]
  v(5mm)
  line(length: 24mm, stroke: 0.6pt + accent)
  v(4mm)
  text(size: 17pt, style: "italic", subtitle)
}
