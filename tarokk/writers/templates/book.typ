// Lays out the data from pdf.py. Lengths are in ems, so that they follow the size of the type.
#let doc = json(bytes(sys.inputs.data))
#let sides = range(doc.languages.len())
#let single = sides.len() == 1
#let dense = doc.kind == "sheet"
#let (ink, soft, accent, rule, tint, changed) = (
  "#1d1915", "#554c42", "#8c2119", "#c9bda6", "#f7f1e3", "#fdeeb0",
).map(rgb)
#let margin = if dense { 12mm } else if single and doc.kind == "book" { 32mm } else { 18mm }
#let gutter = if dense { 1.6em } else { 2em }
#let gap = if dense { 0.7em } else { 1.05em }
// Nothing on a sheet is smaller than its body text, which is 9 points at least.
#let small(size) = if dense { 1em } else { size }

// Text

#let spoken(language, body) = text(lang: language.lang, dir: if language.rtl { rtl } else { ltr }, body)
#let side(index, body) = spoken(doc.languages.at(index), body)

#let words(spans) = for span in spans {
  let body = text(span.text)
  if span.strong { body = strong(body) }
  if span.fallback != none {
    body = underline(stroke: (dash: "dotted", thickness: 0.6pt), text(lang: span.fallback.lang, body))
  }
  if span.term != "" { body = link(label(span.term), underline(stroke: 0.4pt + rule, body)) }
  body
}

#let marked(is-changed, body) = if is-changed { highlight(fill: changed, body) } else { body }
#let sentences(item, index) = for (place, sentence) in item.sentences.enumerate() {
  if place > 0 { if sentence.opens { parbreak() } else { " " } }
  marked(sentence.changed, words(sentence.text.at(index)))
}

#let stacked(passage) = for (index, spans) in passage.enumerate() {
  if index > 0 { linebreak() }
  side(index, text(style: if index > 0 { "italic" } else { "normal" }, words(spans)))
}

// The languages side by side; `body` takes the language's index.
#let pair(body, ..style) = grid(
  columns: (1fr,) * sides.len(),
  column-gutter: gutter,
  ..style,
  ..sides.map(index => side(index, body(index))),
)

// Stays on one page, unless it is so tall that this would leave a hole or run off the paper.
#let together(body, most: 0.3, ..style) = context {
  let width = page.width - 2 * margin
  let tall = measure(body, width: width).height > most * page.height
  block(breakable: tall, width: 100%, ..style, body)
}

// Blocks

#let paragraph(item) = {
  let style = (
    example: (fill: tint, inset: (x: 0.8em, y: 0.7em)),
    formula: (stroke: (y: 0.5pt + rule), inset: 0.7em, align: center + horizon),
  ).at(item.kind, default: (:))
  let face = (formula: (style: "italic"), note: (fill: soft, size: small(0.92em))).at(item.kind, default: (:))
  let has-lines = item.sentences.any(sentence => sentence.opens)
  set par(justify: not dense and not has-lines and item.kind in ("body", "example"))
  let body = {
    set par(spacing: 0.85em) if has-lines
    pair(index => text(..face, sentences(item, index)), ..style)
  }
  together(most: if item.kind == "example" { 0.25 } else { 0.15 }, sticky: item.at("leads", default: false), body)
}

#let bullets(item) = for (place, each) in item.items.enumerate() {
  set text(size: small(0.95em))
  together(most: 0.15, above: gap * 0.8, below: if place + 1 < item.items.len() { gap * 0.8 } else { gap }, pair(
    index => list(marker: text(fill: accent, "•"), sentences(each, index)),
  ))
}

#let glossary(item) = for (place, entry) in item.entries.enumerate() {
  set text(size: small(0.9em))
  together(most: 0.15, spacing: gap * 0.72, sticky: item.entries.len() - place in (2, 3), {
    [#metadata(none)#label(entry.id)]
    pair(index => par(hanging-indent: 1em, {
      strong(words(entry.term.at(index)))
      sym.space.en
      words(entry.meaning.at(index))
    }))
  })
}

