import { addOutputFlags, type Definition } from '../command.js'
import { withOutputs } from '../outputs.js'

export const merge: Definition = (command, shell) => {
  command
    .description("Make one report from those of a run's shards.")
    .argument('<REPORT...>', 'What --json wrote in each shard.')
    .action(async (paths, options) => {
      const report = await withOutputs(options, async () => (await import('../../commands/merge.js')).merge({ paths }))
      shell.conclude(report.conclusion)
    })
  addOutputFlags(command)
}
