import type { Edit } from '../../model/mutant.js'
import type { Instrumenting } from '../language.js'
import type { Node } from '../syntax/node.js'
import { insert } from '../syntax/text.js'
import { canSwitch, runtime, switchBody } from './switching.js'

function exported(call: string): string {
  return `${runtime}.${call.charAt(0).toUpperCase()}${call.slice(1)}`
}

/**
 * The probe makes this path known to each module. Its folder stays out of the code, so that Go's
 * cache can be shared.
 */
function prologue(root: Node, _folder: string, call?: string): Edit[] {
  const clause = root.parts.find((part) => part.is('package_clause'))
  if (!clause) return []
  return [
    insert(clause.end, `; import ${runtime} "killgate.invalid/runtime"`),
    insert(root.end, `\nvar _ = ${call ? exported(call) : `${runtime}.Active`}\n`),
  ]
}

function beforeStatement(statement: Node, call: string): Edit[] {
  if (statement.role !== 'alternative') return [insert(statement.start, `${exported(call)}; `)]
  const { start, end } = statement.child('condition') as Node
  return [insert(start, `${exported(call)} && (`), insert(end, ') == true')]
}

function guardLoop(node: Node): Edit[] {
  const body =
    node.is('for_statement') && !node.parts[0]?.is('range_clause') ? node.child('body') : undefined
  return body
    ? [{ start: body.start, end: body.start + 1, replacement: `{${runtime}.Tick();` }]
    : []
}

export const instrumenting: Instrumenting = {
  runtime: 'languages/go/runtime/runtime.go',
  prologue,
  beforeStatement,
  onEntry: ({ body }, call) => [insert(body.start + 1, `${exported(call)};`)],
  // The comparison turns a named boolean type into a plain one.
  onBranch: ({ start, end }, whenTrue, whenFalse) => [
    insert(start, '(('),
    insert(end, `) == true && ${exported(whenTrue)} || !${exported(whenFalse)})`),
  ],
  guardLoop,
  canSwitch,
  switchBody,
}
