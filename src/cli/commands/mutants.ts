import { addOutputFlags, addSuiteFlags, type Definition, judge } from '../command.js'

export const mutants: Definition = (command, shell) => {
  command
    .description('List the mutants, and run nothing.')
    .action((options) =>
      judge(options, shell, async (invocation) =>
        (await import('../../measure/mutants.js')).mutants(invocation),
      ),
    )
  addSuiteFlags(command)
  addOutputFlags(command)
}
