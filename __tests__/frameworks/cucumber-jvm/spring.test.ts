import { expect, test } from 'vitest'
import { measure } from '../../../src/measure/measure.js'
import { expectFailure, gate } from '../../gate/conformance.js'
import { slowTest } from '../../support/extent.js'
import { makeProject } from '../../support/project.js'
import { need } from '../../support/toolchains.js'

const steps = 'src/test/java/lending/Steps.java'
const feature = 'src/test/resources/features/loans.feature'

/** Counts the JVMs that were started to run scenarios, by the debug log. */
function counting() {
  const starts = []
  const onProgress = ({ text = '' }) => /^worker \d+ runs: .*exec sh .*cucumber-jvm/.test(text) && starts.push(text)
  return { starts, rest: { onProgress, debug: true } }
}

test('a loosened step of a Spring Boot service fails the gate with default settings', async (context) => {
  const project = makeProject('spring-boot', need(context, 'spring-boot'))
  project.edit(
    steps,
    'assertEquals(fee, response.getBody().get("fee").asInt())',
    'assertEquals(true, response.getBody().get("fee").asInt() >= 0)',
  )

  const report = await gate(project, { flags: { 'extra-time': undefined } })

  expectFailure(report, 'loose-check', `${feature}:17`)
})

slowTest('one JVM tries annotations and constructors, for a scenario that leaves rows behind', async (context) => {
  const project = makeProject('spring-boot', need(context, 'spring-boot'))
  project.edit(steps, 'loans.deleteAll();', '')
  project.write({
    [feature]: `Feature: Loans
  Scenario: A refusal, a return and a loan
    When I borrow "Emma" for 29 days
    Then the status is 400
    When I borrow "Emma" for 14 days
    And I return it after 17 days
    Then the fee is 6
    When I borrow "Emma" for 14 days
    Then the status is 201
`,
  })
  const { starts, rest } = counting()

  const { scenarios, mutants } = await measure(project.invocation({ jobs: '1' }, rest), { scenarios: [] })

  const names = (list) => scenarios[0][list].map((id) => mutants.find((one) => one.id === id).name.replace(/^\S+ /, ''))
  expect(names('killedByAssertion')).toEqual(
    expect.arrayContaining(['replace 28 with 29', 'remove @Valid', 'replace 2 with 3 in Desk.Desk']),
  )
  expect(names('survived')).toEqual(expect.arrayContaining(['remove @NotBlank', 'replace > with >= in Desk.takeBack']))
  expect(names('dropped')).toEqual([])
  expect(starts.length).toBeLessThan(mutants.length / 2)
})

test('a scenario that leaves rows in H2 runs again in the same application context', async (context) => {
  const project = makeProject('spring-boot', need(context, 'spring-boot'))
  project.edit(steps, 'loans.deleteAll();', '')
  project.write({ [feature]: project.read(feature).split('\n\n').slice(0, 2).join('\n\n') })
  const ways = []
  const onProgress = ({ text = '' }) =>
    ways.push(...(/^job for mutants: .*, (warm|fresh|plain)/.exec(text)?.slice(1) ?? []))
  const flags = { jobs: '1', operators: 'req2test-v1', source: ['**/Desk.java'] }

  const { scenarios } = await measure(project.invocation(flags, { onProgress, debug: true }), { scenarios: [] })

  expect(new Set(ways)).toEqual(new Set(['warm']))
  expect(scenarios[0].killed.length).toBeGreaterThan(0)
})
