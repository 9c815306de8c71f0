import { unique } from '../../model/collections.js'

/** How a test script starts the application beside the tests. */
export interface Serving {
  serve: string
  'serve-ports': number[]
  /** The command that runs the tests. */
  test: string
}

const starter = /^(start-server-and-test|start-test|server-test)$/
const address = /^(\d+|:\d+\S*|(https?(-get)?|tcp):\S+|localhost:\d+\S*|[\d.]+:\d+\S*)(\|.*)?$/

function portsIn(addresses: string): number[] {
  return addresses.split('|').flatMap((one) => Number(/(?:^|:)(\d+)(?=\/|$)/.exec(one)?.[1]) || [])
}

/**
 * Reads `start-server-and-test dev 5173 test:e2e`, where a command can be a script's name, and
 * pairs can repeat.
 */
export function servingIn(
  words: readonly string[],
  scripts: Record<string, string>,
): Serving | undefined {
  const at = words.findIndex((word) => starter.test(word))
  if (at < 0) return undefined
  const given = words.slice(at + 1, words.indexOf('\0', at))
  const args = given.filter(
    (word, index) =>
      !word.startsWith('--') && !/^--(expect|proxy-\w+)$/.test(given[index - 1] ?? ''),
  )
  const last = args.findLastIndex((word) => address.test(word))
  const commandOf = (word: string) => (Object.hasOwn(scripts, word) ? `npm run ${word}` : word)
  const commands = args.slice(0, last).filter((word) => !address.test(word))
  const servers = (commands.length > 0 ? commands : ['start']).map(commandOf)
  const test = args[last + 1] ?? 'test'
  return {
    serve:
      servers.length > 1
        ? `${servers.map((one) => `(${one}) &`).join(' ')} wait`
        : (servers[0] as string),
    'serve-ports': unique(args.filter((word) => address.test(word)).flatMap(portsIn)),
    test: scripts[test.replace(/^(npm|pnpm|yarn|bun)( run)? /, '')] ?? test,
  }
}
