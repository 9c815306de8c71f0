import { stringify } from 'yaml'
import type { Overrides, SettingName, Settings } from '../project/settings/schema.js'

/**
 * What is worth pinning even when it was detected, as these are the lines that a team comes to
 * edit.
 */
const pinned: SettingName[] = [
  'name',
  'framework',
  'source',
  'runner-args',
  'build',
  'serve',
  'serve-ports',
]

/** `action` is OWNER/REPO@REF, where the schema is published too. */
export function settingsFile(settings: Settings, overrides: Overrides, action: string): string {
  const detected = pinned.filter((name) => settings[name])
  // The command and the Action each have the default sandbox that suits them, and the workflow
  // names the tools.
  const given = (Object.keys(overrides) as SettingName[]).filter(
    (name) => name !== 'sandbox' && name !== 'tools',
  )
  const listed = (name: SettingName) => [overrides[name] ?? []].flat()
  const values = {
    ...settings,
    tests: listed('tests'),
    rules: Object.fromEntries(
      listed('rules').map((rule) => rule.split('=').map((part) => part.trim())),
    ),
  }
  const release = action.replace('@', '/')
  const schema = `https://raw.githubusercontent.com/${release}/schemas/killgate.schema.json`
  const body = Object.fromEntries([...detected, ...given].map((name) => [name, values[name]]))
  return `# yaml-language-server: $schema=${schema}\n${stringify(body, { lineWidth: 0 })}`
}
