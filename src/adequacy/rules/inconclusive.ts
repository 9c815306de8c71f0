import { groupBy } from '../../model/collections.js'
import { type Side, stepsOf } from '../../model/scenario.js'
import { counted } from '../../model/wording.js'
import { describeFailure, whyUnmeasured } from '../outcome.js'
import { whereItRuns } from '../selection.js'
import type { Case, Situation } from '../situation.js'
import { type Draft, draft, draftFor, evidenceOf, whatChanged } from './draft.js'

const wasTried = ({ tried }: Case) => tried

export function inconclusiveFindings(situation: Situation, sample: boolean): Draft[] {
  return [
    ...unmeasured(situation, sample),
    ...newlyUnmeasurable(situation),
    ...failingOnBothSides(situation),
    ...droppedKills(situation),
    ...brokenReferences(situation),
    ...noEvidence(situation, sample),
  ]
}

function unmeasured({ cases, evidence }: Situation, sample: boolean): Draft[] {
  const definitionsOf = ({ head, changedDefinitions }: Case) =>
    (head ? stepsOf(head.scenario) : [])
      .filter((_, index) => changedDefinitions.has(index))
      .map(({ definition }) => JSON.stringify(definition))
  const judged = new Set(cases.filter((one) => one.recall && wasTried(one)).flatMap(definitionsOf))

  return cases.flatMap((one) => {
    if (!one.direct || one.suppressed) return []
    const stillOpen = one.measured
      ? !wasTried(one) && one.tally.untried.length > 0
      : one.recall?.lost.length === 0 && one.recall.open > 0
    const base = one.reference ? undefined : whereItRuns(evidence, one.base)
    const waiting = base && evidence.standing(base).state === 'unsettled'
    const unfinished =
      sample && (stillOpen || waiting) ? 'the budget ended before it tried a mutant; raise the budget' : null
    const why = (one.head && whyUnmeasured(evidence, one.head)) ?? unfinished
    // Its changed steps have been judged all the same, through other scenarios.
    const mild =
      !one.gherkinChanged && one.changedDefinitions.size > 0 && definitionsOf(one).every((key) => judged.has(key))
    if (why) return [draftFor(one, 'inconclusive', `The scenario changed and went unmeasured: ${why}.`, { mild })]
    const trusted = base ?? one.reference
    const whyNotAtBase = trusted && !trusted.tree.startsWith('pinned') && whyUnmeasured(evidence, trusted)
    if (!whyNotAtBase) return []
    // Mending or deleting a scenario that could not be relied on is honest work.
    const wasUnreliable = ['flaky', 'dependent'].includes(evidence.standing(trusted).state)
    const message = `The scenario changed, and there is nothing to compare it with. At base, ${whyNotAtBase}.`
    return [draftFor(one, 'inconclusive', message, { mild: wasUnreliable })]
  })
}

/** A change to a helper or a hook can take a scenario out of the comparison as surely as a change to its steps. */
function newlyUnmeasurable({ cases, evidence }: Situation): Draft[] {
  return cases.flatMap((one) => {
    if (one.direct || one.suppressed || !one.head || !one.reference) return []
    const { state } = evidence.standing(one.head)
    if (state !== 'dependent' && state !== 'flaky') return []
    const message = `${whatChanged(one)} The scenario went unmeasured: ${whyUnmeasured(evidence, one.head)}.`
    // It may have been just as flaky at base, and lucky.
    return [draftFor(one, 'inconclusive', message, { mild: state === 'flaky' })]
  })
}

