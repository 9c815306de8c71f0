import { hash } from '../../src/model/hash.js'
import { stampSchema } from '../../src/model/trend.js'
import { recordOf } from '../../src/trend/history/explain.js'
import { append, readSeries, seriesFolder } from '../../src/trend/history/store.js'
import { encode } from '../../src/trend/history/verdicts.js'
import { trendOf } from '../../src/trend/history/view.js'

export const series = { suite: null, operators: 'default', sample: null }
const noCommits = { atLines: async () => [], withText: async () => [], inFiles: async () => null }

/**
 * What a night measured. `rows` gives each scenario's letters by its name, and the characters of `mutants` name the
 * mutants that the letters stand for. `steps`, `states` and `calls` are by name too.
 */
export function night(
  day,
  rows,
  { mutants = 'ABCDEFGH', steps = {}, states = {}, calls = {}, tests = day, suppressed = '' } = {},
) {
  const ids = [...mutants].slice(0, Object.values(rows)[0].length)
  const commit = hash(String(day)).slice(0, 40)
  const committedAt = new Date(Date.UTC(2026, 0, day)).toISOString()
  const listed = Object.entries(rows).map(([name, letters], at) => ({
    file: 'cart.feature',
    line: 10 * at + 1,
    name,
    state: states[name] ?? 'passing',
    steps: [`${name}:${steps[name] ?? name}`],
    calls: calls[name] ?? '',
    verdicts: encode([...letters]),
  }))
  const outlineOf = ({ file, line, name, steps: [digests] }) => ({
    span: { file, line, endLine: line + 1 },
    steps: [{ text: `Then ${name}`, line: line + 1, digests, definition: { file: 'steps.py', line, endLine: line } }],
  })
  return {
    stamp: {
      id: `${commit.slice(0, 12)}-00000000`,
      commit,
      subject: `Day ${day}`,
      committedAt,
      depth: day,
      uncommitted: false,
    },
    series,
    digests: { source: ids.join(), tests: String(tests) },
    paths: { source: [], tests: [], dependencies: [], read: [] },
    measuredAt: committedAt,
    judged: [],
    looseChecks: [],
    visible: [],
    scenarios: Object.fromEntries(listed.map((row) => [`${row.file}:${row.line}`, outlineOf(row)])),
    mutants: ids,
    rows: listed,
    faults: Object.fromEntries(ids.map((id) => [id, { file: 'cart.py', name: `fault ${id}` }])),
    suppressed: [...suppressed],
  }
}

export function earlier(record) {
  return record && { stamp: stampSchema.parse(record.point), matrix: record.matrix, commits: noCommits }
}

export async function recordsOf(...nights) {
  const records = []
  for (const one of nights) records.push((await recordOf(one, { previous: earlier(records.at(-1)) })).record)
  return records
}

export function trendIn(folder, records = []) {
  for (const record of records) append(folder, record)
  return trendOf(folder, seriesFolder(series), readSeries(folder, seriesFolder(series)))
}
