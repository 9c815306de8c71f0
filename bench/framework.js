// Shows any framework on a real project: that instrumenting changes no result, that the modes agree, and what a pair costs.
import { agreement, costs } from './comparing.js'
import { groupBy, measure, run, verdictOf, withSuite } from './session.js'
import { commandLine, median, seededOrder } from './support.js'

const parts = ['results', 'agreement', 'cost']
const usage = `node bench/framework.js PROJECT [SCENARIO_ID...] [OPTIONS] [-- FLAGS]
  --only ${parts}
  --scenarios N    A seeded sample of the scenarios. Default: all.
  --pairs N        The pairs that run in both modes. Default: 200.
  --fast-pairs N   The pairs that run in fast mode, from which those are drawn. Default: five times as many.
  --plain by-mutant  One plain run takes all of a mutant's scenarios, for a suite that is slow to build or start.
  --seed N         Default: 1.`
const text = { type: 'string' }
const options = commandLine(
  usage,
  { only: text, plain: text, scenarios: text, pairs: text, 'fast-pairs': text, seed: text },
  true,
)
const {
  seed = 1,
  scenarios: mostScenarios = Number.POSITIVE_INFINITY,
  pairs = 200,
  'fast-pairs': fastPairs = 5 * pairs,
} = options
const wanted = options.only?.split(',') ?? parts
if (wanted.some((part) => !parts.includes(part)) || ![mostScenarios, pairs, fastPairs].every((count) => count >= 1)) {
  console.error(`Usage: ${usage}`)
  process.exit(2)
}

async function secondsOf(work) {
  const started = performance.now()
  await work()
  return (performance.now() - started) / 1000
}

function tallyOf(words) {
  return [...new Set(words)].map((word) => `${words.filter((one) => one === word).length} ${word}`).join(', ')
}

function resultOf({ status = 'no result', failure } = {}) {
  return failure ? `${status} at row ${failure.row}, step ${failure.step}` : status
}

async function results(session, scenarios, mutants) {
  const { evidence, pool } = session
  await run(session, [{ scenarios, way: 'plain', trial: 'suite' }])
  const switched = await run(session, [{ scenarios, way: 'warm' }])
  const untouched = scenarios.map((scenario) => evidence.trial(scenario, 'suite'))
  const behind = mutants.filter((mutant) => pool.buildsOf('head').canSwitch(mutant))
  console.log(`results\n  Untouched: ${tallyOf(untouched.map((one) => one?.status ?? 'with no result'))}.`)
  const builds = {
    Traced: (scenario) => evidence.unmutated(scenario)[0],
    [`Switched (${behind.length} of ${mutants.length} reached mutants)`]: (scenario) =>
      switched.find((one) => one.scenario === scenario.id),
  }
  for (const [label, seenOf] of Object.entries(builds)) {
    const compared = scenarios.map((scenario, index) => [scenario.id, untouched[index], seenOf(scenario)])
    const differing = compared.filter(([, before, after]) => !before || resultOf(before) !== resultOf(after))
    for (const [id, before, after] of differing) {
      const message = (after?.failure ?? before?.failure)?.message.slice(0, 400) ?? ''
      console.log(`  ${id}: untouched ${resultOf(before)}, instrumented ${resultOf(after)}. ${message}`)
    }
    console.log(
      `  ${label}: the same result in ${scenarios.length - differing.length} of ${scenarios.length} scenarios.`,
    )
    if (differing.length > 0) process.exitCode = 1
  }
}

/** Whole mutants, each with all the scenarios that reach it, since that is how fast mode runs them. */
function fastSample({ evidence }, scenarios, mutants) {
  const sample = []
  for (const mutant of seededOrder(mutants, seed, ({ id }) => id)) {
    if (sample.length >= Math.max(pairs, fastPairs)) break
    for (const scenario of scenarios.filter((scenario) => evidence.reach(scenario)?.pool.has(mutant.id)))
      sample.push({ scenario, mutant, name: `${scenario.id} ${mutant.id} (${mutant.name})` })
  }
  return sample
}

