import { sourceOf } from '../../../support/source.js'

const text = 'def fee(total):\n    return total >= 50\ndef tax(total):\n    return total * 2\n'
export const source = await sourceOf({ 'shop.py': text }, 'req2test-v1')

const names = {
  'ReturnValue 2': 'no fee',
  'ConditionalBoundary 2': 'boundary',
  'NegateConditional 2': 'negation',
  'ReturnValue 4': 'no tax',
  'ArithmeticOperator 4': 'rate',
}

export const nameOf = (id) => {
  const { operator, line } = source.byId.get(id)
  return names[`${operator} ${line}`]
}

export function idOf(name) {
  const mutant = source.mutants.find(({ id }) => nameOf(id) === name)
  if (!mutant) throw new Error(`The shop has no fault named "${name}".`)
  return mutant.id
}

export function traceOf(functions) {
  const points = [...source.points].filter(([, { routine }]) => functions.includes(routine.name))
  const calls = [...new Set(points.map(([, { routine }]) => routine.entry))]
  return { points: points.map(([number]) => number), calls, targets: calls, loading: [], once: [], ticks: 0 }
}
