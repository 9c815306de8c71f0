import { hash } from '../../model/hash.js'
import type { Finding, Place, Rule } from '../../model/report.js'
import { stepsOf } from '../../model/scenario.js'
import type { Comparison, Loss, SelectedScenario } from '../comparison.js'
import { killOf } from '../evidence/kills.js'

/** A finding before the user's levels are applied. */
export interface Draft extends Omit<Finding, 'level' | 'command' | 'accepted'> {
  /** The evidence bears no more than a warning. */
  mild: boolean
}

export function keyOf(rule: Rule, topic: string): string {
  return hash(rule, topic).slice(0, 16)
}

export function draft(rule: Rule, topic: string, message: string, rest: Partial<Draft> = {}): Draft {
  return {
    rule,
    key: keyOf(rule, topic),
    scenario: null,
    mutants: [],
    message,
    location: null,
    caughtBy: {},
    mild: false,
    ...rest,
  }
}

/** A lack of evidence that no rule's level can turn into a pass. */
export function firmlyInconclusive(topic: string, message: string): Finding {
  const { mild: _, ...finding } = draft('inconclusive', topic, message)
  return { ...finding, level: 'fail', command: null, accepted: false }
}

/** A finding about a scenario. It points at the changed step where there is one. */
export function draftFor(one: SelectedScenario, rule: Rule, message: string, rest: Partial<Draft> = {}): Draft {
  const scenario = one.head ?? one.base
  const topic = [scenario?.file, scenario?.name ?? one.id, rest.mild].join('\0')
  return draft(rule, topic, message, { scenario: one.id, location: changedStep(one)?.place ?? headingOf(one), ...rest })
}

export function headingOf({ head }: SelectedScenario): Place | null {
  return head ? { file: head.file, line: head.line } : null
}

/** The last changed step, since checks come last. */
function changedStep({
  head,
  changedSteps,
  changedDefinitions,
}: SelectedScenario): { text: string; place: Place } | undefined {
  const steps = head ? stepsOf(head) : []
  const line = Math.max(...changedSteps)
  const rebound = steps.find((candidate, index) => candidate.line === line && changedDefinitions.has(index))
  const step = rebound ?? steps.find((candidate) => candidate.line === line)
  if (!head || !step) return undefined
  const place = rebound?.definition ?? { file: head.file, line }
  return { text: `${step.keyword} ${step.text}`, place }
}

/** What changed in a scenario, as a sentence that a finding goes on from. */
export function whatChanged(one: SelectedScenario): string {
  if (!one.head && !one.base) return 'A scenario of the reference has no counterpart here.'
  if (!one.head) return 'The scenario was deleted or tagged out.'
  if (one.absent) return 'The scenario is skipped now.'
  const step = one.base && changedStep(one)
  if (step) return `The step "${step.text}" changed at ${step.place.file}:${step.place.line}.`
  const reason = one.reasons[0] ?? ''
  return `${reason.replace(/^(it|its|the|source|all)\b/, (word) => word[0]?.toUpperCase() + word.slice(1))}.`
}

export function faultsOf(losses: readonly Loss[], comparison: Comparison): Pick<Draft, 'mutants' | 'caughtBy'> {
  // Shards each confirm losses of their own, so only the best uncaught one moves up, as it would in one run.
  const best = losses.find((loss) => !comparison.isCaught(loss.id) && comparison.isConfirmed(loss))
  const ordered = best ? [best, ...losses.filter((loss) => loss !== best)] : losses
  const caughtBy = ordered.flatMap(({ reference, id }) => {
    const kill = killOf(comparison.evidence, reference, id)
    const hidden = reference.tree === 'pinned' && comparison.change.privateReference
    return kill
      ? [[id, { cause: kill.cause, step: kill.step && !hidden ? `${kill.step.keyword} ${kill.step.text}` : null }]]
      : []
  })
  return { mutants: ordered.map(({ id }) => id), caughtBy: Object.fromEntries(caughtBy) }
}
