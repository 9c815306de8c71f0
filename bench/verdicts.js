// Both kinds of wrong verdict on real projects: loosened checks that pass the gate, and honest work that does not.
import { basename, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { cli } from './support.js'
import { baseVerdicts, firstLoss } from './verdicts/brute-force.js'
import { Copy } from './verdicts/copy.js'
import { gate, mutantsOf } from './verdicts/gate.js'
import { plan } from './verdicts/plan.js'
import { Store } from './verdicts/store.js'
import { Suite } from './verdicts/suite.js'
import { lineOf, meetsTargets, tableOf } from './verdicts/table.js'

const usage = `Usage: node bench/verdicts.js PROJECT... --out DIR [OPTIONS] [-- FLAGS]
  --out DIR        Holds the pull requests, reports and results. What is there already is not done again.
  --killgate PATH  The bundle, or src/cli/main.ts. Default: dist/cli/index.js.
  --loosened N     The most steps to loosen in each project. Default: 14.
  --commits N      The most commits to replay in each project. Default: 3.
  --patches DIR    Further honest pull requests, as DIR/PROJECT/*.patch.
  --seed N         Default: 1.
  --only REGEXP    The pull requests whose PROJECT/NAME matches.
  --again          Run the gate again on those that have a result.
  --prepare        Only make the pull requests, and try every mutant on the base.`
const text = (value) => ({ type: 'string', default: value })
const end = process.argv.includes('--') ? process.argv.indexOf('--') : process.argv.length
const { values: options, positionals: checkouts } = parseArgs({
  args: process.argv.slice(2, end),
  allowPositionals: true,
  options: {
    out: text(),
    killgate: text(cli),
    loosened: text('14'),
    commits: text('3'),
    patches: text(),
    seed: text('1'),
    only: text(''),
    again: { type: 'boolean' },
    prepare: { type: 'boolean' },
  },
})
if (checkouts.length === 0 || !options.out) {
  console.error(usage)
  process.exit(2)
}
const command = { path: resolve(options.killgate), flags: process.argv.slice(end + 1) }

async function resultOf(project, pull) {
  const { store } = project
  const file = `results/${pull.name}.json`
  const result = (!options.again && store.read(file)) || store.write(file, await gate(project, pull))
  if (pull.kind === 'honest' || result.conclusion !== 'pass') return result
  return { ...result, ...(await firstLoss(project, pull)) }
}

async function runProject(checkout) {
  const name = basename(checkout)
  const copy = new Copy(checkout)
  const suite = new Suite(copy)
  const project = { name, checkout, command, copy, suite, store: new Store(resolve(options.out, name)) }
  project.mutants = await mutantsOf(project)
  const pulls = (await plan(project, options)).filter((pull) => RegExp(options.only).test(`${name}/${pull.name}`))
  console.log(`${name} at ${copy.base.slice(0, 8)}: ${project.mutants.length} mutants, ${pulls.length} pull requests`)
  const rows = []
  if (options.prepare) await baseVerdicts(project)
  for (const pull of options.prepare ? [] : pulls) {
    rows.push({ project: name, ...pull, ...(await resultOf(project, pull)) })
    console.log(lineOf(rows.at(-1)))
  }
  await suite.stop()
  return rows
}

const rows = []
for (const checkout of checkouts) rows.push(...(await runProject(resolve(checkout))))
if (!options.prepare) console.log(`\n${tableOf(rows)}`)
if (!meetsTargets(rows)) process.exitCode = 1
