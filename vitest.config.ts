import { defineConfig } from 'vitest/config'
import { skipsReporter } from './__tests__/support/skips.js'

const minute = 60_000
const limits = { testTimeout: 15 * minute, hookTimeout: 5 * minute, expect: { poll: { timeout: minute } } }
/** These replace modules or variables. The rest share a process, which spares loading the source for each file. */
const isolated = ['__tests__/{action,github}/*.test.ts', '__tests__/faults/machine.test.ts']

export default defineConfig({
  test: {
    globalSetup: ['__tests__/support/install-toolchains.ts'],
    reporters: ['default', skipsReporter],
    maxWorkers: 2,
    projects: [
      { test: { ...limits, name: 'shared', include: ['__tests__/**/*.test.ts'], exclude: isolated, isolate: false } },
      { test: { ...limits, name: 'isolated', include: isolated } },
    ],
  },
})
