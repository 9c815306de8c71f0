// A report cannot show single runs, and its audit would mend what a benchmark is looking for. So this drives `src` itself.
import { Command } from 'commander'
import { register } from 'tsx/esm/api'

register()
const { invoke } = await import('../src/cli/invoke.ts')
const { settingFlags } = await import('../src/cli/setting-flags.ts')
const { Costs } = await import('../src/engine/costs.ts')
const { drive } = await import('../src/engine/drive.ts')
const { headTree, openProject } = await import('../src/project/project.ts')
const { Session } = await import('../src/engine/session.ts')
const { named, suiteOf } = await import('../src/engine/suite.ts')
export const { groupBy } = await import('../src/model/collections.ts')
const { isKill } = await import('../src/model/observation.ts')
const { planMeasure } = await import('../src/measure/plan.ts')
const { renderError } = await import('../src/report/terminal/error.ts')

/** Lists the project's work tree, and hands over the scenarios with the given ids, or all. Nothing is cached. */
export async function withSuite({ project: directory, ids, flags }, work) {
  const command = new Command().option('--working-directory <DIR>')
  for (const flag of settingFlags()) command.addOption(flag)
  const options = command.parse(['--jobs=1', '--budget=24h', ...flags], { from: 'user' }).opts()
  const controller = new AbortController()
  // An exit on the spot would leave the workers behind.
  for (const signal of ['SIGINT', 'SIGTERM']) process.removeAllListeners(signal).on(signal, () => controller.abort())
  process.chdir(directory)
  try {
    await invoke({ ...options, cache: false }, controller.signal, async (invocation) => {
      const project = await openProject(invocation)
      await Session.during(invocation, project, async (session) => {
        const suite = await suiteOf(session, headTree(project))
        await work(session, ids.length > 0 ? named(suite, ids, project.repository.directory) : suite)
      })
    })
  } catch (error) {
    if (!controller.signal.aborted) process.stderr.write(renderError(error))
    process.exitCode = 3
  }
}

/** Does what `measure` would, with only the given mutants and no audit. */
export function measure(session, scenarios, mutantIds = new Set()) {
  const allowed = (jobs) => jobs.filter(({ mutant }) => mutantIds.has(mutant.id))
  return drive(session, (pace) => {
    const stage = planMeasure(scenarios, scenarios, session.evidence, { ...pace, closing: false, allowed })
    return stage?.name === 'audit' ? undefined : stage
  })
}

/** Runs the jobs as they are, and gives what was seen. */
export async function run({ pool, evidence, invocation }, jobs, onRun = () => {}) {
  const known = evidence.log.length
  const complete = jobs.map((job) => ({ tree: 'head', mutant: null, ...job }))
  await pool.run({ jobs: complete, stillWanted: (job) => job, costs: new Costs(evidence), onRun })
  invocation.signal.throwIfAborted()
  return evidence.log.slice(known)
}

export function verdictOf(observation) {
  if (!observation || ['unloadable', 'harness'].includes(observation.status)) return 'dropped'
  return isKill(observation) ? 'killed' : 'survived'
}
