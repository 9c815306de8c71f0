import { renderReplay, replayConclusion } from '../../replay/terminal.js'
import { addSuiteFlags, type Definition } from '../command.js'
import { invoke } from '../invoke.js'
import { hasColour } from '../outputs.js'

export const replay: Definition = (command, shell) => {
  command
    .description(
      "Run one mutant, with the runner's own output. Exits 0 if it is killed, 1 if it survives.",
    )
    .argument(
      '<MUTANT_ID>',
      'From a finding or a report. It may be that of an altered value or a wrong answer.',
    )
    .argument('[SCENARIO_ID...]', 'Default: the scenarios that reach it.')
    .action(async (mutant, scenarios, options) => {
      const result = await invoke(options, shell.signal, async (invocation) =>
        (await import('../../replay/replay.js')).replay(invocation, { mutant, scenarios }),
      )
      process.stdout.write(renderReplay(result, { colour: hasColour(process.stdout) }))
      shell.conclude(replayConclusion(result))
    })
  addSuiteFlags(command)
}
