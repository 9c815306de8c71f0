import { isKill, type Job, type Observation, type Status } from '../../model/observation.js'
import type { Side } from '../../model/scenario.js'
import { type Build, mutantFiles } from '../../project/tree.js'
import { type Attempt, attempt, observed } from './attempt.js'
import type { Launcher } from './launcher.js'
import type { Probe } from './probe.js'
import type { Limits } from './timeouts.js'

export interface Performance {
  seen: Map<Side, Observation>
  /** The probe that ran the job's last scenario. */
  probe?: Probe
}

export interface Stage {
  launcher: Launcher
  limits: Limits
  stop: AbortSignal
}

/** Runs a job once. A scenario that breaks off is tried again alone, since load or an earlier one may be to blame. */
export async function perform(job: Job, build: Build, stage: Stage): Promise<Performance> {
  const { launcher, limits, stop } = stage
  const result: Performance = { seen: new Map() }
  const waiting = () => job.sides.filter((side) => !result.seen.has(side))
  const record = (sides: readonly Side[], status: Status, message: string, at?: Attempt['at']): void => {
    const failure = { row: at?.row ?? 0, step: at?.step ?? null, asserted: false, message: job.mutant ? '' : message }
    if (!stop.aborted) for (const side of sides) result.seen.set(side, observed(side, job, { status, ms: 0, failure }))
  }

  const files = job.way === 'plain' && job.mutant ? mutantFiles(build.tree, job.mutant) : job.files
  const rewrite = async () => {
    if (!files) return undefined
    await launcher.workspace.rewrite(build, files)
    return job.trial === 'altered' ? undefined : launcher.runBuildCommand(build)
  }

  let suspect: Side | undefined
  let hung = false
  const isOver = () => stop.aborted || waiting().length === 0 || (job.bail && [...result.seen.values()].some(isKill))
  while (!isOver()) {
    const launched =
      (await launcher.prepare(build)) ?? (await rewrite()) ?? (await launcher.launch(build, job.way, job.show))
    if ('broken' in launched) {
      // A warm process loads with no mutant on, so the mutant is not what broke it.
      const isHarness = job.mutant && (launched.byChance || job.way !== 'plain')
      record(waiting(), isHarness ? 'harness' : 'unloadable', launched.broken)
      break
    }
    const { probe, preloaded } = launched
    const patient = suspect !== undefined
    const sides = suspect ? [suspect] : waiting()
    const tried = await attempt(probe, { ...job, sides }, { tree: build.tree, limits, patient, preloaded, stop })
    for (const [side, observation] of tried.seen) result.seen.set(side, observation)
    result.probe = probe
    suspect = undefined

    const culprit = tried.at?.side ?? sides.find((side) => !result.seen.has(side))
    const complete = tried.ending === 'done' && (!culprit || isOver())
    const unsettled = [...tried.seen.values()].some(({ spoils }) => spoils)
    const reusable = job.way !== 'plain' && (probe.forks || (preloaded && !unsettled))
    if (tried.ending === 'unloadable') {
      record(waiting(), 'unloadable', job.mutant ? '' : await probe.lastWords())
      if (!reusable) await probe.kill()
      break
    }
    if (complete) {
      if (!reusable) await probe.kill()
      if (patient && files) await launcher.workspace.restore(build)
      continue
    }

    const output = await probe.lastWords()
    if (stop.aborted) break
    await launcher.workspace.restore(build)
    await launcher.resetServices(build)
    if (!culprit) continue
    const timedOut = tried.ending === 'timeout'
    // An unmutated run has had all the time there is, and a mutant that has hung twice needs no third proof.
    if (!patient && !(timedOut && (hung || !job.mutant))) suspect = culprit
    else if (!tried.loaded) record(waiting(), probe.started && !job.mutant ? 'unloadable' : 'harness', output)
    else if (timedOut) record([culprit], 'timeout', `It took longer than the scenario-timeout.`, tried.at)
    else record([culprit], tried.ending === 'died' ? 'failed' : 'harness', `The process ended.\n${output}`, tried.at)
    hung ||= patient && timedOut
  }
  return result
}
