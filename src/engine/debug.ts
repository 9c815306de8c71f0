import { idOf } from '../model/answers.js'
import type { Job } from '../model/observation.js'
import type { Scenario } from '../model/scenario.js'
import { counted, shellWord } from '../model/wording.js'
import type { Worker } from './sandbox/sandbox.js'

/** Writes a line of the debug log. */
export type Debug = (text: string) => void

const mostNamed = 3

/** A pinned reference may be private, so its scenarios go by their rank. */
function nameOf({ tree, id, order, after }: Scenario): string {
  return (
    (tree === 'pinned' ? `scenario ${order + 1}` : id) +
    (after ? ` after ${counted(after.length, 'other')}` : '')
  )
}

export function describeJob({
  tree,
  scenarios,
  mutant,
  way,
  trace,
  trial,
  repeat,
  solo,
  substitutions,
}: Job): string {
  const more = scenarios.length > mostNamed ? ` and ${scenarios.length - mostNamed} more` : ''
  const how = [
    way,
    trace && 'traced',
    trial && `${trial} trial`,
    repeat && `${repeat} times`,
    solo && 'with no other worker',
  ]
  const replaced = [...(substitutions?.values() ?? [])].slice(0, mostNamed).map(idOf).join(', ')
  const what = mutant ? `${mutant.id} (${mutant.name})` : replaced || 'no mutant'
  const names = scenarios.slice(0, mostNamed).map(nameOf).join(', ')
  return `${tree} ${names}${more} with ${what}, ${how.filter(Boolean).join(', ')}`
}

/**
 * The same worker, which logs what it starts. Variables are left out, since they can hold secrets.
 */
export function loggingCommands(worker: Worker, number: number, debug: Debug): Worker {
  return {
    ...worker,
    write: (...args) => worker.write(...args),
    remove: () => worker.remove(),
    spawn: (script, args, ...rest) => {
      const lines = script.split('\n').filter((line) => /^\s*[^\s#]/.test(line))
      const command = [lines.map((line) => line.trim()).join('; '), ...args.map(shellWord)]
      debug(`worker ${number} runs: ${command.join(' ')}`)
      return worker.spawn(script, args, ...rest)
    },
  }
}
