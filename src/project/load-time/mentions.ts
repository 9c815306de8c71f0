import type { Node } from '../../languages/syntax/node.js'

/** A name in code, and how it is used. */
export interface Mention {
  name: string
  /** It follows a dot, as `LIMIT` does in `settings.LIMIT`. */
  member: boolean
  /** The name after its own dot. */
  next?: string | undefined
  called?: boolean
  assigned?: boolean
  /** It follows `self` or `this`. */
  own?: boolean
  /** Something is only looked up in it, as in `RATES[kind]`. */
  consulted?: boolean
}

const access = /\s*(?:[?&!]?\.|::|\??->)\s*\$?(\w+)/y
const lookup = /\[[^\]]*\](?![.[]|\s*<<)|\.(items|keys|values|format)\(/y

export function mentionAt(node: Node, text: string, assigned: boolean): Mention | undefined {
  const isVariable = node.children.length === 0 && node.type.endsWith('_variable')
  if (!node.isName && !isVariable) return undefined
  const before = text.slice(Math.max(0, node.start - 8), node.start)
  access.lastIndex = node.end
  lookup.lastIndex = node.end
  return {
    name: node.text,
    member: /((?<!\.)\.|::\$?|->)$/.test(before),
    next: access.exec(text)?.[1],
    called: text[node.end] === '(',
    assigned,
    own: /\b(self\.|this(\.|->))$/.test(before),
    consulted: lookup.test(text),
  }
}

export function isString(node: Node): boolean {
  return node.named && /^(\w+_)?string(_literal)?$/.test(node.type) && !node.is('concatenated_string', 'chained_string')
}

export function stringAt(node: Node): string {
  return node.text.replace(/^\w*["'`]+|["'`]+$/g, '')
}
