import { openReader } from '../../../src/languages/read.js'
import { ruby } from '../../../src/languages/ruby/ruby.js'
import { textFile } from '../../../src/model/file.js'
import { catalogue } from '../../../src/project/mutants/catalogue.js'

export const read = await openReader(ruby, ['m.rb'])

export function sourceOf(text, set = 'default') {
  return catalogue([read('m.rb', textFile(text))], set)
}
