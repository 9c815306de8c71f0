import { diffArrays } from 'diff'
import type { Hunk, TestEdit } from '../../model/advice.js'
import type { ScenarioChange } from '../../model/change.js'
import { groupBy, unique } from '../../model/collections.js'
import { type File, textOf } from '../../model/file.js'
import { isFeature, type Scenario, stepsOf } from '../../model/scenario.js'
import type { Difference } from '../git/difference.js'
import { definitionAt } from '../steps/definition.js'
import type { TestCode, TestUnit } from './units.js'

interface PlacedHunk extends Hunk {
  baseLine: number
}

export interface Edited extends Difference {
  base: TestCode
  head: TestCode
  scenarios: readonly ScenarioChange[]
}

/** A file that differs by more lines is no edit to show, and would be slow to compare. */
const mostLines = 2000

function linesOf(file: File | undefined): string[] {
  return file ? textOf(file).split(/\r?\n/) : []
}

export function hunksOf(before: File | undefined, after: File | undefined): PlacedHunk[] {
  const hunks: PlacedHunk[] = []
  let [line, baseLine, isOpen] = [1, 1, false]
  const parts = diffArrays(linesOf(before), linesOf(after), { maxEditLength: mostLines }) ?? []
  for (const { added, removed, value } of parts) {
    if (!isOpen && (added || removed)) hunks.push({ line, baseLine, before: [], after: [] })
    isOpen = added || removed
    if (isOpen) hunks.at(-1)?.[added ? 'after' : 'before'].push(...value)
    if (!removed) line += value.length
    if (!added) baseLine += value.length
  }
  return hunks
}

/** Added lines can run on from one owner into the next. Removed ones stay with the first. */
function split<Owner>(hunk: PlacedHunk, ownerAt: (line: number) => Owner): [Owner, PlacedHunk][] {
  // A check is often the last line of its step, so what was removed belongs to the line before it.
  if (hunk.after.length === 0) return [[ownerAt(hunk.line - 1), hunk]]
  const pieces: [Owner, PlacedHunk][] = []
  for (const [offset, text] of hunk.after.entries()) {
    const line = hunk.line + offset
    const [owner, last] = [ownerAt(line), pieces.at(-1)]
    if (last && last[0] === owner) last[1].after.push(text)
    else pieces.push([owner, { ...hunk, line, before: last ? [] : hunk.before, after: [text] }])
  }
  return pieces
}

function bare(pieces: readonly [unknown, PlacedHunk][]): Hunk[] {
  return pieces.map(([, { line, before, after }]) => ({ line, before, after }))
}

function gherkinEdits(
  file: string,
  old: string,
  hunks: PlacedHunk[],
  { scenarios }: Edited,
): TestEdit[] {
  const inFile = scenarios.filter(({ head }) => head?.file === file)
  const lastLineOf = ({ rows }: Scenario) =>
    Math.max(...rows.flatMap((row) => [row, ...row.steps].map(({ line }) => line)))
  const firstLineOf = (scenario: Scenario) =>
    Math.min(scenario.line, ...stepsOf(scenario).map(({ line }) => line))
  // A tag stands above its heading.
  const ownerAt = (line: number) =>
    inFile.find(
      ({ head }) =>
        head?.line === line + 1 && !inFile.some((one) => lastLineOf(one.head as Scenario) === line),
    ) ?? inFile.findLast(({ head }) => (head as Scenario).line <= line)
  const deletedBy = ({ baseLine, before }: PlacedHunk) =>
    scenarios.filter(
      ({ head, base }) =>
        !head &&
        base?.file === old &&
        baseLine <= base.line &&
        base.line < baseLine + before.length,
    )

  const deletions = hunks.filter((hunk) => deletedBy(hunk).length > 0)
  const pieces = hunks
    .filter((hunk) => !deletions.includes(hunk))
    .flatMap((hunk) => split(hunk, ownerAt))
  const editOf = (some: [unknown, PlacedHunk][], users: readonly ScenarioChange[]): TestEdit => {
    const own = bare(some)
    return {
      kind: 'gherkin',
      name: '',
      file,
      line: own[0]?.line ?? 1,
      hunks: own,
      users: users.map(({ id }) => id),
    }
  }
  return [
    ...deletions.map((hunk) => editOf([[undefined, hunk]], deletedBy(hunk))),
    ...[...groupBy(pieces, ([owner]) => owner)].map(([owner, some]) => {
      // It can be the Background of the scenarios that follow.
      const holds = ({ head }: ScenarioChange) =>
        some.some(
          ([, { line }]) => firstLineOf(head as Scenario) <= line && line < (head as Scenario).line,
        )
      return editOf(some, unique([...(owner ? [owner] : []), ...inFile.filter(holds)]))
    }),
  ]
}

function codeEdits(
  file: string,
  old: string,
  hunks: PlacedHunk[],
  { base, head }: Edited,
): TestEdit[] {
  const prints = new Set(base.units(old).map(({ print }) => print))
  const pieces = hunks.flatMap((hunk) => split(hunk, (line) => head.unitAt({ file, line })))
  const isChanged = (unit: TestUnit | undefined, some: Hunk[]) =>
    unit
      ? !prints.has(unit.print)
      : some.some(({ before, after }) => /\w/.test([...before, ...after].join()))
  return [...groupBy(pieces, ([unit]) => unit)].flatMap(([unit, some]): TestEdit[] => {
    const own = bare(some)
    const kind = unit?.kind === 'step' ? 'step' : unit?.kind === 'function' ? 'helper' : 'other'
    const line = unit && kind !== 'other' ? unit.line : (own[0]?.line ?? 1)
    return isChanged(unit, own)
      ? [{ kind, name: unit?.name ?? '', file, line, hunks: own, users: [] }]
      : []
  })
}

function addUsers(edits: readonly TestEdit[], { head, scenarios }: Edited): void {
  const hasHelpers = edits.some(({ kind }) => kind === 'helper')
  const steps = scenarios.flatMap((one) => (one.head ? stepsOf(one.head) : []))
  const places = new Map(
    steps.flatMap(({ definition: at }) => (at ? [[`${at.file}:${at.line}`, at]] : [])),
  )
  for (const [key, place] of places) {
    if (!hasHelpers && !edits.some(({ file }) => file === place.file)) continue
    const definition = hasHelpers ? definitionAt(place, head) : undefined
    const called = (definition ? [definition.own, ...definition.helpers] : []).map(
      ({ path, node }) =>
        head
          .units(path)
          .findLast((unit) => unit.node.start <= node.start && node.end <= unit.node.end),
    )
    for (const unit of unique([head.unitAt(place), ...called]))
      edits.find(({ file, line }) => file === unit?.path && line === unit.line)?.users.push(key)
  }
}

/**
 * What the pull request did to its tests, piece by piece. Layout and comments in code are left out.
 */
export function testEdits(edited: Edited): TestEdit[] {
  const { base, head, overlay, renamed } = edited
  const arrivals = new Set(renamed.values())
  const edits = [...overlay.keys()].flatMap((old) => {
    const file = renamed.get(old) ?? old
    const [before, after] = [base.files.get(old), head.files.get(file)]
    const isBinary = [before, after].some((one) => one?.content.includes(0))
    if (!head.isTest(file) || isBinary || (!before && arrivals.has(old))) return []
    return (isFeature(file) ? gherkinEdits : codeEdits)(file, old, hunksOf(before, after), edited)
  })
  addUsers(edits, edited)
  return edits
}