// The languages in `shown` share one table, with a gap between them, so that their rows stay level.
#let ruled(item, shown) = {
  let count = item.shares.len()
  let across(cells, ..style) = shown
    .map(index => {
      let row = cells.enumerate().map(((place, cell)) => {
        let mirrored = doc.languages.at(index).rtl
        table.cell(
          ..style,
          align: if item.numeric.at(place) != mirrored { right } else { left },
          side(index, {
            set text(hyphenate: false) if cell.at(index).map(span => span.text.len()).sum(default: 0) < 30
            words(cell.at(index))
          }),
        )
      })
      if doc.languages.at(index).rtl { row.rev() } else { row }
    })
    .join((table.cell(stroke: none, none),))
  let is-long(row) = row.cells.any(cell => cell.first().map(span => span.text.len()).sum(default: 0) > 400)
  let rows = item.rows.enumerate().map(((place, row)) => across(
    row.cells,
    breakable: is-long(row),
    fill: if row.changed { changed },
    stroke: (
      top: if place == 0 { 0.7pt + ink } else { 0.3pt + rule },
      bottom: if place + 1 == item.rows.len() { 0.7pt + ink } else { 0.3pt + rule },
    ),
  ))
  // A footer does not break, so the last row never stands alone on a page.
  let tail = if rows.len() > 8 and not item.rows.slice(-3).any(is-long) { 3 } else { 0 }
  let widths = item.shares.map(share => share * 1fr)
  set text(size: small(if count > 5 { 0.86em } else { 0.95em }), dir: ltr, number-width: "tabular")
  show table.cell.where(y: 0): set text(weight: if item.header == () { "regular" } else { "bold" }, hyphenate: false)
  table(
    columns: shown.map(index => if doc.languages.at(index).rtl { widths.rev() } else { widths }).join((gutter,)),
    inset: (x: 0.45em, y: if dense { 0.33em } else { 0.48em }),
    ..if item.header != () { (table.header(..across(item.header, stroke: (y: 0.7pt + ink))),) },
    ..rows.slice(0, rows.len() - tail).flatten(),
    ..if tail > 0 { (table.footer(repeat: false, ..rows.slice(-tail).flatten()),) },
  )
}

#let tables(item) = for shown in if item.wide { sides.map(index => (index,)) } else { (if doc.languages.first().rtl { sides.rev() } else { sides },) } {
  together(spacing: gap * 1.3, ruled(item, shown))
}

#let form(item) = together(spacing: gap * 2, table(
  columns: item.shares.map(share => share * 1fr),
  stroke: 0.5pt + soft,
  align: center + horizon,
  inset: (x: 0.4em, y: 0.85em),
  ..if item.header != () { (table.header(..item.header.map(cell => table.cell(fill: tint, text(size: if item.shares.len() > 8 { small(0.85em) } else { 1em }, hyphenate: false, strong(stacked(cell)))))),) },
  ..item.rows.map(row => row.cells.map(cell => box(height: 0.65em) + stacked(cell))).flatten(),
))

#let captioned(item, picture) = together(most: 0.6, spacing: gap * 1.4, {
  set align(center)
  block(below: gap * 0.7, sticky: true, picture)
  pair(index => {
    set text(size: small(0.9em), fill: soft, hyphenate: false)
    marked(item.changed, emph(words(item.caption.at(index))))
    if item.key != () {
      if item.key.len() > 1 { linebreak() } else { h(1em, weak: true) }
      item.key.map(entry => box({
        box(baseline: 20%, pdf.artifact(image(bytes(entry.svg), width: 1em)))
        " " + words(entry.text.at(index))
      })).join(h(1em, weak: true))
    }
  })
})

