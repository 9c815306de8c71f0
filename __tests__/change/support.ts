import { testCodeOf } from '../../src/change/units.js'
import { frameworks } from '../../src/frameworks/frameworks.js'
import { openReader } from '../../src/languages/read.js'
import { textFile } from '../../src/model/file.js'

export function filesOf(texts) {
  return new Map(Object.entries(texts).flatMap(([path, text]) => (text === null ? [] : [[path, textFile(text)]])))
}

/** The files as test code, in the language that their names show. */
export async function codeOf(texts) {
  const isPython = Object.keys(texts).some((path) => path.endsWith('.py'))
  const { language, nestedSteps, alwaysLoaded } = frameworks[isPython ? 'behave' : 'cucumber-js']
  const read = await openReader(language, Object.keys(texts))
  return { ...testCodeOf(filesOf(texts), () => 'test', read, language), nestedSteps, alwaysLoaded }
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
  return { tree, scenario: { id: `${file}:${line}`, file, line, name, rows, order: 0 } }
}
