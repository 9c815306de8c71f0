import { Costs } from '../engine/costs.js'
import { drive } from '../engine/drive.js'
import type { Session } from '../engine/session.js'
import { type Blamed, blamedFor } from '../gate/advice/blame.js'
import { withCauses } from '../gate/advice/causes.js'
import { survivorWatchJobs } from '../gate/advice/survivors.js'
import { Comparison } from '../gate/comparison/comparison.js'
import type { Draft } from '../gate/judge/draft.js'
import type { Judgement } from '../gate/judge/judge.js'
import { firstStage } from '../gate/plan/stages.js'
import { firstAlteration } from '../gate/steps/stated.js'
import type { Cause, Fix } from '../model/advice.js'
import { parseSubstitution } from '../model/answers.js'
import type { Change } from '../model/change.js'
import { sortBy, unique } from '../model/collections.js'
import type { Files } from '../model/file.js'
import { isKill, type Job } from '../model/observation.js'
import { rules, weakCheckRules } from '../model/report.js'
import { isFeature, type Scenario } from '../model/scenario.js'
import { alteredFeatures } from '../project/steps/then-steps.js'
import { mutantFiles } from '../project/tree.js'
import { type Candidate, candidatesFor } from './fixes.js'

const mostFixes = 3
const mostTries = 4
/** Advice gets this long, or half of what the verdict took if that is more. */
const leastMs = 20_000

/**
 * Adds what takes further runs: why each survivor survives, and fixes that are proved. The verdict
 * stays as it is.
 */
export async function advise(
  judgement: Judgement,
  change: Change,
  session: Session,
): Promise<Judgement> {
  const { evidence, budget, project } = session
  const deadline = performance.now() + Math.max(leastMs, budget.spentMs / 2)
  const hasTime = () => performance.now() < deadline && !budget.isSpent && !budget.stop.aborted
  const drafts = judgement.drafts.filter(({ rule }) => project.settings.rules[rule] !== 'off')

  const fixes = new Map<string, Fix>()
  const failing = drafts.filter(
    ({ rule, mild }) =>
      !mild && project.settings.rules[rule] === 'fail' && weakCheckRules.includes(rule),
  )
  for (const id of unique(failing.map(({ cause }) => cause as string)).slice(0, mostFixes)) {
    const own = sortBy(
      failing.filter(({ cause }) => cause === id),
      ({ rule }) => rules.indexOf(rule),
    )
    const fix = await provedFix(own, new Comparison(change, evidence), session, hasTime)
    if (fix) fixes.set(id, fix)
  }

  const survivors = drafts.flatMap(({ rule, mutants }) => (rule === 'survivor' ? mutants : []))
  const survivorJobs = () => {
    const comparison = new Comparison(change, evidence)
    const jobs = survivors.flatMap((id) => survivorWatchJobs(id, comparison))
    // Survivors share scenarios, and each asks for those to be watched.
    return [...new Map(jobs.map((job) => [job.mutant ? job : job.scenarios[0], job])).values()]
  }
  if (survivors.length > 0)
    await drive(session, () => (hasTime() ? firstStage([['advice', survivorJobs]]) : undefined), {
      estimate: false,
    })

  const advised = withCauses(judgement.drafts, new Comparison(change, evidence))
  const withFix = (cause: Cause): Cause =>
    fixes.has(cause.id) ? { ...cause, fix: fixes.get(cause.id) } : cause
  return { ...judgement, drafts: advised.drafts, causes: advised.causes.map(withFix) }
}

