import type { Hiding } from '../language.js'
import { topOf } from './structure.js'

export const hiding: Hiding = {
  hide({ body }, message) {
    const indent = body.parent?.indent ?? ''
    const failure = `throw new UnsupportedOperationException(${JSON.stringify(message)});`
    // The compiler ends a record's compact constructor with assignments, which must stay reachable.
    const statement = body.parent?.is('compact_constructor_declaration')
      ? `if (true) ${failure}`
      : failure
    return [
      {
        start: topOf(body),
        end: body.end - 1,
        replacement: `\n${indent}    ${statement}\n${indent}`,
      },
    ]
  },
}
