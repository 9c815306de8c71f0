import { relative, resolve } from 'node:path'
import { getInput, getMultilineInput } from '@actions/core'
import { Problem } from '../model/problem.js'
import { parseShard, type Shard } from '../model/shard.js'
import { suiteKey } from '../model/suite-key.js'
import {
  listNames,
  type Overrides,
  type SettingName,
  settingsSchema,
} from '../project/settings/schema.js'
import type { Event } from './event.js'

const commands = ['check', 'measure', 'trend', 'merge'] as const
const trendEvents = ['schedule', 'push', 'workflow_dispatch']

export interface Suite {
  /** The working directory. Absolute. */
  directory: string
  /** The `name` input, or else the working directory unless that is the root. */
  name: string | null
  /**
   * Safe in a file name, a cache key and an HTML comment. It is known before any settings file has
   * been read.
   */
  key: string
}

export interface Inputs {
  command: (typeof commands)[number]
  shard: Shard | undefined
  overrides: Overrides
  base: string | undefined
  reference: string | undefined
  all: boolean
  cache: boolean
  artifact: boolean
  historyBranch: string
  issue: boolean
  failOnRegression: boolean
}

export function workspace(): string {
  return resolve(process.env.GITHUB_WORKSPACE ?? '.')
}

export function readSuite(): Suite {
  const directory = resolve(workspace(), getInput('working-directory'))
  const name = getInput('name') || relative(workspace(), directory) || null
  return { directory, name, key: suiteKey(name) }
}

export function readSwitch(name: string, byDefault: boolean): boolean {
  const value = getInput(name).toLowerCase()
  if (value === '') return byDefault
  if (value === 'true' || value === 'false') return value === 'true'
  throw new Problem(
    'usage',
    `The input \`${name}\` is "${getInput(name)}".`,
    'Set it to true or false.',
  )
}

/**
 * GitHub makes an absent input empty. An empty `setup` means none, so its absence is told by its
 * default in action.yml.
 */
function isGiven(name: SettingName, value: string): boolean {
  return name === 'setup' ? 'INPUT_SETUP' in process.env && value !== '(not set)' : value !== ''
}

function readOverrides(token: string): Overrides {
  const overrides: Overrides = {}
  for (const name of Object.keys(settingsSchema.shape) as SettingName[]) {
    const value = getInput(name)
    if (!isGiven(name, value)) continue
    if (token !== '' && value.includes(token)) {
      throw new Problem(
        'usage',
        `The input \`${name}\` holds the Action's token, ` +
          "which the pull request's code could then read.",
        'Take it out. Install private dependencies in an image that an earlier ' +
          'step builds or pulls.',
      )
    }
    overrides[name] = listNames.includes(name) ? getMultilineInput(name).filter(Boolean) : value
  }
  return overrides
}

function readCommand(event: Event): Inputs['command'] {
  const given = getInput('command')
  const command = commands.find((one) => one === given)
  if (command) return command
  if (given)
    throw new Problem(
      'usage',
      `The input \`command\` is "${given}".`,
      `Set it to one of ${commands.join(', ')}.`,
    )
  const asksForCheck = getInput('base') !== '' || readSwitch('all', false)
  return event.kind === 'other' && trendEvents.includes(event.name) && !asksForCheck
    ? 'trend'
    : 'check'
}

export function readInputs(token: string, event: Event): Inputs {
  const command = readCommand(event)
  const shard = getInput('shard') ? parseShard(getInput('shard')) : undefined
  if (shard && command === 'merge')
    throw new Problem('usage', 'The merge cannot be a shard.', 'Take `shard` out of its inputs.')
  return {
    command,
    shard,
    overrides: readOverrides(token),
    base: getInput('base') || undefined,
    reference: getInput('reference') || undefined,
    all: readSwitch('all', false),
    cache: readSwitch('cache', true),
    artifact: readSwitch('artifact', true),
    historyBranch: getInput('history-branch') || 'killgate-history',
    issue: readSwitch('issue', false),
    failOnRegression: readSwitch('fail-on-regression', false),
  }
}
