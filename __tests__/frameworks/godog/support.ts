import { go } from '../../../src/languages/go/go.js'
import { openReader } from '../../../src/languages/read.js'
import { textFile } from '../../../src/model/file.js'
import { catalogue } from '../../../src/project/mutants/catalogue.js'

export const read = await openReader(go, ['a.go'])

export function sourceOf(text, set = 'default') {
  const source = catalogue([read('a.go', textFile(text))], set)
  return { ...source, file: source.files.get('a.go') }
}
