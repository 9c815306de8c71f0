import type { Reporter } from 'vitest/node'

/** Lists why tests were skipped, which the default reporter does not. With FAIL_ON_SKIP set, a skip fails the run. */
export const skipsReporter: Reporter = {
  onTestRunEnd(modules) {
    const counts = new Map<string, number>()
    for (const test of modules.flatMap((module) => [...module.children.allTests('skipped')])) {
      const result = test.result()
      const reason = (result.state === 'skipped' && result.note) || (process.env.FAIL_ON_SKIP && test.fullName)
      if (reason) counts.set(reason, (counts.get(reason) ?? 0) + 1)
    }
    for (const [reason, count] of counts) console.log(`Skipped ${count}: ${reason}`)
    if (counts.size > 0 && process.env.FAIL_ON_SKIP) process.exitCode = 1
  },
}