#let cards(item) = captioned(item, if item.faces != () {
  layout(size => {
    let count = item.faces.len()
    let width = if dense { 2.2em } else if count <= 6 { 3.5em } else { 2.75em }
    let labels = item.faces.map(face => text(size: small(0.8em), stacked(face.label)))
    let widest = calc.max(..labels.map(label => measure(label).width))
    let space = if count <= 6 or widest > 0pt { 0.6em } else { 0.22em }.to-absolute()
    // Slightly smaller cards are better than a second row.
    let in-one-row = size.width / count - space
    if not dense and in-one-row > 0.85 * width.to-absolute() { width = calc.min(width.to-absolute(), in-one-row) }
    let slot = calc.max(width.to-absolute(), calc.min(widest, 6em.to-absolute()))
    let most = calc.max(1, calc.floor((size.width + space) / (slot + space)))
    set text(dir: ltr)
    set par(leading: 0.4em)
    for row in item.faces.zip(labels).chunks(calc.ceil(count / calc.ceil(count / most))) {
      block(spacing: if widest > 0pt { 0.8em } else { 0.4em }, breakable: false, grid(
        columns: (slot,) * row.len(),
        column-gutter: space,
        row-gutter: 0.4em,
        ..row.map(((face, _)) => image(bytes(face.svg), width: width, alt: face.alt)),
        ..if widest > 0pt { row.map(((_, label)) => label) },
      ))
    }
  })
})

#let seating(item) = captioned(item, layout(size => image(
  bytes(item.svg),
  width: calc.min(size.width, (item.width * 0.06em).to-absolute()),
  alt: item.alt,
)))

#let headline(title, number: none) = block(
  sticky: true,
  breakable: false,
  above: if dense { 1em } else { 2.3em },
  below: gap,
  pair(stroke: (bottom: 0.5pt + rule), inset: (bottom: 0.5em), index => {
    set text(size: if dense { 1.3em } else { 1.5em }, fill: accent, hyphenate: false)
    if number != none { text(fill: soft, str(number)) + sym.space.en }
    words(title.at(index))
  }),
)

#let section(item, level: 1, number: none) = {
  {
    // The heading's own text is its bookmark; the page shows it in columns.
    show heading: _ => if level == 1 { headline(item.title, number: number) } else {
      block(sticky: true, breakable: false, above: gap * 1.6, below: gap * 0.8, pair(
        index => text(size: 1.08em, hyphenate: false, strong(words(item.title.at(index)))),
      ))
    }
    [#heading(level: level, item.name)#label(item.id)]
  }
  let draw = (
    paragraph: paragraph,
    bullets: bullets,
    glossary: glossary,
    table: tables,
    form: form,
    cards: cards,
    seating: seating,
    section: section.with(level: level + 1),
  )
  for inner in item.blocks { draw.at(inner.type)(inner) }
}

// Pages

#let legends(notes) = for note in notes { block(spacing: 0.6em, paragraph(note)) }
#let colophon = pair(index => text(size: small(0.8em), fill: soft, words(doc.colophon.at(index))))

#let masthead = align(center, block(sticky: true, {
  set text(hyphenate: false)
  let inline(passage) = passage.enumerate().map(((index, spans)) => side(index, words(spans))).join(" · ")
  text(size: 1.8em, inline(doc.title))
  if doc.subtitle != () { block(above: 0.8em, text(fill: soft, emph(inline(doc.subtitle)))) }
}))

#let title-page = page(footer: none, {
  set text(hyphenate: false)
  v(2fr)
  align(center, {
    if doc.cover != none { pdf.artifact(image(bytes(doc.cover), width: 125mm)) }
    v(1.5em)
    for (index, spans) in doc.title.enumerate() {
      block(spacing: 1.6em, side(index, text(size: 3em, fill: (ink, accent).at(index), words(spans))))
    }
    block(spacing: 2.4em, line(length: 5em, stroke: 0.6pt + rule))
    for (index, spans) in doc.subtitle.enumerate() {
      block(width: 85%, side(index, text(size: 1.2em, fill: soft, emph(words(spans)))))
    }
  })
  v(3fr)
  align(center, colophon)
})

