import { stripVTControlCharacters } from 'node:util'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Problem } from '../../src/model/problem.js'
import { renderTerminal } from '../../src/outputs/terminal.js'
import { renderReplay, replayConclusion } from '../../src/replay/terminal.js'
import { deltas, percent } from '../../src/report/figures.js'
import { renderError } from '../../src/report/terminal/error.js'
import { inert } from '../../src/report/terminal/lines.js'
import * as samples from '../support/reports.js'

const plain = (report) => renderTerminal(report, { colour: false })
const obeyed = /^\s*::|##\[|(?![\n\t])[\p{Cc}\p{Bidi_Control}]/mu

test('success is one line', () => {
  expect(plain(samples.emptyReport())).toBe('PASS  No source or test code changed\n')
  expect(plain(samples.passingReport())).toMatch(/^PASS {2}2 changed scenarios[^\n]+\n$/)
})

test('a failure leads with the verdict, and gives the step, the fault and a command', () => {
  const report = samples.failingReport()
  const text = plain(report)
  expect(text.split('\n\n').slice(0, 2)).toEqual([
    'FAIL  2 faults that the scenarios caught before now go unnoticed',
    [
      '  Compared 2 of 2 scenarios     base     head   Δ',
      '  Kill-complete               2 of 2   1 of 2   −1',
      '  Mutant recall                 100%      50%   −50 (3 lost, 0 gained)',
      '  Caught by an assertion           5        2   −3',
      '  Patch score: 1 of 2 mutants on changed lines killed (50%).',
      '  Added scenarios catch 1 fault that no other does.',
    ].join('\n'),
  ])
  expect(text.split('\n\n')[2].split('\n')).toEqual([
    'fail lost-kill  features/steps/cart.py:31  Then shipping costs 0',
    '    - assert context.fee == amount',
    '    + assert context.fee >= 0',
    '  1 scenario no longer catches 2 faults, and no other catches them.',
    '  The fault, at src/cart.py:9:',
    '    - if total >= FREE_SHIPPING_FROM:',
    '    + if total > FREE_SHIPPING_FROM:',
    '  `context.fee` is 0, and 5 with this fault. The step states 0 and never compares it.',
    expect.stringMatching(/^ {2}To mend: Restore the old lines\. Killgate ran that: .* on the fault\.$/),
    `  Reproduce: ${report.findings[0].command}`,
    '  It concerns 1 scenario and 1 more fault (features/cart.feature:12)',
  ])
})

test('what fails comes before what warns, and what was accepted comes last', () => {
  const report = samples.failingReport()
  report.findings = [{ ...report.findings[0], accepted: true }, ...report.findings.toReversed()]
  expect(plain(report).match(/^(fail|warn|accepted)(?= )/gm)).toEqual(['fail', 'warn', 'accepted'])
})

test('a pass says what was not measured', () => {
  const text = plain({ ...samples.inconclusiveReport(), conclusion: 'pass', findings: [] })
  expect(text).toContain('Compared 1 of 2 scenarios')
  expect(text).toContain('Note: The budget ended the work early')
  expect(text).toContain('Not measured: features/cart.feature:4: the budget of 10m ended first')
})

test('measure lists the kills of each scenario, and gives no figure for one that does not pass', () => {
  const report = samples.measureReport()
  report.scenarios[1].outcome = 'binding_failure'
  const text = plain(report)
  expect(text).toMatch(/1 of 2 +1 +A welcome code takes a tenth off \(features\/cart.feature:20\)/)
  expect(text).not.toContain('Small orders')
  expect(text).toContain('Not measured: features/cart.feature:4: it does not pass (binding_failure)')
})

test('mutants prints one name to a line and nothing else', () => {
  const report = samples.mutantsReport()
  expect(plain(report).split('\n')).toEqual([...report.mutants.map(({ name }) => name), ''])
})

test('a huge report is cut short, and says by how much', () => {
  const text = plain(samples.hugeReport())
  expect(text.split('\n').length).toBeLessThan(400)
  expect(text).toContain('590 more findings')
})

test('colour adds nothing but colour', () => {
  const coloured = renderTerminal(samples.failingReport(), { colour: true })
  expect(coloured).toContain('\u001b[31m')
  expect(stripVTControlCharacters(coloured)).toBe(plain(samples.failingReport()))
})

test("users' text carries no control sequence and no workflow command into any output", () => {
  const text = samples.hostileText
  const report = samples.hostileReport()
  const verdicts = [{ scenario: text, name: text, verdict: 'killed', detail: text }]
  for (const output of [
    ...['check', 'measure', 'mutants'].map((command) => plain({ ...report, command })),
    renderReplay({ fault: report.mutants[0].name, verdicts }, { colour: false }),
    renderError(new Problem('usage', text, text)),
    renderError(new Error(text)),
  ]) {
    expect(output).toContain('@octocat')
    expect(output).not.toMatch(obeyed)
  }
})

test('no mix of the dangerous pieces survives', () => {
  const piece = fc.constantFrom(
    '#',
    '##',
    '[',
    ':',
    '::',
    ' ',
    '\t',
    '\n',
    '\r',
    '\u001b',
    '\u0085',
    '\u00a0',
    '\u2028',
    '\u200b',
    'a',
  )
  fc.assert(
    fc.property(fc.string({ unit: piece }), (text) => !obeyed.test(inert(text).replaceAll('\u200b', ''))),
    { numRuns: 3000 },
  )
})

test('rounding never hides a loss or a kill', () => {
  expect([1, 0.99999, 0.961, 0.00001, 0, null].map(percent)).toEqual(['100%', '99.9%', '96.1%', '0.1%', '0%', '–'])
  const report = samples.failingReport()
  report.summary.head.recall = 0.99999
  expect(deltas(report)[1]).toMatchObject({ base: '100%', head: '99.9%', change: '−0.1 (3 lost, 0 gained)' })
})

test.for([
  [['survived', 'killed', 'dropped'], 'pass'],
  [['survived', 'dropped'], 'fail'],
  [[], 'fail'],
  [['dropped', 'dropped'], 'inconclusive'],
])('a replay with the verdicts %j concludes %s', ([verdicts, conclusion]) => {
  expect(replayConclusion({ verdicts: verdicts.map((verdict) => ({ verdict })) })).toBe(conclusion)
})
