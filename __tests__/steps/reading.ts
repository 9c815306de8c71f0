import { frameworks } from '../../src/frameworks/frameworks.js'
import { openReader } from '../../src/languages/read.js'
import { readingOf } from '../../src/project/steps/reading.js'
import { filesOf } from '../change/support.js'

/** Reads the step on the first file's line that ends in `HERE`, or else on its last line. */
export async function readingIn(framework, texts) {
  const { language } = frameworks[framework]
  const [[file, text]] = Object.entries(texts)
  const lines = text.split('\n')
  const line = lines.findIndex((one) => one.endsWith('HERE')) + 1 || lines.length
  const read = await openReader(language, Object.keys(texts))
  return readingOf({ file, line }, { files: filesOf(texts), roleOf: () => 'test', read, language })
}