/** One such scenario is work in progress. A whole suite of them is a broken set-up, under which any change would pass. */
function failingOnBothSides({ cases, suite, evidence }: Situation): Draft[] {
  const failureOf = (side: Side | undefined) => {
    const standing = side && evidence.standing(side)
    return standing?.state === 'failing' && standing.run.status !== 'skipped' ? standing.run : undefined
  }
  const failing = cases.flatMap((one) => {
    const run = failureOf(one.head)
    const applies = one.head && run && !one.suppressed && failureOf(whereItRuns(evidence, one.base))
    return applies ? [{ one, run, how: describeFailure(one.head as Side, run) }] : []
  })
  const [first] = failing
  if (first && !suite.some((side) => evidence.isReady(side))) {
    const message = `No scenario passes, so nothing could be compared. Give the suite what it lacks with setup, env, network or scenario-timeout. In ${first.one.id}, at base too, ${first.how}`
    return [draft('inconclusive', 'nothing passes', message)]
  }
  return failing
    .filter(({ one }) => one.direct)
    .map(({ one, run, how }) => {
      // The time-out is the pull request's to set.
      const isSlow = run.status === 'timeout'
      const message = `The scenario changed and went unmeasured, since it passes neither at base nor now: ${how}`
      return draftFor(one, 'inconclusive', isSlow ? `${message}. Raise scenario-timeout.` : message, { mild: !isSlow })
    })
}

function droppedKills(situation: Situation): Draft[] {
  const uncaught = situation.droppedKills().filter(({ id }) => typeof situation.catchOf(id) === 'string')
  return [...groupBy(uncaught, (loss) => loss.case)].map(([one, losses]) =>
    draftFor(
      one,
      'inconclusive',
      `${counted(losses.length, 'fault')} that the scenario caught before got no verdict at head: the result varies, or the suite no longer loads with the fault. Replay it to see which.`,
      { ...evidenceOf(losses, situation), key: draft('inconclusive', `dropped ${one.head?.scenario.name}`, '').key },
    ),
  )
}

/** Otherwise a breakdown on the reference's side would take a lost kill out of the comparison. */
function brokenReferences(situation: Situation): Draft[] {
  const { cases, evidence, study } = situation
  return cases.flatMap((one) => {
    const { reference, tally, suppressed } = one
    if (!reference || suppressed) return []
    const brokeDown = (id: string) => evidence.runs(reference, id).some(({ status }) => status === 'harness')
    const mutants = tally.survived.filter(
      (id) => brokeDown(id) && !study.suppressed.has(id) && typeof situation.catchOf(id) === 'string',
    )
    const message = `The scenario misses ${counted(mutants.length, 'fault')} on which the reference's runner broke down, so a kill may have been lost. Run it again.`
    return mutants.length > 0 ? [draftFor(one, 'inconclusive', message, { mutants })] : []
  })
}

function noEvidence({ cases, suite, evidence, study, untraced }: Situation, sample: boolean): Draft[] {
  const finding = (topic: string, message: string) => [draft('inconclusive', topic, message)]
  if (suite.length === 0) {
    return cases.length > 0
      ? []
      : finding(
          'empty',
          'The runner selects no scenario. Check runner-args, and the tags and paths in its configuration.',
        )
  }
  const reaches = suite.flatMap((side) => evidence.reach(side) ?? [])
  const { points } = evidence.catalogueOf('head')
  if (reaches.length > 0 && !reaches.some((reach) => [...reach.points].some((point) => points.has(point)))) {
    return finding(
      'unreached',
      "No scenario runs any source. If source is compiled before it is tested, set build. If the steps load an installed copy, make them load the repository's. Otherwise check the source globs.",
    )
  }
  const passing = suite.find((side) => evidence.isReady(side))
  const untraceable = passing && reaches.length === 0 && !cases.some(wasTried) && whyUnmeasured(evidence, passing)
  if (untraceable)
    return finding('untraceable', `No scenario could be traced. Of ${passing.scenario.id}: ${untraceable}.`)
  const affected = cases.filter((one) => !one.direct && !one.onlyFails && one.head)
  if (affected.some(wasTried)) return []
  const watching = study.everything.length + study.watches.head.length + study.watches.base.length > 0
  if (sample && watching && (affected.length > 0 || untraced.length > 0)) {
    return finding(
      'budget',
      'The budget ended before any scenario that the change may affect had tried a mutant. Raise the budget.',
    )
  }
  if (cases.some((one) => one.direct)) return []
  const [first] = affected
  const why = first?.head && affected.every(({ measured }) => !measured) && whyUnmeasured(evidence, first.head)
  return why ? finding('unmeasured', `None of the affected scenarios could be measured. Of ${first.id}: ${why}.`) : []
}
