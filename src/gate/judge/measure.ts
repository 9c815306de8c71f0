import { prioritiesOf } from '../advice/priorities.js'
import type { Comparison } from '../comparison/comparison.js'
import { measuresOf } from '../measures/summary.js'
import type { Obligation } from '../obligations/obligations.js'
import { open } from '../obligations/status.js'
import { statusOf } from '../obligations/status-of.js'
import { draftsOf, type Judgement } from './judge.js'

/**
 * A measure is no gate: trouble with some scenarios is a warning, as long as others gave a result.
 */
export function judgeMeasure(
  comparison: Comparison,
  isSample: boolean,
  listsAll: boolean,
): Judgement {
  const { evidence, selected } = comparison
  const measures = measuresOf(
    comparison,
    isSample,
    listsAll ? evidence.catalogueOf('head').byId.keys() : [],
  )
  const obligations: Obligation[] = [
    ...selected.map(({ id }) => ({ kind: 'passes' as const, scenario: id })),
    { kind: 'suite runs source' },
  ]
  const statuses = obligations.map((obligation) => statusOf(obligation, comparison))
  const mild = measures.summary.pairs.tried > 0
  if (isSample && !mild) statuses.push(open('not-run', { detail: 'any mutant had been tried' }))
  const statements = statuses.flatMap((status) => (status.state === 'met' ? [] : [status]))
  const drafts = draftsOf(statements, comparison).map((draft) => ({
    ...draft,
    mild,
    rule: mild ? draft.rule : ('inconclusive' as const),
  }))
  return { ...measures, drafts, priorities: prioritiesOf(comparison, listsAll) }
}
