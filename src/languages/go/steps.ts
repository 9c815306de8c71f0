import type { Unit } from '../language.js'
import type { Node } from '../syntax/node.js'
import { functionTypes, localOf } from './locals.js'
import { nameOf } from './structure.js'
import { typeOf } from './types.js'

/** A statement such as `sc.Step(pattern, handler)`. */
export interface Registration extends Unit {
  /** The name of the function of this file that it binds, if it is one. */
  handler: string | undefined
  /**
   * Whether all that it does shows in the bindings, so that it is no part of the function around
   * it.
   */
  standsAlone: boolean
}

/**
 * The step definitions that a top-level declaration registers. `declared` has the names of the
 * file's functions.
 */
export function registrationsIn(holder: Node, declared: ReadonlySet<string>): Registration[] {
  const routines = holder.all((node) => node.is(...functionTypes))
  return holder
    .all((node) => node.is('expression_statement'))
    .flatMap((node): Registration[] => {
      const callee = node.parts[0]?.child('function')
      const [pattern, given] = node.parts[0]?.child('arguments')?.parts ?? []
      const registers = /^(Step|Given|When|Then)$/.test(callee?.child('field')?.text ?? '')
      if (!callee || !pattern || !given || !registers) return []
      if (!typeOf(callee.child('operand'))?.endsWith('ScenarioContext')) return []

      const named = given.is('identifier') && !localOf(given) ? given : given.child('field')
      const handler = named && declared.has(named.text) ? named.text : undefined
      const rank = routines.indexOf(node.parent?.parent?.parent as Node)
      const receiver = given.child('operand')
      return [
        {
          kind: 'step',
          // Moving it into another function changes the suite that it belongs to.
          name:
            'a step of ' +
            `${nameOf(holder) || 'a variable'}${rank > 0 ? ` (closure ${rank})` : ''}`,
          node,
          parts: handler ? [callee, pattern, ...(receiver ? [receiver] : [])] : undefined,
          handler,
          standsAlone: rank >= 0 && (handler !== undefined || given.is('func_literal')),
        },
      ]
    })
}

/** The pieces of a node that are left when some of its descendants are taken out. */
export function without(node: Node, gone: readonly Node[]): Node[] {
  if (gone.includes(node) || node.isComment || node.is('(', ')', ',', ';')) return []
  const holdsOne = gone.some(({ start, end }) => node.start <= start && end <= node.end)
  // Whether a list of statements is left whole must not show, or the first step to be added would
  // change its holder.
  return holdsOne || node.is('block', 'statement_list', ...functionTypes)
    ? node.children.flatMap((child) => without(child, gone))
    : [node]
}
