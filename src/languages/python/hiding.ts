import type { Edit } from '../../model/mutant.js'
import type { Hiding, Scope } from '../language.js'
import type { Node } from '../syntax/node.js'
import { insert } from '../syntax/text.js'
import { isDocstring } from './mutating.js'

function hide({ body }: Scope, message: string): Edit[] {
  const first = body.parts[0] as Node
  const documented = isDocstring(first)
  // Comments above the first statement lie outside the block, and go with it.
  const kept = documented
    ? first
    : (body.parent?.children.findLast((child) => child.is(':')) as Node)
  const gap = first.lead.trim() === '' ? `\n${first.lead}` : documented ? '; ' : ' '
  return [
    {
      start: kept.end,
      end: body.end,
      replacement: `${gap}raise NotImplementedError("${message}")`,
    },
  ]
}

function mend(root: Node): Edit[] {
  return root
    .all(
      (node) =>
        node.is('class_definition', 'function_definition') && !node.child('body')?.parts.length,
    )
    .map((empty) => insert((empty.children.find((child) => child.is(':')) as Node).end, ' pass'))
}

export const hiding: Hiding = { hide, mend }
