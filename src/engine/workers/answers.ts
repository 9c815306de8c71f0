import type { Answer } from '../../model/answers.js'
import { groupBy, remember } from '../../model/collections.js'
import { hash } from '../../model/hash.js'
import type { Scenario } from '../../model/scenario.js'
import { readingOf } from '../../project/steps/reading.js'
import type { Tree } from '../../project/tree.js'
import type { Result } from './protocol.js'

type Reported = NonNullable<Result['answers']>
type Redact = (text: string) => string

const mostCharacters = 4000
/** Most runs of a scenario get the same answers, and then share one list. */
const lists = new WeakMap<Scenario, Map<string, Answer[]>>()

export function keptText(json: string, redact: Redact): string {
  const text = redact(json)
  return text.length > mostCharacters
    ? `${text.slice(0, mostCharacters)}… ${hash(text).slice(0, 12)}`
    : text
}

/** What a probe reported, with each site's place in the step code. */
export function answersOf(
  reported: Reported,
  scenario: Scenario,
  tree: Tree,
  redact: Redact,
): Answer[] {
  const known = remember(lists, scenario, () => new Map())
  return remember(known, hash(JSON.stringify(reported)), () =>
    [...groupBy(reported, ([step, site]) => `${step} ${site}`).values()].flatMap(
      (same): Answer[] => {
        const [index, number] = same[0] as Reported[number]
        const step = scenario.rows[0]?.steps[index]
        const site =
          step && step.kind !== 'given' && readingOf(step.definition, tree)?.byNumber.get(number)
        if (!site || (step.kind !== 'then' && site.role !== 'received')) return []
        const types = same.map(([, , type]) => type)
        // One row can get nothing where the others get a value.
        const type = types.find((one) => one !== 'null') ?? 'null'
        const values = same.map(([, , , json]) => keptText(json, redact))
        return [{ line: step.line, site: number, code: site.code, role: site.role, type, values }]
      },
    ),
  )
}
