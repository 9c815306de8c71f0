import { Problem } from '../../model/problem.js'
import { strictly } from '../../trend/strictly.js'
import { addOutputFlags, addShardFlag, addSuiteFlags, type Definition, judge } from '../command.js'
import { localHistory } from '../history.js'

export const trend: Definition = (command, shell) => {
  command
    .description('Measure the whole suite, add a record to its history, and explain what changed.')
    .option('--history <DIR>', 'The folder of records. A shard only reads it.')
    .option('--head <REV>', 'The commit to measure. Default: the work tree.')
    .option('--reference <REV>', 'A commit to compare with. Default: the previous record.')
    .option('--no-measure', 'Only draw the history as it is.')
    .option('--fail-on-regression', 'Exit with 1 while a regression stands.')
    .action((options) =>
      judge(options, shell, async (invocation) => {
        const { history, head, reference, measure, shard, failOnRegression } = options
        if (history === undefined && !(shard && measure))
          throw new Problem(
            'usage',
            'There is no folder for the history.',
            'Name one with --history DIR.',
          )
        if (!measure)
          return strictly(
            (await import('../../trend/draw.js')).draw(history, invocation.overrides),
            failOnRegression,
          )
        const request = { history: await localHistory(history, Boolean(shard)), head, reference }
        return strictly(
          await (await import('../../trend/trend.js')).trend(invocation, request),
          failOnRegression,
        )
      }),
    )
  addShardFlag(command)
  addSuiteFlags(command)
  addOutputFlags(command, 'trend')
}
