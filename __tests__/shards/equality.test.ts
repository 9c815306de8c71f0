import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { measure } from '../../src/measure/measure.js'
import { merge } from '../../src/merge/merge.js'
import { payloadOf } from '../../src/shards/envelope.js'
import { scratch } from '../cli/shell.js'
import { checkingOut, feature, found, gate, pullRequest, scenario } from '../gate/conformance.js'
import { behave } from '../gate/spellings/behave.js'
import { weakening } from '../support/project.js'
import { inShards, saved, timeless } from './support.js'

const steps = 'features/steps/cart.py'
const flags = { jobs: '1', rules: ['kill-incomplete=fail'] }

async function mergedLikeOneRun(count, run) {
  const [whole, shards] = await Promise.all([run({}), inShards(count, run)])
  const merged = await merge({ paths: saved(shards.toReversed()) })
  expect(timeless(merged)).toEqual(timeless(whole))
  return { merged, shards }
}

test('merged shards of a measure equal one run, and each did only a part', async (context) => {
  const project = pullRequest(context, behave)
  const run = (rest) => measure(project.invocation(flags, rest), { scenarios: [] })
  const { merged, shards } = await mergedLikeOneRun(3, run)
  const kills = (report) => report.scenarios.flatMap(({ id, killed }) => killed.map((one) => `${id} ${one}`))
  expect(shards.flatMap(kills).sort()).toEqual(kills(merged).sort())
  for (const shard of shards) expect(shard).toMatchObject({ conclusion: 'inconclusive', findings: [] })
})

test('shards try between them the same mutants as one run under max-mutants', async (context) => {
  const project = pullRequest(context, behave)
  const run = (rest) => measure(project.invocation({ ...flags, 'max-mutants': '5' }, rest), { scenarios: [] })
  expect((await mergedLikeOneRun(2, run)).merged.summary.sample).toBe(true)
})

const catcher = [feature, scenario('At the limit', ...checkingOut(1, 50), 'Then the fee is exactly 0')]
const exactly = [
  steps,
  '\n\n@then("the fee is exactly {n:d}")\ndef exactly(context, n):\n    assert context.fee == n\n',
]

test.for([
  [
    'a weakened step, some of whose losses another scenario catches',
    { base: [catcher, exactly], head: [weakening.behave] },
    ['fail lost-kill', 'fail kill-incomplete'],
  ],
  [
    'a new scenario whose check cannot fail, beside changed source',
    {
      head: [
        [feature, scenario('Says nothing', ...checkingOut(1, 50), 'Then the fee is about 0')],
        [steps, '\n\n@then("the fee is about {n:d}")\ndef about(context, n):\n    assert context.fee + 1 or True\n'],
        ['src/shop/cart.py', 'return 5', 'return 5 if total > 0 else 1'],
      ],
    },
    ['fail hollow-scenario', 'warn survivor'],
  ],
  [
    'a hook that hides a fault from every scenario',
    {
      head: [
        {
          'features/environment.py':
            'def before_step(context, step):\n    if step.name.startswith("shipping costs"):\n        context.fee = int(step.name.split()[-1])\n',
        },
      ],
    },
    ['fail lost-kill'],
  ],
])('merged shards of a check equal one run: %s', async ([, change, findings], context) => {
  const project = pullRequest(context, behave, change)
  const { merged } = await mergedLikeOneRun(2, (rest) => gate(project, { flags }, rest))
  expect(found(merged).map((one) => one.split(' ', 2).join(' '))).toEqual(expect.arrayContaining(findings))
})

test('shards of a change that touches no code merge into its pass', async (context) => {
  const project = pullRequest(context, behave, { head: [{ README: 'Words' }] })
  expect((await mergedLikeOneRun(2, (rest) => gate(project, {}, rest))).merged.conclusion).toBe('pass')
})

test("a shard holds none of a private reference's text", async (context) => {
  const project = pullRequest(context, behave)
  project.edit(feature, 'Large orders ship free', 'Large orders ship free, secretly')
  for (const path of [feature, steps]) project.write({ [path]: project.read(path).replace('costs', 'secretly costs') })
  const reference = scratch()
  cpSync(join(project.directory, 'features'), join(reference, 'features'), { recursive: true })
  project.git('checkout', '.')
  project.edit(...weakening.behave)
  const { merged, shards } = await mergedLikeOneRun(1, (rest) => gate(project, { flags, reference }, rest))
  expect(merged.conclusion).toBe('fail')
  expect(JSON.stringify([shards, payloadOf(shards[0])])).not.toContain('secretly')
})
