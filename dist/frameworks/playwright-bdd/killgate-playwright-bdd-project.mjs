// Where a project's playwright-bdd and its configuration are.
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { parseArgs } from 'node:util'

export const inProject = createRequire(join(process.cwd(), 'package.json'))

export function homeOf(name) {
  return dirname(inProject.resolve(`${name}/package.json`))
}

/** Loads a module of playwright-bdd by its path from `dist`. */
export function internal(path) {
  return inProject(join(homeOf('playwright-bdd'), 'dist', path))
}

/**
 * Takes the configuration and the tags out of the arguments. The rest are for `playwright test`.
 */
export function splitArguments(args) {
  const options = { config: { type: 'string', short: 'c' }, tags: { type: 'string' } }
  const { values, tokens } = parseArgs({ args, options, strict: false, tokens: true })
  const taken = tokens
    .filter(({ name }) => name in options)
    .flatMap(({ index, inlineValue }) => (inlineValue ? [index] : [index, index + 1]))
  return {
    config: values.config,
    tags: values.tags,
    rest: args.filter((_, index) => !taken.includes(index)),
  }
}

/** What tells a generated test from the others in its file. A project's name can have spaces. */
export function keyOf({ line, id, project }) {
  return `${line} ${id} ${project}`
}

export function parseKey(key) {
  const [line, id, ...project] = key.split(' ')
  return { line: Number(line), id, project: project.join(' ') }
}
