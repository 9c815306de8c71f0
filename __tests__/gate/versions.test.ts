import { expect, test } from 'vitest'
import { check } from '../../src/check/check.js'
import { runsAll } from '../support/extent.js'
import { makeProject, weakening } from '../support/project.js'
import { need } from '../support/toolchains.js'
import { expectFailure, gate, pullRequest, shipping } from './conformance.js'
import { jestCucumber, playwrightBdd, quickpickle, vitestCucumber } from './on-test-runners.js'

test.for([
  ['behave-1.2.6', 'behave'],
  ['behave-1.3', 'behave'],
  ['cucumber-9', 'cucumber-js'],
  ['cucumber-10', 'cucumber-js'],
  ['cucumber-11', 'cucumber-js'],
  ['cucumber-12', 'cucumber-js'],
  ['cucumber-13', 'cucumber-js'],
])('with %s, a loosened step fails the gate and the fault is named', async ([toolchain, framework], context) => {
  const project = makeProject(framework, need(context, toolchain))
  project.edit(...weakening[framework])

  const report = await check(project.invocation(), { base: 'HEAD' })

  expect(report.conclusion).toBe('fail')
  expect(report.notes).toEqual([])
  const [finding] = report.findings
  expect(finding).toMatchObject({ rule: 'lost-kill', level: 'fail', scenario: 'features/cart.feature:8' })
  expect(finding.location.file).toBe(weakening[framework][0])
  const lost = report.mutants.filter(({ id }) => finding.mutants.includes(id))
  expect(lost).toContainEqual(expect.objectContaining({ original: '>=', replacement: '>' }))
})

test.for([
  { ...jestCucumber, toolchain: 'jest-29' },
  { ...vitestCucumber, toolchain: 'vitest-3' },
  ...(runsAll
    ? [
        { ...quickpickle, toolchain: 'vitest-3' },
        { ...playwrightBdd, toolchain: 'playwright-bdd-8' },
      ]
    : []),
])('with $framework on $toolchain, a loosened step fails the gate', async (spelling, context) => {
  const project = pullRequest(context, spelling, spelling.loosened)

  const flags = { operators: 'req2test-v1', 'extra-time': '0.001s', rules: ['hollow-scenario=off', 'lost-kill=off'] }
  expectFailure(await gate(project, { flags }), 'loose-check', shipping)
})
