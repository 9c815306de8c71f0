import { idOf } from '../../model/answers.js'
import { sum, unique } from '../../model/collections.js'
import {
  type Failure,
  isWritten,
  type Job,
  type Observation,
  type Way,
} from '../../model/observation.js'
import { type Scenario, stepsOf } from '../../model/scenario.js'
import { loadTimeMutantsOf } from '../../project/load-time.js'
import type { Tree } from '../../project/tree.js'
import { answersOf, keptText } from './answers.js'
import type { Ending, Probe } from './probe.js'
import type { ListedScenario, RequestedScenario, Result, RunRequest } from './protocol.js'
import type { Timeouts } from './timeouts.js'

export interface Attempt {
  seen: Map<Scenario, Observation>
  ending: Ending | 'unloadable'
  loaded: boolean
  /**
   * The scenario that was running when the attempt broke off, and its step if steps were reported.
   */
  at?: { scenario: Scenario; row: number; step: number | null }
}

export interface AttemptOptions {
  tree: Tree
  /**
   * Scenarios to run first, in the same process, for a job of one scenario. What they do counts as
   * its doing.
   */
  before: readonly ListedScenario[]
  /** The scenarios whose answers are wanted. */
  watched: readonly Scenario[]
  redact(text: string): string
  timeouts: Timeouts
  /**
   * How long a scenario may take: a first try is retried if it runs out, and `hurried` follows
   * another's hang.
   */
  wait: 'first try' | 'full' | 'hurried'
  /** The probe ends a scenario that waits too long. */
  interrupts: boolean
  wayOf(scenario: Scenario): Way
  /** Whether the probe loaded the suite before this request. */
  preloaded: boolean
  /** The points that the application hit as it started. */
  served: readonly number[]
  stop: AbortSignal
}

/** For a probe to end a scenario by itself, and to run its hooks. */
const interruptingMs = 3000

/** Something was made wrong on purpose, so the run may hang. */
export function hasFault({ mutant, trial }: Job): boolean {
  return mutant !== null || trial === 'substitution' || trial === 'fix with fault'
}

/**
 * A pass can rest on what the head makes of a wrong value. What a reference makes of it is
 * confirmed in plain mode.
 */
function mayHurry({ first, mutant, trial, tree }: Job): boolean {
  return mutant ? Boolean(first) : trial === 'substitution' && tree !== 'head'
}

function wrongAnswerIn(scenario: Scenario, job: Job): RequestedScenario['wrong'] {
  const substitution = job.substitutions?.get(scenario)
  if (substitution?.of !== 'answer') return undefined
  const step = scenario.rows[0]?.steps.findIndex(({ line }) => line === substitution.line) ?? 0
  return { site: substitution.number, step, variant: substitution.variant }
}

