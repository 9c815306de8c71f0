import { createHash } from 'node:crypto'
import { relative, resolve } from 'node:path'
import { getInput, getMultilineInput } from '@actions/core'
import { Problem } from '../model/problem.js'
import { listNames, type Overrides, type SettingName, settingsSchema } from '../settings/schema.js'

export interface Suite {
  /** The working directory. Absolute. */
  directory: string
  /** The `name` input, or else the working directory unless that is the root. */
  name: string | null
  /** Safe in a file name, a cache key and an HTML comment. It is known before any settings file has been read. */
  key: string
}

export interface Inputs {
  overrides: Overrides
  base: string | undefined
  reference: string | undefined
  all: boolean
  cache: boolean
  artifact: boolean
}

export function workspace(): string {
  return resolve(process.env.GITHUB_WORKSPACE ?? '.')
}

export function readSuite(): Suite {
  const directory = resolve(workspace(), getInput('working-directory'))
  const name = getInput('name') || relative(workspace(), directory) || null
  if (name === null) return { directory, name, key: 'killgate' }
  const legible = name.replace(/[^A-Za-z\d]+/g, '_').slice(0, 60)
  const hash = legible === name ? '' : `-${createHash('sha256').update(name).digest('hex').slice(0, 8)}`
  return { directory, name, key: `killgate-${legible}${hash}` }
}

export function readSwitch(name: string, byDefault: boolean): boolean {
  const value = getInput(name).toLowerCase()
  if (value === '') return byDefault
  if (value === 'true' || value === 'false') return value === 'true'
  throw new Problem('usage', `The input \`${name}\` is "${getInput(name)}".`, 'Set it to true or false.')
}

function readOverrides(token: string): Overrides {
  const overrides: Overrides = {}
  for (const name of Object.keys(settingsSchema.shape) as SettingName[]) {
    const value = getInput(name)
    if (value === '') continue
    if (token !== '' && value.includes(token)) {
      throw new Problem(
        'usage',
        `The input \`${name}\` holds the Action's token, which the pull request's code could then read.`,
        'Take it out. Install private dependencies in an image that an earlier step builds or pulls.',
      )
    }
    overrides[name] = listNames.includes(name) ? getMultilineInput(name).filter(Boolean) : value
  }
  return overrides
}

export function readInputs(token: string): Inputs {
  return {
    overrides: readOverrides(token),
    base: getInput('base') || undefined,
    reference: getInput('reference') || undefined,
    all: readSwitch('all', false),
    cache: readSwitch('cache', true),
    artifact: readSwitch('artifact', true),
  }
}
