// Made-up pull requests, with the work stopped at any moment. What must hold is worked out from their scripts and the
// raw log, and not by the code under test.
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { assess } from '../../src/gate/obligations/status-of.js'
import { planCheck } from '../../src/gate/plan/plan.js'
import { isKill } from '../../src/model/observation.js'
import { PullRequest } from '../acceptance/features/support/pull-request.js'
import { conducts, scriptOf } from '../acceptance/features/support/script.js'
import { nameOf, source } from '../acceptance/features/support/shop.js'

/** As the manual states it. */
const leastFaults = 5
const options = { seed: Number(process.env.PROPERTY_SEED ?? 1), numRuns: Number(process.env.PROPERTY_RUNS ?? 300) }
const faults = ['boundary', 'negation', 'no fee', 'rate', 'no tax', 'stock']
const steadyWays = ['', ' by a crash in Then']
const oddWays = [
  ' by a crash in Given',
  ' by a time-out',
  ' with no verdict',
  ' once',
  ' nearly always',
  ' in fast mode only',
]

const mostly = (usual, odd) => fc.oneof({ weight: 6, arbitrary: usual }, { weight: 1, arbitrary: odd })

function pullRequests(isSteady) {
  const steadyWay = mostly(fc.constant(''), fc.constantFrom(...steadyWays))
  const way = isSteady ? steadyWay : mostly(steadyWay, fc.constantFrom(...oddWays))
  const conduct = isSteady
    ? fc.constant('passes')
    : mostly(fc.constant('passes'), fc.constantFrom(...Object.keys(conducts)))
  const kills = fc.subarray(faults).chain((some) => fc.tuple(...some.map((name) => way.map((how) => name + how))))
  const scenario = fc.record({
    change: fc.constantFrom('changed', 'changed', 'unchanged', 'added', 'removed'),
    kills,
    lost: mostly(fc.constant([]), fc.subarray(faults)),
    conducts: fc.tuple(conduct, conduct),
  })
  return fc.record({
    scenarios: fc.array(scenario, { minLength: 1, maxLength: 4 }),
    hook: mostly(fc.constant(false), fc.constant(true)),
    changedLine: fc.boolean(),
    limit: fc.option(
      fc.record({
        jobs: fc.integer({ min: 1, max: 80 }),
        withFault: fc.boolean(),
        next: fc.constantFrom(undefined, 'closing'),
      }),
    ),
    mostMutants: mostly(fc.constant(undefined), fc.integer({ min: 1, max: 12 })),
  })
}

function gate({ scenarios, hook, changedLine, limit, mostMutants }, onPlan) {
  const request = new PullRequest()
  const script = (kills, conduct) => ({
    ...scriptOf(kills.join(', ') || 'nothing'),
    runs: ['fee', 'tax', 'stock'],
    conduct,
  })
  request.scenarios = scenarios.map(({ change, kills, lost, conducts }, index) => {
    const isTouched = change !== 'unchanged' || hook
    const kept = kills.filter((kill) => !isTouched || !lost.some((name) => kill.startsWith(name)))
    return {
      name: `S${index}`,
      change,
      base: change === 'added' ? undefined : script(kills, conducts[0]),
      head: change === 'removed' ? undefined : script(kept, conducts[isTouched ? 1 : 0]),
    }
  })
  request.change = {
    everything: hook ? ['the hook changed'] : [],
    ...(changedLine && {
      patch: new Set([source.mutants[0].id]),
      changedSource: new Set(['shop.py']),
      seekSurvivors: true,
    }),
  }
  request.settings = mostMutants ? { 'max-mutants': mostMutants } : {}
  request.limit = limit && { ...limit }
  request.onPlan = onPlan
  request.check()
  return request
}

const runsOf = ({ evidence }, tree, name) =>
  evidence.log.filter((run) => run.tree === tree && run.scenario === name && run.mutant)
const byCheck = ({ status, failure }) => status === 'failed' && failure.asserted && failure.step === 1

