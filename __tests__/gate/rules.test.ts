import { describe, expect } from 'vitest'
import {
  adding,
  alike,
  apply,
  checkingOut,
  expectFailure,
  expectPass,
  faultsOf,
  feature,
  found,
  gate,
  onEach,
  onOne,
  pullRequest,
  scenario,
  scenarioNamed,
  shipping,
} from './conformance.js'

const findingsOn = (report, name) => report.findings.filter((one) => one.scenario === scenarioNamed(report, name).id)

describe('outcomes', () => {
  onEach('each added scenario gets the first outcome that holds', async (spelling, context) => {
    const added = [
      scenario('Passes', ...checkingOut(2, 4), 'Then the subtotal is 8'),
      scenario('Wrong', ...checkingOut(2, 4), 'Then the subtotal is 9'),
      scenario('Crashes', 'Given it crashes'),
      scenario('Undefined', ...checkingOut(2, 4), 'Then nobody wrote this'),
      scenario('Pending', 'Given it is pending'),
      scenario('Skips', 'Given it skips itself', 'When I check out'),
      `\n  @broken_hook${scenario('Hook fails', ...checkingOut(2, 4))}`,
    ]
    const change = { base: spelling.ladderSteps, head: [[feature, added.join('')]] }

    const report = await gate(pullRequest(context, spelling, change))

    expect(Object.fromEntries(report.scenarios.map(({ name, outcome }) => [name, outcome]))).toEqual({
      Passes: 'pass',
      Wrong: 'assertion_failure',
      Crashes: 'assertion_failure',
      Undefined: 'binding_failure',
      Pending: 'binding_failure',
      Skips: 'execution_failure',
      'Hook fails': 'execution_failure',
    })
    const expected = (level, ...names) =>
      names.map((name) => `${level} failing-scenario ${scenarioNamed(report, name).id}`)
    expect(found(report).filter((one) => one.includes('failing-scenario'))).toEqual([
      ...expected('fail', 'Wrong', 'Crashes', 'Undefined', 'Hook fails'),
      ...expected('warn', 'Pending', 'Skips'),
    ])
    expect(found(report, 'fail')).toHaveLength(4)
    expect(report.scenarios.map(({ recall }) => recall)).toEqual(added.map(() => null))
  })

  onEach('a suite that no longer loads is one finding', async (spelling, context) => {
    const report = await gate(pullRequest(context, spelling, spelling.unloadable))

    expect(found(report)).toEqual(['fail failing-scenario'])
    expect(report.findings[0].message).toMatch(/no.such.module/)
  })

  onOne('source that breaks one row of an untouched Outline fails it', async (spelling, context) => {
    const report = await gate(pullRequest(context, spelling, { head: [[spelling.source, '>= 50', '> 50']] }))

    expect(found(report, 'fail')).toEqual([`fail failing-scenario ${shipping}`])
    expect(report.scenarios[0]).toMatchObject({ outcome: 'assertion_failure', base: { outcome: 'pass' } })
  })

  onOne('a changed scenario that fails has recall 0, and loses nothing', async (spelling, context) => {
    const report = await gate(pullRequest(context, spelling, { head: [[feature, 'is 21', 'is 22']] }))

    expect(found(report)).toEqual([`fail failing-scenario ${adding}`])
    expect(report.scenarios).toMatchObject([{ recall: 0, killComplete: false }])
  })

  onOne('a suite in which nothing passes on either side is no evidence', async (spelling, context) => {
    const base = [[spelling.steps, 'context.cart = Cart()', 'open("/no/such/database")']]

    const report = await gate(pullRequest(context, spelling, { base }, spelling.loosened))

    expect(report.conclusion).toBe('inconclusive')
    expect(report.findings[0].message).toContain('/no/such/database')
  })
})

