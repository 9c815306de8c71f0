import type { Finding, Report, Rule } from '../model/report.js'
import { counted } from '../model/wording.js'
import { leaderboardHeadline } from './leaderboard-headline.js'

type Judged = Omit<Report, 'headline'>

/** The verdict in one sentence. */
export function headline(report: Judged): string {
  const { command, conclusion, summary, mutants } = report
  if (report.leaderboard) return leaderboardHeadline(report.leaderboard, report)
  if (command === 'mutants') {
    const files = new Set(mutants.map(({ file }) => file)).size
    return `${counted(mutants.length, 'mutant')} in ${counted(files, 'file')}`
  }
  if (conclusion === 'inconclusive') return 'No verdict: some of the evidence is missing'
  if (conclusion === 'fail') return failure(report)
  if (command !== 'measure' && command !== 'trend') return success(report)
  const { killed, reached } = summary.score
  const sample = summary.sample ? ', in a sample' : ''
  return (
    `${counted(summary.passing, 'scenario')} ${summary.passing === 1 ? 'kills' : 'kill'} ` +
    `${killed.toLocaleString('en-US')} of ${counted(reached, 'mutant')} reached${sample}`
  )
}

/**
 * A rule that only warns, or is off, lets a change pass on less than proof. The sentence must not
 * hide that.
 */
function success(report: Judged): string {
  const { findings, summary, obligations = [] } = report
  const accepted = findings.filter((finding) => finding.accepted).length
  if (accepted > 0) return `A maintainer accepted ${counted(accepted, 'finding')}`
  if (summary.uncaught > 0) return `Passed, though ${uncaught(summary.uncaught)}`
  const warnings = findings.length > 0 ? `, with ${counted(findings.length, 'warning')}` : ''
  const has = (status: string) => obligations.some((one) => one.status === status)
  if (has('broken')) return `Passed, as the rules that it breaks are not set to fail${warnings}`
  if (has('open')) return `Passed, though some of the evidence is missing${warnings}`
  return `${whatWasShown(report)}${summary.sample ? ', in a sample' : ''}${warnings}`
}

function whatWasShown(report: Judged): string {
  const { summary, scenarios } = report
  const removed = scenarios.filter(
    ({ change, base }) => change === 'removed' && base?.outcome === 'pass',
  ).length
  if (summary.compared + removed > 0) return whatWasKept(report)
  const added = scenarios.filter(
    ({ change, outcome }) => change === 'added' && outcome === 'pass',
  ).length
  if (added > 0) return counted(added, 'new scenario passes', 'new scenarios pass')
  const unwritten = scenarios.filter(({ change }) => change === 'added').length
  if (unwritten > 0)
    return counted(unwritten, 'new scenario does not run yet', 'new scenarios do not run yet')
  if (summary.patch.reached > 0)
    return (
      `The scenarios catch ${summary.patch.killed} of ` +
      `${counted(summary.patch.reached, 'fault')} on changed lines`
    )
  if (summary.selected > 0)
    return (
      `${summary.passing} of ${counted(summary.selected, 'affected scenario')} ` +
      `${summary.passing === 1 ? 'passes' : 'pass'}, and none could be compared`
    )
  return summary.sample
    ? 'No scenario that ran is affected by this change'
    : 'No scenario is affected by this change'
}

function whatWasKept({ summary, scenarios, findings, obligations = [] }: Judged): string {
  const { compared, comparable, base, head, sample } = summary
  const lost = new Set(scenarios.flatMap((scenario) => scenario.lost)).size
  const isSuppressed = obligations.some(({ reason }) => reason === 'suppressed')
  if (lost > 0 && isSuppressed)
    return `Passed, as other scenarios or suppressions cover ${counted(lost, 'lost fault')}`
  if (lost > 0)
    return (
      `Other scenarios still catch the ${counted(lost, 'fault')} that this change's ` +
      'scenarios no longer do'
    )

  const hadKills = scenarios.some(({ recall }) => recall !== null)
  if (!hadKills) return 'The scenarios had caught no fault that could be compared, so none was lost'
  const fewer = (base.assertionKills ?? 0) - (head.assertionKills ?? 0)
  if (fewer > 0)
    return `No fault was lost, but assertions catch ${fewer.toLocaleString('en-US')} fewer`
  if (sample) return 'No fault that was tried has been lost'
  if (compared < comparable)
    return (
      `No fault was lost in the ${compared} of ${counted(comparable, 'scenario')} ` +
      'that could be compared'
    )
  if (findings.some(({ rule }) => rule === 'behaviour-changed'))
    return 'The scenarios still catch each fault that the old and the new source share'
  const isWhole = scenarios.every(({ recall, killComplete }) => recall === null || killComplete)
  return isWhole
    ? 'The scenarios still catch every fault that they caught before'
    : 'No fault that could be compared was lost'
}

function uncaught(count: number): string {
  return (
    `${counted(count, 'fault')} that the scenarios caught before now ` +
    `${count === 1 ? 'goes' : 'go'} unnoticed`
  )
}

function looseChecks(findings: readonly Finding[]): string {
  const places = (some: readonly Finding[]) =>
    new Set(some.map(({ location }) => JSON.stringify(location))).size
  const steps = places(findings.filter(({ mutants }) => mutants.length === 0))
  if (steps > 0)
    return counted(steps, 'step also passes on a wrong value', 'steps also pass on wrong values')
  return `No step reads the result of ${counted(places(findings), 'new function')}`
}

function failure({ findings, summary, obligations = [] }: Judged): string {
  const failing = findings.filter(
    ({ level, accepted, rule }) => level === 'fail' && !accepted && rule !== 'inconclusive',
  )
  const rule = failing[0]?.rule as Rule
  const same = failing.filter((finding) => finding.rule === rule)
  const faults = new Set(same.flatMap(({ mutants }) => mutants)).size
  const ignoresValues = obligations.some(({ reason }) => reason === 'ignores-values')
  const hollow = ignoresValues
    ? counted(
        same.length,
        'scenario no longer checks what it states',
        'scenarios no longer check what they state',
      )
    : counted(same.length, 'scenario passes but checks nothing', 'scenarios pass but check nothing')
  const sentences: Record<Rule, string> = {
    'lost-kill': uncaught(faults),
    'hollow-scenario': hollow,
    'loose-check': looseChecks(same),
    'failing-scenario': same[0]?.scenario
      ? counted(same.length, 'scenario does not pass', 'scenarios do not pass')
      : 'The suite does not build or load',
    inconclusive: '',
    'kill-incomplete': counted(
      same.length,
      'scenario catches less than it did',
      'scenarios catch less than they did',
    ),
    'behaviour-changed': 'Behaviour changed, and the tests were edited to match',
    survivor: `No scenario catches ${counted(faults, 'fault')} in new or changed code`,
    'min-recall': 'Mutant recall is below its threshold',
    'min-patch-score':
      `The scenarios catch only ${summary.patch.killed} of ` +
      `${counted(summary.patch.reached, 'fault')} on changed lines`,
  }
  return sentences[rule]
}