/** One request to run a job's scenarios. */
export async function attempt(probe: Probe, job: Job, options: AttemptOptions): Promise<Attempt> {
  const { tree, before, watched, timeouts, wait, interrupts, redact, served } = options
  const patient = wait === 'full'
  const limitOf = (scenario: Scenario) =>
    wait === 'hurried' ? timeouts.hurriedMs(scenario) : timeouts.scenarioMs(scenario, patient)
  const state: Attempt = { seen: new Map(), ending: 'done', loaded: options.preloaded }
  const ownerOf = (index: number) => job.scenarios[Math.max(0, index - before.length)]
  const earlier: Result[] = []
  const request: RunRequest = {
    type: 'run',
    scenarios: [...before, ...job.scenarios].map(({ file, line, rows, handle }, index) => {
      const scenario = ownerOf(index) as Scenario
      const isOwn = index >= before.length
      return {
        file,
        line,
        rows: rows.map((row) => row.line),
        handle,
        maxTicks: hasFault(job) ? timeouts.maxTicks(scenario) : null,
        altered: isOwn && job.substitutions?.get(scenario)?.of === 'stated',
        apart: options.wayOf(scenario) !== 'warm',
        waitMs:
          interrupts && hasFault(job)
            ? [limitOf(scenario), timeouts.hurriedMs(scenario)]
            : undefined,
        watched: isOwn && watched.includes(scenario),
        wrong: isOwn ? wrongAnswerIn(scenario, job) : undefined,
      }
    }),
    // A control switches on a mutant that does not exist, so that steps cannot tell it from a run
    // that counts.
    mutant: job.mutant?.number ?? tree.source.mutants.length + 1,
    trace: !isWritten(job) || Boolean(job.trace),
    rebuild: isWritten(job),
    calls: job.trace ?? false,
    bail: (job.bail ?? false) && before.length === 0,
    reportSteps: wait !== 'first try',
    mayHurry: mayHurry(job) && !patient,
    explain: !job.mutant,
    together: job.trial === 'suite' || job.trial === 'sequence' || before.length > 0,
    last: job.way === 'plain',
    loadPart: Boolean(tree.mayLoadPart) && job.way === 'fresh' && !job.trace,
    learn: !job.mutant,
  }
  let since = performance.now()
  const ending = await probe.ask(
    request,
    {
      patience: () => {
        if (!hasFault(job) || (!job.mutant && !state.at)) return timeouts.unmutatedMs
        return state.at
          ? limitOf(state.at.scenario) + (interrupts ? interruptingMs : 0)
          : timeouts.pauseMs(patient)
      },
      onReply: (reply) => {
        if (!job.mutant && !state.at) timeouts.sawPause(performance.now() - since)
        since = performance.now()
        const scenario = 'index' in reply ? ownerOf(reply.index) : undefined
        if (reply.type === 'loaded') state.loaded = true
        // Where code is compiled on first use, this can come in the middle of a scenario.
        else if (reply.type === 'unloadable')
          Object.assign(state, { ending: 'unloadable', at: undefined })
        else if (reply.type === 'crashed') state.ending = 'died'
        else if (reply.type === 'begin' && scenario) state.at = { scenario, row: 0, step: null }
        else if (reply.type === 'result' && reply.index < before.length) earlier.push(reply)
        else if (reply.type === 'step' && state.at && earlier.length === before.length)
          Object.assign(state.at, { row: reply.row, step: reply.step })
        else if (reply.type === 'result' && scenario && scenario === state.at?.scenario) {
          const observation = observationOf(withEarlier(reply, earlier), scenario, job, tree, [
            ...probe.loading,
            ...served,
          ])
          if (observation.failure) observation.failure.message = redact(observation.failure.message)
          if (reply.hurried || (wait === 'hurried' && reply.status === 'timeout'))
            observation.hurried = true
          if (reply.answers) observation.answers = answersOf(reply.answers, scenario, tree, redact)
          if (reply.replaced)
            observation.replaced = [
              keptText(reply.replaced[0], redact),
              keptText(reply.replaced[1], redact),
            ]
          state.seen.set(scenario, observation)
          state.at = undefined
        }
      },
    },
    options.stop,
  )
  if (ending === 'garbled') {
    // Any of its results may be the false one.
    const scenario = state.at?.scenario ?? [...state.seen.keys()].at(-1)
    return { ...state, ending, seen: new Map(), at: scenario && { scenario, row: 0, step: null } }
  }
  if (ending !== 'done') return { ...state, ending }
  // A fork can also end in the middle of a scenario with a status of 0.
  return state.at ? { ...state, ending: 'died' } : state
}

export function observed(
  scenario: Scenario,
  job: Job,
  facts: Pick<Observation, 'status' | 'ms' | 'failure'>,
): Observation {
  const { tree, way, mutant, trial } = job
  const { id, after } = scenario
  const substitution = job.substitutions?.get(scenario)
  return {
    tree,
    scenario: id,
    mutant: mutant?.id ?? null,
    way,
    ...facts,
    ...(trial && { trial }),
    ...(substitution && { substitution: idOf(substitution) }),
    ...(after && { after }),
  }
}

function withEarlier(result: Result, earlier: readonly Result[]): Result {
  if (earlier.length === 0) return result
  const all = [...earlier, result]
  const points = result.points && unique(all.flatMap((one) => one.points ?? []))
  return {
    ...result,
    ms: sum(all.map(({ ms }) => ms)),
    ticks: sum(all.map(({ ticks }) => ticks)),
    points,
  }
}

function observationOf(
  result: Result,
  scenario: Scenario,
  job: Job,
  tree: Tree,
  loading: number[],
): Observation {
  // A compiled step file has no role, since it is not in the tree.
  const isTest = (path: string) =>
    tree.roleOf(path) === 'test' ||
    (!tree.files.has(path) && stepsOf(scenario).some(({ definition }) => definition?.file === path))
  const observation = observed(scenario, job, {
    status: result.status,
    ms: Math.round(result.ms * 10) / 10,
  })
  if (result.skippedMs) observation.skippedMs = result.skippedMs
  if (result.spoils) observation.spoils = true
  if (result.failure) {
    const { row, step, signal, file, message } = result.failure
    const asserted = signal !== 'runtime' && (file === null || isTest(file))
    const raised = !asserted && signal !== 'runtime'
    observation.failure = {
      row,
      step,
      asserted,
      message,
      ...(raised && { raised }),
    } satisfies Failure
  }
  if (result.points && job.mutant) observation.strayed = [...result.points, ...loading]
  else if (result.points && job.trace) {
    const direct = result.calls?.filter(([caller]) => isTest(caller)) ?? []
    const steps = scenario.rows[0]?.steps ?? []
    const acting = direct.filter(([, , step]) => (steps[step ?? -1]?.kind ?? 'given') !== 'given')
    const [calls = [], targets = []] = [direct, acting].map((some) =>
      unique(some.map(([, point]) => point)),
    )
    const { points, ticks } = result
    const loadTimeMutants = loadTimeMutantsOf(scenario, tree, { points, loading })
    observation.trace = { points, calls, targets, loading, loadTimeMutants, once: [], ticks }
  }
  return observation
}
