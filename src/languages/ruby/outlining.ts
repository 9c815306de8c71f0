import { effectOf } from '../effects.js'
import type { Outlining, Unit } from '../language.js'
import { type Print, printAs } from '../syntax/fingerprint.js'
import type { Node } from '../syntax/node.js'
import { isLocal } from './locals.js'
import { isWholeStatement, methodOf, methodTypes, nameOf } from './structure.js'

const stepKeyword = /^(Given|When|Then|And|But)$/
/** Checks whose names do not say so. Capybara's finders raise when they find nothing. */
const failing = /^(raise|fail|abort|flunk|refute\w*|wont_\w+|diff!|find\w*|within\w*)$/

/** The comments above all code that change what a file means. */
function magicComments(root: Node): string {
  const first = root.parts[0]?.start ?? root.end
  const comments = root.children.filter((child) => child.isComment && child.start < first)
  const settings = comments.flatMap(
    ({ text }) => text.match(/(frozen.string.literal|coding)\s*[:=]\s*[\w-]+/gi) ?? [],
  )
  return settings.join().replace(/\s/g, '').toLowerCase()
}

function spelling(node: Node, print: Print): string | undefined {
  switch (node.type) {
    case 'program':
      return magicComments(node) + printAs(node.type, node.children, print)
    case 'empty_statement':
      return ''
    case 'parenthesized_statements':
      return node.parts.length === 1 ? print(node.parts[0] as Node) : undefined
    case 'block':
    case 'do_block':
      return printAs('block', node.parts, print)
    case 'block_body':
    case 'body_statement':
    case 'then':
    case 'do':
      return printAs('body', node.parts, print)
    case 'method_parameters':
      return node.parts.length === 0 ? '' : undefined
    case 'block_parameters':
      // `|a,|` takes an array apart, and `|a; b|` has one parameter.
      return node.children.map((child) => (child.named ? print(child) : child.type)).join('')
    case 'pair':
      return printAs(
        node.child('key')?.is('string') && node.children[1]?.is(':') ? 'label' : 'pair',
        node.parts,
        print,
      )
    case 'hash_key_symbol':
      return `:${node.text}`
    case 'string':
      // A backslash means one thing in single quotes, and another in double ones.
      return node.text.includes('\\') ? undefined : printAs(node.type, node.parts, print)
    case 'string_content':
    case 'heredoc_content':
      return JSON.stringify(node.text.replaceAll('\r\n', '\n'))
    case 'integer':
      return node.text.replaceAll('_', '').toLowerCase()
    default:
      return undefined
  }
}

/**
 * There are no bindings. A constant or a class is the whole process's, and may replace one of the
 * source's, so a change to it can touch scenarios whose test code never names it.
 */
function unitsAt(node: Node, owner: string): Unit[] {
  if (node.is('empty_statement')) return []
  if (node.is(...methodTypes)) {
    return [
      { kind: 'function', name: owner + nameOf(node), node, manner: node.child('object')?.text },
    ]
  }
  if (node.is('class', 'module', 'singleton_class')) {
    const name = owner + (nameOf(node) || 'self')
    const members = (node.child('body')?.parts ?? []).flatMap((member) =>
      unitsAt(member, `${name}.`),
    )
    return [
      { kind: 'effect', name, node, parts: node.children.filter(({ role }) => role !== 'body') },
      ...members,
    ]
  }
  if (!stepKeyword.test(methodOf(node)) || node.child('receiver'))
    return [{ kind: 'effect', name: owner, node }]
  const acting = node
    .child('arguments')
    ?.parts.filter((one) => one.has((part) => part.is('call', 'identifier')))
  return [...effectOf(node, acting ?? []), { kind: 'step', name: '', node }]
}

function unitsOf(root: Node): Unit[] {
  const name = magicComments(root)
  const comment = root.children[0] as Node
  const magic: Unit[] = name ? [{ kind: 'effect', name, node: comment, parts: [] }] : []
  return [...magic, ...root.parts.flatMap((node) => unitsAt(node, ''))]
}

function calleeOf(node: Node): Node | undefined {
  if (node.is('call')) return node.child('method')
  return node.is('identifier') && isWholeStatement(node) && !isLocal(node) ? node : undefined
}

export const outlining: Outlining = {
  spelling,
  unitsOf,
  signalsFailure: (node) => failing.test(calleeOf(node)?.text ?? ''),
  calleeOf,
}
