import { conclude } from '../adequacy/conclusion.js'
import { findingsOf, type Judgement } from '../adequacy/judge.js'
import type { Draft } from '../adequacy/rules/draft.js'
import { unique } from '../model/collections.js'
import { type File, textOf } from '../model/file.js'
import type { Report } from '../model/report.js'
import { shellWord } from '../model/wording.js'
import { headline } from '../report/headline.js'
import type { SettingName } from '../settings/schema.js'
import type { Invocation } from './invocation.js'
import type { Project } from './project.js'

/** The flags that another run needs in order to see the same. `env` is not one of them, since it can hold secrets. */
const repeated: readonly SettingName[] = [
  'framework',
  'source',
  'tests',
  'operators',
  'runner-args',
  'build',
  'sandbox',
  'image',
  'dockerfile',
  'setup',
]

export interface Occasion {
  command: Report['command']
  revisions: Report['revisions']
  /** From `performance.now()`. */
  started: number
  /** The words after `killgate` that run the command again. */
  again: readonly string[]
}

export const noRevisions = { base: null, head: null, reference: null }

export function reportOf(
  judgement: Judgement,
  occasion: Occasion,
  project: Omit<Project, 'read'>,
  { overrides }: Invocation,
): Report {
  const { settings, repository, files } = project
  const flags = [
    ...(repository.directory ? [`--working-directory=${repository.directory}`] : []),
    ...repeated.flatMap((name) => [overrides[name] ?? []].flat().map((value) => `--${name}=${value}`)),
  ]
  const commandFor = ({ mutants: [mutant], scenario }: Draft): string => {
    const atHead = judgement.scenarios.some(({ id, location }) => id === scenario && location)
    const words = mutant ? ['replay', mutant, ...(scenario && atHead ? [scenario] : [])] : occasion.again
    return ['killgate', ...words, ...flags].map(shellWord).join(' ')
  }
  const findings = findingsOf(judgement.drafts, settings, commandFor)
  const { summary, notes, scenarios, mutants } = judgement
  const report = {
    schemaVersion: 1 as const,
    command: occasion.command,
    name: settings.name ?? null,
    framework: settings.framework,
    revisions: occasion.revisions,
    conclusion: conclude(findings),
    summary: { ...summary, seconds: Math.round((performance.now() - occasion.started) / 100) / 10 },
    findings,
    notes,
    scenarios,
    mutants,
    sources: Object.fromEntries(
      unique(mutants.map(({ file }) => file)).map((path) => [path, textOf(files.get(path) as File)]),
    ),
  }
  return { ...report, headline: headline(report) }
}
