import { renderInit } from '../../init/terminal.js'
import { addSuiteFlags, type Definition } from '../command.js'
import { invoke } from '../invoke.js'
import { hasColour } from '../outputs.js'

export const init: Definition = (command, shell) => {
  command
    .description('Write killgate.yml and a workflow, and prove them by measuring three scenarios.')
    .option(
      '--action <OWNER/REPO@REF>',
      "Where your copy of Killgate is, for the workflow's `uses` line.",
    )
    .action(async (options) => {
      const result = await invoke(options, shell.signal, async (invocation) =>
        (await import('../../init/init.js')).init(invocation, { action: options.action }),
      )
      process.stdout.write(renderInit(result, { colour: hasColour(process.stdout) }))
      shell.conclude(result.conclusion)
    })
  addSuiteFlags(command)
}
