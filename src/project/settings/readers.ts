import { extname, posix } from 'node:path'
import type { Framework } from '../../frameworks/framework.js'
import { captures, type FileIndex } from '../../languages/loading.js'
import { isWithin } from '../../model/file.js'
import { isFeature } from '../../model/scenario.js'
import { isForOthers } from './kinds.js'
import { isManifest, listsDependencies } from './manifests.js'
import type { RoleOf } from './roles.js'

/** A file that a run loads, with the words in it that could be paths. */
export interface Reader {
  path: string
  isTest: boolean
  text: string
  words: ReadonlySet<string>
}

const unitTest = /(^|\/)test_[^/]*\.py$|[._](test|spec)\.\w+$|Test\.(java|php)$/
const configuration = /\.(jsonc?|ya?ml|toml|ini|cfg|properties|xml|sh)$|(^|\/)\.env[^/]*$/

/**
 * A unit test that the runner does not load by itself. One with no folder of its own, such as
 * pytest, loads them all.
 */
export function isPassedOver(
  path: string,
  text: () => string,
  { alwaysLoaded, glue }: Framework,
): boolean {
  return (
    alwaysLoaded !== undefined &&
    unitTest.test(path) &&
    !alwaysLoaded.test(path) &&
    !glue.test(text())
  )
}

function readerOf(path: string, text: string, isCode: boolean, isTest: boolean): Reader {
  const bare = text.replace(/^\s*(#(?!\[)|\/\/(?!go:embed)|\/?\*).*/gm, '')
  const quoted = isCode
    ? captures(bare, /(?=(?:["'`]|go:embed )([^"'`\n]{1,200})(?:["'`]|$))/gm)
    : [bare]
  // In a sentence or a command line, only what has a slash or an extension could be a path.
  const words = quoted.flatMap((one) =>
    /\s/.test(one)
      ? one.split(/[\s"'=,|()[\]]+/).filter((word) => /\w[./]\w|^\.\w/.test(word))
      : one,
  )
  return { path, isTest, text, words: new Set(words.filter((word) => !word.includes('://'))) }
}

/**
 * The files that a run of one tree loads: source, test code but for unit tests, whatever those
 * import, and the configuration that they name.
 */
export function readersIn(
  index: FileIndex,
  roleOf: RoleOf,
  directory: string,
  framework: Framework,
  seeds: readonly string[],
): Reader[] {
  const isCode = (path: string) => extname(path) in framework.language.grammars
  const isUnitTest = (path: string) => unitTest.test(path) && !framework.glue.test(index.text(path))
  const isLoaded = (path: string) =>
    (isCode(path) || isFeature(path)) && roleOf(path) !== 'other' && !isUnitTest(path)
  const paths = new Set([...index.below('.').filter(isLoaded), ...seeds])
  const readers: Reader[] = []
  for (const path of paths) {
    // A manifest names its README, which no run reads for that.
    const text = isManifest(path)
      ? (framework.configIn(posix.basename(path), () => index.text(path)) ?? '')
      : index.text(path)
    const reader = readerOf(path, text, isCode(path), roleOf(path) === 'test')
    readers.push(reader)
    const named = [...reader.words]
      .filter((word) => configuration.test(word) || isCode(word))
      .flatMap((word) => index.endingWith(posix.basename(word)))
    const imported = isCode(path) ? framework.loading.importsOf(path, index) : []
    for (const file of [
      ...imported,
      ...named.filter(
        (one) => !isForOthers(one, directory) && names(reader, one, { directory, anywhere: true }),
      ),
    ]) {
      if (!listsDependencies(file)) paths.add(file)
    }
  }
  return readers
}

/** The parts of a word that are spelled out: `${root}/data/*.json` gives `data`. */
function fixedPart(word: string): string {
  const parts = word
    .replace(/^\w+:/, '')
    .split('/')
    .filter((part) => !/^\.{0,2}$/.test(part))
  const isFixed = (part: string) => !/[*{}$%<]/.test(part)
  const rest = parts.slice(Math.max(0, parts.findIndex(isFixed)))
  const end = rest.findIndex((part) => !isFixed(part))
  return rest.slice(0, end < 0 ? undefined : end).join('/')
}

/**
 * Where a name that a reader gives may start from, besides the folders above the reader and the
 * working directory.
 */
export interface Search {
  directory: string
  /**
   * Any folder of the project, as when code puts a path together or a library searches for a
   * template.
   */
  anywhere: boolean
}

/** Whether one of the reader's words leads to the file or folder. */
export function names(reader: Reader, place: string, { directory, anywhere }: Search): boolean {
  const name = posix.basename(place)
  if (!reader.text.includes(name)) return false
  return [...reader.words].some((word) => {
    const fixed = word.includes(name) ? fixedPart(word) : ''
    if (!fixed || !`/${place}`.endsWith(`/${fixed}`)) return false
    const start = posix.join(place.slice(0, -fixed.length), '.')
    if (isWithin(reader.path, start) || isWithin(`${directory}/`, start)) return true
    // The last is for join(root, 'shared', 'limits.json').
    return (
      (anywhere && isWithin(`${start}/`, directory || '.')) ||
      reader.words.has(posix.basename(start))
    )
  })
}

/** The folders that hold a file, from the top. */
export function foldersOf(path: string): string[] {
  return Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index))
}
