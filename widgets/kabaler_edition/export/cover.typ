// The EPUB's cover.
#import "house.typ": *
#set page(width: 125mm, height: 200mm, margin: (x: 10mm, y: 20mm), fill: rgb("#f7f2e7"))
#set text(font: "EB Garamond", fill: rgb("#1a1612"))
#set par(leading: 0.4em, spacing: 0.5em)
#set align(center)
#title-lines(json("cover.json"))
#v(1fr)
#image("cover.svg", width: 100%)
