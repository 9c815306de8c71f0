import type { Language } from '../../languages/language.js'
import { parametersOf } from '../../languages/shapes.js'
import type { Node } from '../../languages/syntax/node.js'
import { remember } from '../../model/collections.js'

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

const parameterNames = new WeakMap<Node, string[]>()

/**
 * Whether the name is that of a parameter of a function around it, and so of nothing that is
 * declared elsewhere.
 */
export function isParameter(name: Node, language: Language): boolean {
  for (let routine = name.parent; routine; routine = routine.parent) {
    const list = routine.child('parameters') ?? routine.child('parameter')
    const scope = list && language.scopeAt(routine)
    if (!scope) continue
    const holder = routine
    const names = remember(parameterNames, holder, () =>
      parametersOf(holder).flatMap((one) => one.names),
    )
    if (!names.includes(name.text)) continue
    // In `limit=limit` only the first is the parameter.
    if (
      name.start >= scope.body.start ||
      list.all(({ isName, text }) => isName && text === name.text)[0] === name
    )
      return true
  }
  return false
}

export function isString(node: Node): boolean {
  return (
    node.named &&
    /^(\w+_)?string(_literal)?$/.test(node.type) &&
    !node.is('concatenated_string', 'chained_string')
  )
}

export function stringAt(node: Node): string {
  return node.text.replace(/^\w*["'`]+|["'`]+$/g, '')
}
