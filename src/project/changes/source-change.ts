import { diffArrays } from 'diff'
import type { Code } from '../../languages/read.js'
import type { AddedFunction } from '../../model/change.js'
import { unique } from '../../model/collections.js'
import type { Catalogue } from '../../model/mutant.js'
import { syntaxOf } from './units.js'

export function sameSyntax(before: Code | undefined, after: Code | undefined): boolean {
  if (!before || !after) return before === after
  if (before.errorLine || after.errorLine) return before.file.content.equals(after.file.content)
  return (
    before.markup === after.markup &&
    syntaxOf(before.root, before.language) === syntaxOf(after.root, after.language)
  )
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

/**
 * The head's mutants on changed lines. One whose function the base has too was only reformatted or
 * moved.
 */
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
  return new Set(
    head.mutants.flatMap(({ id, file, line }) =>
      lines.get(file)?.has(line) && isNew(id) ? [id] : [],
    ),
  )
}

/**
 * The head's functions of which no mutant has a counterpart at base. One that keeps its name was
 * only rewritten.
 */
export function addedFunctions(
  changed: ReadonlySet<string>,
  base: Catalogue,
  head: Catalogue,
  renamed: ReadonlyMap<string, string>,
): AddedFunction[] {
  const routinesOf = ({ points }: Catalogue) =>
    unique(Array.from(points.values(), ({ routine }) => routine))
  const names = new Set(
    routinesOf(base).map(({ file, name }) => name && `${renamed.get(file) ?? file} ${name}`),
  )
  return routinesOf(head).flatMap(({ name, file, entry, mutants }) => {
    const ids = mutants.map(({ id }) => id)
    const isOld =
      !changed.has(file) || names.has(`${file} ${name}`) || ids.some((id) => base.byId.has(id))
    return isOld || ids.length === 0
      ? []
      : [{ name, file, line: head.points.get(entry)?.line ?? 1, mutants: ids }]
  })
}
