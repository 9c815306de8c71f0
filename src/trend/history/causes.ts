import { remember } from '../../model/collections.js'
import { isFeature } from '../../model/scenario.js'
import type { Cause } from '../../model/trend.js'
import type { Commits } from './commits.js'
import type { Followed } from './compare.js'
import type { Measurement } from './measurement.js'
import type { OutlinedStep, Span } from './outline.js'
import type { Matrix } from './record.js'
import type { Tested } from './verdicts.js'

/** Kills of one scenario that one cause changed. */
export interface Shift extends Pick<Followed, 'lost' | 'gained' | 'unknown'> {
  scenario: Followed
}

export type Shifts = Map<Cause, Shift[]>

interface Lead extends Pick<Cause, 'kind' | 'steps'> {
  /** Leads with the same key are one cause. */
  key: string
  find(commits: Commits): Promise<Cause['commits']>
}

const mostCommits = 5
const partOf = (digests: string, part: 0 | 1) => digests.split(':')[part]

/** The scenario's own steps, if they are what changed. */
function leadInSteps({ before, after }: Followed, now: Measurement): Lead | undefined {
  const outline = after && now.scenarios[after.id]
  if (!outline) {
    const { file, name } = before as Tested
    return { kind: 'removed', steps: [], key: `removed ${file} ${name}`, find: (git) => git.withText(file, name) }
  }
  const { span, steps } = outline
  if (!before) return { kind: 'added', steps: [], key: `added ${after.id}`, find: (git) => git.atLines([span]) }

  const isNew = ({ digests }: OutlinedStep, part: 0 | 1) =>
    !before.steps.some((old) => partOf(old, part) === partOf(digests, part))
  const gherkinOf = (row: Tested) => row.steps.map((digests) => partOf(digests, 0)).join()
  const inFeature = ({ line }: OutlinedStep): Span => ({ file: span.file, line, endLine: line })
  const rebound = steps.filter((step) => step.definition && !isNew(step, 0) && !before.steps.includes(step.digests))
  const reworded = steps.filter((step) => isNew(step, 0))
  const edited = steps.filter((step) => rebound.includes(step) || (step.definition && isNew(step, 1)))
  const spans = [
    ...edited.map(({ definition }) => definition as Span),
    ...(gherkinOf(before) === gherkinOf(after) ? [] : [span, ...reworded.map(inFeature)]),
  ]
  if (spans.length === 0) return undefined
  const shown = (step: OutlinedStep, { file, line }: Span) => ({ text: step.text, file, line })
  return {
    kind: rebound.length > 0 ? 'steps' : 'gherkin',
    steps: [
      ...rebound.map((step) => shown(step, step.definition as Span)),
      ...reworded.map((step) => shown(step, inFeature(step))),
    ],
    key: JSON.stringify(spans),
    find: (git) => git.atLines(spans),
  }
}

/** Sorts the changed kills by what changed them, and asks git who did. */
export async function shiftsOf(
  scenarios: readonly Followed[],
  { digests }: Matrix,
  now: Measurement,
  commits: Commits,
): Promise<Shifts> {
  const [sourceChanged, testsChanged] = [digests.source !== now.digests.source, digests.tests !== now.digests.tests]
  const lead = (kind: Cause['kind'], paths: string[]): Lead => ({
    kind,
    steps: [],
    key: kind,
    find: (git) => git.inFiles(paths),
  })
  const source = lead('source', now.paths.source)
  const code = [...now.paths.tests.filter((path) => !isFeature(path)), ...now.paths.source]
  const elsewhere = testsChanged ? lead('elsewhere', code) : sourceChanged ? source : lead('nothing', [])

  const found = new Map<string, { lead: Lead; shifts: Shift[] }>()
  const add = (lead: Lead, shift: Shift) => {
    if (shift.lost.length + shift.gained.length + shift.unknown.length > 0)
      remember(found, lead.key, () => ({ lead, shifts: [] })).shifts.push(shift)
  }
  for (const scenario of scenarios) {
    const { before, after, lost, gained, unknown } = scenario
    if (lost.length + gained.length + unknown.length === 0) continue
    const own = leadInSteps(scenario, now)
    const isRouted = (id: string) => !own && sourceChanged && isRerouted(scenario, id, testsChanged)
    const onlySource = !own && sourceChanged && before?.calls === after?.calls
    const isLedThere = (id: string) => onlySource && !before?.letters.has(id) && before?.state !== 'failing'
    add(
      { ...source, kind: 'rerouted', key: 'rerouted' },
      { scenario, lost: lost.filter(isRouted), gained: gained.filter(isLedThere), unknown: [] },
    )
    add(own ?? elsewhere, {
      scenario,
      lost: lost.filter((id) => !isRouted(id)),
      gained: gained.filter((id) => !isLedThere(id)),
      unknown,
    })
  }

  const shifts: Shifts = new Map()
  for (const { lead, shifts: some } of found.values()) {
    const all = await lead.find(commits)
    const moreCommits = Math.max(0, (all?.length ?? 0) - mostCommits)
    shifts.set({ kind: lead.kind, steps: lead.steps, commits: all?.slice(0, mostCommits) ?? null, moreCommits }, some)
  }
  return shifts
}

/** The scenario asks the same of the source as before, and the source no longer leads it to the mutant. */
function isRerouted({ before, after }: Followed, id: string, testsChanged: boolean): boolean {
  return after?.state !== 'failing' && !after?.letters.has(id) && (!testsChanged || before?.calls === after?.calls)
}
