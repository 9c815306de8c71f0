import { conclude } from '../gate/judge/conclusion.js'
import type { Draft } from '../gate/judge/draft.js'
import { findingsOf, type Judgement } from '../gate/judge/judge.js'
import { unique } from '../model/collections.js'
import { textOf } from '../model/file.js'
import type { Policy } from '../model/policy.js'
import type { Report } from '../model/report.js'
import { isFeature } from '../model/scenario.js'
import { shellWord } from '../model/wording.js'
import type { Invocation } from '../project/invocation.js'
import type { Project } from '../project/project.js'
import type { SettingName } from '../project/settings/schema.js'
import { headline } from './headline.js'
import { withTables } from './tables.js'

/**
 * The flags that another run needs in order to see the same. `env` is not one of them, since it can
 * hold secrets.
 */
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

/** All of a report that no observation decides, as plain data. */
export interface Frame
  extends Pick<Report, 'command' | 'name' | 'framework' | 'revisions' | 'sources'> {
  again: readonly string[]
  flags: string[]
  /** The text of each feature file. */
  features: Record<string, string>
  policy: Policy
}

export function frameOf(
  { command, revisions, again }: Occasion,
  { settings, repository, files, roleOf }: Omit<Project, 'read'>,
  { overrides }: Invocation,
): Frame {
  const sources = [...files].flatMap(([path, file]) =>
    roleOf(path) === 'source' ? [[path, textOf(file)]] : [],
  )
  const features = [...files].flatMap(([path, file]) =>
    isFeature(path) ? [[path, textOf(file)]] : [],
  )
  return {
    command,
    name: settings.name ?? null,
    framework: settings.framework,
    revisions,
    sources: Object.fromEntries(sources),
    features: Object.fromEntries(features),
    again,
    flags: [
      ...(repository.directory ? [`--working-directory=${repository.directory}`] : []),
      ...repeated.flatMap((name) =>
        [overrides[name] ?? []].flat().map((value) => `--${name}=${value}`),
      ),
    ],
    policy: {
      rules: settings.rules,
      'min-recall': settings['min-recall'],
      'min-patch-score': settings['min-patch-score'],
    },
  }
}

export function secondsSince(started: number): number {
  return Math.round((performance.now() - started) / 100) / 10
}

export function reportOf(
  judgement: Judgement,
  occasion: Occasion,
  project: Omit<Project, 'read'>,
  invocation: Invocation,
): Report {
  return framed(judgement, frameOf(occasion, project, invocation), secondsSince(occasion.started))
}

export function framed(judgement: Judgement, frame: Frame, seconds: number): Report {
  const { command, name, framework, revisions, again, flags, policy, sources } = frame
  const commandFor = ({ mutants, substitution, scenario, replays }: Draft): string => {
    const fault = substitution ?? mutants[0]
    const atHead = judgement.scenarios.some(({ id, location }) => id === scenario && location)
    const words =
      fault && replays ? ['replay', fault, ...(scenario && atHead ? [scenario] : [])] : again
    return ['killgate', ...words, ...flags].map(shellWord).join(' ')
  }
  const findings = findingsOf(judgement.drafts, policy, commandFor)
  const { summary, notes, scenarios, mutants, leaderboard, obligations, priorities } = judgement
  const causes = judgement.causes?.filter(({ id }) => findings.some(({ cause }) => cause === id))
  const report = {
    schemaVersion: 1 as const,
    command,
    name,
    framework,
    revisions,
    conclusion: conclude(findings),
    summary: { ...summary, seconds },
    findings,
    ...(causes && { causes }),
    ...(priorities && { priorities }),
    ...(obligations && { obligations }),
    notes,
    ...(leaderboard && { leaderboard }),
    scenarios: withTables(scenarios, frame.features),
    mutants,
    sources: Object.fromEntries(
      unique(mutants.map(({ file }) => file)).map((path) => [path, sources[path] as string]),
    ),
  }
  return { ...report, headline: headline(report) }
}
