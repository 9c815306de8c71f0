import { javascript } from '../../src/languages/javascript/javascript.js'
import { python } from '../../src/languages/python/python.js'
import { openReader } from '../../src/languages/read.js'
import { textFile } from '../../src/model/file.js'
import { catalogue } from '../../src/project/mutants/catalogue.js'

/** The catalogue of some files, given as text by path. */
export async function sourceOf(files, set = 'default') {
  const language = Object.keys(files)[0].endsWith('.py') ? python : javascript
  const read = await openReader(language, Object.keys(files))
  const codes = Object.entries(files).map(([path, text]) => read(path, textFile(text)))
  return { ...catalogue(codes, set), language }
}
