import { readFileSync } from 'node:fs'
import { createInterface } from 'node:readline'
import { ownFile } from '../../assets/locate.js'
import { Problem } from '../../model/problem.js'
import { shellWord } from '../../model/wording.js'
import { tailOf } from '../sandbox/output.js'
import type { Worker } from '../sandbox/sandbox.js'

/** Calls a function of copies.sh, one at a time, and gives what it printed. */
export type Shell = (name: string, ...args: string[]) => Promise<string>

export async function openShell(worker: Worker, unwatched: readonly string[]): Promise<Shell> {
  const functions = readFileSync(ownFile('engine/workspace/copies.sh'), 'utf8')
  const script = `cd "$1" || exit\nnewline='\n'\n${functions}`
  const process = await worker.spawn(script, [worker.home], {
    KILLGATE_UNWATCHED: unwatched.join(' '),
  })
  process.stderr.resume()
  const lines = createInterface({ input: process.stdout })[Symbol.asyncIterator]()
  return async (name, ...args) => {
    const words = args.map((arg) => shellWord(arg).replaceAll('\n', `'"$newline"'`))
    process.stdin.write(`${[name, ...words].join(' ')}\n`)
    let output = ''
    for (let next = await lines.next(); !next.done; next = await lines.next()) {
      if (next.value === 'killgate-status 0') return output.trim()
      if (next.value.startsWith('killgate-status ')) break
      output += `${next.value}\n`
    }
    throw new Problem(
      'environment',
      `A worker could not keep its copy of the project.\n${tailOf(output)}`.trim(),
      'Check that the disk has room, and that nothing else is ending its processes or containers.',
    )
  }
}
