import { posix } from 'node:path'
import type { UnparsedSource } from '../../model/change.js'
import { groupBy } from '../../model/collections.js'
import { type File, textOf } from '../../model/file.js'
import type { Catalogue } from '../../model/mutant.js'
import { moduleOf, standsForFolder } from './imports.js'
import type { TestCode } from './units.js'

/** So that `ShippingFee` names `shipping_fee.rb`. */
const plainly = (word: string) => word.replace(/[-_]/g, '').toLowerCase()

function nameOf(path: string): string {
  const module = moduleOf(path)
  return plainly(standsForFolder(module) ? posix.basename(posix.dirname(path)) : module)
}

/**
 * No trace shows who runs a file that cannot be read, so its name is looked for in the text of
 * other code.
 */
export function unparsedSource({ unparsed, texts }: Catalogue, tests: TestCode): UnparsedSource[] {
  const found = [...unparsed].map(
    ([file, where]): UnparsedSource => ({ file, ...where, namedBy: [] }),
  )
  if (found.length === 0) return found
  const byName = groupBy(found, ({ file }) => nameOf(file))
  for (const path of [...texts.keys(), ...tests.paths]) {
    const text = texts.get(path) ?? textOf(tests.files.get(path) as File)
    for (const word of new Set(text.split(/[^\p{L}\p{N}_-]+/u).map(plainly))) {
      for (const { namedBy } of byName.get(word) ?? []) namedBy.push(path)
    }
  }
  return found
}
