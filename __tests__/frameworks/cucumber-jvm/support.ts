import { java } from '../../../src/languages/java/java.js'
import { openReader } from '../../../src/languages/read.js'
import { textFile } from '../../../src/model/file.js'
import { catalogue } from '../../../src/project/mutants/catalogue.js'

export async function javaSource(text, set = 'default') {
  const read = await openReader(java, ['M.java'])
  const source = catalogue([read('M.java', textFile(text))], set)
  if (source.unparsed.size > 0) throw new Error(JSON.stringify([...source.unparsed]))
  return { ...source, file: source.files.get('M.java') }
}
