import { frameworks } from '../../src/frameworks/frameworks.js'
import { openReader } from '../../src/languages/read.js'
import { textFile } from '../../src/model/file.js'
import { compareTests } from '../../src/project/changes/test-change.js'
import { testCodeOf } from '../../src/project/changes/units.js'

export function filesOf(texts) {
  return new Map(Object.entries(texts).flatMap(([path, text]) => (text === null ? [] : [[path, textFile(text)]])))
}

const byExtension = { py: 'behave', go: 'godog', java: 'cucumber-jvm', php: 'behat', rb: 'cucumber-ruby' }

/** The files as test code, by default of the framework that their names show. */
export async function codeOf(texts, framework = undefined) {
  const shown = Object.keys(texts).flatMap((path) => byExtension[path.split('.').at(-1)] ?? [])
  const { language, nestedSteps, alwaysLoaded, configIn } = frameworks[framework ?? shown[0] ?? 'cucumber-js']
  const read = await openReader(language, Object.keys(texts))
  return { ...testCodeOf(filesOf(texts), () => 'test', read, language), nestedSteps, alwaysLoaded, configIn }
}

/** `edited` replaces some of the files. The answer is 'nothing', 'everything', or what is traced on which side. */
export async function selected(files, edited, framework = undefined) {
  const before = { 'features/a.feature': 'Feature: A', ...files }
  const absent = Object.fromEntries(Object.keys(edited).map((path) => [path, null]))
  const base = await codeOf({ ...absent, ...before }, framework)
  const head = await codeOf({ ...before, ...edited }, framework)
  const { changed, everything, watches } = compareTests(Object.keys(edited), { ...head, base, head })
  if (!changed) return 'nothing'
  if (everything.length > 0) return 'everything'
  const names = ['head', 'base'].flatMap((side) =>
    watches[side].map(({ path, unit }) => `${side} ${unit ? unit.name || 'step' : path}`),
  )
  return [...new Set(names)]
}

/** A listed scenario. A step is its keyword and text, or that and what else the framework says of it. */
export function listed(name, steps, { file = 'a.feature', line = 2, tags = [], tree = 'head' } = {}) {
  const stepOf = (step, index) => {
    const [written, rest] = [step].flat()
    const [keyword, ...words] = written.split(' ')
    const plain = { keyword, kind: keyword.toLowerCase(), text: words.join(' '), line: line + index + 1 }
    return { ...plain, argument: '', values: [], definition: null, ...rest }
  }
  const rows = [{ line, tags, steps: steps.map(stepOf) }]
  return { tree, id: `${file}:${line}`, file, line, name, rows, order: 0 }
}
