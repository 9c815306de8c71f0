import type { Reporter } from 'vitest/node'
import { notInstallable } from './programs.js'

/** Lists why tests were skipped. With FAIL_ON_SKIP set, a skip for a toolchain that can be installed fails the run. */
export const skipsReporter: Reporter = {
  onTestRunEnd(modules) {
    const counts = new Map<string, number>()
    for (const test of modules.flatMap((module) => [...module.children.allTests('skipped')])) {
      const result = test.result()
      const reason = (result.state === 'skipped' && result.note) || (process.env.FAIL_ON_SKIP && test.fullName)
      if (reason) counts.set(reason, (counts.get(reason) ?? 0) + 1)
    }
    for (const [reason, count] of counts) console.log(`Skipped ${count}: ${reason}`)
    const avoidable = [...counts.keys()].some((reason) => !reason.startsWith(notInstallable))
    if (avoidable && process.env.FAIL_ON_SKIP) process.exitCode = 1
  },
}
