import { readFileSync } from 'node:fs'
import { z } from 'zod'
import { placeholders } from '../src/cli/setting-flags.js'
import { reportSchema } from '../src/model/report.js'
import { listNames, policyNames, type SettingName, settingsSchema } from '../src/project/settings/schema.js'

export const root = new URL('..', import.meta.url)

/** The text that each generated file should have, by its path from the root. */
export function generatedFiles(): Record<string, string> {
  const names = Object.keys(settingsSchema.shape) as SettingName[]
  const isPolicy = (name: SettingName) => (policyNames as SettingName[]).includes(name)
  const tables: Record<string, string> = {
    policy: settingsTable(names.filter(isPolicy)),
    running: settingsTable(names.filter((name) => !isPolicy(name))),
  }
  return {
    'schemas/killgate.schema.json': json({ title: 'Killgate settings', ...settingsJsonSchema() }),
    'schemas/report.schema.json': json({ title: 'Killgate report', ...jsonSchema(reportSchema) }),
    'docs/settings.md': readFileSync(new URL('docs/settings.md', root), 'utf8').replace(
      /(<!-- generated: (\w+) -->\n)[\s\S]*?(<!-- end -->)/g,
      (_, start, name, end) => `${start}${tables[name]}\n${end}`,
    ),
  }
}

const defaults = settingsSchema.parse({})
const code = (text: unknown) => `\`${text}\``

const json = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`

/** As input, a setting with a default is optional, and a report may gain fields. */
function jsonSchema(schema: z.ZodType, io: 'input' | 'output' = 'input') {
  return z.toJSONSchema(schema, { io, target: 'draft-7', unrepresentable: 'any' })
}

/** A number may come as text, for the sake of flags, so its bounds show only on the output side. */
function settingsJsonSchema() {
  const input = jsonSchema(settingsSchema)
  const numbers = Object.entries(jsonSchema(settingsSchema, 'output').properties ?? {}).filter(
    ([, property]) => typeof property === 'object' && (property.type === 'number' || property.type === 'integer'),
  )
  return { ...input, properties: { ...input.properties, ...Object.fromEntries(numbers) } }
}

function settingsTable(names: SettingName[]): string {
  const rows = names.map((name) => [
    code(name),
    `${placeholders[name].split('|').map(code).join(', ')}${listNames.includes(name) ? ', …' : ''}`,
    defaults[name] === undefined || typeof defaults[name] === 'object' ? '' : code(defaults[name]),
    settingsSchema.shape[name].description ?? '',
  ])
  return table(['Setting', 'Value', 'Default', 'Meaning'], rows)
}

function table(heading: string[], rows: string[][]): string {
  return [heading, heading.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n')
}
