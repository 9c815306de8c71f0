// Cuts the waits of `expect.poll` and `toPass`. They never pass through the browser's connection,
// and only ask their test for a deadline.
import { scaledUntil } from './killgate-waits.mjs'

const { now } = Date
const waiting = []

/** At the end of each step and of each test. */
export function endPolls(hasFailed) {
  for (const end of waiting.splice(0)) end(hasFailed)
}

export function scalePolls(info) {
  const mostMs = () => scaledUntil('poll', new Promise((resolve) => waiting.push(resolve)))
  const onItsClock = () => info._startTime + now() - info._startWallTime
  // Older releases ask the first of these.
  for (const name of ['_deadlineForMatcher', '_deadline']) {
    const ask = info[name]
    if (!ask) continue
    info[name] = (...given) => {
      const own = ask.apply(info, given)
      return { ...own, deadline: Math.min(own.deadline, onItsClock() + mostMs()) }
    }
  }
}
