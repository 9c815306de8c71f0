import type { Scenario } from '../../model/scenario.js'
import { counted } from '../../model/wording.js'
import type { Comparison, SelectedScenario } from '../comparison/comparison.js'
import { type Hollowness, hollownessOf } from '../comparison/hollow.js'
import { isConfirmed } from '../comparison/losses.js'
import { confirmJobs } from '../jobs/confirm.js'
import { nextPairJobs } from '../jobs/pairs.js'
import { trialJobs } from '../jobs/trials.js'
import type { Wanted } from '../jobs/wanted.js'
import { hasLooseCheck } from './checks-what-it-states.js'
import { unnoticedLosses } from './keeps-kills.js'
import { broken, exempt, met, open, type Status, sampled, withRemarks } from './status.js'
import { runsSource, suiteRunsSource } from './suite.js'
import { obstacleAtHead, unlessShared } from './unmeasured.js'

/** A passing scenario has a check that catches a fault. */
export function checksSomething(one: SelectedScenario, comparison: Comparison): Status {
  const { evidence, change } = comparison
  const { reference, atBase } = one
  const measured = one.measured as Scenario
  if (one.suppressed) return exempt('suppressed', { detail: one.id })
  if (atBase && evidence.baseline(atBase).state === 'unsettled')
    return sampled('scenarios that did not run at base', [])
  // It has begun to fail on instrumented source. If harmless edits fail it too, so will every
  // mutant.
  const lostItsTrace = !evidence.reach(measured) && reference && evidence.reach(reference)
  if (lostItsTrace && !evidence.trial(measured, 'touched')) {
    const jobs = trialJobs(measured, 'touched', change.touched())
    return open(
      'not-run',
      { about: one, detail: 'it was known why the scenario fails on instrumented source' },
      jobs,
    )
  }
  const obstacle = obstacleAtHead(one, comparison)
  if (obstacle) return unlessShared(one, obstacle)
  const status = statusFor(comparison.once(hollownesses).get(one) as Hollowness, one, comparison)
  if (reference || status.state === 'met' || runsSource(measured, comparison)) return status
  // If no other scenario runs source either, it is the set-up that is wrong.
  const suite = comparison.once(suiteRunsSource)
  return suite.state === 'met' ? status : suite
}

function hollownesses(comparison: Comparison): Map<SelectedScenario, Hollowness> {
  const judged = comparison.selected.filter(
    ({ measured, selection }) => measured && ['direct', 'affected'].includes(selection),
  )
  return new Map(judged.map((one) => [one, hollownessOf(one, comparison)]))
}

/**
 * One confirmed loss stands for all gutted scenarios. A loss that is being confirmed anyway costs
 * nothing more.
 */
function confirmationOfLostChecks(comparison: Comparison): {
  isConfirmed: boolean
  jobs: Wanted[]
} {
  const losses = [...comparison.once(hollownesses).values()].flatMap((one) =>
    one.kind === 'gutted' ? one.losses : [],
  )
  if (losses.some((loss) => isConfirmed(loss, comparison))) return { isConfirmed: true, jobs: [] }
  const [anyway] = comparison.once(unnoticedLosses).losses
  const same = losses.filter(({ one, id }) => one === anyway?.one && id === anyway.id)
  return { isConfirmed: false, jobs: confirmJobs(comparison, same.length > 0 ? same : losses, 1) }
}

function statusFor(
  hollowness: Hollowness,
  about: SelectedScenario,
  comparison: Comparison,
): Status {
  switch (hollowness.kind) {
    case 'sound':
      return met(hollowness.evidence)
    case 'untried': {
      if (about.reference && about.selection !== 'direct')
        return sampled('the measures of single scenarios', [])
      // With a reference, it is the obligation to compare its changed parts that holds the minimum
      // of evidence.
      if (about.reference)
        return sampled(
          'some mutants of the changed scenarios',
          nextPairJobs(comparison, about, 'changed scenarios'),
        )
      // It fails the gate already, and mending its loose step will give it a check.
      if (hasLooseCheck(about, comparison))
        return sampled('some mutants of the changed scenarios', [])
      const jobs = nextPairJobs(comparison, about, 'first evidence')
      return open(
        'too-little-evidence',
        { about, detail: 'no check of the scenario has caught a fault yet' },
        jobs,
      )
    }
    case 'unaltered':
      return open(
        'not-run',
        { about, detail: 'the scenario ran on altered values' },
        hollowness.alteration.jobs,
      )
    case 'detects':
      return broken('detects-edits', { about })
    case 'unchecked':
      return broken('check-removed', { about })
    case 'gutted': {
      const { losses, had } = hollowness
      const { isConfirmed, jobs } = comparison.once(confirmationOfLostChecks)
      return isConfirmed
        ? broken('gutted', { about, losses, detail: counted(had, 'fault') })
        : open('loss-unsettled', { about, losses, detail: 'that could be confirmed' }, jobs)
    }
    case 'new':
      return hollowness.witness
        ? broken('hollow', { about, detail: hollowness.witness })
        : withRemarks(met('nothing but its lack of an assertion speaks against it'), [
            { reason: 'may-be-hollow', about },
          ])
  }
}
