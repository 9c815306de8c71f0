import { type ParseEntry, parse } from 'shell-quote'
import { messageOf, Problem } from '../../model/problem.js'

/** What one side's runner is given. */
export interface Runner {
  args: readonly string[]
  env: Readonly<Record<string, string>>
  build: string
  serve?: string
  ports?: readonly number[]
}

export interface RunnerSettings {
  'runner-args': string
  env: readonly string[]
  build: string
  serve?: string
  'serve-ports'?: readonly number[]
}

const remedy = 'Put that argument in single quotes.'

function wordsOf(line: string): ParseEntry[] {
  try {
    return parse(line, (name) => `$${name}`)
  } catch (error) {
    throw new Problem(
      'usage',
      `The runner-args cannot be split into words: ${messageOf(error)}.`,
      remedy,
    )
  }
}

export function argumentsIn(line: string): string[] {
  return wordsOf(line).map((word) => {
    if (typeof word === 'string') return word
    if ('pattern' in word) return word.pattern
    throw new Problem('usage', 'The runner-args hold a shell operator or comment.', remedy)
  })
}

export function runnerOf(settings: RunnerSettings): Runner {
  const args = argumentsIn(settings['runner-args'])
  const env = settings.env.map((entry) => [
    entry.slice(0, entry.indexOf('=')),
    entry.slice(entry.indexOf('=') + 1),
  ])
  const served = settings.serve ? { serve: settings.serve, ports: settings['serve-ports'] } : {}
  return { args, env: Object.fromEntries(env), build: settings.build, ...served }
}

/** A reference runs on the head's source, which is built and served as the head says. */
export function onSourceOf({ build, serve, ports }: Runner, reference: Runner): Runner {
  return { ...reference, build, serve, ports }
}
