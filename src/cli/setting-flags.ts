import { Option } from 'commander'
import { frameworkNames } from '../model/framework-names.js'
import {
  listNames,
  type Overrides,
  policyNames,
  type SettingName,
  settingsSchema,
} from '../project/settings/schema.js'

/** What each flag's value is called in the help. A setting without a line here does not compile. */
export const placeholders: Record<SettingName, string> = {
  framework: frameworkNames.join('|'),
  source: 'GLOB',
  tests: 'GLOB',
  operators: settingsSchema.shape.operators.unwrap().options.join('|'),
  mode: settingsSchema.shape.mode.unwrap().options.join('|'),
  budget: 'DURATION',
  'extra-time': 'DURATION',
  'max-mutants': 'N',
  rules: 'RULE=LEVEL',
  'min-recall': 'SHARE',
  'min-patch-score': 'SHARE',
  confinement: settingsSchema.shape.confinement.unwrap().options.join('|'),
  name: 'NAME',
  'runner-args': 'ARGS',
  build: 'COMMAND',
  serve: 'COMMAND',
  'serve-ports': 'PORT',
  env: 'KEY=VALUE',
  sandbox: settingsSchema.shape.sandbox.unwrap().options.join('|'),
  tools: settingsSchema.shape.tools.unwrap().options.join('|'),
  image: 'NAME',
  dockerfile: 'FILE',
  setup: 'COMMAND',
  network: 'NAME',
  reset: 'COMMAND',
  jobs: 'N',
  memory: 'MIB',
  'scenario-timeout': 'DURATION',
}

const names = Object.keys(placeholders) as SettingName[]
const defaults = settingsSchema.parse({})

// No flag has a default of its own, which would override the settings file.
function flagOf(name: SettingName): Option {
  const repeatable = listNames.includes(name)
  const help = [
    settingsSchema.shape[name].description,
    repeatable ? 'Repeatable.' : defaults[name] !== undefined && `Default: ${defaults[name]}.`,
  ]
  const option = new Option(`--${name} <${placeholders[name]}>`, help.filter(Boolean).join(' '))
  option.helpGroup((policyNames as SettingName[]).includes(name) ? 'What to judge:' : 'How to run:')
  return repeatable
    ? option.argParser((value, earlier: string[] = []) => [...earlier, value])
    : option
}

export function settingFlags(): Option[] {
  return names.map(flagOf)
}

export function overridesOf(options: object): Overrides {
  const values = new Map(Object.entries(options))
  const entries = names.map((name) => [name, values.get(flagOf(name).attributeName())])
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined))
}
