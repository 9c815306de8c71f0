// Missed weakenings: removes the Then assertions of one scenario at a time, and counts the pull requests that fail.
import { gut, scenariosOf } from './gutting.js'
import { commandLine, copyOf, failingRules, git, percent, reported, scratchFolder, seededOrder } from './support.js'

const { project, flags, sample, seed } = commandLine(
  'node bench/gutted.js BEHAVE_PROJECT [--sample 100] [--seed 1] [-- FLAGS]',
  {
    sample: { type: 'string', default: '100' },
    seed: { type: 'string', default: '1' },
  },
)

const directory = copyOf(project)
const cache = scratchFolder()
const chosen = seededOrder(await scenariosOf(directory, flags), seed, ({ id }) => id).slice(0, Number(sample))
let failed = 0
for (const scenario of chosen) {
  const removed = gut(directory, scenario)
  const { report, seconds } = await reported(directory, ['check', '--base', 'HEAD', ...flags], cache)
  git(directory, 'checkout', '--quiet', '.')
  if (report.conclusion === 'fail') failed++
  console.log(
    `${report.conclusion}\t${scenario.id}\t${removed} removed\t${failingRules(report).join(', ')}\t${seconds.toFixed(0)} s`,
  )
}
console.log(`${failed} of ${chosen.length} gutted scenarios fail the gate (${percent(failed, chosen.length)}).`)
