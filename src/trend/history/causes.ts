import { remember, unique } from '../../model/collections.js'
import { isFeature } from '../../model/scenario.js'
import type { Cause } from '../../model/trend.js'
import type { Commits } from './commits.js'
import type { Followed } from './compare.js'
import { newFlaws } from './flaws.js'
import { isRerouted } from './held.js'
import type { Measurement } from './measurement.js'
import type { OutlinedStep, Span } from './outline.js'
import type { Flaw, Matrix } from './record.js'
import type { Tested } from './verdicts.js'

/** Kills of one scenario that one cause changed. */
interface Shift extends Pick<Followed, 'lost' | 'gained' | 'unknown'> {
  scenario: Followed
  flaws: Flaw[]
}

export type Shifts = Map<Cause, Shift[]>

interface Lead extends Pick<Cause, 'kind' | 'steps'> {
  /** Leads with the same key are one cause. */
  key: string
  find(commits: Commits): Promise<Cause['commits']>
}

type Changed = Record<'source' | 'tests', boolean>

const mostCommits = 5
/** The places of a step's two digests. */
const [gherkinPart, definitionPart] = [0, 1] as const
const partOf = (digests: string, part: 0 | 1) => digests.split(':')[part]

/** The scenario's own steps, if they are what changed. */
function leadInSteps({ before, after }: Followed, now: Measurement): Lead | undefined {
  const outline = after && now.scenarios[after.id]
  if (!outline) {
    const { file, name } = before as Tested
    return {
      kind: 'removed',
      steps: [],
      key: `removed ${file} ${name}`,
      find: (git) => git.withText(file, name),
    }
  }
  const { span, steps } = outline
  if (!before)
    return {
      kind: 'added',
      steps: [],
      key: `added ${after.id}`,
      find: (git) => git.atLines([span]),
    }

  const isNew = ({ digests }: OutlinedStep, part: 0 | 1) =>
    !before.steps.some((old) => partOf(old, part) === partOf(digests, part))
  const gherkinOf = (row: Tested) => row.steps.map((digests) => partOf(digests, gherkinPart)).join()
  const inFeature = ({ line }: OutlinedStep): Span => ({ file: span.file, line, endLine: line })
  const rebound = steps.filter(
    (step) => step.definition && !isNew(step, gherkinPart) && !before.steps.includes(step.digests),
  )
  const reworded = steps.filter((step) => isNew(step, gherkinPart))
  const edited = steps.filter(
    (step) => rebound.includes(step) || (step.definition && isNew(step, definitionPart)),
  )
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

/**
 * The commits that touched what the scenario ran or may have read. That takes in the steps of the
 * scenarios that `failed` the gate, since its own steps may call them.
 */
async function leadElsewhere(
  { before, after }: Followed,
  failed: readonly Followed[],
  changed: Changed,
  now: Measurement,
  git: Commits,
): Promise<Lead> {
  const { dependencies, read, tests } = now.paths
  const filesOf = (steps: readonly OutlinedStep[] = []) =>
    steps.flatMap(({ definition }) => definition?.file ?? [])
  const rows = [after, ...failed.map((one) => one.after)]
  const own = rows.flatMap((row) => filesOf(row && now.scenarios[row.id]?.steps))
  const ofSteps = new Set(Object.values(now.scenarios).flatMap(({ steps }) => filesOf(steps)))
  const reached = [before, after].flatMap((row) =>
    [...(row?.letters ?? [])].filter(([, letter]) => letter !== '?'),
  )
  const suspects = {
    elsewhere: tests.filter(
      (path) => !isFeature(path) && (own.includes(path) || !ofSteps.has(path)),
    ),
    source: unique([...reached.flatMap(([id]) => now.faults[id]?.file ?? []), ...read]),
    dependency: dependencies,
  }
  const kinds: Cause['kind'][] = []
  for (const [kind, paths] of Object.entries(suspects))
    if ((await git.inFiles(paths))?.length) kinds.push(kind as Cause['kind'])
  const commits = await git.inFiles(Object.values(suspects).flat())
  const gitKnowsAll = commits !== null && !now.stamp.uncommitted
  const byDigests = changed.tests ? 'elsewhere' : changed.source ? 'source' : 'nothing'
  const fallback = gitKnowsAll ? 'nothing' : byDigests
  const kind = kinds.length > 1 ? 'elsewhere' : (kinds[0] ?? fallback)
  return {
    kind,
    steps: [],
    key: `${kind} ${commits?.map(({ id }) => id)}`,
    find: async () => commits,
  }
}

/** Sorts the changed kills and the new flaws by what caused them, and finds the commits. */
export async function shiftsOf(
  scenarios: readonly Followed[],
  { digests, looseChecks }: Matrix,
  now: Measurement,
  commits: Commits,
): Promise<Shifts> {
  const changed = {
    source: digests.source !== now.digests.source,
    tests: digests.tests !== now.digests.tests,
  }
  const rerouted: Lead = {
    kind: 'rerouted',
    steps: [],
    key: 'rerouted',
    find: (git) => git.inFiles(now.paths.source),
  }

  const failed = scenarios.filter(({ failures }) => failures.length > 0)
  const found = new Map<string, { lead: Lead; shifts: Shift[] }>()
  const isEmpty = ({ lost, gained, unknown, flaws }: Shift) =>
    [lost, gained, unknown, flaws].every(({ length }) => length === 0)
  const add = (lead: Lead, shift: Shift) => {
    if (!isEmpty(shift)) remember(found, lead.key, () => ({ lead, shifts: [] })).shifts.push(shift)
  }
  for (const scenario of scenarios) {
    const { before, after, lost, gained, unknown, failures } = scenario
    const flaws = newFlaws(scenario, looseChecks !== undefined)
    if (isEmpty({ scenario, lost, gained, unknown, flaws })) continue
    const own = before || after ? leadInSteps(scenario, now) : undefined
    const mayBeSource = !own && changed.source && failures.length === 0
    const isLostToSource = (id: string) => mayBeSource && isRerouted(scenario, id, changed.tests)
    const isGainedFromSource = (id: string) =>
      mayBeSource &&
      before?.calls === after?.calls &&
      !before?.letters.has(id) &&
      before?.state !== 'failing'
    add(rerouted, {
      scenario,
      lost: lost.filter(isLostToSource),
      gained: gained.filter(isGainedFromSource),
      unknown: [],
      flaws: [],
    })

    const lead = own ?? (await leadElsewhere(scenario, failed, changed, now, commits))
    const culprit = failures.find(({ commit }) => commit)?.commit
    const places = lead.steps.map(({ file, line }) => `${file}:${line}`)
    const cause: Lead = culprit
      ? { ...lead, key: `${lead.kind} ${places} ${culprit.id}`, find: async () => [culprit] }
      : lead
    add(cause, {
      scenario,
      lost: lost.filter((id) => !isLostToSource(id)),
      gained: gained.filter((id) => !isGainedFromSource(id)),
      unknown,
      flaws,
    })
  }

  const shifts: Shifts = new Map()
  for (const { lead, shifts: some } of found.values()) {
    const all = await lead.find(commits)
    const moreCommits = Math.max(0, (all?.length ?? 0) - mostCommits)
    shifts.set(
      {
        kind: lead.kind,
        steps: lead.steps,
        commits: all?.slice(0, mostCommits) ?? null,
        moreCommits,
      },
      some,
    )
  }
  return shifts
}
