import { addOutputFlags, type Definition } from '../command.js'
import { withOutputs } from '../outputs.js'

export const compare: Definition = (command) => {
  command
    .description('List the tasks and behaviours that flipped between two evaluations.')
    .argument('<BEFORE>', 'What `evaluate --json` wrote.')
    .argument('<AFTER>', 'The same of another run, or the same file with another model.')
    .option('--before-model <NAME>', 'Default: the one of the same name, or the only one.')
    .option('--after-model <NAME>', 'Default: each.')
    .action(async (before, after, options) => {
      const { beforeModel, afterModel } = options
      await withOutputs(options, async () =>
        (await import('../../agents/compare.js')).compare({
          before,
          after,
          beforeModel,
          afterModel,
        }),
      )
    })
  addOutputFlags(command)
}
