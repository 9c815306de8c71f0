import { expect, test } from 'vitest'
import { mutants as listMutants } from '../../src/measure/mutants.js'
import { replay } from '../../src/replay/replay.js'
import { adding, apply, expectFailure, feature, gate, scenario, shipping } from '../gate/conformance.js'
import { slowTest, someOf } from '../support/extent.js'
import { makeProject } from '../support/project.js'
import { need } from '../support/toolchains.js'
import { fastRuns, mutantRuns } from './fast-runs.js'

const steps = 'features/steps/cart.js'
const check = "await expect(page.locator('output')).toHaveText(String(amount))"

const page = {
  src: null,
  // Like a font or a WebAssembly module, the README is a file of a package that no script imports.
  'index.html': `<output></output><script type="module">
import manifest from '/node_modules/playwright-bdd/package.json?url'
if ((await fetch(manifest.replace('package.json', 'README.md'))).ok) await import('/src/page.js')
</script>`,
  'src/page.js': `function feeFor(subtotal) {
  return subtotal >= 50 ? 0 : 5
}
document.querySelector('output').textContent = feeFor(Number(location.search.slice(1)))
`,
  'playwright.config.js': `import { defineBddConfig } from 'playwright-bdd'

export default {
  testDir: defineBddConfig({ features: 'features/*.feature', steps: 'features/steps/*.js' }),
  expect: { timeout: 1500 },
  use: { baseURL: 'http://127.0.0.1:5173' },
  webServer: { command: 'npx vite --host 127.0.0.1 --port 5173', port: 5173 },
}
`,
  'features/cart.feature': `Feature: Cart
${'\n'.repeat(6)}  Scenario: A small order pays for shipping
    When I check out a cart of 49
    Then shipping costs 5
`,
  [steps]: `import { expect } from '@playwright/test'
import { createBdd } from 'playwright-bdd'

const { When, Then } = createBdd()

When('I check out a cart of {int}', ({ page }, subtotal) => page.goto(\`/?\${subtotal}\`))

Then('shipping costs {int}', async ({ page }, amount) => {
  ${check}
})
`,
}

test("playwright-bdd needs no settings, and a loosened check of webServer's page fails on a fault in it", async (context) => {
  need(context, 'browser')
  const project = makeProject('playwright-bdd', need(context, 'playwright-bdd-9'))
  project.write(page)
  project.commit()
  project.edit(steps, check, "await expect(page.locator('output')).toBeAttached()")

  const flags = { operators: 'req2test-v1', 'extra-time': '10m' }
  const report = await gate(project, { flags })

  expectFailure(report, 'hollow-scenario', shipping)
  const lost = report.mutants.filter(({ id }) => report.findings.some(({ mutants }) => mutants.includes(id)))
  expect(lost.map(({ file }) => file)).toContain('src/page.js')
  const advice = report.findings.flatMap((one) => one.advice?.seen ?? [])
  expect(advice.join()).toMatch(/`page\.locator\('output'\)` is "\d", and "\w*" with this fault/)
})

slowTest(
  "a new matcher that takes any text is loose, and one that compares the page's text is not",
  async (context) => {
    need(context, 'browser')
    const project = makeProject('playwright-bdd', need(context, 'playwright-bdd-9'))
    const stepFor = (text, expected) =>
      `Then('${text}', async ({ page }) => {\n  await expect(page.locator('output')).toHaveText(${expected})\n})\n`
    project.write(page)
    project.commit()
    apply(project, [
      [steps, stepFor('shipping is free', '/.+/') + stepFor('shipping is paid', "'5'")],
      [feature, scenario('Free', 'When I check out a cart of 50', 'Then shipping is free')],
      [feature, scenario('Paid', 'When I check out a cart of 9', 'Then shipping is paid')],
    ])

    const flags = { operators: 'req2test-v1', 'extra-time': '0.001s', jobs: '1' }
    const { findings } = await gate(project, { flags })

    const loose = findings.filter(({ rule }) => rule === 'loose-check').map(({ message }) => message)
    expect(loose).toEqual([expect.stringContaining('"Then shipping is free" also passes')])
  },
)

test('the wait of an action is cut, though the project gives it no time-out', async (context) => {
  need(context, 'browser')
  const project = makeProject('playwright-bdd', need(context, 'playwright-bdd-9'))
  project.write(page)
  project.edit('playwright.config.js', 'expect:', 'timeout: 12_000, expect:')
  project.edit(steps, check, 'await page.getByText(String(amount)).click()')

  const runs = await fastRuns(project.invocation({ operators: 'req2test-v1', jobs: '1' }))

  const kills = runs.filter(({ status }) => status !== 'passed')
  expect(kills).not.toEqual([])
  for (const run of kills) expect(run).toMatchObject({ status: 'failed', hurried: true })
})

