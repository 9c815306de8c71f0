import { check } from '../check/check.js'
import { measure } from '../measure/measure.js'
import { merge } from '../merge/merge.js'
import { trend } from '../trend/trend.js'
import { run } from './run.js'

// The runner sends SIGINT to cancel, and gives 7.5 s before it sends anything harder.
const graceMilliseconds = 7000

const cancellation = new AbortController()
for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => {
    cancellation.abort()
    setTimeout(() => process.exit(1), graceMilliseconds)
  })
}

const status = await run({ check, measure, trend, merge }, cancellation.signal)
// The cache client leaves sockets open, which would hold the job for minutes.
process.stdout.write('', () => process.exit(status))
