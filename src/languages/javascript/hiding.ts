import type { Edit } from '../../model/mutant.js'
import type { Hiding, Scope } from '../language.js'

function hide({ body, block }: Scope, message: string): Edit[] {
  const failure = `throw new Error('${message}')`
  const { indent } = body
  const replacement = block ? `{\n${indent}  ${failure}\n${indent}}` : `{ ${failure} }`
  return [{ start: body.start, end: body.end, replacement }]
}

export const hiding: Hiding = { hide }
