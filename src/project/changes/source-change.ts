import { diffArrays } from 'diff'
import type { Language } from '../../languages/language.js'
import type { Code } from '../../languages/read.js'
import type { Catalogue } from '../../model/mutant.js'
import { syntaxOf } from './units.js'

export function sameSyntax(before: Code | undefined, after: Code | undefined, language: Language): boolean {
  if (!before || !after) return before === after
  if (before.errorLine || after.errorLine) return before.file.content.equals(after.file.content)
  return syntaxOf(before.root, language) === syntaxOf(after.root, language)
}

/** The 1-based lines of `after` that `before` does not have. */
function changedLines(before: string, after: string): Set<number> {
  const lines = (text: string) => text.split('\n').map((line) => line.trim())
  const changed = new Set<number>()
  let line = 1
  for (const { added, removed, count } of diffArrays(lines(before), lines(after))) {
    for (let index = 0; added && index < count; index++) changed.add(line + index)
    if (!removed) line += count
  }
  return changed
}

/** The head's mutants on changed lines. One whose function the base has too was only reformatted or moved. */
export function patchOf(
  changed: ReadonlySet<string>,
  base: Catalogue,
  head: Catalogue,
  renamed: ReadonlyMap<string, string>,
): Set<string> {
  const formerly = new Map([...renamed].map(([from, to]) => [to, from]))
  const lines = new Map(
    [...changed].map((path) => [
      path,
      changedLines(base.texts.get(formerly.get(path) ?? path) ?? '', head.texts.get(path) ?? ''),
    ]),
  )
  const isNew = (id: string) => !base.byId.has(id) || base.byId.get(id)?.matched
  return new Set(head.mutants.flatMap(({ id, file, line }) => (lines.get(file)?.has(line) && isNew(id) ? [id] : [])))
}
