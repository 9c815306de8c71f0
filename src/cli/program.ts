import { readFileSync } from 'node:fs'
import { Command } from 'commander'
import { ownFile } from '../assets/locate.js'
import type { Invocation } from '../commands/invocation.js'
import type { Report } from '../model/report.js'
import { readReport } from '../report/read.js'
import { renderInit } from '../report/terminal/init.js'
import { linesOf, print } from '../report/terminal/lines.js'
import { renderReplay, replayConclusion } from '../report/terminal/replay.js'
import { exitCodes } from './exit-codes.js'
import { invoke, type SuiteOptions } from './invoke.js'
import { hasColour, outputFlags, withOutputs } from './outputs.js'
import { settingFlags } from './setting-flags.js'

/** Commands are imported when they run, so that help and `report` do not wait for the parsers and Docker. */
export function buildProgram(signal: AbortSignal, setExitCode: (code: number) => void): Command {
  const colour = hasColour(process.stdout)
  const program = new Command('killgate')
    .description('Do these BDD tests still catch the faults they should?')
    .version(JSON.parse(readFileSync(ownFile('../package.json'), 'utf8')).version)
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(print(linesOf(text.trimEnd()), false)) })
    .showHelpAfterError('Add --help to see the usage.')
    .addHelpText('afterAll', '\nExit codes: 0 pass, 1 fail, 2 bad usage or settings, 3 inconclusive or could not run.')

  async function judge(options: SuiteOptions, command: (invocation: Invocation) => Promise<Report>): Promise<void> {
    const report = await withOutputs(options, () => invoke(options, signal, command))
    setExitCode(exitCodes[report.conclusion])
  }

  const check = program
    .command('check')
    .description('Gate a change: run the old and the new tests against the same faults.')
    .requiredOption('--base <REV>', 'The commit that the change builds on.')
    .option('--head <REV>', "The change's result. Default: the work tree.")
    .option('--reference <REV|DIR>', "Trusted test code to judge against. Default: the base's.")
    .option('--all', 'Select every scenario, changed or not.')
    .action((options) =>
      judge(options, async (invocation) => {
        const { base, head, reference, all } = options
        return (await import('../commands/check.js')).check(invocation, { base, head, reference, all })
      }),
    )

  const measure = program
    .command('measure')
    .description("Measure the kills of the work tree's scenarios.")
    .argument('[SCENARIO_ID...]', 'Such as features/cart.feature:12. Default: all.')
    .action((scenarios, options) =>
      judge(options, async (invocation) => (await import('../commands/measure.js')).measure(invocation, { scenarios })),
    )

  const mutants = program
    .command('mutants')
    .description('List the mutants, and run nothing.')
    .action((options) =>
      judge(options, async (invocation) => (await import('../commands/mutants.js')).mutants(invocation)),
    )

  const replay = program
    .command('replay')
    .description("Run one mutant, with the runner's own output. Exits 0 if it is killed, 1 if it survives.")
    .argument('<MUTANT_ID>', 'From a finding or a report.')
    .argument('[SCENARIO_ID...]', 'Default: the scenarios that reach it.')
    .action(async (mutant, scenarios, options) => {
      const result = await invoke(options, signal, async (invocation) =>
        (await import('../commands/replay.js')).replay(invocation, { mutant, scenarios }),
      )
      process.stdout.write(renderReplay(result, { colour }))
      setExitCode(exitCodes[replayConclusion(result)])
    })

  const init = program
    .command('init')
    .description('Write killgate.yml and a workflow, and prove them by measuring three scenarios.')
    .option('--action <OWNER/REPO@REF>', "Where your copy of Killgate is, for the workflow's `uses` line.")
    .action(async (options) => {
      const result = await invoke(options, signal, async (invocation) =>
        (await import('../commands/init.js')).init(invocation, { action: options.action }),
      )
      process.stdout.write(renderInit(result, { colour }))
      setExitCode(exitCodes[result.conclusion])
    })

  const report = program
    .command('report')
    .description('Redraw any output from a saved JSON report.')
    .argument('<FILE>', 'What --json wrote.')
    .action(async (file, options) => {
      await withOutputs(options, () => readReport(file))
    })

  for (const command of [check, measure, mutants, replay, init]) {
    command.option('--working-directory <DIR>', "The suite's folder. Default: the current one.")
    command.option('--no-cache', 'Neither read nor keep observations.')
    for (const flag of settingFlags()) command.addOption(flag)
  }
  for (const command of [check, measure, mutants, report]) for (const flag of outputFlags()) command.addOption(flag)
  return program
}