async function provedFix(
  drafts: readonly Draft[],
  comparison: Comparison,
  session: Session,
  hasTime: () => boolean,
): Promise<Fix | undefined> {
  const blamed = blamedFor(drafts[0] as Draft, comparison)
  const scenario = blamed.one?.measured
  const fault = scenario && faultFiles(blamed, scenario, comparison, session)
  const scenarios = unique(
    drafts.flatMap(
      ({ scenario: id }) => comparison.selected.find((one) => one.id === id)?.measured ?? [],
    ),
  )
  for (const candidate of candidatesFor(blamed, session.tree('head')).slice(0, mostTries)) {
    if (isTheBase(candidate, blamed, session)) return candidate.fix
    // With other Gherkin, the scenarios would no longer be on their lines.
    const editsGherkin = [...candidate.files.keys()].some(isFeature)
    if (!fault || editsGherkin || !hasTime()) continue
    const job = {
      tree: 'head',
      mutant: null,
      way: 'plain',
      solo: session.evidence.workersCollide,
    } as const
    const runs = await tried(session, [
      {
        ...job,
        trial: 'fix',
        scenarios: usersOf(blamed, scenarios, comparison),
        files: candidate.files,
      },
      {
        ...job,
        trial: 'fix with fault',
        scenarios: [scenario],
        files: new Map([...candidate.files, ...fault]),
      },
    ])
    if (runs.passes && runs.catches) return candidate.fix
  }
  return undefined
}

/**
 * The scenarios that a fix could break: those of the findings, and the passing ones with the same
 * step.
 */
function usersOf(
  { step }: Blamed,
  own: readonly Scenario[],
  { suite, evidence }: Comparison,
): Scenario[] {
  const place = JSON.stringify(step?.definition)
  const uses = ({ rows }: Scenario) =>
    rows[0]?.steps.some(({ definition }) => JSON.stringify(definition) === place)
  const others = suite.filter(
    (one) => uses(one) && evidence.isReady(one) && !own.some(({ id }) => id === one.id),
  )
  return sortBy([...own, ...others], ({ order }) => order)
}

/**
 * With the fix the tests are the base's, which have caught the fault on this source several times.
 */
function isTheBase({ files }: Candidate, { one }: Blamed, session: Session): boolean {
  if (one?.reference?.tree !== 'base') return false
  const [base, head] = [session.tree('base'), session.tree('head')]
  const paths = unique([...base.overlay.keys(), ...files.keys()])
  const isSame = (path: string) =>
    (files.get(path) ?? head.files.get(path))?.content.equals(
      base.files.get(path)?.content ?? Buffer.alloc(1),
    )
  return JSON.stringify(base.runner) === JSON.stringify(head.runner) && paths.every(isSame)
}

/** The finding's first fault, or else its step with another stated value. */
function faultFiles(
  { draft, step }: Blamed,
  scenario: Scenario,
  { evidence, change }: Comparison,
  session: Session,
): Files | undefined {
  const tree = session.tree('head')
  const mutant = evidence.catalogueOf('head').byId.get(draft.mutants[0] ?? draft.example ?? '')
  if (mutant) return mutantFiles(tree, mutant)
  if (step?.kind !== 'then') return undefined
  const found = parseSubstitution(draft.substitution ?? '')
  const altered =
    found?.of === 'stated'
      ? found
      : firstAlteration(step.line, change.thenStep(scenario, step.line))
  return altered && alteredFeatures(new Map([[scenario, altered]]), tree, session.listingOf('head'))
}

async function tried(
  session: Session,
  jobs: [Job, Job],
): Promise<{ passes: boolean; catches: boolean }> {
  const { pool, evidence, fixRuns, invocation } = session
  invocation.onProgress({ type: 'stage', stage: 'trying a fix', done: 0, total: 1 })
  session.debug?.(`job for advice: ${jobs[0].scenarios.map(({ id }) => id).join(', ')} with a fix`)
  await pool.run({ jobs, stillWanted: (job) => job, costs: new Costs(evidence), onRun: () => {} })
  const runs = fixRuns.splice(0)
  const passing = runs.filter(({ trial, status }) => trial === 'fix' && status === 'passed')
  return {
    passes: passing.length === jobs[0].scenarios.length,
    catches: runs.some((run) => run.trial === 'fix with fault' && isKill(run)),
  }
}
