import { posix } from 'node:path'
import { parse } from 'shell-quote'
import { z } from 'zod'
import { sortBy } from '../../model/collections.js'
import { pattern } from '../../model/pattern.js'
import { shellWord } from '../../model/wording.js'
import type { Conventions, ProjectView } from '../framework.js'
import { servingIn } from './serving.js'

const manifestSchema = z.looseObject({ scripts: z.record(z.string(), z.string()).catch({}) })
type Call = Pick<Conventions, 'runner-args' | 'env' | 'build' | 'serve' | 'serve-ports'>
type Manifest = z.infer<typeof manifestSchema>

function manifestOf(project: ProjectView): Manifest {
  try {
    return manifestSchema.parse(JSON.parse(project.read('package.json') ?? '{}'))
  } catch {
    // Node will say what is wrong with it, once the suite is run.
    return { scripts: {} }
  }
}

/** Variables are taken to be unset, and an operator becomes NUL. */
function wordsOf(script: string): string[] {
  const words = parse(script.replace(/\s\$(\w+|\{\w+\})(?=\s|$)|\$\{(?![^}]+\})/g, ''))
  return [
    ...words.map((word) =>
      typeof word === 'string' ? word : 'pattern' in word ? word.pattern : '\0',
    ),
    '\0',
  ]
}

/**
 * What stands before the command. Killgate starts Node itself, so loaders must reach it through a
 * variable.
 */
function variablesOf(words: readonly string[]): string[] {
  const assigned = words.filter((word) => /^[A-Za-z_]\w*=/.test(word))
  const forNode = words.includes('node') ? words.slice(words.indexOf('node') + 1) : []
  const options = words.includes('tsx') && forNode.length === 0 ? ['--import', 'tsx'] : forNode
  if (options.length === 0) return assigned
  const given = assigned.find((word) => word.startsWith('NODE_OPTIONS='))
  return [...assigned, `${given ? `${given} ` : 'NODE_OPTIONS='}${options.join(' ')}`]
}

const builds = pattern`
  ^(npx +)?(vite build|webpack|rollup|esbuild|tsup|parcel build
  |tsc(?!.*--noEmit)|(npm|pnpm|yarn|bun)( run)? (build|compile))\b`

/** The commands of a script that build the source. */
function buildsIn(script = ''): string[] {
  const commands = script.split('&&').map((command) => command.trim())
  // Only npm is sure to be there.
  return commands
    .filter((one) => builds.test(one))
    .map((one) => one.replace(/^(pnpm|yarn|bun)( run)? /, 'npm run '))
}

/**
 * The words that follow each start of the runner. playwright-bdd has two: one writes the tests, and
 * one runs them.
 */
function argumentsIn(words: readonly string[], starts: readonly number[]): string[] {
  return starts.flatMap((at) => words.slice(at + 1, words.indexOf('\0', at)))
}

/** Jest and Vitest also run unit tests, and the scenarios may have a configuration of their own. */
function isForScenarios(name: string, script: string): boolean {
  return (
    /bdd|cucumber|feature|gherkin|acceptance/.test(name) &&
    /\b(jest|vitest)\b.* (-c|--config)\b/.test(script)
  )
}

/**
 * The variables and arguments with which the project's own script starts the runner, and what it
 * builds first.
 */
function runnerCall({ scripts }: Manifest, runner: RegExp): Call {
  const candidates = sortBy(
    Object.entries(scripts).map(([name, script]) => ({
      name,
      script,
      serving: servingIn(wordsOf(script), scripts),
    })),
    ({ serving }) => !serving,
    ({ name, script }) => !isForScenarios(name, script),
    ({ name }) => !name.includes('test'),
    ({ name }) => name.length,
  )
  for (const { name, script, serving } of candidates) {
    const { test = script, ...served } = serving ?? {}
    const words = wordsOf(test)
    const starts = [...words.keys()].filter((at) => runner.test(`${words[at - 1]} ${words[at]}`))
    const [command] = starts
    if (command === undefined) continue
    const before = words.slice(words.lastIndexOf('\0', command) + 1, command)
    return {
      ...served,
      build: [scripts[`pre${name}`], script.split(words[command] as string)[0]]
        .flatMap(buildsIn)
        .join(' && '),
      env: variablesOf(before),
      'runner-args': argumentsIn(words, words.includes('bddgen') ? starts : [command])
        .map(shellWord)
        .join(' '),
    }
  }
  return { env: [], 'runner-args': '', build: '' }
}

/** A project needs building when the file that it offers to importers is not in git. */
function buildCommand(manifest: Manifest, { paths }: ProjectView): string {
  const offered =
    JSON.stringify([manifest.main, manifest.exports, manifest.bin]).match(/[^"]+\.[cm]?js(?=")/g) ??
    []
  const missing = offered.some(
    (path) => !path.includes('*') && !paths.includes(posix.normalize(path)),
  )
  return missing && manifest.scripts.build ? 'npm run build' : ''
}

/** `runner` matches the end of the words that start it. */
export function manifestConventions(project: ProjectView, runner: RegExp): Call {
  const manifest = manifestOf(project)
  const call = runnerCall(manifest, runner)
  return { ...call, build: call.build || buildCommand(manifest, project) }
}
