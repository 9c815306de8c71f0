import { groupBy, unique } from '../../model/collections.js'
import type { Place } from '../../model/report.js'
import { stepsOf } from '../../model/scenario.js'
import { counted } from '../../model/wording.js'
import type { Comparison, SelectedScenario } from '../comparison/comparison.js'
import { isConfirmed, type Loss } from '../comparison/losses.js'
import { killOf } from '../evidence/kills.js'
import { type Reason, reasons } from '../obligations/reasons.js'
import type { Statement } from '../obligations/status.js'
import { type Draft, draft } from './draft.js'

const mostListed = 5

function sentenceOf({ reason, detail = '', losses, mutants }: Statement, changed: string): string {
  const count = (losses ?? mutants)?.length ?? 0
  const { sentence }: Reason = reasons[reason]
  return sentence({
    changed,
    detail,
    faults: counted(count, 'fault'),
    them: count === 1 ? 'it' : 'them',
  })
}

function textOf(statement: Statement): string {
  const { remedy }: Reason = reasons[statement.reason]
  const text = sentenceOf(statement, statement.about ? whatChanged(statement.about) : '')
  return remedy ? `${text}${text.endsWith('\n') ? '' : ' '}${remedy}` : text
}

/** One note for each reason, which lists what it holds for. */
export function notesOf(statements: readonly Statement[]): string[] {
  const notes = statements.filter(({ reason }) => reasons[reason].level === 'note')
  return [...groupBy(notes, ({ reason }) => reason)].map(([reason, some]) => {
    const details = unique(some.flatMap(({ detail }) => detail ?? []))
    const more = details.length > mostListed ? [`${details.length - mostListed} more`] : []
    return textOf({
      reason,
      detail: new Intl.ListFormat('en-GB').format([...details.slice(0, mostListed), ...more]),
    })
  })
}

/** Undefined for what is only a note. */
export function draftOf(statement: Statement, comparison: Comparison): Draft | undefined {
  const { reason, about, losses, mutants = [], place, topic, proof, substitution } = statement
  const { example } = statement
  const { level, remedy }: Reason = reasons[reason]
  if (level === 'note') return undefined
  const scenario = about?.head ?? about?.base
  const subject = topic ?? [scenario?.file, scenario?.name ?? about?.id, level.mild].join('\0')
  return draft(
    level.rule,
    level.rule === 'inconclusive' || !about ? `${reason} ${subject}` : subject,
    textOf(statement),
    {
      scenario: about?.id ?? null,
      location: place ?? (about && placeOf(about)) ?? null,
      statement: sentenceOf(statement, about?.absent ? whatChanged(about) : '').trim(),
      remedy,
      mild: level.mild ?? false,
      replays: about?.selection !== 'follower',
      ...(proof && { proof }),
      ...(substitution && { substitution }),
      ...(example && { example: example.id, caughtBy: faultsOf([example], comparison).caughtBy }),
      ...(losses ? faultsOf(losses, comparison) : { mutants }),
    },
  )
}

function placeOf(one: SelectedScenario): Place | undefined {
  return changedStep(one)?.place ?? (one.head && { file: one.head.file, line: one.head.line })
}

/** The last changed step, since checks come last. */
function changedStep(one: SelectedScenario): { text: string; place: Place } | undefined {
  const { head, changedSteps, changedDefinitions, selection } = one
  if (!head || selection === 'follower') return undefined
  const steps = stepsOf(head)
  const line = Math.max(...changedSteps)
  const rebound = steps.find((step, index) => step.line === line && changedDefinitions.has(index))
  const step = rebound ?? steps.find((step) => step.line === line)
  return (
    step && {
      text: `${step.keyword} ${step.text}`,
      place: rebound?.definition ?? { file: head.file, line },
    }
  )
}

/** What changed in a scenario, as a sentence that a finding goes on from. */
function whatChanged(one: SelectedScenario): string {
  if (!one.head && !one.base) return 'A scenario of the reference has no counterpart here.'
  if (!one.head) return 'The scenario was deleted or tagged out.'
  if (one.absent) return 'The scenario is skipped now.'
  const step = one.base && changedStep(one)
  if (step) return `The step "${step.text}" changed at ${step.place.file}:${step.place.line}.`
  const reason = one.reasons[0] ?? ''
  const capitalised = (word: string) => word[0]?.toUpperCase() + word.slice(1)
  return `${reason.replace(/^(it|its|the|source|all)\b/, capitalised)}.`
}

function faultsOf(
  losses: readonly Loss[],
  comparison: Comparison,
): Pick<Draft, 'mutants' | 'caughtBy'> {
  // Shards each confirm losses of their own, so only the best uncaught one moves up, as it would in
  // one run.
  const best = losses.find((loss) => !comparison.isCaught(loss.id) && isConfirmed(loss, comparison))
  const ordered = best ? [best, ...losses.filter((loss) => loss !== best)] : losses
  const caughtBy = ordered.flatMap(({ reference, id }) => {
    const kill = killOf(comparison.evidence, reference, id)
    const isHidden = reference.tree === 'pinned' && comparison.change.privateReference
    const step = kill?.step && !isHidden ? `${kill.step.keyword} ${kill.step.text}` : null
    return kill ? [[id, { cause: kill.cause, step }]] : []
  })
  return { mutants: ordered.map(({ id }) => id), caughtBy: Object.fromEntries(caughtBy) }
}
