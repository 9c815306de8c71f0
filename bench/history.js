// False alarms on real work: runs the gate on a project's own commits, and prints every finding but the survivors.
import { commandLine, git, killgate } from './support.js'

const usage =
  'node bench/history.js PROJECT [--revisions RANGE] [--path features]... [--grep REGEXP] [--count 40] [-- FLAGS]'
const { project, flags, revisions, path, grep, count } = commandLine(usage, {
  revisions: { type: 'string', default: 'HEAD' },
  path: { type: 'string', multiple: true, default: ['features'] },
  grep: { type: 'string', default: '' },
  count: { type: 'string', default: '40' },
})

const commits = git(
  project,
  'log',
  '--no-merges',
  '--min-parents=1',
  '--extended-regexp',
  '--regexp-ignore-case',
  `--grep=${grep}`,
  `-${count}`,
  '--format=%h %s',
  revisions,
  '--',
  ...path,
).split('\n')
if (!commits[0]) {
  console.error(`No commit in ${revisions} touches ${path.join(' or ')}. Name the test code with --path.`)
  process.exit(2)
}
const totals = { pass: 0, fail: 0, inconclusive: 0 }
for (const commit of commits) {
  const [head] = commit.split(' ')
  const { report, output, seconds } = await killgate(project, ['check', '--base', `${head}^`, '--head', head, ...flags])
  const conclusion = report?.conclusion ?? 'inconclusive'
  totals[conclusion]++
  const { selected, compared, pairs } = report?.summary ?? {}
  console.log(
    `${conclusion}\t${commit}\t${selected} selected, ${compared} compared, ${pairs?.tried} pairs, ${seconds.toFixed(0)} s`,
  )
  if (!report) console.log(output.replace(/^/gm, '\t'))
  for (const { level, rule, scenario, message, mutants } of report?.findings ?? []) {
    const names = mutants.slice(0, 3).map((id) => `\n\t\t${report.mutants.find((mutant) => mutant.id === id)?.name}`)
    if (rule !== 'survivor') console.log(`\t${level} ${rule} ${scenario}: ${message}${names.join('')}`)
  }
}
console.log(`${commits.length} commits: ${totals.pass} pass, ${totals.fail} fail, ${totals.inconclusive} inconclusive.`)