/** Whether the log has the minimum for a part that these scenarios share. */
function hasMinimum(request, scenarios) {
  const triedAtHead = (name, id) =>
    (request.scenarios.find((one) => one.name === name).head ? [name] : request.scenarios.map((one) => one.name)).some(
      (other) => runsOf(request, 'head', other).some(({ mutant }) => mutant === id),
    )
  const compared = scenarios.flatMap(({ name }) =>
    runsOf(request, 'base', name).flatMap((run) => (byCheck(run) && triedAtHead(name, run.mutant) ? [run.mutant] : [])),
  )
  const isCaught = (id) =>
    request.scenarios.some(({ name }) => runsOf(request, 'head', name).some((run) => run.mutant === id && isKill(run)))
  const triedAll = ({ name }) =>
    source.mutants.every(
      ({ id }) =>
        isCaught(id) || ['base', 'head'].some((tree) => runsOf(request, tree, name).some((run) => run.mutant === id)),
    )
  return new Set(compared).size >= leastFaults || scenarios.every(triedAll)
}

test('no log passes with less than the minimum of evidence for each changed part', () => {
  const passes = { whole: 0, sample: 0 }
  fc.assert(
    fc.property(pullRequests(false), (made) => {
      const request = gate(made)
      if (request.report.conclusion !== 'pass') return
      passes[request.report.summary.sample ? 'sample' : 'whole']++
      const isSound = (script) => !script || script.conduct === 'passes'
      const sound = request.scenarios.filter(({ base, head }) => isSound(base) && isSound(head))
      // One that is unsound in some way may have been measured all the same, and given the evidence.
      const expectMinimum = (belongs) => {
        const part = request.scenarios.filter(belongs)
        const own = sound.filter(belongs)
        if (own.length > 0) expect(hasMinimum(request, part) || hasMinimum(request, own)).toBe(true)
      }
      expectMinimum(({ change }) => change === 'changed')
      expectMinimum(({ base }) => made.hook && base)
      for (const one of sound.filter(({ change }) => change === 'removed')) expectMinimum((other) => other === one)
      for (const { name } of sound.filter(({ change }) => change === 'added')) {
        const runs = runsOf(request, 'head', name)
        expect(runs.some(byCheck) || new Set(runs.map(({ mutant }) => mutant)).size === source.mutants.length).toBe(
          true,
        )
      }
    }),
    options,
  )
  expect(Math.min(passes.whole, passes.sample)).toBeGreaterThan(10)
})

test('with no limit, a change fails for a lost kill just when a fault goes unnoticed that was caught', () => {
  const unlimited = pullRequests(true).map((made) => ({ ...made, limit: null, mostMutants: undefined }))
  fc.assert(
    fc.property(unlimited, (made) => {
      const { scenarios, report } = gate(made)
      const caught = (side) => new Set(scenarios.flatMap((one) => [...(one[side]?.kills.keys() ?? [])]))
      const unnoticed = [...caught('base')].filter((name) => !caught('head').has(name))
      const found = report.findings.flatMap(({ rule, level, mutants }) =>
        rule === 'lost-kill' && level === 'fail' ? mutants : [],
      )
      expect(new Set(found.map(nameOf))).toEqual(new Set(unnoticed))
      expect(report.summary.sample).toBe(false)
    }),
    options,
  )
})

test('for whatever is open the planner has a job, or the judge has a reason that is no limit', () => {
  const limits = ['not-run', 'too-little-evidence', 'loss-unsettled']
  const pace = { closing: true, roundMs: 1000, allowed: (jobs) => jobs }
  fc.assert(
    fc.property(pullRequests(false), (made) => {
      const { report } = gate(made, (comparison, policy) => {
        const assessed = assess(comparison, policy)
        const open = assessed.filter(({ status }) => status.state === 'open')
        for (const { status } of open) if (limits.includes(status.reason)) expect(status.jobs).not.toEqual([])
        const hasJob = open.some(({ status }) => status.jobs.length > 0)
        expect(planCheck(assessed, comparison.evidence, pace) !== undefined).toBe(hasJob)
      })
      const isProved = report.obligations.every(({ status }) => status === 'met' || status === 'exempt')
      expect(report.conclusion === 'pass').toBe(isProved)
    }),
    options,
  )
})

test('the headline says that every fault is still caught only where the figures do', () => {
  fc.assert(
    fc.property(pullRequests(false), (made) => {
      const { headline, summary, conclusion } = gate(made).report
      if (!headline.includes('every fault')) return
      expect(conclusion).toBe('pass')
      expect(summary).toMatchObject({ lost: 0, uncaught: 0, sample: false, compared: summary.comparable })
      expect(summary.head.assertionKills).toBeGreaterThanOrEqual(summary.base.assertionKills)
    }),
    options,
  )
})
