import { posix } from 'node:path'
import { isScalar, parseDocument, visit } from 'yaml'
import type { z } from 'zod'
import { type File, type Files, fileAt, textOf } from '../../model/file.js'
import { Problem } from '../../model/problem.js'
import { type Overrides, type Settings, settingsSchema } from './schema.js'

/** Settings as they were written, checked but with no defaults filled in. */
export type Written = Record<string, unknown>

export const settingsFileNames = ['killgate.yml', 'killgate.yaml']

/** The settings file of a tree, if it has one. `side` follows its path in a message. */
export function writtenIn(files: Files, directory: string, side: string): Written | undefined {
  const path = settingsFileNames
    .map((name) => posix.join(directory, name))
    .find((one) => files.has(one))
  const file = path && fileAt(files, path)
  if (!file) return undefined
  if (file.kind !== 'link') return readSettingsFile(file, path + side)
  const cause = `${path}${side} is a link to ${textOf(file)}, which is no file of the repository.`
  throw new Problem('usage', cause, 'Commit that file, or put the settings in place of the link.')
}

export function readSettingsFile(file: File, label: string): Written {
  // The parser would take a lone CR for part of a comment.
  const text = textOf(file).replace(/\r\n?/g, '\n')
  const document = parseDocument(text)
  const [error] = document.errors
  if (error) {
    const remedy =
      'Mend the YAML. A glob that starts with * or ! needs quotes, and indentation must be spaces.'
    throw new Problem(
      'usage',
      `${label} is not valid YAML: ${error.message.split('\n')[0]?.replace(/:$/, '')}`,
      remedy,
    )
  }
  // To YAML, `!old/**` is a tag and `*.py` an alias.
  const unquoted = document.warnings.flatMap(({ code, pos }) =>
    code === 'TAG_RESOLVE_FAILED' ? [text.slice(...pos)] : [],
  )
  visit(document, {
    Alias: (_key, alias) => void (alias.resolve(document) ?? unquoted.push(`*${alias.source}`)),
    // A name whose values are all commented out.
    Pair: (_key, { value }) => (isScalar(value) && value.value === null ? visit.REMOVE : undefined),
  })
  if (unquoted.length > 0) {
    throw new Problem(
      'usage',
      `In ${label}, YAML does not read ${unquoted[0]} as text.`,
      'Put the glob in quotes.',
    )
  }
  const written = document.toJS() ?? {}
  check(written, label)
  return written
}

export function readOverrides({ rules, ...others }: Overrides): Written {
  const levels = [rules ?? []].flat().map((entry) => {
    const [rule = '', level = ''] = entry.split('=')
    return [rule.trim(), level.trim()]
  })
  const given = Object.entries(others).filter(([, value]) => value !== undefined)
  const written = {
    ...Object.fromEntries(given),
    ...(levels.length > 0 ? { rules: Object.fromEntries(levels) } : {}),
  }
  check(written, 'the flags or inputs')
  return written
}

/** Later layers win. Rules and variables are merged one by one. */
export function merge(...layers: readonly Written[]): Settings {
  const rules = Object.assign({}, ...layers.map((layer) => layer.rules))
  const env = layers.flatMap((layer) => layer.env ?? [])
  return settingsSchema.parse(Object.assign({}, ...layers, { rules, env }))
}

function check(written: unknown, label: string): void {
  const issue = settingsSchema.safeParse(written).error?.issues[0]
  if (issue)
    throw new Problem(
      'usage',
      `In ${label}, ${describe(issue)}.`,
      'Correct it. `killgate check --help` lists the settings.',
    )
}

function describe(issue: z.core.$ZodIssue): string {
  const name = issue.path.join('.')
  if (issue.code === 'unrecognized_keys')
    return `"${issue.keys[0]}" is not a known ${name === 'rules' ? 'rule' : 'setting'}`
  if (name === '') return 'the settings must be lines of "name: value"'
  const [first] = issue.code === 'invalid_union' ? issue.errors.flat() : []
  return `"${name}" is wrong: ${(first ?? issue).message.replace(/^Invalid (input|option): /, '')}`
}
