import type { Unit } from './language.js'
import type { Node } from './syntax/node.js'

export function effect(node: Node, parts?: readonly Node[]): Unit {
  return { kind: 'effect', name: '', node, parts }
}

/**
 * The parts of a definition that act as it loads, if there are any, such as a call that makes a
 * step's pattern.
 */
export function effectOf(definition: Node, acting: readonly Node[]): Unit[] {
  return acting.length > 0 ? [effect(definition, acting)] : []
}

/** For a name that acts without being mentioned, as one that the runner looks up does. */
export function alsoEffect(unit: Unit): Unit[] {
  return [unit, { ...unit, kind: 'effect' }]
}
