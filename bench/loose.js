// The gate on added scenarios: presents a project's own as new, as they were written and with their checks loosened.
import { basename, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { presentAdded, scenariosIn } from './loose/presenting.js'
import { loosenedSteps, ways } from './loose/ways.js'
import { median, percent, seededOrder } from './support.js'
import { Copy } from './verdicts/copy.js'
import { Store } from './verdicts/store.js'
import { Suite } from './verdicts/suite.js'

const usage = `Usage: node bench/loose.js PROJECT... --out DIR [OPTIONS] [-- FLAGS]
  --out DIR     Holds the reports. What is there already is not run again.
  --most N      The most scenarios to add in one pull request, chosen by the seed. Default: all.
  --sample N    The scenarios whose kills are measured in full, for each way. Default: 6.
  --seed N      Default: 1.
  --only REGEXP The runs whose name matches, such as written, type or type-sample.`
const text = (value) => ({ type: 'string', default: value })
const end = process.argv.includes('--') ? process.argv.indexOf('--') : process.argv.length
const { values: options, positionals: checkouts } = parseArgs({
  args: process.argv.slice(2, end),
  allowPositionals: true,
  options: { out: text(), most: text('Infinity'), sample: text('6'), seed: text('1'), only: text('') },
})
if (checkouts.length === 0 || !options.out) {
  console.error(usage)
  process.exit(2)
}
const flags = process.argv.slice(end + 1)

const share = (part, whole) => `${part} of ${whole} (${whole > 0 ? percent(part, whole) : '–'})`
const failsIn = (report, id) => report.findings.filter((one) => one.scenario === id && one.level === 'fail')
const failing = (report, id) => failsIn(report, id).filter(({ rule }) => rule !== 'inconclusive')
const passing = (report) => report.scenarios.filter(({ outcome }) => outcome === 'pass')
const runsOf = (scenarios) => median(scenarios.map(({ substitutions = 0 }) => substitutions))

async function runProject(checkout) {
  const copy = new Copy(checkout)
  const suite = new Suite(copy)
  const store = new Store(resolve(options.out, basename(checkout)))
  const run = async (name, files, keep, more = []) => {
    if (!RegExp(options.only).test(name)) return store.read(`${name}.json`)
    const gate = () => presentAdded({ checkout, copy, suite }, files, keep, [...more, ...flags])
    return store.read(`${name}.json`) ?? store.write(`${name}.json`, await gate())
  }
  const all = scenariosIn(copy).map(({ id }) => id)
  const chosenFor = (way) => seededOrder(all, `${options.seed} ${way} most`).slice(0, Number(options.most))
  const lines = []
  const written = await run('written', {}, chosenFor('written'))
  if (written) {
    const failed = passing(written).filter(({ id }) => failing(written, id).length > 0)
    const undecided = written.scenarios.filter(({ id }) => failsIn(written, id).length > failing(written, id).length)
    lines.push(
      `as written: ${share(failed.length, passing(written).length)} fail, ${undecided.length} undecided, median ${runsOf(passing(written))} runs`,
    )
    for (const { id } of failed)
      lines.push(...failing(written, id).map(({ rule, message }) => `  ${id} ${rule}: ${message}`))
  }

  const samples = []
  for (const way of ways) {
    const { files, holds } = await loosenedSteps(copy, way)
    const report = await run(way, files, chosenFor(way))
    if (!report) continue
    const loosened = passing(report).filter(({ steps }) =>
      steps.some(({ definition }) => definition && holds(definition)),
    )
    const caught = loosened.filter(({ id }) => failing(report, id).length > 0)
    lines.push(`${way}: ${share(caught.length, loosened.length)} fail, median ${runsOf(loosened)} runs`)
    const ids = seededOrder(
      loosened.map(({ id }) => id),
      `${options.seed} ${way}`,
    ).slice(0, Number(options.sample))
    samples.push({ ids, report: await run(`${way}-sample`, files, ids, inFull) })
  }

  const ids = [...new Set(samples.flatMap((sample) => sample.ids))]
  const original = samples.every(({ report }) => report) && (await run('written-sample', {}, ids, inFull))
  if (original) lines.push(...agreement(original, samples))
  console.log(`${basename(checkout)} at ${copy.base.slice(0, 8)}, ${all.length} scenarios\n${lines.join('\n')}\n`)
}

/** A failure does not end the measures, and no limit does. */
const inFull = ['--extra-time', '10h', '--budget', '10h', '--rules', 'survivor=off']

/** A scenario is truly kill-complete if it kills each mutant that it did with its original steps. */
function agreement(original, samples) {
  const killsOf = (id) => original.scenarios.find((one) => one.id === id).killed
  const agrees = ({ id, killed, derived }) => derived?.killComplete === killsOf(id).every((one) => killed.includes(one))
  const loosened = samples.flatMap(({ report }) => passing(report))
  return [
    `derived kill-completeness agrees, loosened: ${share(loosened.filter(agrees).length, loosened.length)}`,
    `derived kill-completeness agrees, as written: ${share(passing(original).filter(agrees).length, passing(original).length)}`,
  ]
}

for (const checkout of checkouts) await runProject(resolve(checkout))
