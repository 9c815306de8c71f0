import Ajv from 'ajv'
import addFormats from 'ajv-formats'
import schema from 'mutation-testing-report-schema/mutation-testing-report-schema.json'
import { describe, expect, test } from 'vitest'
import { renderMutationReport } from '../../src/report/mutation-report.js'
import { renderSarif } from '../../src/report/sarif.js'
import { failingReport, hostileReport, inconclusiveReport, sampleFinding, sampleReports } from '../support/reports.js'

describe('the mutation report', () => {
  const validate = addFormats(new Ajv()).compile(schema)

  test.for(Object.keys(sampleReports))('of the %s sample meets the published schema', (name) => {
    validate(JSON.parse(renderMutationReport(sampleReports[name]())))
    expect(validate.errors).toBeNull()
  })

  test('places each mutant on its text, and names the scenarios that reach and kill it', () => {
    const report = failingReport()
    const { files, testFiles } = JSON.parse(renderMutationReport(report))
    const { language, source, mutants } = files['src/cart.py']
    const replaced = ({ location: { start, end } }) =>
      source.split('\n')[start.line - 1].slice(start.column - 1, end.column - 1)
    expect(language).toBe('python')
    expect(mutants.map(replaced)).toEqual(report.mutants.map(({ original }) => original))
    expect(mutants.map(({ status }) => status).join(' ')).toBe(
      'Killed Survived Survived Killed Killed Survived NoCoverage',
    )
    expect(mutants[0]).toMatchObject({
      killedBy: ['features/cart.feature:4'],
      coveredBy: ['features/cart.feature:12', 'features/cart.feature:4'],
      statusReason: 'A lost kill of features/cart.feature:12',
    })
    expect(testFiles['features/cart.feature'].tests.map(({ id }) => id)).toEqual(report.scenarios.map(({ id }) => id))
  })
})

describe('SARIF', () => {
  const runOf = (report) => JSON.parse(renderSarif(report)).runs[0]

  test('puts a finding on the changed step, with its faults as related places', () => {
    const report = failingReport()
    const { results, tool } = runOf(report)
    expect(results.map(({ level, ruleIndex }) => `${level} ${tool.driver.rules[ruleIndex].id}`)).toEqual([
      'error lost-kill',
      'warning kill-incomplete',
      'warning survivor',
    ])
    expect(results[0].locations[0].physicalLocation).toMatchObject({
      artifactLocation: { uri: 'features/steps/cart.py' },
      region: { startLine: 31 },
    })
    expect(results[0].relatedLocations[0].physicalLocation.region).toEqual({
      startLine: 9,
      startColumn: 14,
      endLine: 9,
      endColumn: 16,
    })
    expect(Object.values(results[0].partialFingerprints)).toEqual([report.findings[0].key])
  })

  test('has no result without a place: such a finding is a notification', () => {
    const report = inconclusiveReport()
    report.findings = [sampleFinding('inconclusive', 'fail', { message: 'The suite reaches no source.' })]
    const { results, invocations } = runOf(report)
    expect(results).toEqual([])
    expect(invocations[0].executionSuccessful).toBe(false)
    expect(invocations[0].toolExecutionNotifications[0]).toMatchObject({
      level: 'error',
      message: { text: 'The suite reaches no source.' },
    })
  })

  test('makes no alert of an accepted finding, and keeps suites apart', () => {
    const report = { ...failingReport(), name: 'api' }
    report.findings[0].accepted = true
    const { results, invocations, automationDetails } = runOf(report)
    expect(results).toHaveLength(runOf(failingReport()).results.length - 1)
    expect(invocations[0].toolExecutionNotifications[0].message.text).toContain('A maintainer accepted this.')
    expect(automationDetails.id).toBe('killgate/api/')
  })

  test("keeps users' text from becoming a link or a placeholder, and encodes file names", () => {
    const report = hostileReport()
    const [{ message, locations }] = runOf(report).results
    const { uri } = locations[0].physicalLocation.artifactLocation
    expect(message.text).toContain('[link] (https://example.invalid)')
    expect(message.text).toContain('{{{{x}}}}')
    expect(uri).toMatch(/^[\w%./-]+$/)
    expect(decodeURIComponent(uri)).toBe(report.findings[0].location.file)
  })
})
