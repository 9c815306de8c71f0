import type { Change } from '../model/change.js'
import type { Policy } from '../model/policy.js'
import { Comparison } from './comparison/comparison.js'
import type { Evidence } from './evidence/evidence.js'
import { type Judgement, judge } from './judge/judge.js'
import { judgeMeasure } from './judge/measure.js'

/** What a run leaves for the judge. Merged shards leave the same. */
export interface Work {
  change: Change
  evidence: Evidence
  /** A limit ended the run early. */
  unfinished: boolean
  question: Question
}

/** Plain data, the same in every shard. */
interface Question {
  /** `measure-all` lists the mutants that no scenario reaches, too. */
  kind: 'check' | 'measure' | 'measure-all'
  /** Those that need no observation. */
  notes: string[]
}

export function judgementOf(
  { change, evidence, unfinished, question }: Work,
  policy: Policy,
): Judgement {
  const comparison = new Comparison(change, evidence)
  const judgement =
    question.kind === 'check'
      ? judge(comparison, policy, unfinished)
      : judgeMeasure(comparison, unfinished, question.kind === 'measure-all')
  return { ...judgement, notes: [...judgement.notes, ...question.notes] }
}
