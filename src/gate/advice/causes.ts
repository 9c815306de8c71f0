import type { Cause } from '../../model/advice.js'
import { groupBy } from '../../model/collections.js'
import { hash } from '../../model/hash.js'
import type { Comparison } from '../comparison/comparison.js'
import type { Draft } from '../judge/draft.js'
import { adviceFor } from './advice.js'
import { type Blamed, blamedFor, keyOf } from './blame.js'

function causeOf({ draft, one, step, edits }: Blamed): Cause {
  const { rule, key, message, location } = draft
  const [edit] = edits
  const name = (one?.head ?? one?.base)?.name ?? ''
  const stepText = step && `${step.keyword} ${step.text}`
  if (edit) {
    const titles = { step: stepText ?? name, helper: edit.name, gherkin: name, other: edit.name }
    return {
      id: hash(...edits.map(keyOf).map(String)).slice(0, 12),
      title: titles[edit.kind],
      location: { file: edit.file, line: edit.line },
      edits: edits.map(({ file, hunks }) => ({ file, hunks })),
    }
  }
  const isOfStep = step?.definition && (rule === 'loose-check' || rule === 'hollow-scenario')
  const finding = rule === 'inconclusive' ? message : `${key} ${draft.scenario}`
  const subject = isOfStep ? keyOf(step.definition) : finding
  return {
    id: hash(String(subject)).slice(0, 12),
    title: isOfStep ? (stepText as string) : name,
    location: isOfStep ? step.definition : location,
    edits: [],
  }
}

/** Groups the findings by what caused them, and says of each what to write. */
export function withCauses(
  drafts: readonly Draft[],
  comparison: Comparison,
): { drafts: Draft[]; causes: Cause[] } {
  const all = drafts.map((draft) => {
    const blamed = blamedFor(draft, comparison)
    return { ...blamed, cause: causeOf(blamed) }
  })
  const alike = groupBy(all, ({ cause, draft }) => `${cause.id} ${draft.rule} ${draft.mild}`)
  const advised = new Map(
    [...alike.values()].map((group) => [(group[0] as Blamed).draft, adviceFor(group, comparison)]),
  )
  return {
    drafts: all.map(({ draft, cause }) => {
      const advice = advised.get(draft)
      return { ...draft, cause: cause.id, ...(advice && { advice }) }
    }),
    causes: [...groupBy(all, ({ cause }) => cause.id).values()].flatMap(
      ([first]) => first?.cause ?? [],
    ),
  }
}
