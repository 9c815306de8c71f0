import { drive } from '../engine/drive.js'
import { Session } from '../engine/session.js'
import { named, suiteOf } from '../engine/suite.js'
import { describeFailure, whyUnmeasured } from '../gate/evidence/outcome.js'
import { withPrerequisites } from '../gate/evidence/versions.js'
import { inSuiteJobs, settleJobs } from '../gate/jobs/jobs.js'
import { firstStage } from '../gate/plan/stages.js'
import { changePhrase, proofOf, stepText } from '../gate/steps/proof.js'
import { isNoticed, Trials } from '../gate/steps/trials.js'
import { idOf, type Substitution } from '../model/answers.js'
import { Problem } from '../model/problem.js'
import { type Scenario, thenLinesOf } from '../model/scenario.js'
import type { Invocation } from '../project/invocation.js'
import { headTree, openProject } from '../project/project.js'
import { thenStepOf } from '../project/steps/then-steps.js'
import type { Replay } from './terminal.js'

const outdated =
  'An id changes when the step moves, or its code does. Run the check again for a current one.'

/**
 * Runs one scenario with an altered value or a wrong answer, in plain mode, with the runner's own
 * output.
 */
export async function replaySubstitution(
  invocation: Invocation,
  substitution: Substitution,
  scenarios: readonly string[],
): Promise<Replay> {
  const { of, line, number, variant } = substitution
  const id = idOf(substitution)
  if (scenarios.length !== 1)
    throw new Problem(
      'usage',
      `${id} belongs to one scenario.`,
      "Give that scenario's id after it, as the finding does.",
    )
  const project = await openProject(invocation)
  const tree = headTree(project)
  return Session.during({ ...invocation, cacheDirectory: undefined }, project, async (session) => {
    const { evidence } = session
    const suite = await suiteOf(session, tree)
    const asked = named(suite, scenarios, project.repository.directory).find((one) =>
      thenLinesOf(one).includes(line),
    )
    const step = asked && thenStepOf(asked, line, tree, session.listingOf('head'))
    if (!asked || !step || (of === 'stated' && !step.values[number]?.altered[variant]))
      throw new Problem('usage', `${scenarios[0]} has no value with the id ${id}.`, outdated)

    const running = () => withPrerequisites(evidence, asked)
    const trialJobs = (ask: (trials: Trials) => void) => {
      const trials = new Trials(running(), evidence)
      if (evidence.isReady(trials.scenario)) ask(trials)
      return trials.jobs.map((job) => ({ ...job, way: 'plain' as const }))
    }
    await drive(session, () =>
      firstStage([
        [
          'baseline',
          () => [
            ...settleJobs(evidence, [running()]),
            ...inSuiteJobs(evidence, [running()], () => suite),
          ],
        ],
        ['baseline', () => trialJobs((trials) => trials.watch(of === 'answer' ? 1 : 0))],
        [
          'replay',
          () =>
            trialJobs((trials) => trials.reaction(substitution)).map((job) => ({
              ...job,
              show: true,
            })),
        ],
      ]),
    )
    const trials = new Trials(running(), evidence)
    const proof = proofOf(trials, step, substitution)
    return {
      fault: `"${stepText(asked, line)}" ${proof ? changePhrase(proof) : 'with a wrong answer'}`,
      verdicts: [{ scenario: asked.id, name: asked.name, ...verdictOf(trials, substitution) }],
    }
  })
}

function verdictOf(
  trials: Trials,
  substitution: Substitution,
): Pick<Replay['verdicts'][number], 'verdict' | 'detail'> {
  const scenario: Scenario = trials.scenario
  const failure = trials.evidence.failure(scenario)
  if (failure)
    return { verdict: 'dropped', detail: `as it is written, ${describeFailure(scenario, failure)}` }
  const reaction = trials.reaction(substitution)
  const run = trials.runs(substitution).at(-1)
  if (run && isNoticed(reaction))
    return { verdict: 'killed', detail: describeFailure(scenario, run) }
  if (reaction === 'ignored') return { verdict: 'survived', detail: 'no step failed' }
  const unmade =
    substitution.of === 'stated'
      ? 'the step does not take that value'
      : `the step no longer gets that answer. ${outdated}`
  return { verdict: 'dropped', detail: whyUnmeasured(trials.evidence, scenario) ?? unmade }
}