#let contents = {
  headline(doc.contents)
  let entry(item, number) = block(spacing: 0.75em, breakable: false, pair(index => link(label(item.id), grid(
    columns: (1.7em, 1fr),
    text(fill: accent, number),
    {
      text(style: if number == "" { "italic" } else { "normal" }, words(item.title.at(index)))
      box(width: 1fr, inset: (x: 0.4em), text(fill: rule, repeat(gap: 0.25em, ".")))
      context str(counter(page).at(label(item.id)).first())
    },
  ))))
  for (place, chapter) in doc.sections.enumerate() {
    entry(chapter, str(place + 1))
    for inner in chapter.blocks.filter(inner => inner.type == "section") { entry(inner, "") }
  }
  v(2em)
  legends(doc.legends)
}

// Ends a run of pages that began on page `first`.
#let ending(first) = place(context {
  let (page: last, y, ..) = here().position()
  if doc.refusal != none and last > first and y < page.height * 0.27 { panic(doc.refusal) }
})

// On as few pages as 9-point type allows, in the largest type that needs no more.
#let sheet(item) = page(context {
  let (width, height) = (page.width - 2 * margin, page.height - 2 * margin)
  let at(points) = {
    set text(size: points)
    masthead
    section(item)
    legends(item.legends)
    v(0.5em)
    colophon
  }
  let pages(points) = measure(at(points), width: width).height / height
  // Over several pages, some room is lost at the foot of each.
  let least = pages(9pt)
  let room = if least <= 1 { 1 } else { calc.ceil(least / 0.93) * 0.93 }
  let points = 11pt
  while points > 9pt and pages(points) > room { points -= 0.25pt }
  at(if least <= 1 { points } else { calc.max(9pt, points * doc.scale) })
  ending(here().page())
})

#set document(title: doc.name, date: none)
#set page(
  width: doc.page.first() * 1pt,
  height: doc.page.last() * 1pt,
  margin: (left: margin, right: margin, top: calc.min(margin, 22mm), bottom: if dense { margin } else { 20mm }),
  footer: if not dense {
    context grid(
      columns: (1fr, auto),
      text(size: 0.85em, fill: soft, emph(doc.name)), counter(page).display(),
    )
  },
)
#set text(
  font: doc.fonts.map(font => if type(font) == str { font } else { (..font, covers: regex(font.covers)) }),
  fallback: false,
  size: doc.scale * if single { 11pt } else { 10.5pt },
  fill: ink,
  hyphenate: true,
  costs: (hyphenation: 200%),
  lang: doc.languages.first().lang,
  dir: if doc.languages.first().rtl { rtl } else { ltr },
)
#set par(leading: if dense { 0.48em } else { 0.62em }, spacing: gap, linebreaks: "optimized")
#set table(stroke: none)
#set underline(offset: 0.18em)
#show heading: set text(size: 1em, weight: "regular")
#show heading.where(level: 1): set text(size: 1em / 1.4)
#show heading.where(level: 2): set text(size: 1em / 1.2)
// From another font than the hyphens that end lines, or some readers would copy the two alike.
#show "-": set text(font: "New Computer Modern")
#show regex("\d+ \d/\d\b"): box
// A word longer than any column may break. A zero-width space would be copied with the text; a box is not.
#show regex("\S{30,}"): long => long.text.clusters().chunks(6).map(array.join).join(box())

#if dense {
  for item in doc.sections { sheet(item) }
} else if doc.kind == "book" {
  title-page
  page(contents)
  for (place, item) in doc.sections.enumerate() { section(item, number: place + 1) }
  ending(3)
} else {
  masthead
  for item in doc.sections { section(item) }
  legends(doc.legends)
  colophon
  ending(1)
}
