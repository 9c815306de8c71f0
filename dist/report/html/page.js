// Shows the view that the address names, and draws the lists and files that the page holds only as
// data.
const data = JSON.parse(document.getElementById('data').textContent)
const views = [...document.querySelectorAll('main')]
const drawn = document.getElementById('drawn')
const faultsByFile = Map.groupBy(data.faults.keys(), (number) => data.faults[number].file)
const linesByFile = new Map(data.files.map(([file, text]) => [file, text.split(/\r?\n/)]))

/** Text only ever becomes a text node. A character that would reorder a line is spelled out. */
function make(tag, properties, ...children) {
  const spelled = (character) => `<U+${character.codePointAt(0).toString(16).toUpperCase()}>`
  const safe = (child) =>
    typeof child === 'string' ? child.replace(/[\u202a-\u202e\u2066-\u2069]/g, spelled) : child
  const element = Object.assign(document.createElement(tag), properties)
  for (const child of children.flat()) if (child) element.append(safe(child))
  return element
}

function scenarioLink(number) {
  const { card, name, id } = data.scenarios[number]
  return make(
    'span',
    {},
    make('a', { href: `#${card}` }, name),
    ' ',
    make('code', { className: 'quiet' }, id),
  )
}

function faultFigure(number) {
  const { id, file, line, column, endLine, endColumn, original, replacement, state } =
    data.faults[number]
  const lines = linesByFile.get(file) ?? []
  const lead = (lines[line - 1] ?? '').slice(0, column - 1).trimStart()
  const rest = (lines[endLine - 1] ?? '').slice(endColumn - 1)
  const side = (tag, text) => make(tag, {}, lead, text && make('mark', {}, text), rest)
  const caption = [
    make('a', { className: 'place', href: `#fault-${number}` }, `${file}:${line}`),
    make('span', { className: `tag ${state}` }, data.stateNames[state]),
    make('code', {}, id),
  ]
  const diff = make('pre', {}, side('del', original), side('ins', replacement))
  return make('figure', { className: 'fault' }, make('figcaption', {}, caption), diff)
}

function drawList({ title, items }) {
  const rows = items.map((item) => {
    const { fault, scenario, remark } = typeof item === 'number' ? { fault: item } : item
    return make(
      'li',
      {},
      scenario >= 0 && scenarioLink(scenario),
      remark,
      fault >= 0 && faultFigure(fault),
    )
  })
  return [
    make('h1', {}, title, ' ', make('small', {}, String(items.length))),
    make('ol', { className: 'list' }, rows),
  ]
}

function faultDetails(number) {
  const group = (title, list, open) => {
    const some = [...data.scenarios.keys()].filter((one) =>
      data.scenarios[one][list].includes(number),
    )
    const rows = some.map((one) => make('li', {}, scenarioLink(one)))
    const summary = make('summary', {}, `${title} ${some.length}`)
    return some.length > 0 && make('details', { open }, summary, make('ul', {}, rows))
  }
  const groups = [group('Missed by', 'missed', true), group('Killed by', 'killed', false)]
  return make('div', { className: 'chosen' }, faultFigure(number), groups)
}

function drawFile(file, chosen) {
  const byLine = Map.groupBy(faultsByFile.get(file) ?? [], (number) => data.faults[number].line)
  const dot = (number) => {
    const { state, replacement } = data.faults[number]
    const title = `${data.stateNames[state]}: ${replacement || 'removed'}`
    return make('a', {
      className: `dot ${state}`,
      href: `#fault-${number}`,
      title,
      ariaLabel: title,
    })
  }
  const rows = (linesByFile.get(file) ?? []).map((text, index) => {
    const own = byLine.get(index + 1) ?? []
    const isChosen = own.includes(chosen)
    const line = make('div', { className: 'code' }, make('code', {}, text || ' '), own.map(dot))
    return make(
      'li',
      { className: isChosen ? 'marked' : '' },
      line,
      isChosen && faultDetails(chosen),
    )
  })
  const states = new Set((faultsByFile.get(file) ?? []).map((number) => data.faults[number].state))
  const legend = [...states].flatMap((state) => [
    make('i', { className: `dot ${state}` }),
    data.stateNames[state],
  ])
  return [
    make('h1', {}, file),
    make('p', { className: 'quiet' }, legend),
    make('ol', { className: 'card file' }, rows),
  ]
}

function draw(kind, number) {
  if (kind === 'list') return data.lists[number] && drawList(data.lists[number])
  if (kind === 'file') return data.files[number] && drawFile(data.files[number][0])
  return kind === 'fault' && data.faults[number] && drawFile(data.faults[number].file, number)
}

const folds = () => [...document.querySelectorAll('main:not(#drawn) details')]

function show() {
  const name = location.hash.slice(1)
  const [kind, number] = name.split('-')
  const parts = draw(kind, Number(number))
  const target = parts ? drawn : document.getElementById(name)
  const view = target?.closest('main') ?? views[0]
  drawn.replaceChildren(...(parts || []))
  for (const one of views) one.hidden = one !== view
  const tab = parts && kind !== 'list' ? 'source' : view.id
  for (const link of document.querySelectorAll('nav a'))
    link.ariaCurrent = link.hash === `#${tab}` ? 'page' : null

  // Back and reload find the page as it was left.
  const left = history.state
  if (left) for (const [index, fold] of folds().entries()) fold.open = left.open.includes(index)
  else if (target?.matches('details')) Object.assign(target, { open: true, hidden: false })
  const marked = drawn.querySelector('.marked') ?? (target?.matches('details') ? target : undefined)
  if (left || !marked) scrollTo(0, left?.top ?? 0)
  else marked.scrollIntoView({ block: 'center' })
}

function remember() {
  const open = folds().flatMap((fold, index) => (fold.open ? index : []))
  history.replaceState({ top: scrollY, open }, '')
}

history.scrollRestoration = 'manual'
addEventListener('hashchange', show)
addEventListener('scrollend', remember)
addEventListener('beforeunload', remember)
document.addEventListener('click', ({ target }) => target.closest('a') && remember())
show()

document.querySelector('.scenarios input')?.addEventListener('input', ({ target }) => {
  const wanted = target.value.toLowerCase()
  for (const card of document.querySelectorAll('.scenarios .scenario')) {
    const text = [...card.querySelectorAll('.title, .steps')]
      .map((part) => part.textContent)
      .join(' ')
    card.hidden = !text.toLowerCase().includes(wanted)
  }
})

document.querySelector('.scenarios select')?.addEventListener('input', ({ target: { value } }) => {
  const cards = [...document.querySelectorAll('.scenarios .scenario')]
  document
    .querySelector('.scenarios')
    .append(...cards.sort((a, b) => a.dataset[value] - b.dataset[value]))
})
