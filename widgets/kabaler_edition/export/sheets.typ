// The booklet: each game's how-to card on one A4 sheet. sheets.json holds the cards in one language.
#import "house.typ": *
#let book = json("sheets.json")
#let rubric(words) = text(size: 0.72em, tracking: 0.09em, fill: accent, upper(words))

#set document(title: "Kabaler og kortkunster: " + book.title, author: "Augusta Stang", date: none)
#set page(paper: "a4", margin: (x: 20mm, top: 16mm, bottom: 20mm))
#set text(font: "EB Garamond", size: 12pt, lang: book.language, fill: rgb("#1a1612"))
#set par(leading: 0.5em, spacing: 0.6em)
#set strong(delta: 200)
#set enum(spacing: 0.65em, numbering: n => text(fill: soft)[#n])
#show heading: set text(size: 26pt, weight: 400)

#let rule(it) = {
  for (words, supplied) in it.clauses {
    if supplied { underline(stroke: (paint: soft, dash: "dotted"), offset: 0.2em, words) } else { words }
  }
  text(size: 0.75em, fill: soft)[ #it.sources]
}

#let part(it) = {
  block(above: 1.05em, below: 0.55em, rubric(it.name))
  if it.rules != () { enum(start: it.rules.first().number, ..it.rules.map(rule)) }
  for line in it.lines { par(line) }
}

// The figure takes the room that the words leave, and the type shrinks only if that is too little.
#let sheet(it) = layout(room => {
  let card(size, height) = block(width: room.width, {
    set text(size: size)
    block(below: 0.7em, heading(it.title))
    text(fill: soft, style: "italic", it.subtitle)
    part(it.parts.first())
    block(above: 1em, width: 100%, height: height, image(bytes(it.svg), format: "svg", width: 100%, height: 100%, fit: "contain", alt: it.title))
    it.parts.slice(1).map(part).join()
    if it.terms != () {
      block(above: 1.1em, width: 100%, inset: (top: 0.6em), stroke: (top: hairline), text(size: 0.82em, {
        it.terms.map(((name, meaning)) => [#strong(name): #meaning]).join(h(0.6em, weak: true))
      }))
    }
  })
  let spare(size) = room.height - measure(card(size, 0mm)).height - 1mm
  let size = (13pt, 12pt, 11pt, 10pt, 9pt).find(size => spare(size) >= 62mm)
  card(size, calc.min(spare(size), 95mm))
})

#align(center, { v(8mm); title-lines(book.title) })
#v(10mm)
#block(height: 150mm, columns(3, gutter: 8mm, {
  set text(size: 11pt)
  set par(leading: 1em)
  show outline.entry: entry => contents-line(entry, fill: entry.fill)
  outline(title: none)
}))

#set page(footer: context text(size: 8.5pt, fill: soft)[#book.credit #h(1fr) #counter(page).display()])
#for it in book.sheets {
  pagebreak(weak: true)
  sheet(it)
}
