import { expect, test } from 'vitest'
import { judge } from '../../src/gate/judge.js'
import { planCheck } from '../../src/gate/plan/check.js'
import { settingsSchema } from '../../src/project/settings/schema.js'
import { asserts, passes, pullRequest } from './observations.js'

/** Follows the plan with made-up results, for at most `rounds`. `kills` says what each run of a pair does. */
async function play(kills, rounds = 100) {
  const request = await pullRequest()
  const stages = []
  const next = () => planCheck(request.comparison(), { phase: 'open', allowed: (jobs) => jobs })
  for (let stage = next(); stage && stages.length < rounds; stage = next()) {
    stages.push(stage.name)
    for (const { scenarios, mutant, way, trace, repeat = 1 } of stage.jobs) {
      for (const side of scenarios.flatMap((one) => Array(repeat).fill(one))) {
        const name = ['base', 'head', 'other'].find((key) => request[key] === side)
        const killed = mutant && kills(name, request.ids.indexOf(mutant.id), way)
        request.see(
          side,
          mutant?.id ?? null,
          { ...(killed ? asserts : passes), ...(trace && { trace: request.trace }) },
          way,
        )
      }
    }
  }
  const { drafts, summary } = judge(request.comparison(), next() !== undefined, settingsSchema.parse({}))
  return { ...request, stages, summary, rules: drafts.map(({ rule }) => rule) }
}

/** The head misses the first mutant, and the other scenario kills nothing. */
const weaker = (name, mutant) => name === 'base' || (name === 'head' && mutant > 0)

test('when nothing is lost, no other scenario is run', async () => {
  const { evidence, other, rules, summary } = await play(() => true)
  expect(rules).toEqual([])
  expect(summary.head).toEqual({ killComplete: 1, recall: 1, assertionKills: 3 })
  expect(evidence.unmutated(other)).toEqual([])
})

test('a lost kill fails only after five runs on each side, one of them plain', async () => {
  const { evidence, base, head, ids, rules, summary } = await play(weaker)
  expect(rules).toEqual(['lost-kill'])
  expect([summary.base.recall, summary.head.recall]).toEqual([1, 2 / 3])
  for (const side of [base, head]) {
    expect(
      evidence
        .runs(side, ids[0])
        .map(({ way }) => way)
        .sort(),
    ).toEqual(['plain', 'warm', 'warm', 'warm', 'warm'])
  }
})

test('stopped at any moment before that, the result is inconclusive: neither a pass nor a failure', async () => {
  const { stages } = await play(weaker)
  for (let rounds = 0; rounds < stages.length; rounds++) {
    expect([rounds, (await play(weaker, rounds)).rules]).toEqual([rounds, ['inconclusive']])
  }
})

test('a kill that excuses a loss is repeated, and excuses nothing if it does not hold', async () => {
  expect((await play((name, mutant) => name === 'other' || weaker(name, mutant))).rules).toEqual(['kill-incomplete'])
  let runs = 0
  const once = () => runs++ === 0
  expect((await play((name, mutant) => (name === 'other' ? once() : weaker(name, mutant)))).rules).toEqual([
    'lost-kill',
  ])
})

test('the score counts the survivors of the selected scenarios, whether or not others have tried them', async () => {
  const { summary } = await play((name, mutant) => (mutant === 0 && name !== 'head') || mutant === 1)
  expect(summary.score).toEqual({ killed: 1, reached: 3, score: 1 / 3 })
})

test('a kill of the reference that was only luck is no loss', async () => {
  let runs = 0
  const { rules } = await play((name, mutant) => mutant > 0 || (name === 'base' && runs++ < 3))
  expect(rules).toEqual([])
})

test('kills that fast mode alone makes at head are found out by the audit', async () => {
  const { evidence, head, rules } = await play((name, mutant, way) =>
    name === 'head' ? way !== 'plain' : name === 'base' && mutant === 0,
  )
  expect(evidence.modesDisagreed(head)).toBe(true)
  expect(rules).toContain('lost-kill')
})
