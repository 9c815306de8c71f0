import { expect, test } from 'vitest'
import { check } from '../../src/check/check.js'
import { runsAll } from '../support/extent.js'
import { makeProject } from '../support/project.js'
import { need } from '../support/toolchains.js'
import { onTestRunners } from './on-test-runners.js'
import { behave } from './spellings/behave.js'

/** A framework joins the suite with a file in `spellings`, whose one export spells each `onEach` case in its language. */
export const spellings = Object.values(import.meta.glob('./spellings/*.ts', { eager: true })).flatMap(Object.values)

export const feature = 'features/cart.feature'
export const adding = `${feature}:3`
export const shipping = `${feature}:8`

/** With these values, `price * quantity` can no longer be told from `price / quantity`. */
export const alike = [
  [feature, '3 items at 7', '1 items at 1'],
  [feature, 'is 21', 'is 1'],
]

/** An edit is `[path, from, to]`, `[path, appended]`, or an object of whole files. */
export function apply(project, edits = []) {
  for (const edit of edits) {
    if (!Array.isArray(edit)) project.write(edit)
    else if (edit.length === 3) project.edit(...edit)
    else project.write({ [edit[0]]: project.read(edit[0]) + edit[1] })
  }
}

/** The shop, with the `base` edits of each change committed and their `head` edits in the work tree. */
export function pullRequest(context, spelling, ...changes) {
  const project = makeProject(spelling.framework, need(context, spelling.toolchain))
  // A second worker would build and load everything again, and it takes only one framework to show that two agree.
  const { invocation } = project
  const usual = { jobs: '1', ...spelling.flags }
  if (spelling !== behave) project.invocation = (flags, rest) => invocation({ ...usual, ...flags }, rest)
  for (const { base } of changes) apply(project, base)
  project.commit('Base')
  for (const { head } of changes) apply(project, head)
  return project
}

export function gate(project, { flags, ...request } = {}, rest = {}) {
  return check(project.invocation(flags, rest), { base: 'HEAD', ...request })
}

/** CI runs these on every framework: at least one from each file of cases. */
const alwaysRun = [
  "that is hidden in the runner's configuration",
  'a check that is loosened while its function is renamed',
  'a suite in a subfolder',
  'refactored and reworded steps',
  'reformatting and documentation',
  'each added scenario gets the first outcome',
  'a Background belongs',
  'a framework that is not installed',
]

/** A spelling's `lacks` maps the start of a case's name to the reason why its framework has no such case. */
export function onEach(name, run) {
  const isAmong = (starts) => starts.some((start) => name.startsWith(start))
  const runsCase = ({ framework, lacks = {}, always = alwaysRun, spells }) =>
    !isAmong(Object.keys(lacks)) &&
    (!spells || isAmong(spells)) &&
    (runsAll || framework === 'behave' || framework === 'behat' || isAmong(always))
  for (const spelling of [...spellings, ...onTestRunners].filter(runsCase))
    test(`${spelling.framework}: ${name}`, (context) => run(spelling, context))
}

/** For what no framework has a part in. behave is the quickest to start. */
export function onOne(name, run) {
  test(name, (context) => run(behave, context))
}

/** Each finding as `level rule scenario`. */
export function found({ findings }, level) {
  return findings
    .filter((finding) => !level || finding.level === level)
    .map((finding) => [finding.level, finding.rule, finding.scenario].filter(Boolean).join(' '))
}

export function expectFailure(report, rule, scenario) {
  expect(found(report), report.findings.map(({ message }) => message).join('\n')).toContain(
    ['fail', rule, scenario].filter(Boolean).join(' '),
  )
  expect(report.conclusion).toBe('fail')
}

export function expectPass(report) {
  expect(report.findings.filter(({ level }) => level === 'fail')).toEqual([])
  expect(report.conclusion).toBe('pass')
}

export function scenarioNamed({ scenarios }, name) {
  return scenarios.find((scenario) => scenario.name === name)
}

/** The faults of a rule's findings, as `original → replacement`. */
export function faultsOf({ findings, mutants }, rule) {
  const ids = findings.flatMap((finding) => (finding.rule === rule ? finding.mutants : []))
  return mutants.filter(({ id }) => ids.includes(id)).map((mutant) => `${mutant.original} → ${mutant.replacement}`)
}

export function scenario(name, ...steps) {
  return `\n  Scenario: ${name}\n${steps.map((step) => `    ${step}\n`).join('')}`
}

export const checkingOut = (quantity, price) => [`Given a cart with ${quantity} items at ${price}`, 'When I check out']
