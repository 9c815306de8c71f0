import { resolve } from 'node:path'
import { Problem } from '../../model/problem.js'
import { addOutputFlags, addShardFlag, addSuiteFlags, type Definition, judge } from '../command.js'
import { outputFlags } from '../outputs.js'
import { addTaskChoice } from '../task-flags.js'

const repeated = (value: string, earlier: string[] = []) => [...earlier, value]

export const evaluate: Definition = (command, shell) => {
  command
    .description("Score coding agents' steps against the project's own.")
    .option(
      '--predictions <FILE>',
      "One JSON line for each model and task. Repeatable. An agent's are added to the first.",
      repeated,
    )
    .option('--validate', "Score the project's own steps, to prove the set-up.")
    .option(
      '--agent <COMMAND>',
      "A shell command to run in each task's workspace, with the prompt on standard input.",
    )
    .option('--model <NAME>', "The agent's name on the leaderboard. Default: agent.")
    .option('--agent-timeout <DURATION>', "The agent's time for one task. Default: 1h.")
    .option('--agent-env <NAME[=VALUE]>', 'A variable for the agent. Repeatable.', repeated)
    .option('--agent-network <NAME>', 'A Docker network for the agent, or host. Default: none.')
    .action(async (scenarios, options) => {
      const {
        predictions = [],
        validate,
        sample,
        model,
        agentTimeout: timeout,
        agentEnv: env,
        agentNetwork: network,
      } = options
      const agent =
        options.agent === undefined
          ? undefined
          : { command: options.agent, model, timeout, env, network }
      if (!agent && (model ?? timeout ?? env ?? network) !== undefined)
        throw new Problem(
          'usage',
          '--model and the --agent- flags describe an agent, and there is none.',
          'Add --agent COMMAND.',
        )
      const outputs: string[] = outputFlags().flatMap((flag) => options[flag.attributeName()] ?? [])
      if (
        outputs.some((output) =>
          predictions.some((path: string) => resolve(path) === resolve(output)),
        )
      )
        throw new Problem(
          'usage',
          'An output would replace the predictions.',
          'Give each its own file.',
        )
      await judge(options, shell, async (invocation) =>
        (await import('../../agents/evaluate.js')).evaluate(invocation, {
          scenarios,
          sample,
          predictions,
          validate,
          agent,
          outputs,
        }),
      )
    })
  addTaskChoice(command)
  addShardFlag(command)
  addSuiteFlags(command)
  addOutputFlags(command)
}
