import type { Report, Rule } from '../model/report.js'
import { counted } from '../model/wording.js'
import { leaderboardHeadline } from './leaderboard-headline.js'

type Judged = Omit<Report, 'headline'>

/** The verdict in one sentence. */
export function headline(report: Judged): string {
  const { command, conclusion, summary, mutants } = report
  if (report.leaderboard) return leaderboardHeadline(report.leaderboard, report)
  if (command === 'mutants')
    return `${counted(mutants.length, 'mutant')} in ${counted(new Set(mutants.map(({ file }) => file)).size, 'file')}`
  if (conclusion === 'inconclusive') return 'No verdict: some of the evidence is missing'
  if (conclusion === 'fail') return failure(report)
  const sample = summary.sample ? ', in a sample' : ''
  if (command === 'measure' || command === 'trend') {
    const { killed, reached } = summary.score
    return `${counted(summary.passing, 'scenario')} ${summary.passing === 1 ? 'kills' : 'kill'} ${killed.toLocaleString('en-US')} of ${counted(reached, 'mutant')} reached${sample}`
  }
  return success(report) + sample
}

function success({ findings, summary, scenarios }: Judged): string {
  const accepted = findings.filter((finding) => finding.accepted).length
  if (accepted > 0) return `A maintainer accepted ${counted(accepted, 'finding')}`
  if (summary.uncaught > 0) return `Passed, though ${uncaught(summary.uncaught)}`
  const warnings = findings.length > 0 ? `, with ${counted(findings.length, 'warning')}` : ''
  if (summary.compared > 0 || scenarios.some(({ change }) => change === 'removed')) {
    return `The scenarios still catch every fault that they caught before${warnings}`
  }
  const added = scenarios.filter(({ change, outcome }) => change === 'added' && outcome === 'pass').length
  if (added > 0) return `${counted(added, 'new scenario passes', 'new scenarios pass')}${warnings}`
  if (summary.patch.reached > 0) {
    return `The scenarios catch ${summary.patch.killed} of ${counted(summary.patch.reached, 'fault')} on changed lines${warnings}`
  }
  if (summary.selected > 0)
    return `${summary.passing} of ${counted(summary.selected, 'affected scenario')} ${summary.passing === 1 ? 'passes' : 'pass'}, and none could be compared${warnings}`
  return `No scenario is affected by this change${warnings}`
}

function uncaught(count: number): string {
  return `${counted(count, 'fault')} that the scenarios caught before now ${count === 1 ? 'goes' : 'go'} unnoticed`
}

function failure({ findings, summary }: Judged): string {
  const failing = findings.filter(
    ({ level, accepted, rule }) => level === 'fail' && !accepted && rule !== 'inconclusive',
  )
  const rule = failing[0]?.rule as Rule
  const same = failing.filter((finding) => finding.rule === rule)
  const faults = new Set(same.flatMap(({ mutants }) => mutants)).size
  const sentences: Record<Rule, string> = {
    'lost-kill': uncaught(faults),
    'hollow-scenario': counted(same.length, 'scenario passes but checks nothing', 'scenarios pass but check nothing'),
    'failing-scenario': same[0]?.scenario
      ? counted(same.length, 'scenario does not pass', 'scenarios do not pass')
      : 'The suite does not build or load',
    inconclusive: '',
    'kill-incomplete': counted(same.length, 'scenario catches less than it did', 'scenarios catch less than they did'),
    'behaviour-changed': 'Behaviour changed, and the tests were edited to match',
    survivor: `No scenario catches ${counted(faults, 'fault')} in new or changed code`,
    'min-recall': 'Mutant recall is below its threshold',
    'min-patch-score': `The scenarios catch only ${summary.patch.killed} of ${counted(summary.patch.reached, 'fault')} on changed lines`,
  }
  return sentences[rule]
}
