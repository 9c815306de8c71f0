import { Comparison } from '../../src/gate/comparison/comparison.js'
import { Evidence } from '../../src/gate/evidence/evidence.js'
import { noChange } from '../../src/model/change.js'
import { alone } from '../../src/project/changes/scenario-changes.js'
import { sourceOf } from '../support/source.js'

const step = (kind, line) => ({ keyword: kind, kind, text: kind, line, argument: '', values: [], definition: null })

export function side(tree, line) {
  const rows = [{ line, tags: [], steps: [step('given', line + 1), step('then', line + 2)] }]
  return { tree, id: `f.feature:${line}`, file: 'f.feature', line, name: `S${line}`, rows, order: line }
}

export const asserts = { status: 'failed', failure: { row: 0, step: 1, asserted: true, message: '' } }
export const crashes = { status: 'failed', failure: { row: 0, step: 0, asserted: false, message: '' } }
export const passes = { status: 'passed' }

/**
 * A changed scenario and an untouched one, over one function with three mutants, or over the source given as a text or as
 * texts by path. Nothing has run yet.
 */
export async function pullRequest(text = 'def f(a):\n    return a >= b\n', set = 'req2test-v1') {
  const source = await sourceOf(typeof text === 'string' ? { 'm.py': text } : text, set)
  const evidence = new Evidence(() => source, 'fast')
  const [base, head, other] = [side('base', 1), side('head', 1), side('head', 5)]
  const change = noChange([
    { ...alone(head, 'its steps changed'), change: 'changed', gherkinChanged: true, base },
    alone(other),
  ])
  const see = ({ tree, id }, mutant, facts, way = 'warm') =>
    evidence.add({ tree, scenario: id, mutant, way, ms: 1, ...facts })
  const trace = {
    points: [...source.points.keys()],
    calls: [],
    targets: [],
    loading: [],
    loadTimeMutants: [],
    once: [],
    ticks: 0,
  }
  return {
    evidence,
    base,
    head,
    other,
    ids: source.mutants.map(({ id }) => id),
    see,
    trace,
    comparison: () => new Comparison(change, evidence),
  }
}