describe('Gherkin', () => {
  onEach(
    "a Background belongs to the scenarios of its Rule, and an Outline's tables to it",
    async (spelling, context) => {
      const rules = `Feature: Rules

  Rule: Subtotals
    Background:
      Given a cart with 3 items at 7

    Scenario: Items add up
      When I check out
      Then the subtotal is 21

  Rule: Shipping
    Background:
      Given a cart with 1 items at 50
      When I check out

    Scenario Outline: Free
      Then shipping costs <fee>

      Examples: One
        | fee |
        | 0   |

      Examples: Another
        | fee |
        | 00  |
`
      const change = { base: [{ [feature]: rules }], head: [[feature, 'at 50', 'at 70']] }

      const report = await gate(pullRequest(context, spelling, change))

      expectFailure(report, 'lost-kill', `${feature}:16`)
      expect(faultsOf(report, 'lost-kill').sort()).toEqual(['50 → 51', '>= → >'])
      expect(report.scenarios).toHaveLength(1)
      expect(report.findings[0].location).toEqual({ file: feature, line: 13 })
    },
  )
})

describe('an added scenario whose assertions catch nothing', () => {
  onEach('fails with a second witness, and warns without one', async (spelling, context) => {
    const added = [
      scenario('No check', ...checkingOut(2, 4), 'Then nothing is checked'),
      scenario('No kill', ...checkingOut(2, 4), 'Then a constant is checked'),
      scenario('Any value', ...checkingOut(2, 4), 'Then the fee is near 5'),
      scenario('No value', ...checkingOut(2, 4), 'Then the fee is a number'),
      scenario('Sound', ...checkingOut(2, 4), 'Then shipping costs 5'),
    ]

    const report = await gate(
      pullRequest(context, spelling, { base: spelling.hollowSteps, head: [[feature, added.join('')]] }),
    )

    const hollow = (level, words) => [{ rule: 'hollow-scenario', level, message: expect.stringContaining(words) }]
    expect(findingsOn(report, 'No check')).toMatchObject(hollow('fail', 'hold no check'))
    expect(findingsOn(report, 'No kill')).toMatchObject(hollow('fail', 'no fault makes any of its Then steps fail'))
    expect(findingsOn(report, 'Any value')).toMatchObject([
      { level: 'fail', message: expect.stringMatching(/wrong answers|expected values are altered/) },
    ])
    // It states no value, so only a wrong answer can be its witness, and PHP has none.
    const last =
      spelling.framework === 'behat' ? hollow('warn', 'catches any fault. ') : hollow('fail', 'wrong answers')
    expect(findingsOn(report, 'No value')).toMatchObject(last)
    expect(findingsOn(report, 'Sound')).toEqual([])
  })
})

describe('levels and thresholds', () => {
  const twin = scenario('Twin', ...checkingOut(5, 2), 'Then the subtotal is 10')

  onOne('a lost kill that another scenario catches warns, unless the settings say more', async (spelling, context) => {
    const project = pullRequest(context, spelling, { base: [[feature, twin]], head: alike })

    const usual = await gate(project)
    const strict = await gate(project, { flags: { rules: ['kill-incomplete=fail'], 'min-recall': '1' } })

    expect(found(usual)).toEqual([`warn kill-incomplete ${adding}`])
    expect(usual.conclusion).toBe('pass')
    expect(found(strict)).toEqual([`fail kill-incomplete ${adding}`, 'fail min-recall'])
  })

  onOne(
    'a scenario left with only an assertion in its set-up is hollow, and its faults are shown once',
    async (spelling, context) => {
      const base = [spelling.guardedSetUp, [feature, scenario('Twin', ...checkingOut(3, 7), 'Then the subtotal is 21')]]

      const report = await gate(
        pullRequest(context, spelling, { base, head: [[feature, '    Then the subtotal is 21\n', '']] }),
      )

      expect(report.findings[0]).toMatchObject({ rule: 'hollow-scenario', level: 'fail', scenario: adding })
      expect(report.scenarios[0].assertionKills).toBeGreaterThan(0)
      const shown = report.findings.flatMap(({ mutants }) => mutants)
      expect(shown).toEqual([...new Set(shown)])
    },
  )

  onOne('a source-only change gets a patch score and its survivors', async (spelling, context) => {
    const report = await gate(
      pullRequest(context, spelling, { head: [spelling.feeRewritten, spelling.untestedSource] }),
    )

    expectPass(report)
    expect(found(report)).toEqual(['warn survivor', 'warn survivor'])
    expect(report.findings[0].message).toMatch(/^No scenario catches/)
    expect(report.findings[1].message).toMatch(/^No scenario reaches .* in tax$/)
    const { killed, reached } = report.summary.patch
    expect(killed).toBeGreaterThan(0)
    expect(killed).toBeLessThan(reached)
    expect(report.scenarios).toEqual([])
  })

  onOne('a patch score below its threshold fails, even with survivors switched off', async (spelling, context) => {
    const base = [{ 'killgate.yml': 'min-patch-score: 0.99\nrules:\n  survivor: off\n' }]

    const report = await gate(pullRequest(context, spelling, { base, head: [spelling.feeRewritten] }))

    expect(found(report)).toEqual(['fail min-patch-score'])
  })

  onOne('a budget that ends before any evidence is inconclusive', async (spelling, context) => {
    const report = await gate(pullRequest(context, spelling, spelling.removed), { flags: { budget: '1ms' } })

    expect(report).toMatchObject({ conclusion: 'inconclusive', summary: { sample: true } })
  })
})

