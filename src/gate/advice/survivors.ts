import type { Advice } from '../../model/advice.js'
import { sortBy } from '../../model/collections.js'
import type { Job } from '../../model/observation.js'
import { type Scenario, thenLinesOf } from '../../model/scenario.js'
import { quoted } from '../../model/wording.js'
import type { Comparison } from '../comparison/comparison.js'
import { mutantJob } from '../jobs/jobs.js'
import { isWatched, usualAnswers } from '../steps/answers.js'
import { Trials } from '../steps/trials.js'
import { boundaryAdvice, changeSeen, seenSentence } from './seen.js'

const mostWatched = 3

/** The scenarios that run a fault's line, those that call its function themselves first. */
function nearestTo(id: string, comparison: Comparison): Scenario[] {
  const { evidence } = comparison
  const { byId, points } = evidence.catalogueOf('head')
  const entry = points.get(byId.get(id)?.point ?? 0)?.routine.entry ?? 0
  return sortBy(comparison.reaching(id), (scenario) => !evidence.reach(scenario)?.calls.has(entry))
}

/** The runs that show what steps receive with and without a surviving fault. */
export function survivorWatchJobs(id: string, comparison: Comparison): Job[] {
  const { evidence, change } = comparison
  const hasAnswers = (scenario: Scenario) =>
    thenLinesOf(scenario).some((line) => change.thenStep(scenario, line).hasAnswers)
  const run = nearestTo(id, comparison).filter((scenario) => evidence.runs(scenario, id).length > 0)
  return run
    .slice(0, mostWatched)
    .filter(hasAnswers)
    .flatMap((scenario): Job[] => {
      const trials = new Trials(scenario, evidence)
      // The second run shows which values vary by themselves.
      trials.watch(2)
      if (trials.isWaiting || !isWatched(evidence, scenario)) return trials.jobs
      const runs = evidence.runs(scenario, id)
      const isSeen = runs.some(({ answers }) => answers) || runs.length > 3
      return isSeen ? [] : [{ ...mutantJob(evidence, scenario, id), watch: true }]
    })
}

/** Says whether a survivor lacks the input that shows it, or the step that looks. */
export function survivorAdvice(id: string, comparison: Comparison): Advice {
  const { evidence } = comparison
  const reaching = nearestTo(id, comparison)
  if (reaching.length === 0)
    return {
      effect: 'No scenario runs this line.',
      write: 'Add a scenario that runs it, and checks the result.',
    }
  for (const scenario of reaching) {
    const seen = changeSeen(evidence, scenario, id)
    if (!seen) continue
    const action = seen.isChecked ? 'Make that step' : 'Add a Then step to'
    return {
      effect: `${scenario.id} brings the input that shows this fault, and no step notices.`,
      seen: `In "${seen.step}", ${seenSentence(seen)}`,
      write: `${action} compare ${quoted(seen.of ?? '')} with ${seen.from}.`,
    }
  }

  const run = reaching.filter((scenario) => evidence.runs(scenario, id).length > 0)
  const showsValues = (scenario: Scenario) =>
    evidence.runs(scenario, id).some(({ answers }) => answers) &&
    (usualAnswers(evidence, scenario) ?? []).some(({ answer }) => answer.type !== 'object')
  const effect =
    run.length === 0
      ? 'No scenario brings an input that takes the other branch here.'
      : run.every(showsValues)
        ? 'This fault changes no value that a step gets. ' +
          'No scenario brings the input that shows it, or no step fetches what it changes.'
        : 'No scenario catches this fault.'
  const write =
    boundaryAdvice(id, evidence) ??
    'Add a scenario whose outcome depends on this line, and check that outcome.'
  return { effect, write }
}
