import { test } from 'vitest'

/** Everything takes longer than CI has, so the slowest tests and most conformance cases wait for this. */
export const runsAll = process.env.CONFORMANCE === 'all'

export function slowTest(name, run) {
  if (runsAll) test(name, run)
}
