import type { Scope } from '../../languages/language.js'
import { sortBy } from '../../model/collections.js'
import type { SourceFile } from './catalogue.js'

export interface OuterFunction {
  scope: Scope
  /** The point that it reports when it is entered. */
  entry: number
}

/** The functions that lie in no other and can report their entry, in the order of the file. */
export function outerFunctions({ stops, code }: SourceFile): OuterFunction[] {
  const all = [...stops].flatMap(([{ kind, region }, entry]) =>
    kind === 'entry' ? [{ scope: region.scope, entry }] : [],
  )
  let end = -1
  return sortBy(all, ({ scope }) => scope.body.start).filter(({ scope }) => {
    if (scope.body.start < end) return false
    end = scope.body.end
    return code.language.onEntry(scope, 'hit(0)').length > 0
  })
}
