import { posix } from 'node:path'
import { captures, type FileIndex } from '../../../languages/loading.js'
import { namedScripts, recipes, toxCommands } from './scripts.js'

/** What a task runner is asked to run, and the words that it passes on. */
export interface Task {
  text: string
  more: string[]
}

function script(words: readonly string[], manifest: string): Task | undefined {
  const [name = '', ...more] = words.filter((word) => !/^(run|run-script|--)$/.test(word))
  const text = namedScripts(manifest).get(name)
  return text === undefined ? undefined : { text, more }
}

function makeTargets(words: readonly string[], makefile: string): Task {
  const rules = [...makefile.matchAll(/^([\w/-][^:=\n]*):(?!=)(.*)((?:\n(?:\t.*)?$)*)/gm)]
  const wanted = new Set(words)
  const chosen = new Set<string>()
  for (const target of wanted) {
    for (const [, targets = '', needs = '', recipe = ''] of rules) {
      if (!targets.split(/\s+/).includes(target)) continue
      chosen.add(recipe)
      for (const need of needs.replace(/#.*/, '').match(/\S+/g) ?? []) wanted.add(need)
    }
  }
  // Values on the command line come last, since they win.
  const variables = [
    ...captures(makefile, /^(\S.*=.*)/gm),
    ...words.filter((word) => word.includes('=')),
  ]
  return { text: recipes([...chosen, ...variables].join('\n')).join('\n'), more: [] }
}

function toxEnvironments(words: readonly string[], config: string): Task {
  const end = words.includes('--') ? words.indexOf('--') : words.length
  const names = captures(words.slice(0, end).join(' '), /(?:^| )-e ?(\S+)/g).flatMap((list) =>
    list.split(','),
  )
  const sections = config.split(/^(?=\[)/m)
  const commandsOf = (heading: string) =>
    sections.filter((one) => one.startsWith(heading)).flatMap(toxCommands)
  const own = (name: string) => commandsOf(`[testenv:${name}]`)
  const named = names.flatMap((name) =>
    own(name).length > 0 ? own(name) : commandsOf('[testenv]'),
  )
  return {
    text: (names.length > 0 ? named : toxCommands(config)).join('\n'),
    more: words.slice(end + 1),
  }
}

/** What `npm run e2e -- --tags @a`, `make test` or `tox -e bdd` stands for. */
export function taskOf(
  [tool = '', ...words]: readonly string[],
  folder: string,
  index: FileIndex,
): Task | undefined {
  const read = (name: string) => index.text(posix.join(folder, name))
  if (/^(npm|yarn|pnpm|bun)$/.test(tool)) return script(words, read('package.json'))
  if (tool === 'composer') return script(words, read('composer.json'))
  if (tool === 'make' && !words.includes('-C')) return makeTargets(words, read('Makefile'))
  return tool === 'tox' ? toxEnvironments(words, read('tox.ini')) : undefined
}
