import { posix } from 'node:path'
import { compile } from '@cucumber/gherkin'
import { IdGenerator, type Pickle } from '@cucumber/messages'
import { nearest } from '../../languages/loading.js'
import { groupBy, unique } from '../../model/collections.js'
import { type File, type Files, textOf } from '../../model/file.js'
import { isFeature } from '../../model/scenario.js'
import { parseFeature } from '../../project/changes/gherkin.js'
import type { Broken } from './broken.js'
import type { BoundRow, ListedScenario } from './protocol.js'

type Row = ListedScenario['rows'][number]

/** A row as its feature file has it. The values of its steps are the cells that they name. */
interface WrittenRow extends Omit<ListedScenario, 'rows'> {
  feature: string
  row: Row
}

const kinds: Record<string, Row['steps'][number]['kind']> = { Context: 'given', Outcome: 'then' }

function rowsIn(file: string, text: string): WrittenRow[] | undefined {
  const newId = IdGenerator.incrementing()
  const document = parseFeature(text, newId)
  if (!document) return undefined
  const children = (document.feature?.children ?? []).flatMap(
    (child) => child.rule?.children ?? [child],
  )
  const written = children.flatMap(
    ({ background, scenario }) => (background ?? scenario)?.steps ?? [],
  )
  const steps = new Map(written.map((step) => [step.id, step]))
  const pickles = groupBy(compile(document, file, newId), ({ astNodeIds }) => astNodeIds[0])

  return children.flatMap(({ scenario }) => {
    if (!scenario) return []
    const rowOf = ({ astNodeIds, tags, steps: filled }: Pickle): Row => {
      const examples = scenario.examples.find(({ tableBody }) =>
        tableBody.some(({ id }) => id === astNodeIds[1]),
      )
      const cells = examples?.tableBody.find(({ id }) => id === astNodeIds[1])
      const cellOf = ([, name]: string[]) =>
        cells?.cells[examples?.tableHeader?.cells.findIndex(({ value }) => value === name) ?? -1]
          ?.value || []
      return {
        line: (cells ?? scenario).location.line,
        tags: tags.map(({ name }) => name).sort(),
        steps: filled.map(({ astNodeIds: [id = ''], type = '', text, argument }) => {
          const step = steps.get(id) as (typeof written)[number]
          return {
            keyword: step.keyword.trim(),
            kind: kinds[type] ?? 'when',
            text,
            line: step.location.line,
            argument: JSON.stringify(argument ?? null),
            values: [...step.text.matchAll(/<([^>]+)>/g)].flatMap(cellOf),
            definition: null,
          }
        }),
      }
    }
    const heading = {
      file,
      line: scenario.location.line,
      name: scenario.name,
      feature: document.feature?.name ?? '',
    }
    return (pickles.get(scenario.id) ?? []).map((pickle) => ({ ...heading, row: rowOf(pickle) }))
  })
}

/** Two features can have one name. A test means the one that it mentions, or else the nearest. */
function inOneFile(rows: readonly WrittenRow[], test: string, files: Files): WrittenRow[] {
  const paths = unique(rows.map(({ file }) => file))
  const mentioned = paths.filter((path) => files.get(test)?.content.includes(posix.basename(path)))
  const [path] = nearest(mentioned.length > 0 ? mentioned : paths, test)
  return rows.filter(({ file }) => file === path)
}

function candidatesFor(
  { place, test }: BoundRow,
  all: readonly WrittenRow[],
  files: Files,
): WrittenRow[] {
  if ('file' in place) {
    const isAt = ({ row }: WrittenRow) =>
      row.line === place.line || row.steps.at(-1)?.line === place.line
    return all.filter((one) => one.file === place.file && isAt(one))
  }
  const named = all.filter(({ feature, name }) => feature === place.feature && name === place.name)
  return inOneFile(named, test, files)
}

/**
 * Joins a runner's tests to the rows of the feature files. A scenario's handle has the test and the
 * key of each row.
 */
export function scenariosOf(
  bound: readonly BoundRow[],
  files: Files,
): { scenarios: ListedScenario[] } | Broken {
  const paths = [...files.keys()].filter(isFeature)
  const parsed = new Map(paths.map((path) => [path, rowsIn(path, textOf(files.get(path) as File))]))
  const all = [...parsed.values()].flatMap((rows) => rows ?? [])
  const invalid = paths.find((path) => !parsed.get(path))
  const found: (WrittenRow & { test: BoundRow })[] = []
  for (const tests of groupBy(bound, ({ test }) => test).values()) {
    const taken = new Set<WrittenRow>()
    for (const test of tests) {
      const candidates = candidatesFor(test, all, files)
      const isSame = ({ row }: WrittenRow) =>
        row.steps.every(({ text }, at) => text === test.steps[at]?.text)
      const alike = candidates.some(isSame) ? candidates.filter(isSame) : candidates
      const written = alike.find((one) => !taken.has(one)) ?? alike[0]
      if (!written && invalid) {
        const remedy =
          'Write its keywords as Gherkin does, with a "# language:" line if they are not English.'
        return { broken: `${invalid} is not valid Gherkin. ${remedy}` }
      }
      // Its Gherkin is in a string, or in a file that git does not hold.
      if (!written) continue
      taken.add(written)
      found.push({ ...written, test })
    }
  }
  const scenarios = [...groupBy(found, ({ file, line }) => `${file}:${line}`).values()].map(
    (rows) => {
      const { file, line, name } = rows[0] as WrittenRow
      const handle = JSON.stringify(rows.map(({ test }) => [test.test, test.key]))
      return {
        file,
        line,
        name,
        handle,
        rows: rows.map(({ row, test }) => withBindings(row, test)),
      }
    },
  )
  return { scenarios }
}

/** A Background can be skipped, so steps are counted from the end. */
function withBindings(row: Row, { steps }: BoundRow): Row {
  const run = row.steps.slice(-steps.length)
  return { ...row, steps: run.map((step, at) => ({ ...step, ...steps[at], text: step.text })) }
}
