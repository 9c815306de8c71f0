import type { Declared, Declaring, Site } from '../language.js'
import { isLiteral } from '../sites.js'
import type { Node } from '../syntax/node.js'
import { isWholeStatement, methodTypes, nameOf } from './structure.js'

const lastName = (node: Node) => (node.is('scope_resolution') ? nameOf(node) : node.text)

function declaredAt(node: Node): Declared[] {
  if (node.is(...methodTypes)) return [{ kind: 'function', names: [nameOf(node)] }]
  if (node.is('class', 'module'))
    return [{ kind: 'class', names: [lastName(node.child('name') as Node)], open: true }]
  if (!isWholeStatement(node) || node.is('singleton_class')) return []
  const target = node.is('assignment', 'operator_assignment') ? node.child('left') : undefined
  if (target?.is('left_assignment_list'))
    return [{ kind: 'value', names: target.parts.map(lastName) }]
  if (target && !target.is('call', 'element_reference'))
    return [{ kind: 'value', names: [lastName(target)] }]
  return [
    {
      kind: /^((if|unless|while|until)(_modifier)?|case|begin|for)$/.test(node.type)
        ? 'block'
        : 'effect',
      names: [],
    },
  ]
}

function switchedAround(site: Site): Node | undefined {
  const { node, operator } = site
  // A heredoc's text is no expression.
  if (node.is('heredoc_body')) return undefined
  return isLiteral(site) || operator === 'MethodCallRemoval' ? node : undefined
}

export const declaring: Declaring = {
  declaredAt,
  isDecorator: () => false,
  // A rule such as `validates` is an ordinary call, and has the mutants of one.
  ruleSitesAt: () => [],
  switchedAround,
  stepRunners: ['step', 'steps'],
}