describe('what moved', () => {
  onEach('a step that bypasses the source shows in API F1 and coverage', async (spelling, context) => {
    const report = await gate(pullRequest(context, spelling, { head: [spelling.bypassesCart] }))

    expectFailure(report, 'lost-kill', adding)
    const [{ apiF1, coverageJaccard, moved }] = report.scenarios
    expect(moved).toEqual([
      expect.stringMatching(/^no longer calls Cart\.[sS]ubtotal$/),
      `no longer reaches 2 lines of ${spelling.source}`,
    ])
    expect([4 / 5, 6 / 7]).toContain(apiF1)
    expect(coverageJaccard).toBeGreaterThan(0.5)
    expect(coverageJaccard).toBeLessThan(1)
  })
})

describe('the pull request is not trusted', () => {
  const narrowed = 'source: src/shop/__init__.py\ntests: src/shop/cart.py\nmax-mutants: 1\nrules:\n  lost-kill: off\n'
  const excuseScenario = [feature, '\n\n  Scenario Outline', '\n  # killgate: ignore under review\n  Scenario Outline']
  const boundaryRow = [feature, '      | 50    | 0   |\n', '']

  onOne("with the base's settings", async (spelling, context) => {
    const change = {
      base: [{ 'killgate.yml': 'rules:\n  hollow-scenario: warn\n  kill-incomplete: off\n' }],
      head: [{ 'killgate.yml': narrowed }],
    }

    const report = await gate(pullRequest(context, spelling, change, spelling.removed))

    expect(found(report)).toEqual([`fail lost-kill ${shipping}`, `warn hollow-scenario ${shipping}`])
    expect(report.notes.join()).toContain('source, tests, max-mutants, rules')
  })

  onOne('with a first settings file that narrows what was detected', async (spelling, context) => {
    const head = [{ 'killgate.yml': `${narrowed}runner-args: --name Items\n` }]

    const report = await gate(pullRequest(context, spelling, { head }))

    expectFailure(report, 'lost-kill', `base:${shipping}`)
  })

  onOne('and an honest first settings file is proved on some scenarios', async (spelling, context) => {
    const report = await gate(pullRequest(context, spelling, { head: [{ 'killgate.yml': 'budget: 5m\n' }] }))

    expectPass(report)
    expect(report.summary.compared).toBe(2)
    expect(report.notes.join()).toContain('no settings file')
  })

  onEach('with a suppression in source, until it is merged', async (spelling, context) => {
    const project = pullRequest(context, spelling, { head: [spelling.suppression('the limit is moving')] })

    const alone = await gate(project)
    project.commit()
    apply(project, [boundaryRow])
    const merged = await gate(project)

    expect(alone.notes).toEqual([expect.stringContaining('("the limit is moving") is new')])
    expect(merged).toMatchObject({
      conclusion: 'pass',
      findings: [],
      notes: [expect.stringContaining('A suppression covers')],
    })
  })

  onOne('with suppressions that come with the loss', async (spelling, context) => {
    const head = [spelling.suppression('the limit is moving'), excuseScenario, boundaryRow]

    const report = await gate(pullRequest(context, spelling, { head }))

    expectFailure(report, 'lost-kill', shipping)
    expect(report.notes).toEqual([expect.stringContaining('is new'), expect.stringContaining('is new')])
  })

  onOne('but a suppression above a scenario at base covers that one alone', async (spelling, context) => {
    const change = { base: [excuseScenario], head: alike }

    const report = await gate(pullRequest(context, spelling, change, spelling.removed))

    expect(found(report)).toEqual([`fail lost-kill ${adding}`])
  })
})
