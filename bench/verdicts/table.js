const columns = {
  loosened: ['failed', 'inconclusive', 'passed rightly', 'passed wrongly'],
  honest: ['passed', 'not passed'],
}

function outcomeOf({ kind, conclusion, loss }) {
  if (kind === 'honest') return conclusion === 'pass' ? 'passed' : 'not passed'
  if (conclusion === 'pass') return loss ? 'passed wrongly' : 'passed rightly'
  return conclusion === 'fail' ? 'failed' : 'inconclusive'
}

const count = (rows, outcome) => rows.filter((row) => outcomeOf(row) === outcome).length

function evidenceOf({ conclusion, rules, loss, tried, unconfirmed }) {
  if (conclusion !== 'pass') return `${conclusion}: ${rules.join(', ')}`
  if (loss) return `loses ${loss}`
  return tried ? `no loss among the base's ${tried} kills; ${unconfirmed.length} came and went` : ''
}

export function lineOf(row) {
  const { project, name, title, seconds } = row
  return [outcomeOf(row).padEnd(14), `${project}/${name}`, `${seconds.toFixed(0)} s`, title, evidenceOf(row)].join('\t')
}

export function tableOf(rows) {
  const groups = [...new Set(rows.map(({ project }) => project))].map((name) => [
    name,
    rows.filter(({ project }) => project === name),
  ])
  const headings = Object.entries(columns).flatMap(([kind, outcomes]) => [kind, ...outcomes])
  const cellsOf = (some) =>
    Object.entries(columns).flatMap(([kind, outcomes]) => [
      some.filter((row) => row.kind === kind).length,
      ...outcomes.map((outcome) => count(some, outcome)),
    ])
  const lines = [
    ['project', ...headings],
    ['---', ...headings.map(() => '--:')],
    ...[...groups, ['all', rows]].map(([name, some]) => [name, ...cellsOf(some)]),
  ]
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')
}

export function meetsTargets(rows) {
  const loosened = rows.filter(({ kind }) => kind === 'loosened')
  if (count(rows, 'passed wrongly') > 0) return false
  return count(rows, 'inconclusive') <= loosened.length / 10 && count(rows, 'not passed') <= 1
}
