import { arranged, type Pace, roundOf, stillWanted, withinMutants } from '../gate/plan/rounds.js'
import type { Stage } from '../gate/plan/stages.js'
import { counted } from '../model/wording.js'
import { Costs } from './costs.js'
import { describeJob } from './debug.js'
import { Estimate, runsIn } from './estimate.js'
import { prepareBuilds } from './prepare-builds.js'
import type { Session } from './session.js'

const longestRoundMs = 60_000

/**
 * Plans and runs in rounds until nothing is left, or a limit is reached. Says whether work was
 * left.
 */
export async function drive(
  session: Session,
  plan: (pace: Pace) => Stage | undefined,
  { estimate = true } = {},
): Promise<boolean> {
  const { evidence, pool, budget, workers, invocation, project, debug } = session
  const allowed = withinMutants(evidence, project.settings['max-mutants'])
  let progress = { stage: '', done: 0, total: 0 }
  let hasBegun = !estimate
  const resumed = evidence.log.filter(({ mutant }) => mutant).length
  const costs = new Costs(evidence)
  const said = new Set<string | undefined>()
  const note = (text: string) => invocation.onProgress({ type: 'note', text })
  session.onObservation = () => {
    progress.done = Math.min(progress.done + 1, progress.total)
    invocation.onProgress({ type: 'stage', ...progress })
  }

  const roundMs = Math.min(longestRoundMs, budget.totalMs / 6)
  budget.enforce()
  while (!budget.stop.aborted) {
    const { closing } = budget
    const { starts } = costs
    const stage = plan({ closing, roundMs: roundMs * workers, starts, allowed })
    if (!stage) break
    const estimateMs = costs.estimator()
    const done = stage.name === progress.stage ? progress.done : 0
    progress = { stage: stage.name, done, total: done + runsIn(stage.jobs) }
    invocation.onProgress({ type: 'stage', ...progress })
    // Under max-mutants a stage can be reached with earlier ones unfinished.
    if (stage.note && !said.has(stage.note) && !project.settings['max-mutants']) note(stage.note)
    said.add(stage.note)
    const isFirst = !hasBegun && stage.jobs.some(({ mutant }) => mutant)
    hasBegun ||= isFirst
    // Extra work ends when its time is up, whatever is listed.
    const forecast = isFirst && !stage.isExtra ? new Estimate(stage, costs, session) : undefined
    const recalled = isFirst && evidence.log.filter(({ reused }) => reused).length
    if (isFirst && resumed > 0) note(`Resuming, with ${counted(resumed, 'run')} from the cache.`)
    else if (recalled) note(`Reusing ${counted(recalled, 'result')} from other commits.`)

    const round = roundOf(stage.jobs, estimateMs, roundMs * workers, workers)
    prepareBuilds(round, stage, session)
    const [logged, started] = [evidence.log.length, performance.now()]
    const isOver = () =>
      evidence.log.length > logged &&
      (budget.closing !== closing || performance.now() - started > 3 * roundMs)
    if (debug)
      for (const job of round) {
        const purpose = stage.why ? `, to show that ${stage.why(job)}` : ''
        debug(`job for ${stage.name}: ${describeJob(job)}${purpose}`)
      }
    await pool.run({
      jobs: arranged(round, evidence),
      stillWanted: (job) => (isOver() ? undefined : stillWanted(evidence, job)),
      costs,
      onRun: (job, ms, wasWarm) => {
        debug?.(`took ${Math.round(ms)} ms: ${describeJob(job)}`)
        costs.saw(job, ms, wasWarm)
        forecast?.saw(job, ms, wasWarm)
      },
    })
    forecast?.say()
    // A round that taught nothing would only be planned again.
    if (evidence.log.length === logged) break
  }
  invocation.signal.throwIfAborted()
  return plan({ closing: false, roundMs, allowed: (jobs) => jobs }) !== undefined
}