slowTest(
  'a longer time-out that lets a slow page through fails, though the wait that was cut still catches it',
  async (context) => {
    need(context, 'browser')
    const project = makeProject('playwright-bdd', need(context, 'playwright-bdd-9'))
    project.write(page)
    project.write({
      'src/page.js': `const delayFor = (subtotal) => (subtotal === 0 ? 4000 : 0)
const output = document.querySelector('output')
globalThis.timer = setTimeout(() => (output.textContent = 5), delayFor(Number(location.search.slice(1))))
`,
    })
    project.commit()
    project.edit(steps, 'String(amount))', 'String(amount), { timeout: 8000 })')

    const report = await gate(project, { flags: { operators: 'req2test-v1', 'extra-time': '0.001s' } })

    expectFailure(report, 'lost-kill', shipping)
  },
)

test('a wait that is slow by chance kills no mutant', async (context) => {
  const project = makeProject('playwright-bdd', need(context, 'playwright-bdd-9'))
  project.write({ [feature]: project.read(feature).replace(/\n {2}Scenario Outline.*/s, '') })
  project.edit(
    steps,
    'expect(state.subtotal).toBe(Number(amount))',
    `globalThis.isSlow = globalThis.isSlow === false
  const due = Date.now() + (globalThis.isSlow ? 1500 : 0)
  return expect.poll(() => Date.now() >= due).toBe(true)`,
  )

  const runs = await fastRuns(project.invocation({ operators: 'req2test-v1', jobs: '1' }))

  expect(runs.filter(({ status }) => status === 'passed').length).toBeGreaterThan(3)
  expect(runs.filter(({ hurried }) => hurried)).toEqual([])
})

test('a value fixed at load is switched in source that the file of fixtures imports', async (context) => {
  const project = makeProject('playwright-bdd', need(context, 'playwright-bdd-9'))
  project.write({ 'src/fees.js': 'export const small = 5\n' })
  project.edit(steps, 'import { Cart,', "import { small } from '../../src/fees.js'\nimport { Cart,")
  project.edit(steps, 'expect(state.subtotal).toBe(Number(amount))', 'expect(small).toBe(5)')

  const runs = await mutantRuns(project.invocation({ source: ['src/fees.js'], jobs: '1' }))

  const first = runs.find(({ scenario }) => scenario === adding)
  expect(first).toMatchObject({ way: 'fresh', status: 'failed' })
})

test.for(someOf(['playwright-bdd-8', 'playwright-bdd-9']))(
  'with %s, the waits of expect.poll and toPass are cut, and the audit waits in full for one kill',
  async (toolchain, context) => {
    const project = makeProject('playwright-bdd', need(context, toolchain))
    const waiting = '{ timeout: 2000 }'
    project.edit(
      steps,
      'expect(state.fee).toBe(Number(amount))',
      `return expect.poll(() => state.fee, ${waiting}).toBe(Number(amount))`,
    )
    project.edit(
      steps,
      'expect(state.subtotal).toBe(Number(amount))',
      `return expect(() => expect(state.subtotal).toBe(Number(amount))).toPass(${waiting})`,
    )

    const runs = await mutantRuns(project.invocation({ operators: 'req2test-v1', jobs: '1' }))

    expect(runs.filter(({ way, status }) => way === 'plain' && status === 'failed')).toHaveLength(1)
    const byCheck = runs.filter(({ way, failure }) => way === 'warm' && failure?.step === 2)
    expect(new Set(byCheck.map(({ scenario }) => scenario))).toEqual(new Set([adding, shipping]))
    for (const run of byCheck) expect(run).toMatchObject({ status: 'failed', hurried: true })
  },
)

test('in plain mode, no row of an outline runs after one that fails', async (context) => {
  const project = makeProject('playwright-bdd', need(context, 'playwright-bdd-9'))
  const { mutants } = await listMutants(project.invocation())
  const { id } = mutants.find(({ operator }) => operator === 'NegateConditional')
  let output = ''
  const onProgress = ({ type, text }) => (output += type === 'output' ? text : '')

  const { verdicts } = await replay(project.invocation({}, { onProgress }), { mutant: id, scenarios: [shipping] })

  expect(verdicts).toMatchObject([{ verdict: 'killed' }])
  expect(output).toMatch(/1 failed.*2 did not run/s)
})

test('a kept worker runs the scenarios of a feature file that it did not start with, on Node 24', async (context) => {
  const { env } = need(context, 'node-24')
  const project = makeProject('playwright-bdd', { ...need(context, 'playwright-bdd-9'), env })
  const background = 'Feature: More\n\n  Background:\n    Given a cart with 1 items at 3\n'
  project.write({
    'features/more.feature': background + scenario('Small', 'When I check out', 'Then shipping costs 5'),
  })
  const invocation = project.invocation({ operators: 'req2test-v1', jobs: '1' })

  const runs = await fastRuns(invocation)

  const files = new Set(runs.filter(({ status }) => status === 'failed').map(({ scenario }) => scenario.split(':')[0]))
  expect(files).toEqual(new Set([feature, 'features/more.feature']))
})
