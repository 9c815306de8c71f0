import { unique } from '../model/collections.js'
import { type File, textOf } from '../model/file.js'
import { isFeature } from '../model/scenario.js'
import { featureFingerprint } from './gherkin.js'
import { lastName, mentions, type TestCode, type TestUnit } from './units.js'
import { moduleOf, shadows, usersOf } from './users.js'

/** Test code whose change selects the scenarios that run it. Without a unit it is a file, which selects all if it loads. */
export interface Watch {
  path: string
  unit?: TestUnit
  reason: string
}

export interface TestChange {
  /** False when the two sides differ only in formatting, comments and annotations. */
  changed: boolean
  /** Changes that could affect any scenario. */
  everything: string[]
  /** Changed step definitions are absent where bindings alone say who runs them. */
  watches: { base: Watch[]; head: Watch[] }
}

interface Sides {
  base: TestCode
  head: TestCode
  nestedSteps: readonly string[]
  alwaysLoaded?: RegExp
}

/** Compares the test files that differ, by syntax. */
export function compareTests(paths: readonly string[], sides: Sides): TestChange {
  const change: TestChange = { changed: false, everything: [], watches: { base: [], head: [] } }
  for (const path of paths) {
    const [before, after] = [sides.base.files.get(path), sides.head.files.get(path)]
    if (path.endsWith('.feature')) {
      const print = (file?: File) => file && featureFingerprint(textOf(file))
      change.changed ||= print(before) !== print(after)
    } else if (!isData(path) && [sides.base, sides.head].every((side) => side.code(path) || !side.files.has(path))) {
      compareCode(path, sides, change)
    } else {
      change.changed = true
      change.everything.push(`${path} changed`)
    }
  }
  return change
}

/** Of two functions with one name the later wins, so each unit is told apart by how many namesakes follow it. */
function keysOf(units: readonly TestUnit[]): string[] {
  const later = (unit: TestUnit, index: number) =>
    unit.kind === 'function' || unit.kind === 'binding'
      ? units.slice(index + 1).filter(({ name }) => name === unit.name).length
      : 0
  return units.map((unit, index) => `${unit.print} ${later(unit, index)}`)
}

function compareCode(path: string, sides: Sides, change: TestChange): void {
  const [before, after] = [sides.base.units(path), sides.head.units(path)]
  const [keysBefore, keysAfter] = [keysOf(before), keysOf(after)]
  const gone = before.filter((_, index) => !keysAfter.includes(keysBefore[index] as string))
  const come = after.filter((_, index) => !keysBefore.includes(keysAfter[index] as string))
  // Order decides which of two step definitions matches, and what an effect applies to.
  const order = (units: TestUnit[], ...kinds: string[]) =>
    units.flatMap((unit) => (kinds.includes(unit.kind) ? [unit.print] : [])).join()
  const effectsBefore = (units: TestUnit[], print: string) =>
    order(
      units.slice(
        0,
        units.findIndex((unit) => unit.print === print),
      ),
      'effect',
    )
  const crossesEffect = (unit: TestUnit) =>
    unit.kind === 'step' &&
    !gone.includes(unit) &&
    effectsBefore(before, unit.print) !== effectsBefore(after, unit.print)
  const effectsChanged = order(before, 'effect') !== order(after, 'effect') || before.some(crossesEffect)
  if (gone.length + come.length === 0 && order(before, 'effect', 'step') === order(after, 'effect', 'step')) return
  change.changed = true

  const affectsAll = (file: string, reason: string): void => {
    if (belongsToSuite(file, sides.head) || belongsToSuite(file, sides.base)) change.everything.push(reason)
    // An emptied file has no statement with which to report that it loaded.
    else change.watches[sides.head.units(file).length > 0 ? 'head' : 'base'].push({ path: file, reason })
  }
  if (effectsChanged) affectsAll(path, `${path} changed outside its functions`)

  const watch = (side: 'base' | 'head', unit: TestUnit, reason: string): void => {
    change.watches[side].push({ path: unit.path, unit, reason })
  }
  // A helper that has become a coroutine may never run at head, so only the base's trace can show who relied on it.
  const isNamesake = (unit: TestUnit) => (other: TestUnit) =>
    other.name === unit.name && other.kind === unit.kind && other.manner === unit.manner
  for (const unit of come.filter((unit) => needsTracing(unit, sides.head, sides.nestedSteps))) {
    watch('head', unit, `it runs ${unit.name || 'a step'} (${path}:${unit.line}), which changed`)
  }
  for (const unit of gone.filter((unit) => needsTracing(unit, sides.base, sides.nestedSteps))) {
    if (unit.kind === 'function' && come.some(isNamesake(unit))) continue
    watch('base', unit, `it ran ${unit.name || 'a step'} in ${path}, which changed or is gone`)
  }

  // A new name matters only where it shadows one that was in use. Code that has just begun to use it changed anyway.
  const rebound = [...gone, ...come.filter((unit) => unit.kind === 'binding' && shadows(unit, sides.base))]
  const seen = new Set<TestUnit>()
  const follow = (binding: TestUnit, reason: string): void => {
    for (const user of usersOf(binding, sides.head).filter((user) => !seen.has(user))) {
      seen.add(user)
      if (user.kind === 'effect') affectsAll(user.path, reason)
      else if (user.kind === 'binding') follow(user, reason)
      else watch('head', user, `it runs code that uses ${reason.replace(' changed', ', which changed')}`)
    }
  }
  for (const binding of rebound.filter(({ kind }) => kind === 'binding'))
    follow(binding, `${binding.name} in ${path} changed`)

  const imports = (units: TestUnit[], from?: string) => units.some((unit) => unit.from === from)
  for (const { from } of [...gone, ...come]) {
    if (from && imports(before, from) !== imports(after, from) && hasEffects(from, sides)) {
      affectsAll(path, `${path} changed whether it imports a module that acts as it loads`)
    }
  }
}

function needsTracing(unit: TestUnit, code: TestCode, nestedSteps: readonly string[]): boolean {
  if (unit.kind !== 'step') return unit.kind === 'function'
  const isUsed = (name: string) => name !== '' && code.unitsNear(name).some((other) => mentions(other, name))
  return [lastName(unit), ...nestedSteps].some(isUsed)
}

function hasEffects(from: string, { base, head, alwaysLoaded }: Sides): boolean {
  const words = unique(from.split(/[^\w-]+/))
  return [base, head].some((code) =>
    [...code.files.keys()].some(
      (path) =>
        words.includes(moduleOf(path)) &&
        code.isTest(path) &&
        !alwaysLoaded?.test(path) &&
        code.units(path).some((unit) => unit.kind === 'effect'),
    ),
  )
}

/** Code that may be read as text rather than run, so that no trace would show who depends on it. */
function isData(path: string): boolean {
  return /(^|\/)[^/]*(fixture|snapshot|golden|expected|test_?data|test_?files)[^/]*\//i.test(path)
}

/** Whether the file is the suite's for certain. Others, such as unit tests, count only if a trace shows them loading. */
function belongsToSuite(path: string, code: TestCode): boolean {
  if (code.units(path).some(({ scanned }) => scanned)) return true
  const folder = /^(.*?\/)?features\//.exec(path)?.[0]
  return isData(path) || [...code.files.keys()].some((other) => folder && other.startsWith(folder) && isFeature(other))
}
