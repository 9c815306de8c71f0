import { posix } from 'node:path'
import type { Framework } from '../../frameworks/framework.js'
import { type File, textOf } from '../../model/file.js'
import { isFeature } from '../../model/scenario.js'
import { featureFingerprint } from './gherkin.js'
import { importsActDifferently } from './imports.js'
import { compareUnits } from './unit-change.js'
import { lastName, type TestCode, type TestUnit } from './units.js'
import { isReadElsewhere, shadows, usersOf } from './users.js'

/**
 * Test code whose change selects the scenarios that run it. Without a unit it is a file, which
 * selects all if it loads.
 */
export interface Watch {
  path: string
  unit?: TestUnit
  reason: string
  /** For a step definition that other code can run: its place at head, as `file:line`. */
  step?: string
}

export interface TestChange {
  /** False when the two sides differ only in formatting, comments and annotations. */
  changed: boolean
  /** Changes that could affect any scenario. */
  everything: string[]
  /** Changed step definitions are absent where bindings alone say who runs them. */
  watches: { base: Watch[]; head: Watch[] }
}

interface Sides extends Pick<Framework, 'nestedSteps' | 'alwaysLoaded' | 'configIn'> {
  base: TestCode
  head: TestCode
}

/** Compares the test files that differ, by syntax. */
export function compareTests(paths: readonly string[], sides: Sides): TestChange {
  const change: TestChange = { changed: false, everything: [], watches: { base: [], head: [] } }
  for (const path of paths) {
    const [before, after] = [sides.base.files.get(path), sides.head.files.get(path)]
    if (path.endsWith('.feature')) {
      const print = (file?: File) => file && featureFingerprint(textOf(file))
      change.changed ||= print(before) !== print(after)
    } else if (
      !isData(path) &&
      [sides.base, sides.head].every((side) => side.code(path) || !side.files.has(path))
    ) {
      compareCode(path, sides, change)
    } else {
      change.changed = true
      change.everything.push(`${path} changed`)
    }
  }
  return change
}

function compareCode(path: string, sides: Sides, change: TestChange): void {
  const { base, head, nestedSteps } = sides
  const { gone, come, moved, effectsChanged, stepsReordered } = compareUnits(
    base.units(path),
    head.units(path),
  )
  const importsChanged =
    !effectsChanged &&
    importsActDifferently(path, [base, head], (file) => isLoadedAnyway(file, sides))
  if (
    gone.length + come.length + moved.length === 0 &&
    !effectsChanged &&
    !importsChanged &&
    !stepsReordered
  )
    return
  change.changed = true

  const affectsAll = (file: string, reason: string): void => {
    if (belongsToSuite(file, head) || belongsToSuite(file, base)) change.everything.push(reason)
    else
      for (const side of sidesThatLoad(file, sides))
        change.watches[side].push({ path: file, reason })
  }
  if (effectsChanged) affectsAll(path, `${path} changed outside its functions`)
  if (importsChanged)
    affectsAll(path, `${path} changed whether it imports a module that acts as it loads`)

  const watch = (side: 'base' | 'head', unit: TestUnit, reason: string): void => {
    const now = side === 'head' ? unit : come.find(isSuccessor(unit))
    const step = now?.kind === 'step' ? `${now.path}:${now.line}` : undefined
    if (canBeTraced(unit, sides[side]))
      change.watches[side].push({ path: unit.path, unit, reason, step })
    else affectsAll(unit.path, `what the step at ${unit.path}:${unit.line} runs may have changed`)
  }
  // A helper that has become a coroutine may never run at head, so only the base's trace can show
  // who relied on it.
  const isSuccessor = (unit: TestUnit) => (other: TestUnit) =>
    other.name === unit.name &&
    other.kind === unit.kind &&
    other.manner === unit.manner &&
    other.lazy === unit.lazy
  const replaced = gone.filter((unit) => unit.kind !== 'function' || !come.some(isSuccessor(unit)))
  for (const unit of come.filter((unit) => needsTracing(unit, head, nestedSteps))) {
    watch('head', unit, `it runs ${unit.name || 'a step'} (${path}:${unit.line}), which changed`)
  }
  for (const unit of [...replaced, ...moved].filter((unit) =>
    needsTracing(unit, base, nestedSteps),
  )) {
    watch('base', unit, `it ran ${unit.name || 'a step'} in ${path}, which changed or is gone`)
  }

  const seen = new Set<TestUnit>()
  const follow = (binding: TestUnit, reason: string): void => {
    for (const user of usersOf(binding, head).filter((user) => !seen.has(user))) {
      seen.add(user)
      if (user.kind === 'effect' || isReadElsewhere(user, head)) affectsAll(user.path, reason)
      else if (user.kind === 'binding') follow(user, reason)
      else
        watch(
          'head',
          user,
          `it runs code that uses ${reason.replace(' changed', ', which changed')}`,
        )
    }
  }
  // A new name matters only where it shadows one that was in use. Code that has just begun to use
  // it changed anyway.
  const shadowing = come.filter((unit) => leavesNoTrace(unit, base) && shadows(unit, base))
  // A function that has moved past a wildcard import can also hide a name that used to hide it.
  for (const unit of [...gone.filter(({ kind }) => kind === 'binding'), ...moved, ...shadowing]) {
    follow(unit, `${unit.name} in ${path} changed`)
  }
  const unnamed =
    come.find((unit) => isReadElsewhere(unit, head)) ??
    gone.find((unit) => isReadElsewhere(unit, base))
  if (unnamed) affectsAll(path, `${unnamed.name} in ${path} changed`)
}

