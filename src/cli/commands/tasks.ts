import { resolve } from 'node:path'
import { counted } from '../../model/wording.js'
import { linesOf, print } from '../../report/terminal/lines.js'
import { addSuiteFlags, type Definition } from '../command.js'
import { destinationOf } from '../destination.js'
import { invoke } from '../invoke.js'
import { addTaskChoice } from '../task-flags.js'

export const tasks: Definition = (command, shell) => {
  command
    .description('Write each scenario as a task for a coding agent, or the workspace of one.')
    .option('--out <FILE>', 'One JSON line for each task. Default: standard output.')
    .option('--workspace <DIR>', "Write one task's workspace into this new folder.")
    .action(async (scenarios, options) => {
      const { out = '-', sample, workspace } = options
      const destination = destinationOf('--out', out)
      const request = {
        scenarios,
        sample,
        workspace: workspace && resolve(workspace),
        outputs: out === '-' ? [] : [out],
      }
      const { rows, excluded } = await invoke(options, shell.signal, async (invocation) =>
        (await import('../../agents/list-tasks.js')).tasks(invocation, request),
      )
      destination.write(rows.map((row) => `${JSON.stringify(row)}\n`).join(''))
      const targets = rows.flatMap((row) => row.target_interfaces).length
      const summary = [
        `${counted(rows.length, 'task')}, with ${counted(targets, 'target interface')}.`,
        ...(workspace ? [`The workspace is in ${workspace}.`] : []),
        ...excluded.map(({ scenario, reason }) => `Excluded: ${scenario}: ${reason}`),
      ]
      const screen = out === '-' ? process.stderr : process.stdout
      screen.write(print(linesOf(summary.join('\n')), false))
    })
  addTaskChoice(command)
  addSuiteFlags(command)
}
