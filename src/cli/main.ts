#!/usr/bin/env node
import { constants } from 'node:os'
import { CommanderError } from 'commander'
import { Problem } from '../model/problem.js'
import { renderError } from '../report/terminal/error.js'
import { exitCodes } from './exit-codes.js'
import { buildProgram } from './program.js'

const controller = new AbortController()
let stopCode: number | undefined

function stop(code: number, reason: unknown): void {
  // npm forwards the signal that the terminal has already sent, and the repeat must not cut the
  // clean-up short.
  if (stopCode !== undefined) return
  stopCode = code
  process.exitCode = code
  process.stderr.write(renderError(reason))
  controller.abort(reason)
}

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  const reason = new Problem(
    'environment',
    `Stopped by ${signal}.`,
    'Cleaning up. There is no verdict.',
  )
  process.on(signal, () => stop(128 + constants.signals[signal], reason))
}
// Node's own exit code for a crash is 1, which would read as a failed gate.
process.on('uncaughtException', (error) => stop(exitCodes.inconclusive, error))
for (const stream of [process.stdout, process.stderr]) {
  // A reader may leave early, as in `killgate mutants | head`.
  stream.on(
    'error',
    (error: NodeJS.ErrnoException) => error.code === 'EPIPE' || stop(exitCodes.inconclusive, error),
  )
}

try {
  await buildProgram(controller.signal, (code) => {
    process.exitCode = stopCode ?? code
  }).parseAsync()
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : exitCodes.usage
  else
    stop(
      error instanceof Problem && error.kind === 'usage' ? exitCodes.usage : exitCodes.inconclusive,
      error,
    )
}