async function modes(session, scenarios, mutants, startUp) {
  const { evidence } = session
  const all = fastSample(session, scenarios, mutants)
  const fastSeconds = await secondsOf(() => measure(session, scenarios, new Set(all.map(({ mutant }) => mutant.id))))
  const fast = all.map((pair) => ({
    ...pair,
    verdict: evidence.verdict(pair.scenario, pair.mutant.id),
    way: evidence.runs(pair.scenario, pair.mutant.id).at(-1)?.way ?? 'with no run',
  }))
  const sample = seededOrder(fast, seed, ({ name }) => name).slice(0, pairs)
  const times = []
  const runs = groupBy(sample, (pair) => (options.plain === 'by-mutant' ? pair.mutant : pair))
  const jobs = [...runs.values()].map((same) => ({
    scenarios: scenarios.filter((scenario) => same.some((pair) => pair.scenario === scenario)),
    mutant: same[0].mutant,
    way: 'plain',
  }))
  const seen = await run(session, jobs, (_job, ms) => times.push(ms))
  const plain = sample.map(({ scenario, mutant, name }) => ({
    name,
    verdict: verdictOf(seen.findLast((one) => one.scenario === scenario.id && one.mutant === mutant.id)),
  }))
  const described = (some) =>
    `${new Set(some.map(({ mutant }) => mutant)).size} mutants in ${new Set(some.map(({ scenario }) => scenario)).size} scenarios: ${tallyOf(some.map(({ verdict }) => verdict))}; run ${tallyOf(some.map(({ way }) => way))}`

  if (wanted.includes('agreement')) {
    console.log(`agreement\n  In fast mode, ${described(sample)}.`)
    const byName = (some) => new Map(some.map(({ name, verdict }) => [name, verdict]))
    if (agreement('plain mode', byName(plain), byName(fast), Object.is) > 0) process.exitCode = 1
  }
  if (wanted.includes('cost')) {
    console.log(`cost\n  In fast mode, ${described(fast)}. Its controls count.`)
    const fixed = Object.entries(startUp).map(([part, seconds]) => `${part} ${seconds.toFixed(1)} s`)
    console.log(`  Start-up, which does not count: ${fixed.join(', ')}.`)
    console.log(`  A plain pair's median is ${median(times).toFixed(0)} ms.`)
    const plainSeconds = times.reduce((a, b) => a + b) / 1000
    costs({ pairs: fast.length, seconds: fastSeconds }, { pairs: plain.length, seconds: plainSeconds })
  }
}

const started = performance.now()
await withSuite(options, async (session, asked) => {
  const { evidence, pool, workers } = session
  const startUp = { 'reading and listing': (performance.now() - started) / 1000 }
  const chosen = seededOrder(asked, seed, ({ id }) => id).slice(0, mostScenarios)
  const scenarios = asked.filter((scenario) => chosen.includes(scenario))
  startUp.baseline = await secondsOf(() => measure(session, scenarios))
  const ready = scenarios.filter((scenario) => evidence.isReady(scenario))
  const reached = new Set(ready.flatMap((scenario) => [...(evidence.reach(scenario)?.pool ?? [])]))
  const mutants = session.tree('head').source.mutants.filter(({ id }) => reached.has(id))
  pool.buildsOf('head').include(mutants, [], () => [])
  startUp['the switched build'] = await secondsOf(() =>
    run(session, [{ scenarios: scenarios.slice(0, 1), way: 'warm' }]),
  )
  const standings = scenarios.map((scenario) =>
    evidence.isReady(scenario) ? evidence.wayOf(scenario) : evidence.baseline(scenario).state,
  )
  console.log(`${scenarios.length} of ${asked.length} scenarios (${tallyOf(standings)}), --jobs ${workers}`)

  if (wanted.includes('results')) await results(session, scenarios, mutants)
  if (wanted.every((part) => part === 'results')) return
  if (mutants.length > 0) return modes(session, ready, mutants, startUp)
  console.log('No scenario that passes reaches a mutant.')
  process.exitCode = 1
})
