import type { Change } from '../model/change.js'
import type { Policy } from '../model/policy.js'
import { Comparison } from './comparison.js'
import type { Evidence } from './evidence/evidence.js'
import { type Judgement, judge, measuresOf } from './judge.js'
import type { Draft } from './rules/draft.js'
import { failingFindings } from './rules/standing.js'

/** What a run leaves for the judge. Merged shards leave the same. */
export interface Work {
  change: Change
  evidence: Evidence
  /** Set if a limit ended the run early. */
  left: { note?: string | undefined } | undefined
  question: Question
}

/** Plain data, the same in every shard. */
export interface Question {
  /** `measure-all` lists the mutants that no scenario reaches, too. */
  kind: 'check' | 'measure' | 'measure-all'
  /** Findings and notes that need no observation. */
  drafts: Draft[]
  notes: string[]
}

export function judgementOf({ change, evidence, left, question }: Work, policy: Policy): Judgement {
  const comparison = new Comparison(change, evidence)
  const judgement =
    question.kind === 'check'
      ? judge(comparison, left !== undefined, policy)
      : measured(comparison, left !== undefined, question.kind === 'measure-all')
  return {
    ...judgement,
    drafts: [...judgement.drafts, ...question.drafts],
    notes: [...judgement.notes, ...(left?.note ? [left.note] : []), ...question.notes],
  }
}

function measured(comparison: Comparison, sample: boolean, all: boolean): Judgement {
  const measures = measuresOf(comparison, sample, all ? comparison.evidence.catalogueOf('head').byId.keys() : [])
  // A measure is no gate: trouble with some scenarios is a warning, as long as others gave a result.
  const mild = measures.summary.pairs.tried > 0
  const drafts = [...measures.drafts, ...failingFindings(comparison)].map((draft) => ({
    ...draft,
    mild,
    rule: mild ? draft.rule : ('inconclusive' as const),
  }))
  return { ...measures, drafts }
}
