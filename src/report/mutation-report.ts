import { extname } from 'node:path'
import type {
  MutantResult,
  MutantStatus,
  MutationTestResult,
} from 'mutation-testing-report-schema/api'
import { groupBy, remember } from '../model/collections.js'
import type { MutantReport, Report, ScenarioReport } from '../model/report.js'

const statuses: Record<MutantReport['status'], MutantStatus> = {
  killed: 'Killed',
  survived: 'Survived',
  // Like a dropped mutant, a run-time error counts for neither side of the score.
  dropped: 'RuntimeError',
  unreached: 'NoCoverage',
  untried: 'Pending',
}

const languages: [RegExp, string][] = [
  [/^py$/, 'python'],
  [/^[cm]?jsx?$/, 'javascript'],
  [/^[cm]?tsx?$/, 'typescript'],
]

/** The report in the format that mutation-testing-elements and the Stryker dashboard read. */
export function renderMutationReport(report: Report): string {
  return `${JSON.stringify(mutationReport(report))}\n`
}

function mutationReport(report: Report): MutationTestResult {
  const scenarios = report.scenarios.flatMap(({ location, ...rest }) =>
    location ? [{ ...rest, location }] : [],
  )
  const killedBy = scenariosByMutant(scenarios, ({ killed }) => killed)
  const coveredBy = scenariosByMutant(scenarios, (one) => [
    ...one.killed,
    ...one.survived,
    ...one.dropped,
  ])
  const lostBy = scenariosByMutant(report.scenarios, ({ lost }) => lost)

  const resultOf = ({
    id,
    line,
    column,
    endLine,
    endColumn,
    ...mutant
  }: MutantReport): MutantResult => ({
    id,
    mutatorName: mutant.operator,
    description: mutant.name,
    replacement: mutant.replacement,
    location: { start: { line, column }, end: { line: endLine, column: endColumn } },
    status: statuses[mutant.status],
    statusReason: lostBy.has(id) ? `A lost kill of ${lostBy.get(id)?.join(', ')}` : undefined,
    killedBy: killedBy.get(id),
    coveredBy: coveredBy.get(id),
  })

  const mutantsByFile = groupBy(report.mutants, ({ file }) => file)
  const files = Object.entries(report.sources).map(([file, source]) => {
    const extension = extname(file).slice(1)
    const language = languages.find(([pattern]) => pattern.test(extension))?.[1] ?? extension
    return [file, { language, source, mutants: (mutantsByFile.get(file) ?? []).map(resultOf) }]
  })
  // A test with a location is drawn only within its file's text, which the report lacks, so the
  // name holds the place.
  const testFiles = [...groupBy(scenarios, ({ location }) => location.file)].map(
    ([file, inFile]) => [
      file,
      { tests: inFile.map(({ id, name }) => ({ id, name: `${name} (${id})` })) },
    ],
  )
  return {
    schemaVersion: '2',
    thresholds: { high: 80, low: 60 },
    framework: { name: 'Killgate' },
    files: Object.fromEntries(files),
    testFiles: Object.fromEntries(testFiles),
  }
}

function scenariosByMutant(
  scenarios: ScenarioReport[],
  mutantsOf: (scenario: ScenarioReport) => string[],
) {
  const ids = new Map<string, string[]>()
  for (const scenario of scenarios)
    for (const id of mutantsOf(scenario)) remember(ids, id, () => []).push(scenario.id)
  return ids
}
