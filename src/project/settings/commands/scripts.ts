import { posix } from 'node:path'
import { parse as parseYaml } from 'yaml'
import { captures } from '../../../languages/loading.js'
import { pattern } from '../../../model/pattern.js'
import { shellWord } from '../../../model/wording.js'

/** Shell text that a file of the project runs. */
export interface Script {
  text: string
  /** Where it runs, from the repository's root. */
  folder: string
}

/** Stands for a value that only the running command knows. */
export const unknown = '$UNKNOWN'

export const ciFile = pattern`
  ^(\.github\/workflows\/[^/]+|\.circleci\/config
  |\.(gitlab-ci|travis)|(azure|bitbucket)-pipelines)\.ya?ml$`

type Read = (text: string, folder: string) => Script[]
const inPlace =
  (texts: (text: string) => string[]): Read =>
  (text, folder) =>
    texts(text).map((one) => ({ text: one, folder }))

/** `{posargs:features}` is its default, and `{envpython}` a program. */
function withoutPlaceholders(line: string): string {
  return line
    .replace(/\{(?:posargs|args|env:\w+):([^{}]*)\}/g, '$1')
    .replace(/\{(posargs|args)\}|\[\]|\{(toxinidir|tox_root|envbindir)\}\//g, '')
    .replace(/\{env_?python\}/g, 'python')
    .replace(/(?<!\$)\{[^{}]*\}/g, () => unknown)
}

export function toxCommands(text: string): string[] {
  const values = captures(
    text.replace(/\\\n/g, ' '),
    /^commands\w*[ \t]*=(.*(?:\n(?:[ \t].*)?$)*)/gm,
  )
  const lines = values.flatMap((value) => value.split('\n'))
  return lines.map((line) => withoutPlaceholders(line.replace(/^\s*([\w,!{}-]+:\s+)?(-\s*)?/, '')))
}

const stringsIn = (code: string) =>
  Array.from(code.matchAll(/(["'])(.*?)\1/g), ([, , text = '']) => text)

/**
 * A command that is written as a list of strings. Whatever else stands in the list is not known.
 */
function listed(code: string): string {
  const items = code.match(/f?"[^"]*"|f?'[^']*'|[^\s,][^,]*/g) ?? []
  const wordOf = (item: string) =>
    /^["']/.test(item) ? withoutPlaceholders(item.slice(1, -1)) : unknown
  return items.map(wordOf).filter(Boolean).map(shellWord).join(' ')
}

/**
 * The tables of task runners and of tox, and not those of dependencies, which name the runner too.
 */
function tomlCommands(text: string): string[] {
  const sections = text.split(/^(?=\[[\w."-]+\]\s*$)/m)
  const tasks = sections.filter((section) =>
    /^\[(tool\..*\b(scripts|tasks)|scripts|tasks)\b/.test(section),
  )
  const lists = captures(text, /^commands\s*=\s*\[(.*?\])\s*,?\s*\]/gms).flatMap((all) =>
    captures(all, /\[([^[\]]*)\]/g),
  )
  return [
    ...tasks.flatMap(stringsIn).map(withoutPlaceholders),
    ...lists.map(listed),
    ...legacyTox(text),
  ]
}

function legacyTox(text: string): string[] {
  return captures(text, /legacy_tox_ini\s*=\s*"""(.*?)"""/gs).flatMap(toxCommands)
}

/** Puts in the values that the file itself gives to its variables. */
function expanded(text: string): string {
  const assigned = text.matchAll(/^(?:export\s+)?(\w+)[ \t]*[:?]?=[ \t]*(.*)/gm)
  const values = new Map(Array.from(assigned, ([, name, value = '']) => [name, value]))
  const expand = (line: string) =>
    line.replace(/\$[({](\w+)[)}]|\$(\w+)|\{\{\s*\.?(\w+)\s*\}\}/g, (_all, make, shell, just) => {
      const value = values.get(make ?? shell ?? just) ?? unknown
      return make && !/^"[^"]*"$/.test(value) ? value : value.replace(/^(["'])(.*)\1$/, '$2')
    })
  return expand(expand(text))
}

export function recipes(text: string): string[] {
  return captures(expanded(text.replace(/\\\n/g, ' ')), /^[ \t]+[@+-]*(.*)/gm)
}

function rakeCommands(text: string): string[] {
  const code = text.replace(/^\s*#.*/gm, '').replace(/#\{.*?\}/g, () => unknown)
  const tasks = code.split(/Cucumber::Rake::Task\.new/).slice(1)
  const optionsOf = (task: string) => {
    const values = captures(task, /\.cucumber_opts\s*(?:\+?=|<<)\s*((?:%w)?\[[^\]]*\]|.*)/g)
    const profiles = captures(task, /\.profile\s*=\s*\W(\w+)/g).map((name) => `--profile ${name}`)
    return [...values.map(rakeOptions), ...profiles].join(' ')
  }
  const commands = captures(code, /\b(?:sh|system)[ (](.*)/g).map((call) =>
    stringsIn(call).join(' '),
  )
  return [...tasks.map((task) => `cucumber ${optionsOf(task)}`), ...commands]
}

function rakeOptions(value: string): string {
  if (value.startsWith('%w')) return value.slice(3, -1).replace(/\s+/g, ' ')
  const isOneWord = (text: string) => value.startsWith('[') && !text.startsWith('-')
  return stringsIn(value)
    .map((text) => (isOneWord(text) ? shellWord(text) : text))
    .join(' ')
}

/** The scripts of package.json or composer.json. One that cannot be read has none. */
export function namedScripts(text: string): Map<string, string> {
  try {
    return new Map(
      Object.entries(JSON.parse(text).scripts).map(([name, lines]) => [
        name,
        [lines].flat().join('\n'),
      ]),
    )
  } catch {
    return new Map()
  }
}

function yamlScripts(text: string, folder: string): Script[] {
  const walk = (node: unknown, place: string, runs: boolean): Script[] => {
    if (typeof node === 'string')
      return runs ? [{ text: node.replace(/\$?\{\{.*?\}\}/g, () => unknown), folder: place }] : []
    if (Array.isArray(node)) return node.flatMap((item) => walk(item, place, runs))
    const map = Object(node)
    const given = map['working-directory'] ?? map.defaults?.run?.['working-directory'] ?? map.dir
    const inner = typeof given === 'string' ? posix.join(folder, given) : place
    return Object.entries(map).flatMap(([key, value]) =>
      walk(value, inner, /^(run|script|cmds?|command)$/.test(key)),
    )
  }
  try {
    return walk(parseYaml(text, { logLevel: 'error' }), folder, false)
  } catch {
    return []
  }
}

const readers: [RegExp, Read][] = [
  [/^(tox\.ini|setup\.cfg)$/, inPlace(toxCommands)],
  [/^((pyproject|tox|hatch|pixi|\.?mise)\.toml|Pipfile)$/, inPlace(tomlCommands)],
  [
    /^noxfile\.py$/,
    inPlace((text) => captures(text, /\.run\(((?:"[^"]*"|'[^']*'|[^)"'])*)\)/g).map(listed)),
  ],
  [/^((GNUm|M|m)akefile|\.?[Jj]ustfile)$|\.mk$/, inPlace(recipes)],
  [/^(package|composer)\.json$/, inPlace((text) => [...namedScripts(text).values()])],
  [/^Rakefile$|\.rake$/, inPlace(rakeCommands)],
  [/^[Tt]askfile(\.dist)?\.ya?ml$/, yamlScripts],
  [/^Jenkinsfile$/, inPlace((text) => captures(text, /\bsh[ (](.*)/g).flatMap(stringsIn))],
  [/\.(ba)?sh$/, inPlace((text) => [expanded(text)])],
]

/** The folder in which a file's commands run. Scripts and tasks are kept in a folder below it. */
export function homeOf(path: string): string {
  if (ciFile.test(path)) return '.'
  return posix.dirname(
    path.replace(
      /(^|\/)(\.?ci|scripts?|bin|tools|(lib\/)?tasks)\/(?=[^/]+\.(sh|bash|rake|mk)$)/,
      '$1',
    ),
  )
}

function readerOf(path: string): Read | undefined {
  return ciFile.test(path)
    ? yamlScripts
    : readers.find(([name]) => name.test(posix.basename(path)))?.[1]
}

export function holdsCommands(path: string): boolean {
  return readerOf(path) !== undefined
}

export function scriptsIn(path: string, text: string): Script[] {
  return readerOf(path)?.(text.replaceAll('\r\n', '\n'), homeOf(path)) ?? []
}
