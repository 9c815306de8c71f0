import { drive } from '../engine/drive.js'
import { Session } from '../engine/session.js'
import { named, suiteOf } from '../engine/suite.js'
import type { Evidence } from '../gate/evidence/evidence.js'
import { killOf } from '../gate/evidence/kills.js'
import { describeFailure, whyUnmeasured } from '../gate/evidence/outcome.js'
import { withPrerequisites } from '../gate/evidence/versions.js'
import { inSuiteJobs, settleJobs } from '../gate/jobs/jobs.js'
import { firstStage } from '../gate/plan/stages.js'
import { parseSubstitution } from '../model/answers.js'
import type { Catalogue, Mutant } from '../model/mutant.js'
import { Problem } from '../model/problem.js'
import type { Scenario } from '../model/scenario.js'
import type { Invocation } from '../project/invocation.js'
import { headTree, openProject } from '../project/project.js'
import { replaySubstitution } from './substitution.js'
import type { Replay } from './terminal.js'

type Replayed = Replay['verdicts'][number]

/** Runs one mutant in plain mode, with the runner's own output. */
export async function replay(
  invocation: Invocation,
  request: { mutant: string; scenarios: readonly string[] },
): Promise<Replay> {
  const substitution = parseSubstitution(request.mutant)
  if (substitution) return replaySubstitution(invocation, substitution, request.scenarios)
  const project = await openProject(invocation)
  const tree = headTree(project)
  const mutant = find(tree.source, request.mutant)
  return Session.during({ ...invocation, cacheDirectory: undefined }, project, async (session) => {
    const { evidence } = session
    const suite = await suiteOf(session, tree)
    const asked =
      request.scenarios.length > 0
        ? named(suite, request.scenarios, project.repository.directory)
        : undefined
    const running = () => (asked ?? suite).map((scenario) => withPrerequisites(evidence, scenario))
    const scenarios = () =>
      running().filter((scenario) => asked || evidence.reach(scenario)?.pool.has(mutant.id))
    const untried = () =>
      scenarios().filter(
        (scenario) => evidence.isReady(scenario) && evidence.runs(scenario, mutant.id).length === 0,
      )
    await drive(session, () =>
      firstStage([
        [
          'baseline',
          () => [
            ...settleJobs(evidence, running()),
            ...inSuiteJobs(evidence, running(), () => suite),
          ],
        ],
        [
          'replay',
          () =>
            untried().length > 0
              ? [{ tree: 'head', scenarios: untried(), mutant, way: 'plain', show: true }]
              : [],
        ],
      ]),
    )
    const verdicts = scenarios().map((scenario) => ({
      scenario: scenario.id,
      name: scenario.name,
      ...verdictOf(evidence, scenario, mutant.id),
    }))
    return { fault: mutant.name, verdicts }
  })
}

function find({ mutants }: Catalogue, id: string): Mutant {
  const [mutant, another] = mutants.filter((candidate) => candidate.id.startsWith(id))
  if (mutant && !another) return mutant
  if (mutant)
    throw new Problem(
      'usage',
      `More than one mutant's id starts with ${id}.`,
      'Give more of the id.',
    )
  throw new Problem(
    'usage',
    `No mutant has the id ${id}.`,
    'An id changes when its function does, and depends on --source. ' +
      'Run the check again for current ones.',
  )
}

function verdictOf(
  evidence: Evidence,
  scenario: Scenario,
  id: string,
): Pick<Replayed, 'verdict' | 'detail'> {
  const baseline = evidence.baseline(scenario)
  if (baseline.state === 'failing')
    return {
      verdict: 'dropped',
      detail: `without the mutant, ${describeFailure(scenario, baseline.run)}`,
    }
  const kill = killOf(evidence, scenario, id)
  const how =
    kill && { assertion: 'an assertion', error: 'an error', timeout: 'a time-out' }[kill.cause]
  if (kill)
    return {
      verdict: 'killed',
      detail: `by ${how}${kill.step ? ` in "${kill.step.keyword} ${kill.step.text}"` : ''}`,
    }
  if (evidence.verdict(scenario, id) === 'survived')
    return { verdict: 'survived', detail: 'no step failed' }
  return {
    verdict: 'dropped',
    detail: whyUnmeasured(evidence, scenario) ?? 'the suite does not build or load with the mutant',
  }
}
