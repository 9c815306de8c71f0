import { posix } from 'node:path'
import type { FileExemption } from '../../model/change.js'
import { pattern } from '../../model/pattern.js'

const lockFile = /.*[.-]lock(\.(json|ya?ml|toml)|b|file)?/
const requirementsFile = /.*(requirements|constraints).*\.(txt|in)/
const versionFile = /\.(nvmrc|tool-versions|\w+-version)/
const dependencyFile = pattern`
  ^(${lockFile}|(npm-shrinkwrap\.json|gems\.(rb|locked)|Gemfile|Pipfile|setup\.py|pom\.xml
  |gradle\.properties|(gradle|mvn)w(\.\w+)?)|.*\.(gemspec|gradle(\.kts)?|versions\.toml)
  |go\.(mod|sum|work(\.sum)?)|pnpm-workspace\.yaml|environment\.ya?ml
  |${requirementsFile}|${versionFile})$`
const dependencyFolder = pattern`
  (^|\/)(vendor|node_modules|\.yarn|(gradle|\.mvn)\/wrapper)\/
  |(^|\/)requirements\/[^/]+\.(txt|in)$`

const dependencyKey = pattern`
  ependencies|^(overrides|resolutions|engines|packageManager|pnpm|volta|workspaces
  |require(-dev)?|conflict|replace|provide|repositories|minimum-stability|prefer-stable|extra)$`
/** Scripts count by what they start, and `autoload-dev` as the runner's configuration. */
const idleKey = pattern`
  ^(name|version|description|keywords|authors?|contributors|maintainers|license|homepage
  |repository|bugs|funding|support|suggest|private|files|types|typings|sideEffects
  |publishConfig|scripts(-descriptions)?|autoload-dev|eslint\w+|prettier|xo|husky|lint-staged
  |simple-git-hooks|commitlint|release|renovate|browserslist|jest|mocha|ava|nyc|c8)$`
const dependencySection =
  /^\[+(project|build-system|dependency-groups|options|tool\.(poetry|uv|pdm))\b/

/** A manifest's parts, by key or by heading. Undefined if it cannot be read. */
function partsOf(path: string, text: string): Map<string, string> | undefined {
  if (!path.endsWith('.json'))
    return new Map(text.split(/^(?=\[)/m).map((part) => [part.split('\n')[0] ?? '', part.trim()]))
  try {
    return new Map(
      Object.entries(JSON.parse(text || '{}')).map(([key, value]) => [key, JSON.stringify(value)]),
    )
  } catch {
    return undefined
  }
}

export function isManifest(path: string): boolean {
  return /(^|\/)((package|composer)\.json|pyproject\.toml|setup\.cfg|tox\.ini)$/.test(path)
}

export function listsDependencies(path: string): boolean {
  return dependencyFile.test(posix.basename(path)) || dependencyFolder.test(path)
}

/**
 * Why a change to a manifest needs no run, or undefined if it does. `isAskedFor` says whether code
 * names a section.
 */
export function manifestExemption(
  path: string,
  texts: readonly string[],
  isAskedFor: (name: string) => boolean,
): FileExemption | undefined {
  const [before, after] = texts.map((text) => partsOf(path, text))
  if (!before || !after) return undefined
  const changed = [...before.keys(), ...after.keys()].filter(
    (key) => before.get(key) !== after.get(key),
  )
  const isJson = path.endsWith('.json')
  const isDependency = (key: string) =>
    (isJson ? dependencyKey : dependencySection).test(key) ||
    (key === 'config' && path.endsWith('composer.json'))
  const isRead = (key: string) =>
    isJson ? !idleKey.test(key) : isAskedFor(/^\[+(?:tool[.:])?([\w-]+)/.exec(key)?.[1] ?? '')
  if (changed.some((key) => !isDependency(key) && isRead(key))) return undefined
  return changed.some(isDependency) ? 'dependencies' : 'not-read'
}
