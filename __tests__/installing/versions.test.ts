import { expect, test } from 'vitest'
import { measure } from '../../src/measure/measure.js'
import { makeProject } from '../support/project.js'
import { need } from '../support/toolchains.js'

const listing = (project) => measure(project.invocation({ jobs: '1' }), { scenarios: [] })

test.for([
  ['cucumber-js', 'cucumber-8', /needs cucumber-js 9 or later, and this is 8\./],
  ['pytest-bdd', 'pytest-bdd-6', /needs pytest-bdd 7 or later, and this is 6\.1/],
])('a release of %s that is too old names the oldest', async ([framework, toolchain, message], context) => {
  await expect(listing(makeProject(framework, need(context, toolchain)))).rejects.toThrow(message)
})

test('a Go module that cannot be had is reported in the words of go', async (context) => {
  const project = makeProject('godog', need(context, 'godog-0.16'))
  project.edit('go.mod', 'godog v0.16.0', 'godog v0.16.0\nrequire example.com/absent v1.0.0')
  project.edit('features/steps/cart_test.go', '"github.com/cucumber/godog"', '"example.com/absent"')
  project.write({ 'killgate.yml': 'framework: godog\nenv: GOPROXY=off' })
  await expect(listing(project)).rejects.toThrow(/does not build or load.*example\.com\/absent/s)
})

test("a Go suite behind a flag gets it from the project's own command, or else says why it skipped", async (context) => {
  const project = makeProject('godog', need(context, 'godog-0.16'))
  const steps = 'features/steps/cart_test.go'
  project.edit(steps, '"testing"', '"flag"\n\t"testing"')
  const text = project.read(steps).replace(/func Test.*/, '$&\n\tif !*wanted {\n\t\tt.Skip("needs -bdd")\n\t}')
  project.write({ [steps]: `${text}\nvar wanted = flag.Bool("bdd", false, "")\n` })
  await expect(listing(project)).rejects.toThrow(/needs -bdd.*runner-args/s)

  project.write({ Makefile: 'test:\n\t@$(GO) test ./features/... -bdd -race\n' })
  const report = await measure(project.invocation({ jobs: '1', 'max-mutants': '1' }), { scenarios: [] })
  expect(report.summary.passing).toBe(2)
})

test('godog 0.13, the oldest, runs', async (context) => {
  const { summary } = await listing(makeProject('godog', need(context, 'godog-0.13')))
  expect(summary.passing).toBe(2)
  expect(summary.score.killed).toBeGreaterThan(0)
})
