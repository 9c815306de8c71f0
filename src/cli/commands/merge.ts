import { strictly } from '../../trend/strictly.js'
import { addOutputFlags, type Definition } from '../command.js'
import { localHistory } from '../history.js'
import { withOutputs } from '../outputs.js'

export const merge: Definition = (command, shell) => {
  command
    .description("Make one report from those of a run's shards.")
    .argument('<REPORT...>', 'What --json wrote in each shard.')
    .option('--history <DIR>', 'Where to record the shards of a trend.')
    .option('--fail-on-regression', 'Exit with 1 while a regression of the trend stands.')
    .action(async (paths, options) => {
      const report = await withOutputs(options, async () => {
        const keeping = { history: await localHistory(options.history), directory: process.cwd() }
        const { merge } = await import('../../merge/merge.js')
        return strictly(await merge({ paths, keeping }), options.failOnRegression)
      })
      shell.conclude(report.conclusion)
    })
  addOutputFlags(command, 'trend')
}
