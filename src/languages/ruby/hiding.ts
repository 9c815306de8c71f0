import type { Edit } from '../../model/mutant.js'
import type { Hiding, Scope } from '../language.js'
import type { Node } from '../syntax/node.js'

function hide({ body, block }: Scope, message: string): Edit[] {
  const failure = `raise(NotImplementedError, '${message.replace(/['\\]/g, '\\$&')}')`
  const method = body.parent as Node
  if (!block)
    return [{ start: body.start, end: body.end, replacement: failure }, ...heredocsAfter(method)]
  // Comments above the first statement and below the last lie outside the body, and go with it.
  const heading = method.children.findLast(
    (child) => child.end <= body.start && !child.isComment && !child.is(';'),
  )
  const closing = method.children.at(-1) as Node
  const indent = closing.lead
  const replacement = indent.trim() === '' ? `\n${indent}  ${failure}\n${indent}` : `; ${failure}; `
  return [{ start: (heading as Node).end, end: closing.start, replacement }]
}

/** The text of `def greeting = <<TEXT` follows the method. */
function heredocsAfter(method: Node): Edit[] {
  const count = (type: string) => method.all((node) => node.is(type)).length
  const texts =
    method
      .ancestor('program')
      ?.all((node) => node.is('heredoc_body') && node.start >= method.end) ?? []
  return texts
    .slice(0, count('heredoc_beginning') - count('heredoc_body'))
    .map(({ start, end }) => ({ start, end, replacement: '' }))
}

export const hiding: Hiding = { hide }
