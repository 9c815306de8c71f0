// False alarms: presents every scenario, untouched, as newly added, and counts those that fail the gate.
import { commandLine, copyOf, git, percent, reported } from './support.js'

const { project, flags } = commandLine('node bench/added.js PROJECT [-- FLAGS]', {})

// The rules judge an added scenario on its own kills, so one pull request that adds them all stands for one for each.
const directory = copyOf(project)
git(directory, 'rm', '--quiet', '--cached', '*.feature')
git(directory, 'commit', '--quiet', '--message', 'Remove the features')
const { report } = await reported(directory, ['check', '--base', 'HEAD', ...flags])

for (const { level, rule, scenario, message } of report.findings.filter((finding) => finding.scenario)) {
  console.log(`${level}\t${rule}\t${scenario}\t${message}`)
}
const failed = new Set(
  report.findings.filter(({ level, scenario }) => level === 'fail' && scenario).map(({ scenario }) => scenario),
)
const open = report.scenarios.filter(({ killedByAssertion, untried }) => killedByAssertion.length === 0 && untried > 0)
const { length } = report.scenarios
console.log(
  `${failed.size} of ${length} untouched scenarios fail as added (${percent(failed.size, length)}); ${open.length} undecided.`,
)
