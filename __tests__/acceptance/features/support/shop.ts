import { firstWatchPoint } from '../../../../src/model/observation.js'
import { sourceOf } from '../../../support/source.js'

const text =
  'def fee(total):\n    return total >= 50\ndef tax(total):\n    return total * 2\ndef stock(n):\n    n = n + n + n + n + n + n + n + n + n\n'
export const source = await sourceOf({ 'shop.py': text }, 'req2test-v1')
/** The base's source, where it had one more function. */
export const oldSource = await sourceOf({ 'shop.py': `${text}def legacy():\n    tax(1)\n` }, 'req2test-v1')

const names = {
  'ReturnValue 2': 'no fee',
  'ConditionalBoundary 2': 'boundary',
  'NegateConditional 2': 'negation',
  'ReturnValue 4': 'no tax',
  'ArithmeticOperator 4': 'rate',
  // Eight faults go by this name, which is enough for a sample.
  'ArithmeticOperator 6': 'stock',
}

export const nameOf = (id) => {
  const { operator, line } = oldSource.byId.get(id)
  return names[`${operator} ${line}`]
}

export function idOf(name) {
  const mutant = source.mutants.find(({ id }) => nameOf(id) === name)
  if (!mutant) throw new Error(`The shop has no fault named "${name}".`)
  return mutant.id
}

export function traceOf({ runs, calls = runs, inHelper, loads = [], loadsHelper }) {
  const pointsOf = (functions) => [...oldSource.points].filter(([, { routine }]) => functions.includes(routine.name))
  const numbersOf = (functions, withHelper) => [
    ...pointsOf(functions).map(([number]) => number),
    ...(withHelper ? [firstWatchPoint] : []),
  ]
  const [points, loading] = [numbersOf(runs, inHelper), numbersOf(loads, loadsHelper)]
  const entries = [...new Set(pointsOf(calls).map(([, { routine }]) => routine.entry))]
  return { points, calls: entries, targets: entries, loading, loadTimeMutants: [], once: [], ticks: 0 }
}
