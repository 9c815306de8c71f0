import type { Scenario } from '../../model/scenario.js'
import type { Comparison } from '../comparison/comparison.js'
import { describeFailure, whyUntraced } from '../evidence/outcome.js'
import { baselineJobs } from '../jobs/baseline.js'
import { nextFew } from '../jobs/tracing.js'
import { broken, exempt, met, open, type Status } from './status.js'

export function bothSidesLoad({ change: { unloadable } }: Comparison): Status {
  if (unloadable.head !== undefined) return broken('suite-broken', { detail: unloadable.head })
  if (unloadable.base !== undefined) return open('base-does-not-load', { detail: unloadable.base })
  return met('the runner lists the scenarios of each')
}

export function runsSource(scenario: Scenario | undefined, { evidence }: Comparison): boolean {
  const reach = evidence.isReady(scenario) ? evidence.reach(scenario) : undefined
  if (!reach) return false
  const { points } = evidence.catalogueOf(scenario?.tree ?? 'head')
  return reach.pool.size > 0 || [...reach.points].some((point) => points.has(point))
}

/** Only a suite that drives a browser gets this far with no source at all. */
export function hasNoApplication({ evidence }: Comparison): boolean {
  return evidence.catalogueOf('head').texts.size === 0
}

/**
 * A suite in which nothing passes, or nothing runs source, is a broken set-up under which any
 * change would pass.
 */
export function suiteRunsSource(comparison: Comparison): Status {
  const { suite, untraced, evidence } = comparison
  const proof = suite.find((scenario) => runsSource(scenario, comparison))
  if (proof) return met(`${proof.id} passes, and runs source`)
  if (suite.length === 0) return open('no-scenarios')
  if (hasNoApplication(comparison) && suite.some((one) => evidence.isReady(one)))
    return exempt('no-application', {})
  if (untraced.length > 0) {
    const jobs = baselineJobs(
      comparison,
      nextFew(untraced, suite.length - untraced.length),
      'tracing',
    )
    return open('not-run', { detail: 'any scenario had passed and run source' }, jobs)
  }

  const passing = suite.filter((scenario) => evidence.isReady(scenario))
  if (passing.some((scenario) => evidence.reach(scenario)))
    return open('no-source', { detail: 'No scenario runs any source' })
  const [untraceable] = passing
  if (untraceable)
    return open('none-traced', {
      detail: `Of ${untraceable.id}: ${whyUntraced(evidence, untraceable)}`,
    })
  const failures = suite.flatMap((scenario) => {
    const baseline = evidence.baseline(scenario)
    return 'run' in baseline ? [{ scenario, run: baseline.run }] : []
  })
  const shown = failures.find(({ run }) => run.status !== 'skipped') ?? failures[0]
  const detail = shown && `In ${shown.scenario.id}, ${describeFailure(shown.scenario, shown.run)}`
  return open('none-passes', { detail })
}
