// What a scenario of the pull request does when it runs. The planner and the judge are pure, so they need nothing more.
import { nameOf, traceOf } from './shop.js'

const failure = (step, asserted, message = '') => ({ row: 0, step, asserted, message })
const passed = { status: 'passed' }
const asserts = { status: 'failed', failure: failure(1, true, 'not 5') }

/** The ways to meet a fault. `turn` counts the runs of the pair, from 0. */
const meetings = {
  '': () => asserts,
  'by an assertion': () => asserts,
  'by a crash in Given': () => ({ status: 'failed', failure: failure(0, false) }),
  'by an assertion in Given': () => ({ status: 'failed', failure: failure(0, true) }),
  'by a crash in Then': () => ({ status: 'failed', failure: failure(1, false) }),
  'by a time-out': () => ({ status: 'timeout' }),
  'by waiting in vain': () => ({ status: 'timeout', failure: failure(1, false) }),
  'by a refusal in Then': () => ({ status: 'failed', failure: { ...failure(1, false), raised: true } }),
  'with no verdict': () => ({ status: 'harness' }),
  once: ({ turn }) => (turn === 0 ? asserts : passed),
  'by one crash': ({ turn }) => (turn === 0 ? { status: 'failed', failure: failure(1, false) } : passed),
  'in a new process only': ({ way }) => (way === 'warm' ? passed : asserts),
  'nearly always': ({ turn }) => (turn === 0 ? passed : asserts),
  'in fast mode only': ({ way }) => (way === 'plain' ? passed : asserts),
}

/** The ways to run without one. */
export const conducts = {
  passes: ({ trial }) => (trial === 'substitution' ? asserts : passed),
  'passes with any expected value': () => passed,
  fails: () => asserts,
  'fails in a hook': () => ({ status: 'failed', failure: failure(null, false, 'no database') }),
  'is skipped': () => ({ status: 'skipped' }),
  'has an undefined step': () => ({ status: 'unbound', failure: failure(1, false) }),
  hangs: () => ({ status: 'timeout' }),
  'hangs once': ({ turn }) => (turn === 0 ? { status: 'timeout' } : passed),
  'does not load': () => ({ status: 'unloadable', failure: failure(null, false, 'no module') }),
  'breaks the runner': () => ({ status: 'harness', failure: failure(null, false, 'killed') }),
  'is flaky': ({ turn }) => (turn % 2 === 0 ? asserts : passed),
  'fails alone': ({ trial, after }) => (trial === 'suite' || after ? passed : asserts),
  'passes only in a run of the suite': ({ trial }) => (trial === 'suite' ? passed : asserts),
  'is pending': () => ({ status: 'pending', failure: failure(1, false) }),
  'fails in a reused process': ({ way }) => (way === 'warm' ? asserts : passed),
  'fails on instrumented source': ({ way }) => (way === 'plain' ? passed : asserts),
  'fails on any edit of the source': ({ way, trial }) => (way === 'plain' && !trial ? passed : asserts),
}

/** `catches` reads like "boundary, rate by a time-out", or "nothing". */
export function scriptOf(catches) {
  const kills = (catches === 'nothing' ? [] : catches.split(', ')).map((text) => {
    const [, name, how = ''] = /^(no \w+|\w+)(?: (.*))?$/.exec(text)
    return [name, meetings[how]]
  })
  return { kills: new Map(kills), conduct: 'passes', runs: ['fee', 'tax'], hasCheck: true, turns: new Map() }
}

export function play(script, job, after) {
  const { mutant, way, trace, trial } = job
  if (script.afterOthers && (after || trial === 'sequence')) return play(script.afterOthers, job)
  const turn = script.turns.get(mutant?.id) ?? 0
  script.turns.set(mutant?.id, turn + 1)
  if (mutant && script.loadsNoMutant) return { status: 'unloadable' }
  if (mutant) return script.kills.get(nameOf(mutant.id))?.({ turn, way }) ?? passed
  const facts = conducts[script.conduct]({ turn, way, trial, after })
  const reportsBack = !['timeout', 'harness', 'unloadable'].includes(facts.status)
  return { ...facts, ...(trace && reportsBack && { trace: traceOf(script) }) }
}
