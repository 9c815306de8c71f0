import { Command } from 'commander'
import { ownVersion } from '../assets/version.js'
import { linesOf, print } from '../report/terminal/lines.js'
import type { Shell } from './command.js'
import { commands } from './commands.js'
import { exitCodes } from './exit-codes.js'

export function buildProgram(signal: AbortSignal, setExitCode: (code: number) => void): Command {
  const program = new Command('killgate')
    .description('Do these BDD tests still catch the faults they should?')
    .version(ownVersion())
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(print(linesOf(text.trimEnd()), false)) })
    .showHelpAfterError('Add --help to see the usage.')
    .addHelpText(
      'afterAll',
      '\nExit codes: 0 pass, 1 fail, 2 bad usage or settings, 3 inconclusive or could not run.',
    )
  const shell: Shell = { signal, conclude: (conclusion) => setExitCode(exitCodes[conclusion]) }
  for (const [name, define] of Object.entries(commands)) define(program.command(name), shell)
  return program
}
