// The PDF. outline.json holds each page of the book as a tree of docutils nodes.
#let book = json("outline.json")
#import "house.typ": *

#set document(title: "Kabaler og kortkunster", author: "Augusta Stang", date: none, description: book.edition)
#set page(width: 189mm, height: 246mm, margin: (x: 22mm, top: 24mm, bottom: 22mm))
#set text(font: "EB Garamond", size: 11pt, lang: book.language, region: if book.language == "en" { "gb" }, fill: rgb("#1a1612"))
#set par(justify: true, leading: 0.56em, spacing: 0.85em)
#set strong(delta: 200)
#set list(indent: 0.5em, spacing: 0.7em)
#set enum(spacing: 0.7em, numbering: n => text(fill: soft)[#n.])
#show raw: set text(size: 0.92em)
#show heading: set text(weight: 400, hyphenate: false)
#show heading: set par(justify: false)

// Rendering

#let has(node, class) = type(node) == dictionary and class in node.classes
#let tagged(node, tag) = node.children.filter(child => type(child) == dictionary and child.tag == tag)
#let plain(node) = if type(node) == str { node } else { node.children.map(plain).sum(default: "") }
// Spaces at the ends are made collapsible, since a removed word leaves two side by side.
#let words(it) = {
  if it.starts-with(" ") [ ]
  if it.trim(" ") != "" { it.trim(" ") }
  if it.ends-with(" ") [ ]
}
#let anchor(id) = [#metadata(none)#label(id)]

#let styles = (
  language-no: it => text(lang: "nb", it),
  language-nb: it => text(lang: "nb", it),
  language-en: it => text(lang: "en", region: "gb", it),
  language-de: it => text(lang: "de", it),
  label: caps,
  aside: it => text(fill: soft, style: "italic", it),
  english-title: it => text(size: 15pt, fill: soft, style: "italic", it),
  summary: it => text(size: 12.5pt, it),
  relatives: it => text(fill: soft, it),
  relative: emph,
  named-reading: emph,
  how-to: it => { set par(justify: false); it },
  sources: it => text(size: 0.85em, fill: soft, it),
  editorial: emph,
  supplied: it => underline(stroke: (paint: soft, dash: "dotted"), offset: 0.2em, it),
  lemma: strong,
  letter: it => text(fill: accent, style: "italic", it),
  grounds: it => text(fill: soft, style: "italic")[(#it)],
  reason: it => text(size: 9pt, it),
  page-mark: it => text(size: 0.8em, fill: accent, style: "italic", weight: 400, it),
  passage-number: it => text(size: 9.5pt, fill: accent, it),
  reading-name: strong,
  struck: strike,
  interval: box,
  standing: it => text(fill: soft, it),
  other-names: it => { set par(justify: false, spacing: 0.6em); block(above: 1em, below: 1.2em, text(size: 10pt, it)) },
  witness: it => { set par(justify: false); block(above: 1.5em, text(size: 10pt, it)) },
  not-found: it => text(size: 10pt, it),
  bibliography: it => { set par(justify: false); it },
  in-use: it => text(size: 10pt, fill: soft, it),
)

#let parallel(node, draw) = {
  let sides = class => node.children.filter(child => has(child, class)).map(draw).join()
  let alone = sides("english") == none
  let body = if alone { grid(columns: (10mm, 1fr), sides("passage-number"), sides("original")) } else {
    grid(columns: (1fr, 10mm, 1fr), sides("original"), align(center, sides("passage-number")), sides("english"))
  }
  let notes = node.children.filter(child => has(child, "reason"))
  set text(size: if alone { 11.5pt } else { 10.5pt })
  block(above: 1.25em, sticky: has(node, "heading"), if has(node, "heading") { strong(body) } else { body })
  if notes != () {
    set par(leading: 0.45em, spacing: 0.55em)
    block(inset: (left: 3mm, y: 0.5mm), stroke: (left: hairline), above: 0.9em, below: 1.2em, notes.map(draw).join())
  }
}

#let ledger(node, draw) = {
  let group = tagged(node, "tgroup").first()
  let entries(part) = tagged(group, part).map(it => it.children).flatten().map(row => row.children).flatten()
  let cells = entries("tbody").map(entry => table.cell(colspan: entry.span, draw(entry)))
  let widths = tagged(group, "colspec").map(column => column.width * 1fr)
  if has(node, "colwidths-auto") { widths = widths.len() }
  let rows = tagged(group, "tbody").first().children
  let is-wide = tagged(group, "colspec").len() > 4
  set text(size: if is-wide { 8.5pt } else { 9.5pt })
  set par(justify: false, leading: 0.48em, spacing: 0.6em)
  set table.cell(breakable: false)
  table(
    columns: widths,
    // A darker line divides the groups of readings.
    stroke: (x, y) => (bottom: if y < rows.len() and has(rows.at(y), "opens-group") { 0.6pt + soft } else { hairline }),
    inset: (x, y) => (left: 0pt, right: if is-wide { 1.5mm } else { 3mm }, y: 2mm),
    table.header(..entries("thead").map(draw).map(caps)),
    ..cells,
  )
}

