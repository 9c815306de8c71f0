import { defineConfig } from 'vitest/config'
import { skipsReporter } from './__tests__/support/skips.js'

const minute = 60_000

export default defineConfig({
  test: {
    include: ['__tests__/**/*.test.ts'],
    globalSetup: ['__tests__/support/install-toolchains.ts'],
    reporters: ['default', skipsReporter],
    maxWorkers: 2,
    testTimeout: 5 * minute,
    hookTimeout: 5 * minute,
    expect: { poll: { timeout: minute } },
  },
})
