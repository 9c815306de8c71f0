import { addOutputFlags, addShardFlag, addSuiteFlags, type Definition, judge } from '../command.js'

export const check: Definition = (command, shell) => {
  command
    .description('Gate a change: run the old and the new tests against the same faults.')
    .requiredOption('--base <REV>', 'The commit that the change builds on.')
    .option('--head <REV>', "The change's result. Default: the work tree.")
    .option('--reference <REV|DIR>', "Trusted test code to judge against. Default: the base's.")
    .option('--all', 'Select every scenario, changed or not.')
    .action((options) =>
      judge(options, shell, async (invocation) => {
        const { base, head, reference, all } = options
        return (await import('../../check/check.js')).check(invocation, {
          base,
          head,
          reference,
          all,
        })
      }),
    )
  addShardFlag(command)
  addSuiteFlags(command)
  addOutputFlags(command)
}
