import type { AddedFunction } from '../../model/change.js'
import { isKill, type Observation } from '../../model/observation.js'
import type { Scenario } from '../../model/scenario.js'
import type { Comparison, SelectedScenario } from '../comparison/comparison.js'
import { confirmations } from '../comparison/losses.js'
import { isByCheck, killOf } from '../evidence/kills.js'
import { baselineJobs } from '../jobs/baseline.js'
import { catcherJobs } from '../jobs/confirm.js'
import { jobsFor, mutantJob, repeatJobs } from '../jobs/jobs.js'
import { type Wanted, wanted } from '../jobs/wanted.js'
import { leavesOf, sameSite, type Usual } from '../steps/answers.js'
import { changesBy, watchedAnswers } from '../steps/visible.js'
import { hasLooseCheck } from './checks-what-it-states.js'
import { broken, met, open, type Status } from './status.js'

/** An added scenario that runs the function, with what its steps get back. */
interface User {
  one: SelectedScenario
  scenario: Scenario
  receipts: Usual[]
  ids: string[]
}

const statusPath = /^\d+\.status(_?code)?$/i

/**
 * If the faults of an added function change the content that added scenarios receive, one of them
 * is noticed.
 */
export function resultIsRead(added: AddedFunction, comparison: Comparison): Status {
  const { evidence, change, selected } = comparison
  const { byId } = evidence.catalogueOf('head')
  const name = added.name || 'the function'
  const place = { file: added.file, line: added.line }
  const unfinished = (jobs: readonly Wanted[]) =>
    open(
      'not-run',
      { detail: `it was known whether a step reads the result of ${name}`, place },
      jobs,
    )

  const adding = selected.filter((one) => one.change === 'added')
  const baseline = baselineJobs(
    comparison,
    adding.map(({ atHead }) => atHead),
    'baseline',
  )
  if (baseline.length > 0) return unfinished(baseline)
  const faults = added.mutants.filter(
    (id) => !change.suppressed.has(id) && byId.get(id)?.operator !== 'StringLiteral',
  )
  const watching = adding.flatMap((one) => {
    const scenario = one.measured
    const ids = faults.filter((id) => scenario && evidence.reach(scenario)?.pool.has(id))
    return scenario && ids.length > 0
      ? [{ one, scenario, ids, ...watchedAnswers(scenario, comparison) }]
      : []
  })
  if (watching.some(({ jobs }) => jobs.length > 0))
    return unfinished(watching.flatMap(({ jobs }) => jobs))
  const users = watching.map(
    ({ usual = [], ...rest }): User => ({ ...rest, receipts: usual.filter(isReceipt) }),
  )
  const served = users.filter(({ receipts }) => receipts.length > 0 && !receipts.some(isRefusal))
  if (served.length === 0) return met('no added scenario receives content from it')
  if (users.some((user) => user.ids.some((id) => isNoticed(user, id, comparison))))
    return met('a step notices its faults')
  if (served.some(({ one }) => hasLooseCheck(one, comparison)))
    return met('a step reads it, and is found to be loose')

  const pairs = users.flatMap(({ scenario, ids }) =>
    ids.flatMap((id) => jobsFor(evidence, id, [scenario])),
  )
  if (pairs.length > 0) return unfinished(wanted('first evidence', pairs))
  const changes = served.map((user) => {
    const survivors = user.ids.filter((id) => evidence.verdict(user.scenario, id) === 'survived')
    const sameStatus = survivors.filter((id) =>
      evidence.runs(user.scenario, id).every((run) => hasSameStatus(user, run)),
    )
    return {
      user,
      ...changesBy(evidence, user.scenario, sameStatus, user.receipts, isMoreThanWording),
    }
  })
  const ids = changes.flatMap(({ seen }) => [...seen.keys()])
  const jobs = [
    ...changes.flatMap((one) => one.jobs),
    ...ids.flatMap((id) => catcherJobs(comparison, id)),
  ]
  if (ids.some((id) => comparison.isCaught(id))) return met('a step notices its faults')
  if (jobs.length > 0) return unfinished(jobs)
  const found = changes.find(({ seen }) => seen.size > 0)
  const [best] = found?.seen ?? []
  if (!found || !best) return met('its faults change no content that an added scenario receives')

  const [id, proof] = best
  const { one: about, scenario } = found.user
  const needsPlain = !evidence.runs(scenario, id).some(({ way }) => way === 'plain')
  const plain = needsPlain ? [mutantJob(evidence, scenario, id, 'plain')] : []
  const confirming = [...repeatJobs(evidence, scenario, id, confirmations - plain.length), ...plain]
  if (confirming.length > 0) return unfinished(wanted('confirming', confirming, { watch: true }))
  const detail =
    `No step reads the result of ${name}. "${proof.step}" gets\n${proof.from}\nand the ` +
    `scenario still passes when a fault makes that\n${proof.to}\n`
  const topic = `${added.file} ${added.name}`
  return broken('result-unread', {
    about,
    detail,
    proof,
    place,
    topic,
    mutants: [...found.seen.keys()],
  })
}

function isReceipt({ answer }: Usual): boolean {
  return answer.role === 'received'
}

/** An exit code other than 0, or an HTTP error. Its status is all that there is to check. */
function isRefusal({ answer }: Usual): boolean {
  const statuses = [...leavesOf(answer)].flatMap(([path, value]) =>
    statusPath.test(path) ? [Number(value)] : [],
  )
  // The numbers between HTTP's own, such as 127 and 255, are exit codes.
  const isSuccess = (status: number) =>
    status === 0 || (status >= 200 && status <= 226) || (status >= 300 && status < 400)
  return statuses.length > 0 && !statuses.some(isSuccess)
}

/**
 * A fault that changes the status has crashed, or turned the request away. It says nothing of the
 * content.
 */
function hasSameStatus({ receipts }: User, { answers }: Observation): boolean {
  return receipts.every(({ answer, steady }) => {
    const now = leavesOf(sameSite(answer, answers ?? []))
    return [...steady].every(
      ([path, value]) => !statusPath.test(path) || !now.has(path) || now.get(path) === value,
    )
  })
}

/** `is not None` catches the fault that returns nothing, and has still not read the result. */
function isNoticed(user: User, id: string, { evidence, change }: Comparison): boolean {
  const runs = evidence.runs(user.scenario, id)
  const kill = killOf(evidence, user.scenario, id)
  const step = kill?.step?.kind === 'then' && change.thenStep(user.scenario, kill.step.line)
  if (step && step.checks === 'existence') return false
  const isContentKill = (run: Observation) =>
    isKill(run) && run.answers !== undefined && hasSameStatus(user, run)
  return isByCheck(kill) && runs.some(isContentKill)
}

/**
 * A sentence is a message, of which only the numbers count. Where parts come or go, the parts
 * themselves show it.
 */
function isMoreThanWording(before: string, after = ''): boolean {
  if (/^\d+ parts$/.test(before)) return false
  const numbersIn = (json: string) => json.match(/\d+/g)?.join()
  const isSentence = /^".*\s/s.test(before)
  if (!isSentence) return true
  return numbersIn(before) !== undefined && numbersIn(before) !== numbersIn(after)
}
