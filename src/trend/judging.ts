import { check } from '../check/check.js'
import { remember } from '../model/collections.js'
import { Problem } from '../model/problem.js'
import type { Progress } from '../model/progress.js'
import { type Report, weakCheckRules } from '../model/report.js'
import type { Commit, Stamp } from '../model/trend.js'
import type { Invocation } from '../project/invocation.js'
import { commitsBetween } from './history/commits.js'
import type { Failure, Judged } from './history/outline.js'

/** A range is bisected if its check takes no longer. */
const cheapSeconds = 120

interface Verdict extends Pick<Judged, 'failures' | 'gap'> {
  seconds: number
  /** It failed and ended early, so it may have more failures than it found. */
  isPartial: boolean
}

/** Without `goesOn`, a check ends as soon as its verdict is settled. */
type VerdictAt = (head: string | undefined, goesOn?: boolean) => Promise<Verdict>

/** Puts the commits between two records through the gate, and finds the commit of each failure. */
export async function judgeRange(
  invocation: Invocation,
  root: string,
  from: Stamp,
  to: Stamp,
): Promise<Judged> {
  const range = { base: from.commit, head: to.commit }
  if (from.commit === to.commit && !to.uncommitted) return { ...range, failures: [] }
  invocation.onProgress({
    type: 'note',
    text: `Checking the change from ${from.commit.slice(0, 8)} to ${to.commit.slice(0, 8)}.`,
  })
  const verdicts = new Map<string, Promise<Verdict>>()
  const verdictAt: VerdictAt = (head, goesOn = false) =>
    remember(verdicts, `${head} ${goesOn}`, () => verdictOf(invocation, from.commit, head, goesOn))
  const { failures, gap, seconds } = await verdictAt(to.uncommitted ? undefined : to.commit)
  const commits =
    (await commitsBetween(root, from.commit, to.commit, false).mainline())?.reverse() ?? []
  // Edits that are not committed come last, and are nobody's commit.
  const steps = to.uncommitted ? [...commits, undefined] : commits
  if (steps.length === 1 || seconds <= cheapSeconds)
    for (const failure of failures) failure.commit = await firstWith(failure, steps, verdictAt)
  return { ...range, failures, gap }
}

async function verdictOf(
  invocation: Invocation,
  base: string,
  head: string | undefined,
  goesOn: boolean,
): Promise<Verdict> {
  const overrides = { ...invocation.overrides, 'extra-time': goesOn ? `${cheapSeconds}s` : '1ms' }
  // The rest is about a pull request, for whoever waits for one.
  const onProgress = (progress: Progress) =>
    ['failure', 'note'].includes(progress.type) || invocation.onProgress(progress)
  try {
    const report = await check(
      { ...invocation, overrides, onProgress, shard: undefined },
      { base, verdictOnly: true, ...(head && { head }) },
    )
    const gap = report.findings.find(
      ({ level, rule }) => level === 'fail' && rule === 'inconclusive',
    )?.message
    const { seconds, sample } = report.summary
    const failures = failuresIn(report)
    return { failures, gap, seconds, isPartial: sample && failures.length > 0 }
  } catch (error) {
    if (!(error instanceof Problem)) throw error
    return { failures: [], gap: error.message, seconds: 0, isPartial: false }
  }
}

function failuresIn({ findings, scenarios }: Report): Failure[] {
  return findings
    .filter(({ level, rule }) => level === 'fail' && rule !== 'inconclusive')
    .map(({ rule, message, mutants, scenario: id }) => {
      const one = scenarios.find((scenario) => scenario.id === id)
      return {
        rule,
        message,
        mutants,
        scenario: one ? { id: one.id, name: one.name, isRemoved: !one.location } : null,
      }
    })
}

/** Bisects. The last of the steps is known to fail, and one without a verdict ends the search. */
export async function firstWith(
  failure: Failure,
  steps: readonly (Commit | undefined)[],
  verdictAt: VerdictAt,
): Promise<Commit | undefined> {
  // On the way the scenario may have had another name, and its mutants other ids. A check that
  // fails ends early, so one weak step can break another rule at each commit.
  const isAlike = ({ rule, scenario, mutants, message }: Failure) =>
    (rule === failure.rule || [rule, failure.rule].every((one) => weakCheckRules.includes(one))) &&
    (scenario?.name === failure.scenario?.name ||
      message === failure.message ||
      mutants.some((id) => failure.mutants.includes(id)))
  let [low, high] = [0, steps.length - 1]
  while (low < high) {
    const middle = Math.floor((low + high) / 2)
    const head = steps[middle]?.id
    const quick = await verdictAt(head)
    const mayHaveMissed = quick.isPartial && !quick.failures.some(isAlike)
    const { failures, gap, isPartial } = mayHaveMissed ? await verdictAt(head, true) : quick
    if (failures.some(isAlike)) high = middle
    else if (gap === undefined && !isPartial) low = middle + 1
    else return undefined
  }
  return steps[low]
}
