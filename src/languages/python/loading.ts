import { posix } from 'node:path'
import { pattern, patternWith } from '../../model/pattern.js'
import { captures, type FileIndex, type Loading, nearest } from '../loading.js'

function modulesIn(text: string): string[] {
  const namesIn = (list: string) => captures(list.replace(/#.*|\bas\s+\w+/g, ''), /([\w.]+)/g)
  const members = [...text.matchAll(/^[ \t]*from\s+([\w.]+)\s+import\s*(\([^)]*|.*)/gm)].flatMap(
    ([, module = '', list = '']) => [
      module,
      ...namesIn(list).map((name) => module.replace(/(?<!\.)$/, '.') + name),
    ],
  )
  const lists = captures(
    text,
    /(?:^[ \t]*import\s|\bpytest_plugins\s*=\s*|\s-p\s+)([[(][^\])]*|.*)/gm,
  )
  return [
    ...members,
    ...lists.flatMap(namesIn),
    ...captures(text, /import_module\(\s*["']([\w.]+)/g),
  ]
}

function filesOf(module: string, importer: string, index: FileIndex): string[] {
  const dots = module.search(/[^.]|$/)
  const stem = module.slice(dots).replaceAll('.', '/')
  const endings = [`${stem}.py`, posix.join(stem, '__init__.py')]
  if (dots > 0)
    return endings
      .map((ending) => posix.join(importer, '../'.repeat(dots), ending))
      .filter(index.has)
  // `import json` does not mean `shop/json.py`, unless the importer lies beside it.
  const isRoot = (folder: string) =>
    !index.has(`${folder}__init__.py`) || importer.startsWith(folder)
  const found = endings.flatMap((ending) =>
    index.endingWith(ending).filter((path) => isRoot(path.slice(0, -ending.length))),
  )
  return nearest(found, importer)
}

/** Importing `a.b` runs `a` first. */
function withPackages(module: string): string[] {
  return [...module.matchAll(/\w(?=\.|$)|\.$/g)].map(({ index }) => module.slice(0, index + 1))
}

const testModule = pattern`
  (pytest|unittest|mock|nose|hamcrest|assertpy|sure|expects
  |freezegun|requests_mock|approvaltests|\w+\.test(ing|client)?)`

export const loading: Loading = {
  importsOf: (path, index) =>
    [...new Set(modulesIn(index.text(path)).flatMap(withPackages))].flatMap((module) =>
      filesOf(module, path, index),
    ),
  testLibrary: patternWith('m')`^(from|import)\s+${testModule}\b|^class \w+\(factory\.`,
  functionStart: /^\s*(async\s+)?def\s/,
}
