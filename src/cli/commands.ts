import type { Definition } from './command.js'
import { check } from './commands/check.js'
import { compare } from './commands/compare.js'
import { evaluate } from './commands/evaluate.js'
import { init } from './commands/init.js'
import { measure } from './commands/measure.js'
import { merge } from './commands/merge.js'
import { mutants } from './commands/mutants.js'
import { replay } from './commands/replay.js'
import { report } from './commands/report.js'
import { tasks } from './commands/tasks.js'
import { trend } from './commands/trend.js'

/** In the order of the help. */
export const commands: Record<string, Definition> = {
  check,
  measure,
  mutants,
  replay,
  init,
  report,
  trend,
  merge,
  tasks,
  evaluate,
  compare,
}
