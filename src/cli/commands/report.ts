import { readReport } from '../../report/read.js'
import { addOutputFlags, type Definition } from '../command.js'
import { withOutputs } from '../outputs.js'

export const report: Definition = (command) => {
  command
    .description('Redraw any output from a saved JSON report.')
    .argument('<FILE>', 'What --json wrote.')
    .action(async (file, options) => {
      await withOutputs(options, () => readReport(file))
    })
  addOutputFlags(command, 'trend')
}
