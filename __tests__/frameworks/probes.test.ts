import { expect, test } from 'vitest'
import { Session } from '../../src/engine/session.js'
import { headTree, openProject } from '../../src/project/project.js'
import { tracedBuild } from '../../src/project/tree.js'
import { checkingOut, feature, pullRequest, scenario, spellings } from '../gate/conformance.js'
import { behave } from '../gate/spellings/behave.js'
import { cucumberJs } from '../gate/spellings/cucumber-js.js'
import { godog } from '../gate/spellings/godog.js'
import { runsAll } from '../support/extent.js'

/** What a probe answers when asked to run all the scenarios together, by their names. */
async function resultsOf(repository) {
  const invocation = repository.invocation()
  const project = await openProject(invocation)
  return Session.during(invocation, project, async (session) => {
    const tree = headTree(project)
    const listed = (await session.open([tree])).get('head')
    expect(listed.broken).toBeUndefined()
    const { launcher } = (await session.pool.member(1)).context
    const build = tracedBuild(tree)
    expect(await launcher.prepare(build)).toBeUndefined()
    const { probe } = await launcher.launch(build, 'warm')
    const scenarios = listed.map((one) => ({
      ...one,
      rows: one.rows.map(({ line }) => line),
      maxTicks: null,
      altered: false,
      watched: false,
    }))
    const flags = {
      together: true,
      trace: true,
      calls: true,
      bail: true,
      explain: true,
      learn: true,
      last: false,
      reportSteps: false,
    }
    const results = {}
    const onReply = (reply) => {
      if (reply.type === 'result') results[listed[reply.index].name] = reply
    }
    const request = { type: 'run', scenarios, mutant: 0, ...flags }
    const ending = await probe.ask(request, { patience: () => 120_000, onReply }, invocation.signal)
    expect(ending, await probe.lastWords()).toBe('done')
    return results
  })
}

const suiteOf = (...scenarios) => ({ [feature]: `Feature: Cart\n${scenarios.join('')}` })
const olderToo = [
  { ...behave, toolchain: 'behave-1.2.6' },
  { ...cucumberJs, toolchain: 'cucumber-10' },
]

test.for([...spellings, ...olderToo])(
  '$toolchain runs scenarios together, and says how each ended',
  async (spelling, context) => {
    const { noting, validating, crashingSource, pendingStep, skipsLater = [], source } = spelling
    const suite = suiteOf(
      scenario('Notes', ...checkingOut(1, 49), 'And I note the fee'),
      scenario('Crashes', 'Given the source crashes'),
      scenario('Refuses', ...checkingOut(1, 49), 'Then a total of -1 is accepted'),
      scenario('Pending', ...checkingOut(1, 49).toSpliced(1, 0, 'And it is not written yet')),
      scenario('Both', 'Given it is not written yet', 'And nobody defined this'),
      `\n  @later${scenario('Later', 'Given a cart with 1 items at 1', 'And nobody defined this')}`,
      scenario('Recalls', 'Then the noted fee is 5'),
      scenario('Again', ...checkingOut(1, 49)),
    )
    const head = [...noting.base, ...validating.head, crashingSource, pendingStep, ...skipsLater, suite]

    const results = await resultsOf(pullRequest(context, spelling, { base: validating.base, head }))

    expect(results).toMatchObject({
      Notes: { status: 'passed' },
      Crashes: { status: 'failed', failure: { step: 0, signal: 'runtime' } },
      Refuses: { status: 'failed', failure: { step: 2, signal: 'raise', file: source } },
      Pending: { status: 'pending', failure: { step: 1 } },
      Both: { status: 'unbound', failure: { step: 1 } },
      Later: { status: spelling.skipsLater ? 'skipped' : 'unbound' },
      Recalls: { status: 'passed', points: [] },
      Again: { status: 'passed', points: results.Notes.points },
    })
    expect(results.Again.points.length).toBeGreaterThan(3)
  },
)

const waiting = spellings.filter((one) => one.stopsWaiting && (runsAll || one === cucumberJs))

test.for(waiting)('$toolchain names the row and the step that waited in vain', async (spelling, context) => {
  const steps = [...checkingOut(1, '<price>'), 'And I ship it', 'Then it is announced', 'Examples:']
  const outline = scenario('Waits', ...steps, '| price |', '| 50 |', '| 49 |').replace('Scenario', 'Scenario Outline')
  const head = [...spelling.stopsWaiting.base, suiteOf(outline, scenario('Next', ...checkingOut(1, 49)))]

  expect(await resultsOf(pullRequest(context, spelling, { head }))).toMatchObject({
    Waits: { status: spelling === cucumberJs ? 'timeout' : 'failed', failure: { row: 1, step: 3 } },
    Next: { status: 'passed' },
  })
})

test("godog goes on after a scenario that fails the test's own T, or ends the process", async (context) => {
  const steps = `func(sc *godog.ScenarioContext) {
		initialize(sc)
		sc.Step("^it objects$", func() { t.Error("no") })
		sc.Step("^it exits$", func() { os.Exit(3) })
	}`
  const suite = suiteOf(
    scenario('Fails', 'Then the subtotal is 1'),
    scenario('Passes', 'Then the subtotal is 0'),
    scenario('Objects', 'Then it objects'),
    scenario('Objects too', 'Then it objects'),
    scenario('Exits', 'Then it exits'),
    scenario('Follows', 'Then the subtotal is 0'),
  )
  const head = [[godog.steps, ': initialize', `: ${steps}`], [godog.steps, '"fmt"', '"fmt"\n\t"os"'], suite]

  const results = await resultsOf(pullRequest(context, godog, { head }))

  expect(Object.keys(results)).toHaveLength(6)
  expect(Object.keys(results).filter((name) => results[name].status !== 'failed')).toEqual(['Passes', 'Follows'])
})
