// jest-cucumber and vitest-cucumber define each step inside its scenario, and each scenario inside
// its feature.
import { isPure, unitsAt } from '../../languages/javascript/outlining.js'
import { functionTypes } from '../../languages/javascript/structure.js'
import type { Unit } from '../../languages/language.js'
import { argumentsOf, isCall, lastNameOf } from '../../languages/shapes.js'
import type { Node } from '../../languages/syntax/node.js'
import { pattern } from '../../model/pattern.js'

const stepName = /^(given|when|then|and|but|step|defineStep)$/i
/** All that these do shows in the listing. */
const binder = pattern`
  ^(define(Feature|Steps)|describeFeature|test|it|Rule
  |(Rule)?(Scenario(Outline)?|Background))\b[\w.]*\(`

function definesStep(node: Node): boolean {
  const [pattern, routine] =
    isCall(node) && stepName.test(lastNameOf(node)) ? argumentsOf(node) : []
  return routine !== undefined && Boolean(pattern?.is('string', 'template_string', 'regex'))
}

function functionsIn(node: Node): Node[] {
  return node.is(...functionTypes) ? [node] : node.parts.flatMap(functionsIn)
}

/** What is left of a statement without one node inside it. */
function partsAround(inner: Node, statement: Node): Node[] {
  if (inner === statement) return []
  const parent = inner.parent as Node
  return [...partsAround(parent, statement), ...parent.parts.filter((part) => part !== inner)]
}

function nestedUnitsAt(node: Node): Unit[] {
  const call = node.is('expression_statement') ? node.parts[0] : undefined
  if (call && definesStep(call))
    return [{ kind: argumentsOf(call).every(isPure) ? 'step' : 'effect', name: '', node }]
  const [only, another] = functionsIn(node)
  const body = only?.child('body')
  if (!body?.is('statement_block') || another || !body.has(definesStep)) return unitsAt(node)

  const parts = partsAround(body, node)
  const [declared] = unitsAt(node)
  const isHarmless =
    declared?.kind === 'function' || (binder.test(node.text) && parts.every(isPure))
  const heading: Unit = isHarmless
    ? { kind: 'binding', name: declared?.name || 'scenario()', node, parts, bindsScenarios: true }
    : { kind: 'effect', name: '', node, parts }
  return [heading, ...body.parts.flatMap(nestedUnitsAt)]
}

export function unitsOf(root: Node): Unit[] {
  return root.parts.flatMap(nestedUnitsAt)
}
