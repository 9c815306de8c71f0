import type { Hiding } from '../language.js'

export const hiding: Hiding = {
  hide({ body }, message) {
    const { indent } = body
    const failure = `throw new \\LogicException('${message.replace(/['\\]/g, '\\$&')}');`
    return [
      { start: body.start, end: body.end, replacement: `{\n${indent}    ${failure}\n${indent}}` },
    ]
  },
}
