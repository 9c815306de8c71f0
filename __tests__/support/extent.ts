import { test } from 'vitest'

/** Everything takes longer than CI has, so the slowest tests and most conformance cases wait for this. */
export const runsAll = process.env.CONFORMANCE === 'all'

/** All of the cases, or in CI the last of them. */
export function someOf(cases, count = 1) {
  return runsAll ? cases : cases.slice(-count)
}

export function slowTest(name, run) {
  if (runsAll) test(name, run)
}
