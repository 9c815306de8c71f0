// Every figure is a ratio within one run. Run it on a machine that is doing nothing else.
import { availableParallelism, cpus } from 'node:os'
import { resolve } from 'node:path'
import { hook, pairs, step } from './speed-behave.js'
import { real, scale, slow, stryker } from './speed-cucumber.js'
import { commandLine } from './support.js'

const rows = { pairs, step, hook, real, stryker, scale, slow }
const usage = `node bench/speed.js BEHAVE_PROJECT --scenario ID [--verdicts FILE] [--image NAME] [--modules DIR] [--cucumber PROJECT [--source GLOB]...] [--only ${Object.keys(rows)}] [-- FLAGS]`
const text = { type: 'string' }
const options = commandLine(usage, {
  scenario: text,
  verdicts: text,
  image: text,
  modules: text,
  cucumber: text,
  source: { ...text, multiple: true },
  only: text,
})
const wanted = options.only?.split(',') ?? Object.keys(rows)
if (wanted.some((name) => !rows[name]) || (wanted.includes('step') && !options.scenario)) {
  console.error(`Usage: ${usage}`)
  process.exit(2)
}

const absolute = (path) => path && resolve(path)
console.log(`${availableParallelism()} logical cores, ${cpus()[0].model}, Node ${process.version}`)
for (const name of wanted) {
  console.log(name)
  await rows[name]({ ...options, modules: absolute(options.modules), cucumber: absolute(options.cucumber) })
}
