// Every figure is a ratio within one run. Run it on a machine that is doing nothing else.
import { availableParallelism, cpus } from 'node:os'
import { resolve } from 'node:path'
import { hook, memory, pairs } from './speed-behave.js'
import { honest, loosened, reuse } from './speed-changes.js'
import { scale, slow, stryker } from './speed-cucumber.js'
import { commandLine } from './support.js'

/** Each row, with the options that it needs. */
const rows = {
  loosened: [loosened, 'patch', 'suite'],
  honest: [honest, 'patch', 'suite'],
  reuse: [reuse, 'patch'],
  stryker: [stryker, 'patch'],
  pairs: [pairs],
  hook: [hook],
  slow: [slow],
  scale: [scale],
  memory: [memory],
}
const usage = `node bench/speed.js PROJECT --only ${Object.keys(rows).join('|')} [--patch FILE] [--suite COMMAND] [--source GLOB]... [--verdicts FILE] [-- FLAGS]`
const text = { type: 'string' }
const options = commandLine(usage, {
  only: text,
  patch: text,
  suite: text,
  source: { ...text, multiple: true },
  verdicts: text,
})
const [row, ...needed] = rows[options.only] ?? []
if (!row || needed.some((name) => !options[name])) {
  console.error(`Usage: ${usage}`)
  process.exit(2)
}

console.log(`${availableParallelism()} logical cores, ${cpus()[0].model}, Node ${process.version}`)
await row({ ...options, patch: options.patch && resolve(options.patch) })
