import type { Files } from '../../model/file.js'
import {
  isKill,
  isWritten,
  type Job,
  type Observation,
  type Status,
  type Way,
} from '../../model/observation.js'
import type { Scenario, TreeName } from '../../model/scenario.js'
import { alteredFeatures } from '../../project/steps/then-steps.js'
import { type Build, mutantFiles, watchedFiles } from '../../project/tree.js'
import { type Attempt, type AttemptOptions, attempt, hasFault, observed } from './attempt.js'
import type { Launcher } from './launcher.js'
import type { Probe } from './probe.js'
import type { ListedScenario } from './protocol.js'
import { writesSource } from './servers.js'
import type { Timeouts } from './timeouts.js'
import type { TreeBuilds } from './tree-builds.js'

export interface JobResult {
  seen: Map<Scenario, Observation>
  /** The probe that ran the job's last scenario. */
  probe?: Probe
}

export interface RunContext {
  launcher: Launcher
  timeouts: Timeouts
  stop: AbortSignal
  /** A tree's scenarios, in their order. */
  suiteOf(tree: TreeName): readonly ListedScenario[]
  buildsOf(tree: TreeName): TreeBuilds
  /** The quickest way that can be trusted with the scenario. */
  wayOf(scenario: Scenario): Way
  /** Hides the secrets in a value that a run shows. */
  redact(text: string): string
}

/**
 * The scenarios whose answers the job shows. Plain mode is the oracle, so it changes test code only
 * when it must.
 */
function watchedIn(job: Job, { buildsOf }: RunContext): Scenario[] {
  const canWatch = !job.trace && (job.way !== 'plain' || job.watch || job.first)
  return canWatch ? job.scenarios.filter((scenario) => buildsOf(job.tree).isWatched(scenario)) : []
}

/**
 * The files that the job writes into its copy: those that the user's build command must see, and
 * then the rest.
 */
function filesFor(
  job: Job,
  watched: readonly Scenario[],
  { tree }: Build,
  context: RunContext,
): [Files, Files] {
  const { buildsOf, suiteOf, launcher } = context
  const features =
    (job.substitutions && alteredFeatures(job.substitutions, tree, suiteOf(job.tree))) ?? new Map()
  if (!isWritten(job)) return [new Map(), features]
  const code = job.mutant ? mutantFiles(tree, job.mutant) : (job.files ?? new Map())
  const steps = watchedFiles(tree, buildsOf(job.tree).sitesOf(watched))
  // Maven would not find the run-time class that watched steps call.
  return launcher.compilesTests
    ? [code, new Map([...steps, ...features])]
    : [new Map([...code, ...steps]), features]
}

/**
 * Runs a job once. A scenario that breaks off is tried again alone, since load or an earlier one
 * may be to blame.
 */
