import { posix } from 'node:path'
import { parse } from 'shell-quote'
import type { CommandSyntax } from '../../../frameworks/command-syntax.js'
import type { FileIndex } from '../../../languages/loading.js'
import { pattern } from '../../../model/pattern.js'
import { type Script, scriptsIn, unknown } from './scripts.js'
import { taskOf } from './tasks.js'

/** One start of the runner. */
export interface Call {
  args: string[]
  /** Where it runs, from the repository's root. */
  folder: string
}

/** Programs that start another. After `echo` or `pip install`, the runner's name starts nothing. */
const starter = pattern`
  ^@?(.*\/)?(\$UNKNOWN|python[\d.]*|uvx?|poetry|pipenv|pdm|hatch|coverage|node
  |npx|tsx|yarn|pnpm|bunx?|c8|nyc|cross-env|dotenv|bundle|ruby|php|composer
  |env|exec|time|timeout|xvfb-run|docker(-compose)?|sh|bash|if|then|do)$`
const installs = /^(install|add|require|show|pip3?)$/
const asksForHelp = /^(-h|--help|--version|--init)$/

function commandsIn(script: string): string[][] {
  return script
    .replace(/\\\n/g, ' ')
    .split('\n')
    .flatMap((line) => {
      const commands: string[][] = [[]]
      for (const word of wordsOf(line)) {
        if (typeof word === 'string') commands.at(-1)?.push(word)
        else if ('pattern' in word) commands.at(-1)?.push(word.pattern)
        else commands.push([])
      }
      return commands
    })
}

function wordsOf(line: string): ReturnType<typeof parse> {
  try {
    return parse(line, () => unknown)
  } catch {
    return []
  }
}

function argumentsOf(words: readonly string[], syntax: CommandSyntax): string[] | undefined {
  const isEnd = (_word: string, at: number) =>
    words[at - 1] !== '--with' && syntax.start.test(words.slice(0, at + 1).join(' '))
  const end = words.findIndex(isEnd)
  if (end < 0) return undefined
  const before = words
    .slice(0, end + 1)
    .join(' ')
    .replace(syntax.start, '$1')
    .split(' ')
    .slice(0, -1)
  const args = words.slice(end + 1)
  const isStarted =
    before.length === 0 ||
    (starter.test(before[0] ?? '') && !before.some((word) => installs.test(word)))
  const hasGoal = syntax.goal?.test(args.join(' ')) ?? true
  return isStarted && hasGoal && !args.some((word) => asksForHelp.test(word)) ? args : undefined
}

export function callsIn(path: string, index: FileIndex, syntax: CommandSyntax): Call[] {
  return scriptsIn(path, index.text(path)).flatMap((script) => callsInScript(script, index, syntax))
}

export function callsInScript(outermost: Script, index: FileIndex, syntax: CommandSyntax): Call[] {
  const follow = (script: Script, outer: readonly string[]): Call[] => {
    let { folder } = script
    return commandsIn(script.text).flatMap((command): Call[] => {
      const words = command.slice(
        Math.max(
          0,
          command.findIndex((word) => !/^\w+=/.test(word)),
        ),
      )
      if (words[0] === 'cd' && !words[1]?.includes(unknown))
        folder = posix.join(folder, words[1] ?? '')
      const inner = taskOf(words, folder, index)
      if (inner && !outer.includes(inner.text)) {
        const calls = follow({ text: inner.text, folder }, [...outer, inner.text])
        return calls.map((call) => ({ ...call, args: [...call.args, ...inner.more] }))
      }
      const args = argumentsOf(words, syntax)
      return args ? [{ args, folder }] : []
    })
  }
  return follow(outermost, [outermost.text])
}
