import { extname } from 'node:path'
import { go } from '../../src/languages/go/go.js'
import { java } from '../../src/languages/java/java.js'
import { javascript } from '../../src/languages/javascript/javascript.js'
import { php } from '../../src/languages/php/php.js'
import { python } from '../../src/languages/python/python.js'
import { openReader } from '../../src/languages/read.js'
import { ruby } from '../../src/languages/ruby/ruby.js'
import { textFile } from '../../src/model/file.js'
import { loadTimeMutantsOf } from '../../src/project/load-time.js'
import { catalogue } from '../../src/project/mutants/catalogue.js'

const languages = [python, javascript, java, go, ruby, php]

/** A tree of some texts by path. Those under `features` are test code. */
export async function treeOf(texts, set = 'default') {
  const paths = Object.keys(texts)
  const language = languages.find(({ grammars }) => extname(paths[0]) in grammars)
  const read = await openReader(language, paths)
  const files = new Map(paths.map((path) => [path, textFile(texts[path])]))
  const roleOf = (path) => (path.startsWith('features/') ? 'test' : 'source')
  const codes = paths.filter((path) => roleOf(path) === 'source').map((path) => read(path, files.get(path)))
  return { files, read, roleOf, isUnitTest: () => false, language, source: { ...catalogue(codes, set), set } }
}

/**
 * The load-time mutants of a scenario, in order. A line of source that holds RAN ran in the scenario, one with LOADED
 * ran while the suite loaded, and a line of test code with STEP defines one of its steps.
 */
export async function poolOf(texts, stepText = 'a step') {
  const tree = await treeOf(texts)
  if (tree.source.unparsed.size > 0) throw new Error(JSON.stringify([...tree.source.unparsed]))
  const linesWith = (word) =>
    Object.entries(texts).flatMap(([file, text]) =>
      text.split('\n').flatMap((content, index) => (content.includes(word) ? [{ file, line: index + 1 }] : [])),
    )
  const pointsWith = (word) =>
    [...tree.source.points]
      .filter(([, point]) => linesWith(word).some(({ file, line }) => file === point.file && line === point.line))
      .map(([number]) => number)
  const steps = linesWith('STEP').map((definition) => ({ text: stepText, argument: '', definition }))
  const trace = { points: pointsWith('RAN'), loading: pointsWith('LOADED') }
  return loadTimeMutantsOf({ rows: [{ steps }] }, tree, trace).map((id) => tree.source.byId.get(id))
}

/** The integers that the pool's mutants move. Each sample gives every rule a number of its own. */
export async function numbersOf(texts, stepText) {
  const pool = await poolOf(texts, stepText)
  return pool.filter(({ operator }) => operator === 'ConstantReplacement').map(({ original }) => Number(original))
}
