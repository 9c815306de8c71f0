import { Problem } from '../../model/problem.js'
import { shortened } from '../../model/wording.js'
import { milliseconds, settingsSchema } from '../../project/settings/schema.js'

/** The flags, as they were typed. */
export interface AgentRequest {
  command: string
  model?: string | undefined
  timeout?: string | undefined
  /** Each is NAME, for the host's value, or NAME=VALUE. */
  env?: readonly string[] | undefined
  network?: string | undefined
}

export interface Agent {
  command: string
  model: string
  limitMs: number
  env: Record<string, string>
  network: string | undefined
  local: boolean
}

export function agentOf(
  request: AgentRequest,
  local: boolean,
  hostEnv: Record<string, string | undefined>,
): Agent {
  const { command, model = 'agent', timeout = '1h', env = [], network } = request
  if (command.trim() === '')
    throw new Problem('usage', 'The --agent is empty.', 'Give it a shell command.')
  if (model.trim() === '')
    throw new Problem('usage', 'The --model is empty.', 'Give it a name for the leaderboard.')
  if (!settingsSchema.shape.budget.safeParse(timeout).success)
    throw new Problem(
      'usage',
      `The --agent-timeout "${timeout}" is not a duration.`,
      'Write it with its unit, as in 10m.',
    )
  if (local && network !== undefined && network !== 'host') {
    const remedy = 'Use --agent-network host, or --sandbox docker for a Docker network.'
    throw new Problem('usage', `The local sandbox has no network "${network}".`, remedy)
  }
  const variables = env.map((entry) => {
    const [, name, given] = /^([A-Za-z_]\w*)(?:=(.*))?$/s.exec(entry) ?? []
    if (!name)
      throw new Problem(
        'usage',
        'An --agent-env does not start with a name.',
        'Write NAME or NAME=VALUE.',
      )
    const value = given ?? hostEnv[name]
    if (value === undefined)
      throw new Problem(
        'usage',
        `The variable ${name} is not set.`,
        `Export it, or write --agent-env ${name}=VALUE.`,
      )
    return [name, value]
  })
  return {
    command,
    model: shortened(model, 200),
    limitMs: milliseconds(timeout),
    env: Object.fromEntries(variables),
    network,
    local,
  }
}

/** A name holds 255 bytes, and a letter can take three. */
export function logNameOf(scenario: string): string {
  return `${scenario.replace(/[^\p{L}\p{N}.-]/gu, '_').slice(-80)}.log`
}
