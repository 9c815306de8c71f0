import { unique } from '../../model/collections.js'
import type { Job } from '../../model/observation.js'
import type { Scenario } from '../../model/scenario.js'
import type { Comparison, SelectedScenario } from '../comparison/comparison.js'
import { killsByCheck, recallOf } from '../evidence/kills.js'
import { whereItRuns } from '../evidence/versions.js'
import { auditJobs, disagreementJobs, fullWaitJobs, reuseAuditJobs } from '../jobs/audit.js'
import { baselineJobs } from '../jobs/baseline.js'
import { searchJobs } from '../jobs/jobs.js'
import { pairJobs } from '../jobs/pairs.js'
import { wanted } from '../jobs/wanted.js'
import { visibleSurvivors } from '../steps/visible.js'
import { met, open, type Status, sampled } from './status.js'

const auditedScenarios = 3

/**
 * Some of fast mode's verdicts hold in plain mode, and each scenario whose control has failed is
 * settled.
 */
export function fastModeAgrees(comparison: Comparison): Status {
  const { evidence, selected, untraced } = comparison
  const compared = selected.flatMap(({ measured, reference }) =>
    [measured ?? [], reference ?? []].flat(),
  )
  const direct = selected.filter(({ selection }) => selection === 'direct')
  const audited = (direct.length > 0 ? direct : selected).flatMap(({ measured }) => measured ?? [])
  const gained = (scenario: Scenario) => {
    const reference = selected.find(({ measured }) => measured === scenario)?.reference
    return reference ? recallOf(evidence, scenario, reference, reference.tree).lost : []
  }
  const doubted = untraced.filter((scenario) => evidence.unmutated(scenario).length > 0)
  const jobs = [
    ...wanted('baseline', disagreementJobs(evidence, compared)),
    ...wanted('baseline', reuseAuditJobs(evidence, unique([...compared, ...comparison.suite]))),
    ...wanted(
      'lost kills',
      selected.flatMap((one) => onlyCheckJobs(one, comparison)),
    ),
    ...wanted('audit', auditJobs(evidence, audited, 1, gained)),
  ]
  const settling = baselineJobs(comparison, doubted, 'baseline')
  if (jobs.length > 0)
    return open('not-run', { detail: "fast mode's verdicts were audited" }, [...jobs, ...settling])
  if (settling.length > 0) return sampled('scenarios that did not run', settling)
  // A plain run can take many seconds, so the verdict waits for the audit of one scenario only.
  const more = wanted('other measures', auditJobs(evidence, audited, auditedScenarios, gained), {
    worth: 100,
  })
  return { ...met('a sample of its verdicts holds in plain mode'), jobs: more }
}

/** That a scenario checks something must not rest on a short wait alone. */
function onlyCheckJobs({ measured, tally }: SelectedScenario, { evidence }: Comparison): Job[] {
  if (!measured) return []
  const kills = killsByCheck(evidence, measured, tally)
  const jobs = fullWaitJobs(evidence, measured, kills)
  return jobs.length === kills.length ? jobs.slice(0, 1) : []
}

/**
 * Each selected scenario's own recall, and what only added scenarios catch. `gated` says that
 * recall can fail the gate.
 */
export function measuresAreTaken(gated: boolean, comparison: Comparison): Status {
  const { evidence, change, selected } = comparison
  const judged = selected.filter(
    ({ selection }) => selection === 'direct' || selection === 'affected',
  )
  const added = judged.filter((one) => one.change === 'added')
  const older = new Set(comparison.suite)
  for (const { measured } of added) older.delete(measured as Scenario)
  const addedKills = new Set(change.seekSurvivors ? added.flatMap(({ tally }) => tally.killed) : [])
  const searches = [...addedKills].flatMap((id) =>
    searchJobs(
      evidence,
      id,
      comparison.reaching(id).filter((scenario) => older.has(scenario)),
    ),
  )
  const jobs = judged.flatMap((one) => {
    // An added scenario has no comparison, so its measures are what shows its visible survivors.
    const usual = one.change === 'added' ? 'added scenarios' : 'other measures'
    const purpose = gated ? 'changed scenarios' : usual
    const versions = [one.atBase, whereItRuns(evidence, one.base)]
    const pairs = pairJobs(comparison, one, purpose, gated ? purpose : 'other measures')
    const waits =
      gated && one.measured ? fullWaitJobs(evidence, one.measured, one.recall?.kept ?? []) : []
    return [...baselineJobs(comparison, versions, purpose), ...pairs, ...wanted(purpose, waits)]
  })
  const derived = [...comparison.once(visibleSurvivors).values()].flatMap((one) => one.jobs)
  const all = [...derived, ...jobs, ...wanted('other measures', searches)]
  return all.length > 0
    ? sampled('the measures of single scenarios', all)
    : met('each selected scenario has tried its pool')
}
