import { positionsIn } from '../languages/syntax/text.js'
import type { ScenarioChange } from '../model/change.js'
import { remember } from '../model/collections.js'
import { textOf } from '../model/file.js'
import { type Step, stepAt, stepsOf, thenLinesOf } from '../model/scenario.js'
import { definitionAt } from '../project/steps/definition.js'
import { hasChanged } from '../project/steps/kotlin.js'
import { readingOf } from '../project/steps/reading.js'
import type { Tree } from '../project/tree.js'
import type { PullRequest } from './pull-request.js'

type Definitions = Pick<ScenarioChange, 'addedDefinitions' | 'suppressedSteps' | 'changedHelpers'>

const withoutSpaces = (code: string) => code.replace(/\s+/g, '')
const placeOf = ({ definition }: Step) => `${definition?.file}:${definition?.line}`

/**
 * Says of a scenario which of its Then steps have a definition that is new, which one that
 * is suppressed, and which one that names changed code.
 */
export function thenDefinitions(
  scenarios: readonly ScenarioChange[],
  { base, tests, suppressions }: PullRequest,
  head: Tree,
): (one: ScenarioChange) => Definitions {
  const oldTexts = new Set(
    scenarios.flatMap((one) => (one.base ? stepsOf(one.base) : [])).map(({ text }) => text),
  )
  const oldSteps = scenarios.flatMap((one) => (one.base && one.head ? stepsOf(one.head) : []))
  const inUse = new Set(oldSteps.filter(({ text }) => oldTexts.has(text)).map(placeOf))
  const oldCode = [...base.overlay].flatMap(([path, file]) =>
    file && tests.base.paths.includes(path) ? withoutSpaces(textOf(file)) : [],
  )
  const known = new Map<string, boolean>()

  const isAdded = (step: Step) =>
    remember(known, placeOf(step), () => {
      if (!step.definition || inUse.has(placeOf(step))) return false
      // Compiled steps are bound to files that git does not have.
      if (!head.files.has(step.definition.file))
        return tests.base.paths.concat(tests.head.paths).some((path) => base.overlay.has(path))
      const code = readingOf(step.definition, head)?.whole.text
      return (
        base.overlay.has(step.definition.file) &&
        !oldCode.some((text) => code && text.includes(withoutSpaces(code)))
      )
    })

  const isSuppressed = ({ definition }: Step) => {
    const inFile = suppressions.trusted.filter(({ file }) => file === definition?.file)
    const whole = inFile.length > 0 && readingOf(definition, head)?.whole
    if (!whole || !definition) return false
    const positionOf = positionsIn(tests.head.code(definition.file)?.text ?? '')
    return inFile.some(
      ({ line }) => positionOf(whole.start).line <= line && line <= positionOf(whole.end).line,
    )
  }

  const helpers = tests.watches.head.flatMap(({ unit }) => (unit?.kind === 'function' ? unit : []))
  const changedCode = new Map<string, string | undefined>()
  const changedCodeOf = (step: Step) =>
    remember(changedCode, placeOf(step), () => {
      const { definition } = step
      if (!definition) return undefined
      if (definition.file.endsWith('.kt'))
        return hasChanged(definition, head.files, base.files) ? placeOf(step) : undefined
      const named = helpers.length > 0 ? (definitionAt(definition, tests.head)?.helpers ?? []) : []
      const helper = helpers.find(({ node }) =>
        named.some((one) => node.has((part) => part === one.node)),
      )
      return helper && `${helper.path}:${helper.line}`
    })

  return ({ head: scenario, reasons }) => {
    if (!scenario) return {}
    const changedHelpers = thenLinesOf(scenario).flatMap((line) => {
      const place = changedCodeOf(stepAt(scenario, line))
      return place ? [{ line, place }] : []
    })
    if (reasons.length + changedHelpers.length === 0) return {}
    const linesWhere = (holds: (step: Step) => boolean) =>
      thenLinesOf(scenario).filter((line) => holds(stepAt(scenario, line)))
    return {
      addedDefinitions: linesWhere(isAdded),
      suppressedSteps: linesWhere(isSuppressed),
      changedHelpers,
    }
  }
}