/** So is the runner's configuration, whose name is mostly that of a library that steps import. */
function isLoadedAnyway(path: string, { alwaysLoaded, configIn, head }: Sides): boolean {
  const file = head.files.get(path)
  const isConfig = file && configIn(posix.basename(path), () => textOf(file)) !== undefined
  return Boolean(isConfig || alwaysLoaded?.test(path))
}

/**
 * Whether only those who name a new unit can show that it is used. A successor's predecessor is
 * traced instead.
 */
function leavesNoTrace({ kind, lazy, name, path }: TestUnit, base: TestCode): boolean {
  return (
    kind === 'binding' || (lazy === true && !base.units(path).some((unit) => unit.name === name))
  )
}

/**
 * Bindings say who runs a step, unless other code can run it too, or its line could mean another.
 */
export function needsTracing(
  unit: TestUnit,
  code: TestCode,
  nestedSteps: readonly string[],
): boolean {
  if (unit.kind !== 'step') return unit.kind === 'function'
  const isUsed = (name: string) => name !== '' && code.isNamed(name)
  return (
    [lastName(unit), ...nestedSteps].some(isUsed) ||
    code.unitAt({ file: unit.path, line: unit.line }) !== unit
  )
}

/**
 * `Then('a', check)` has no body to report that it ran. A function that registers such a step
 * answers for it.
 */
function canBeTraced({ kind, node, path }: TestUnit, { language, units }: TestCode): boolean {
  const holdsIt = (other: TestUnit) =>
    other.kind === 'function' && other.node.has((part) => part === node)
  return (
    kind !== 'step' ||
    node.has((part) => language.scopeAt(part)?.kind === 'function') ||
    units(path).some(holdsIt)
  )
}

/**
 * An emptied file has no statement with which to report that it loaded, and one with a new
 * condition may not load.
 */
function sidesThatLoad(path: string, { base, head }: Sides): ('base' | 'head')[] {
  const conditions = ({ units }: TestCode) =>
    units(path).flatMap(({ conditional, print }) => (conditional ? print : []))
  if (head.units(path).length === 0) return ['base']
  if (base.units(path).length === 0) return ['head']
  return conditions(base).join() === conditions(head).join() ? ['head'] : ['head', 'base']
}

/** Code that may be read as text rather than run, so that no trace would show who depends on it. */
export function isData(path: string): boolean {
  return /(^|\/)[^/]*(fixture|snapshot|golden|expected|test_?data|test_?files)[^/]*\//i.test(path)
}

/**
 * Whether the file is the suite's for certain. Others, such as unit tests, count only if a trace
 * shows them loading.
 */
function belongsToSuite(path: string, code: TestCode): boolean {
  if (code.units(path).some(({ scanned }) => scanned)) return true
  const folder = /^(.*?\/)?features\//.exec(path)?.[0]
  return (
    isData(path) ||
    [...code.files.keys()].some((other) => folder && other.startsWith(folder) && isFeature(other))
  )
}
