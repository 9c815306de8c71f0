import { isCall, lastNameOf } from '../../languages/shapes.js'
import type { Node } from '../../languages/syntax/node.js'
import { siteRoles, type ThenStep } from '../../model/answers.js'
import { remember, sortBy, unique } from '../../model/collections.js'
import type { Place } from '../../model/report.js'
import { type Scenario, stepsOf } from '../../model/scenario.js'
import { type TestCode, testCodeOf } from '../changes/units.js'
import type { Tree } from '../tree.js'
import { checksIn, runningNodes } from './checks.js'
import { type Definition, definitionAt, statedParameters } from './definition.js'
import { Flow, isStepArgument } from './flow.js'
import { inlinedCode } from './inlined.js'
import { sharedStateOf } from './shared-state.js'
import { answerSites, receiptSites, type Site } from './sites.js'
import { greatestUse, type StepCode, type Use, useAt, useOf } from './uses.js'

/** What the code of a step definition shows. */
export interface Reading extends Pick<ThenStep, 'checks' | 'hasHiddenCheck' | 'acts' | 'code'> {
  /** With its decorators, or the call that registers it. */
  whole: Node
  sites: Site[]
  /** For each number, the site that learns the most. */
  byNumber: ReadonlyMap<number, Site>
  /** The checks in its own body, each with the first answer that it looks at. */
  ownChecks: { check: Node; site: Site }[]
  /** The names in each parameter that takes a stated value. */
  parameters: string[][]
  /** Of each of those. */
  uses: Use[]
  /** Of a table or a doc string that reaches the step in another way. */
  argumentUse: Use | undefined
}

const known = new WeakMap<Tree, { tests: TestCode; readings: Map<string, Reading | undefined> }>()

export function readingOf(place: Place | null, tree: Tree): Reading | undefined {
  if (!place) return undefined
  const { tests, readings } = remember(known, tree, () => ({
    tests: testCodeOf(tree.files, tree.roleOf, tree.read, tree.language),
    readings: new Map(),
  }))
  return remember(readings, `${place.file}:${place.line}`, () => {
    const definition = definitionAt(place, tests)
    return definition && read(definition, place, tests)
  })
}

/**
 * The definitions whose answers a run of the scenario shows. What a Given step gets is only set-up.
 */
export function watchedReadings(scenario: Scenario, tree: Tree): Reading[] {
  const steps = tree.language.watch ? stepsOf(scenario).filter(({ kind }) => kind !== 'given') : []
  const readings = unique(steps.flatMap(({ definition }) => readingOf(definition, tree) ?? []))
  return readings.filter(({ sites }) => sites.length > 0)
}

function read(definition: Definition, place: Place, tests: TestCode): Reading {
  const { language } = tests
  const { whole, own, helpers, helperNames } = definition
  const parameters = statedParameters(definition, tests)
  const codes = [own, ...helpers].map((routine): StepCode => {
    const flow = new Flow(
      routine,
      new Set(routine === own ? parameters.flat() : []),
      sharedStateOf(routine.path, tests),
    )
    return { routine, flow, language, checks: checksIn(routine.body, { language, helperNames }) }
  })
  const checks = codes.flatMap(({ routine, flow, checks }) =>
    checks.map((check) => ({ check, sites: answerSites(check, routine, flow, language) })),
  )
  const receipts = codes.flatMap(({ routine, flow }) => receiptSites(routine, flow, language))
  const sites = [...checks.flatMap((one) => one.sites), ...receipts]
  const argumentUses = codes.flatMap((code) =>
    code.routine.body.all(isStepArgument).map((node) => useAt(node, code)),
  )
  const takesAll = own.node.has(
    ({ type, text }) =>
      /splat|rest_p|spread_p|variadic/.test(type) ||
      /^(arguments|compact|func_get_args)$/.test(text),
  )
  const failing = checks.filter(({ check }) => check.role !== 'steers')
  const hasHiddenCheck = failing.some(({ sites }) => sites.length === 0)
  const comparesAny = hasHiddenCheck || sites.some(({ role }) => role === 'compared')
  return {
    whole,
    code: inlinedCode(definition, tests.unitAt(place)?.node),
    checks: failing.length === 0 ? 'nothing' : comparesAny ? 'more' : 'existence',
    sites,
    ownChecks: failing
      .filter(({ check }) => codes[0]?.checks.includes(check))
      .flatMap(({ check, sites: [site] }) => (site ? [{ check: check.node, site }] : [])),
    parameters,
    byNumber: new Map(
      sortBy(sites, ({ role }) => siteRoles.indexOf(role)).map((site) => [site.number, site]),
    ),
    uses: parameters.map((names) =>
      takesAll ? 'input' : greatestUse(names.map((name) => useOf(name, codes[0] as StepCode))),
    ),
    argumentUse: argumentUses.length > 0 ? greatestUse(argumentUses) : undefined,
    hasHiddenCheck,
    acts: codes.some((code) => acts(code, helperNames)),
  }
}

/** A call whose result is dropped is made for its effect, which may be to raise. */
function acts({ routine, checks, language }: StepCode, helperNames: ReadonlySet<string>): boolean {
  return runningNodes(routine.body, language).some((node) => {
    const awaited = node.parent?.is('await', 'await_expression') ? node.parent : node
    const isDropped =
      isCall(node) && (awaited.parent?.is('expression_statement') || language.isStatement(awaited))
    const isKnown =
      helperNames.has(lastNameOf(node)) ||
      /^(print(ln|f)?|puts|Helper|append|add|push)$/i.test(lastNameOf(node))
    return (
      isDropped &&
      !isKnown &&
      !checks.some((check) => check.node === node) &&
      !language.signalsFailure(node)
    )
  })
}
