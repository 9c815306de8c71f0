import type { Conclusion } from '../model/report.js'

export const exitCodes = { pass: 0, fail: 1, usage: 2, inconclusive: 3 } satisfies Record<
  Conclusion | 'usage',
  number
>
