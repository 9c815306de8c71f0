import { addOutputFlags, addShardFlag, addSuiteFlags, type Definition, judge } from '../command.js'

export const measure: Definition = (command, shell) => {
  command
    .description("Measure the kills of the work tree's scenarios.")
    .argument('[SCENARIO_ID...]', 'Such as features/cart.feature:12. Default: all.')
    .action((scenarios, options) =>
      judge(options, shell, async (invocation) =>
        (await import('../../measure/measure.js')).measure(invocation, { scenarios }),
      ),
    )
  addShardFlag(command)
  addSuiteFlags(command)
  addOutputFlags(command)
}