#let picture(node) = layout(room => {
  let natural = measure(image(bytes(node.svg), format: "svg"))
  // A large layout may be taller, so that its cards stay legible.
  let tall = calc.max(76mm / natural.height, calc.min(0.5, 115mm / natural.height))
  // The chart of the odds needs a page to itself.
  if natural.height > 2.2 * natural.width { tall = 160mm / natural.height }
  let scale = calc.min(0.95, 0.92 * room.width / natural.width, tall)
  image(bytes(node.svg), format: "svg", width: natural.width * scale, alt: node.alt)
})

// `level` is that of the page's title in the contents, and `depth` counts the sections around the node.
#let render(node, level, depth) = {
  if type(node) == str { return words(node) }
  let tag = node.tag
  let draw(child) = render(child, level, depth + int(tag == "section"))
  let inner() = node.children.map(draw).join()
  let made = if has(node, "passage") {
    parallel(node, draw)
  } else if tag == "title" and depth == 1 {
    show heading: set text(size: 27pt)
    show heading: set block(below: 5mm)
    heading(level: level, inner())
  } else if tag == "title" {
    show heading: set text(size: if depth == 2 { 15pt } else { 12pt }, style: "italic")
    show heading: set block(above: 1.5em, below: 0.75em)
    heading(level: level + depth - 1, outlined: false, inner())
  } else if tag == "table" {
    ledger(node, draw)
  } else if tag == "figure" {
    block(breakable: false, width: 100%, above: 1.6em, align(center, inner()))
  } else if tag == "caption" {
    set par(justify: false)
    let (origin, ..rest) = node.children.map(draw)
    block(width: 85%, text(size: 9.5pt, fill: soft)[#origin \ #rest.join()])
  } else if tag == "image" {
    picture(node)
  } else if tag == "reference" {
    link(if "://" in node.target { node.target } else { label(node.target) }, inner())
  } else if tag == "bullet_list" {
    list(..node.children.map(draw))
  } else if tag == "enumerated_list" {
    enum(start: node.start, ..node.children.map(draw))
  } else if tag == "term" {
    block(sticky: true, below: 0.6em, strong(inner()))
  } else if tag in ("definition", "block_quote") {
    pad(left: 6mm, inner())
  } else if tag == "line" {
    [#inner()\ ]
  } else if tag in ("literal", "literal_block") {
    raw(plain(node), block: tag == "literal_block")
  } else if tag == "emphasis" {
    emph(inner())
  } else if tag == "strong" {
    strong(inner())
  } else if tag == "superscript" {
    super(typographic: false, size: 0.7em, text(fill: accent, style: "italic", inner()))
  } else if tag == "section" or has(node, "witness") {
    // The paragraph that introduces a table stays with it.
    for (child, next) in node.children.zip(node.children.slice(1) + (none,)) {
      if child.tag == "paragraph" and next != none and next.tag == "table" { block(sticky: true, draw(child)) } else { draw(child) }
    }
  } else if has(node, "how-to-part") {
    let (name, ..rest) = node.children.map(draw)
    block(sticky: true, above: 1.1em, below: 0.6em, name)
    rest.join()
  } else if has(node, "notice") {
    block(inset: (left: 4mm, y: 1mm), stroke: (left: 0.8pt + accent), above: 1.4em, inner())
  } else if has(node, "term") {
    block(breakable: false, above: 1.4em, inner())
  } else if tag != "comment" {
    inner()
  }
  for class in node.classes.filter(class => class in styles) { made = styles.at(class)(made) }
  node.ids.map(anchor).join()
  if tag in ("paragraph", "line_block") { parbreak() + made + parbreak() } else { made }
}

// The title page and the contents

#align(center, {
  set par(justify: false)
  v(28mm)
  title-lines(book.subtitle)
  v(12mm)
  block(width: 100mm, book.holds)
  v(1fr)
  caps(book.edition)
})
#pagebreak()
#align(bottom, text(size: 9.5pt, par(justify: false)[
  #book.citation #book.site
]) + text(size: 9.5pt)[
  #book.made #book.numbers

  #book.type
])
#pagebreak()
#text(size: 27pt, book.contents)
#v(2mm)
#columns(2, gutter: 10mm, {
  set text(size: 10pt)
  set par(justify: false, leading: 0.5em)
  show outline.entry: contents-line
  show outline.entry.where(level: 1): set block(above: 1.05em)
  show outline.entry.where(level: 1): strong
  outline(title: none, depth: 2, indent: 4mm)
})

// The book

#set page(
  header: context {
    let titles = query(heading.where(outlined: true)).filter(title => title.location().page() <= here().page())
    if titles != () and titles.last().location().page() < here().page() {
      align(center, caps(titles.last().body))
    }
  },
  footer: context align(center, text(size: 10pt, fill: soft, counter(page).display())),
)
#for (number, part) in book.pages.enumerate() {
  // Entries run on, as hers do, so that no page is left with the last lines of one.
  if part.entry and book.pages.at(number - 1).entry { v(16mm, weak: true) } else { pagebreak(weak: true) }
  anchor(part.name)
  if part.name.ends-with("/index") { v(45mm) }
  render(part.tree, if part.entry { 2 } else { 1 }, 0)
}
