import { idOf } from '../../model/answers.js'
import { groupBy, remember, sortBy, sum, unique } from '../../model/collections.js'
import type { Job } from '../../model/observation.js'
import type { Evidence } from '../evidence/evidence.js'
import { purposes, type Wanted } from '../jobs/wanted.js'
import type { Assessed } from '../obligations/status.js'
import { describeObligation } from '../obligations/status-of.js'
import { estimator, type Pace } from './rounds.js'
import { everything, type Share } from './share.js'
import type { Stage } from './stages.js'

const onlyMeasuresLeft =
  'The verdict has its evidence. ' +
  'What is left adds to the measures, for as long as the setting extra-time allows.'

interface Asked {
  job: Wanted
  by: Assessed
}

/**
 * The next work of `check`: of the jobs that the verdict waits for, or else of the rest, those with
 * the best purpose.
 */
export function planCheck(
  assessed: readonly Assessed[],
  evidence: Evidence,
  pace: Pace,
  share: Share = everything,
): Stage | undefined {
  // Near the end of the budget a wider sample could only raise questions that there is no time to
  // settle.
  const isPursued = ({ status }: Assessed) => !pace.closing || status.state === 'open'
  const asked = assessed
    .filter(isPursued)
    .flatMap((by) => by.status.jobs.map((job) => ({ job, by })))
  const groups = groupBy(
    asked,
    ({ job, by }) => Boolean(by.isExtra) || job.purpose === 'other measures',
  )
  for (const isExtra of [false, true]) {
    const byPurpose = groupBy(groups.get(isExtra) ?? [], ({ job }) => job.purpose)
    for (const [index, purpose] of purposes.entries()) {
      const own = distinct(byPurpose.get(purpose) ?? []).filter(({ job }) => isDealt(job, share))
      const why = new Map(own.map(({ job, by }): [Job, Assessed] => [job, by]))
      const allowed = pace.allowed(
        sortBy(own, ({ job }) => -job.worth).map(({ job }) => job),
      ) as Wanted[]
      if (allowed.length === 0) continue
      const later = purposes.slice(index + 1).flatMap((next) => byPurpose.get(next) ?? [])
      return {
        name: purpose,
        jobs: byValue(allowed, evidence, pace),
        later: pace.allowed(unique(later.map(({ job }) => job))),
        isExtra,
        note: isExtra && allowed.some(({ bail }) => !bail) ? onlyMeasuresLeft : undefined,
        why: (job) => describeObligation((why.get(job) as Assessed).obligation),
      }
    }
  }
  return undefined
}

/**
 * Obligations that ask for the same job share it. One that asks for a job twice wants it run twice.
 */
function distinct(asked: readonly Asked[]): Asked[] {
  const keyOf = ({ tree, scenarios, mutant, way, trace, trial, repeat, substitutions }: Job) => {
    const names = scenarios.map(({ id, after }) => `${id} ${after}`)
    const replaced = [...(substitutions?.values() ?? [])].map(idOf)
    return [tree, mutant?.id, way, trace, trial, repeat, ...names, ...replaced].join(' ')
  }
  const keys = new Map<Job, string>()
  return [...groupBy(asked, ({ job }) => remember(keys, job, () => keyOf(job))).values()].flatMap(
    (same) => {
      const best = sortBy(same, ({ job }) => -job.worth)[0] as Asked
      if (best.job.first || same.length === 1) return [best]
      return sortBy(groupBy(same, ({ by }) => by).values(), ({ length }) => -length)[0] ?? []
    },
  )
}

function isDealt({ dealt, mutant, scenarios }: Wanted, share: Share): boolean {
  if (!dealt || !mutant) return true
  return dealt === 'by mutant'
    ? share.hasMutant(mutant.id)
    : scenarios.some((one) => share.hasPair(one, mutant.id))
}

function byValue(jobs: readonly Wanted[], evidence: Evidence, pace: Pace): Job[] {
  const costOf = estimator(evidence, pace.starts)
  // The longest run of a suite has in it those that the other scenarios of its tree ask for.
  const longest = new Map<string, Wanted>()
  for (const job of sortBy(jobs, ({ scenarios }) => -scenarios.length))
    if (job.trial === 'suite') remember(longest, job.tree, () => job)
  const needed = jobs.filter((job) => job.trial !== 'suite' || longest.get(job.tree) === job)
  // Cheap first runs go before any mutant, so that one build and one process can then serve all the
  // scenarios.
  const firstRuns = needed.filter(({ trace, trial }) => trace && !trial)
  const isCheap = firstRuns.length > 0 && sum(firstRuns.map(costOf)) <= pace.roundMs / 2
  return sortBy(
    isCheap ? needed.filter(({ first }) => !first) : needed,
    (job) => -job.worth / costOf(job),
  )
}
