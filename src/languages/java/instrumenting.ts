import type { Edit } from '../../model/mutant.js'
import type { Instrumenting, Scope } from '../language.js'
import type { Node } from '../syntax/node.js'
import { insert } from '../syntax/text.js'
import { fieldTypes } from './declarations.js'
import { holdsStatements, topOf } from './structure.js'
import { canSwitch, runtime, switchBody } from './switching.js'

function braced(statement: Node, call: string, ending = ''): Edit[] {
  return [insert(statement.start, `{${runtime}.${call};`), insert(statement.end, `${ending}}`)]
}

/** The run-time class needs no import. A file has loaded when one of its classes is initialised. */
function prologue(root: Node, _folder: string, call?: string): Edit[] {
  const bodies = call ? root.parts.flatMap((type) => type.child('body') ?? []) : []
  return bodies.flatMap((body) => {
    const block = `static{${runtime}.${call};}`
    if (body.is('class_body')) return [insert(body.start + 1, block)]
    return body.is('enum_body') ? [insert(body.end - 1, `;${block}`)] : []
  })
}

function onEntry({ body, block }: Scope, call: string): Edit[] {
  if (block) return [insert(topOf(body), `${runtime}.${call};`)]
  if (body.parent?.is('lambda_expression')) return braced(body, call, ';')
  return [insert(body.ancestor(...fieldTypes)?.start as number, `{${runtime}.${call};}`)]
}

export const instrumenting: Instrumenting = {
  runtime: 'languages/java/Killgate.java',
  prologue,
  onEntry,
  beforeStatement: (statement, call) =>
    holdsStatements(statement.parent)
      ? [insert(statement.start, `${runtime}.${call};`)]
      : braced(statement, call),
  onBranch: ({ start, end }, whenTrue, whenFalse) => [
    insert(start, '(('),
    insert(end, `)&&${runtime}.${whenTrue}||!${runtime}.${whenFalse})`),
  ],
  // The condition stays as it is, since `while (true)` tells the compiler what follows the loop.
  guardLoop: (node) =>
    node.is('while_statement', 'do_statement', 'for_statement')
      ? braced(node.child('body') as Node, 'tick()')
      : [],
  canSwitch,
  switchBody,
}
