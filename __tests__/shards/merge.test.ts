import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { measure } from '../../src/measure/measure.js'
import { merge } from '../../src/merge/merge.js'
import { Problem } from '../../src/model/problem.js'
import { reportSchema } from '../../src/model/report.js'
import { parseShard } from '../../src/model/shard.js'
import { scratch } from '../cli/shell.js'
import { gate, pullRequest } from '../gate/conformance.js'
import { behave } from '../gate/spellings/behave.js'
import { weakening } from '../support/project.js'
import { inShards, saved, timeless } from './support.js'

const flags = { jobs: '1', source: ['src/**'], 'max-mutants': '4' }
let made = null

/** Two shards of one run, and the second again with other operators and at another commit. */
async function shards(context) {
  if (made) return made
  const project = pullRequest(context, behave)
  const run = (more, rest) => measure(project.invocation({ ...flags, ...more }, rest), { scenarios: [] })
  const shard = { index: 2, count: 2 }
  const [first, second] = await inShards(2, (rest) => run({}, rest))
  const otherOperators = await run({ operators: 'req2test-v1' }, { shard })
  const commit = project.commit('Later')
  made = { first, second, otherOperators, commit, later: await run({}, { shard }) }
  return made
}

async function troubleOf(reports) {
  const report = await merge({ paths: saved(reports) })
  expect(report.conclusion).toBe('inconclusive')
  return report.findings.map(({ message }) => message.split('\n')[0].replace(/\/\S+\/report/g, 'report'))
}

describe('the result is inconclusive, and names', () => {
  test('a missing shard', async (context) => {
    expect(await troubleOf([(await shards(context)).second])).toEqual(['Shard 1/2 is missing.'])
  })

  test('a repeated shard', async (context) => {
    const { first, second } = await shards(context)
    expect(await troubleOf([first, second, first])).toEqual(['Shard 1/2 is repeated: report 1.json, report 3.json.'])
  })

  test('a shard of another commit, or with other settings', async (context) => {
    const { first, second, later, commit, otherOperators } = await shards(context)
    expect(await troubleOf([later, first, second, otherOperators])).toEqual([
      expect.stringMatching(
        `^Shard 2/2 .report 1.json. is from another run.* its commit .${commit.slice(0, 12)}, not `,
      ),
      expect.stringMatching(/report 4.json.* its setting operators \(req2test-v1, not default\)\.$/),
    ])
  })

  test('a shard that was cut short, and a report that is no shard', async (context) => {
    const { first, second } = await shards(context)
    expect(await troubleOf([first, JSON.stringify(second).slice(0, -9), { ...second, shard: undefined }])).toEqual([
      'Shard 2/2 is missing.',
      expect.stringContaining('report 2.json is not JSON'),
      'report 3.json is the report of a whole run, and not of a shard.',
    ])
  })
})

test('no level of a rule lets a check pass with a shard missing', async (context) => {
  const project = pullRequest(context, behave, { head: [weakening.behave] })
  const lax = { jobs: '1', rules: ['inconclusive=off'] }
  const shard = await gate(project, { flags: lax }, { shard: { index: 1, count: 40 } })
  expect((await troubleOf([shard]))[0]).toMatch(/^Shards 2\/40, 3\/40, .* 40\/40 are missing/)
})

test('shards that were saved with a byte-order mark and CRLF merge like any others', async (context) => {
  const { first, second } = await shards(context)
  const resaved = [first, second].map((one) => `\ufeff${JSON.stringify(one, null, '\t').replaceAll('\n', '\r\n')}`)
  expect(await merge({ paths: saved(resaved) })).toEqual(await merge({ paths: saved([first, second]) }))
})

test('with no shard at all, merge says what it was given', async () => {
  await expect(merge({ paths: ['/no/such.json'] })).rejects.toMatchObject({
    kind: 'usage',
    message: expect.stringContaining('Cannot read /no/such.json'),
  })
})

test('a damaged shard is named or changes nothing, and never crashes the merge', async (context) => {
  const { first, second } = await shards(context)
  const folder = scratch()
  const whole = timeless(await merge({ paths: saved([first, second], folder) }))
  const text = JSON.stringify(second)
  const anywhere = fc.oneof(fc.nat(text.length), fc.integer({ min: text.indexOf('"shard"'), max: text.length }))
  const splice = fc.tuple(anywhere, fc.nat(20), fc.string({ maxLength: 4 }))
  const property = fc.asyncProperty(splice, async ([at, length, put]) => {
    const report = await merge({ paths: saved([first, text.slice(0, at) + put + text.slice(at + length)], folder) })
    reportSchema.parse(report)
    if (report.conclusion !== 'inconclusive') expect(timeless(report)).toEqual(whole)
  })
  await fc.assert(property, { seed: 8, numRuns: 200 })
})

test('text is either a shard within its count, or refused with the form to use', () => {
  expect(parseShard(' 2 / 8 ')).toEqual({ index: 2, count: 8 })
  for (const text of ['0/2', '3/2', '2', '1/257', '1.5/2', '-1/2', '']) expect(() => parseShard(text)).toThrow(Problem)
})