export async function perform(job: Job, build: Build, context: RunContext): Promise<JobResult> {
  const { launcher, timeouts, stop, suiteOf, redact, wayOf } = context
  const result: JobResult = { seen: new Map() }
  const waiting = () => job.scenarios.filter((scenario) => !result.seen.has(scenario))
  const record = (
    scenarios: readonly Scenario[],
    status: Status,
    message: string,
    at?: Attempt['at'],
  ): void => {
    const failure = {
      row: at?.row ?? 0,
      step: at?.step ?? null,
      asserted: false,
      message: job.mutant ? '' : message,
    }
    if (!stop.aborted)
      for (const scenario of scenarios)
        result.seen.set(scenario, observed(scenario, job, { status, ms: 0, failure }))
  }

  const watched = watchedIn(job, context)
  const [built, unbuilt] = filesFor(job, watched, build, context)
  const rewrite = async () => {
    if (built.size > 0) await launcher.workspace.rewrite(build, built)
    const broken = built.size > 0 ? await launcher.runBuildCommand(build) : undefined
    if (unbuilt.size > 0) await launcher.workspace.rewrite(build, unbuilt)
    return broken
  }

  const launch = async () => {
    const serve = () => launcher.servers.serve(build, job, launcher.has(build, job.way))
    if (writesSource(job, build))
      return (await rewrite()) ?? (await serve()) ?? launcher.launch(build, job.way, job.show)
    if (job.way !== 'warm')
      return (await serve()) ?? (await rewrite()) ?? launcher.launch(build, job.way, job.show)
    // A warm process must load the files as they are.
    const launched = (await serve()) ?? (await launcher.launch(build, job.way, job.show))
    return (await rewrite()) ?? launched
  }

  let suspect: Scenario | undefined
  let hung = false
  const isOver = () =>
    stop.aborted || waiting().length === 0 || (job.bail && [...result.seen.values()].some(isKill))
  while (!isOver()) {
    const launched = (await launcher.prepare(build)) ?? (await launch())
    if ('broken' in launched) {
      // A warm process loads with no mutant on, so the mutant is not what broke it.
      const isHarness = job.mutant && (launched.byChance || !isWritten(job))
      record(waiting(), isHarness ? 'harness' : 'unloadable', launched.broken)
      break
    }
    const { probe, preloaded } = launched
    const patient = suspect !== undefined
    // Where a wait can be ended without ending the process, a shorter first try saves nothing.
    const { interrupts } = launcher
    const wait: AttemptOptions['wait'] = patient
      ? 'full'
      : hung
        ? 'hurried'
        : interrupts
          ? 'full'
          : 'first try'
    // One that runs after others has a process to itself.
    const single = suspect ?? waiting().find(({ after }) => after)
    const scenarios = single ? [single] : waiting()
    const before = single?.after?.flatMap((order) => suiteOf(job.tree)[order] ?? []) ?? []
    const served = launcher.servers.loadingOf(build)
    const tried = await attempt(
      probe,
      { ...job, scenarios },
      {
        tree: build.tree,
        before,
        watched,
        timeouts,
        wait,
        interrupts,
        wayOf,
        preloaded,
        served,
        stop,
        redact,
      },
    )
    const firstKill = [...tried.seen.values()].findIndex(isKill)
    const later = firstKill < 0 || !hasFault(job) ? [] : [...tried.seen.keys()].slice(firstKill + 1)
    // Those that came after a crash of the application never met it.
    const missed = later.length > 0 && !(await launcher.servers.isUp(build)) ? later : []
    for (const [scenario, observation] of tried.seen)
      if (!missed.includes(scenario)) result.seen.set(scenario, observation)
    for (const observation of tried.seen.values()) launcher.servers.saw(observation)
    result.probe = probe
    suspect = undefined

    const culprit = tried.at?.scenario ?? scenarios.find((scenario) => !result.seen.has(scenario))
    const complete = tried.ending === 'done' && (!culprit || isOver())
    const unsettled = [...tried.seen.values()].some(({ spoils }) => spoils)
    const reusable = job.way !== 'plain' && (probe.forks || (preloaded && !unsettled))
    if (tried.ending === 'unloadable') {
      record(waiting(), 'unloadable', job.mutant ? '' : await probe.lastWords())
      if (!reusable) await probe.kill()
      break
    }
    if (complete) {
      if (!reusable) await launcher.retire(probe)
      if (patient && built.size + unbuilt.size > 0) await launcher.workspace.restore(build)
      continue
    }

    const output = await probe.lastWords()
    if (stop.aborted) break
    await launcher.workspace.restore(build)
    await launcher.resetServices(build)
    if (!culprit) continue
    const timedOut = tried.ending === 'timeout'
    // An unmutated run has had all the time there is.
    if (!patient && !(timedOut && (wait !== 'first try' || !hasFault(job)))) suspect = culprit
    else if (!tried.loaded)
      record(waiting(), probe.started && !job.mutant ? 'unloadable' : 'harness', output)
    else if (timedOut)
      record([culprit], 'timeout', `It took longer than the scenario-timeout.`, tried.at)
    else
      record(
        [culprit],
        tried.ending === 'died' ? 'failed' : 'harness',
        `The process ended.\n${output}`,
        tried.at,
      )
    const recorded = result.seen.get(culprit)
    if (recorded?.status === 'timeout' && wait === 'hurried') recorded.hurried = true
    hung ||= wait === 'full' && timedOut && hasFault(job)
  }
  return result
}
