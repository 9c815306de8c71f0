import type { Edit } from '../../model/mutant.js'
import type { Hiding } from '../language.js'
import type { Node } from '../syntax/node.js'
import { insert } from '../syntax/text.js'
import { importedName, importsOf, localOf, usesOfImport } from './locals.js'

/** An import may act as it loads, so it stays as a blank one. */
function blankUnusedImports(root: Node): Edit[] {
  return importsOf(root).flatMap((spec) => {
    const name = importedName(spec)
    if (['_', '.', 'C'].includes(name) || usesOfImport(name, root).length > 0) return []
    return [{ start: spec.start, end: (spec.child('path') as Node).start, replacement: '_ ' }]
  })
}

function readUnusedVariables(root: Node): Edit[] {
  const declarations = root.all((node) => node.is('short_var_declaration', 'var_declaration'))
  return declarations.flatMap((declaration) => {
    if (!declaration.parent?.is('statement_list')) return []
    const isUnused = (name: Node) => {
      const local = name.is('identifier') ? localOf(name) : undefined
      const isOwn = local?.name === name && name.ancestor('statement_list') === declaration.parent
      return isOwn && local.kind === 'variable' && local.reads.length === 0
    }
    const { indent } = declaration
    return declaration
      .all(isUnused)
      .map(({ text }) => insert(declaration.end, `\n${indent}_ = ${text}`))
  })
}

export const hiding: Hiding = {
  hide: ({ body: { start, end } }, message) => [
    { start, end, replacement: `{\n\tpanic(${JSON.stringify(message)})\n}` },
  ],
  mend: (root) => [...blankUnusedImports(root), ...readUnusedVariables(root)],
}
