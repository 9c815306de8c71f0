import { expect, test } from 'vitest'
import { recordOf } from '../../src/trend/history/explain.js'
import { erosionSentences, trendHeadline } from '../../src/trend/views/wording.js'
import { scratch } from '../cli/shell.js'
import { earlier, night, recordsOf, trendIn } from './support.js'

const trendOf = async (...nights) => trendIn(scratch(), await recordsOf(...nights))
const told = (explanations) =>
  explanations.flatMap(({ cause, scenarios }) =>
    scenarios.map(({ name, lostFaults, gainedFaults }) =>
      [
        cause.kind,
        name,
        ...lostFaults.map(({ id, uncaught }) => `-${id}${uncaught ? '!' : ''}`),
        ...gainedFaults.map(({ id }) => `+${id}`),
      ].join(' '),
    ),
  )

test('recall and kill-completeness are means over scenarios, and leave out time-outs and pairs with no verdict', async () => {
  const { points } = await trendOf(
    night(1, { a: 'aaee', b: 'at..', c: 'ee..' }),
    night(2, { a: 'aees', b: 'as..', c: 'e?..' }),
  )
  expect(points[0].against).toBeNull()
  expect(points[1].against).toMatchObject({
    recall: (0.75 + 1 + 1) / 3,
    killComplete: 1,
    scored: 2,
    lost: 1,
    gained: 0,
  })
})

test('new source that lowers the score is told apart from lost kills, and is no regression', async () => {
  const trend = await trendOf(night(1, { a: 'aae' }), night(2, { a: 'aass' }, { mutants: 'ABXY' }))
  expect(trend.points[1].moved).toEqual({ kept: 0, changed: -0.5, lost: 0, gained: 0 })
  expect(trend.changes[0]).toMatchObject({
    added: { killed: 0, reached: 2 },
    deleted: { killed: 1, reached: 1 },
    explanations: [],
  })
  expect(trend.regression).toBe(false)
})

test('losses that were each made up for add up to an erosion, and each keeps its own record', async () => {
  const nights = [
    night(1, { a: 'aae', b: 'aae' }),
    night(2, { a: 'sae', b: 'aae' }, { steps: { a: 'v2' } }),
    night(3, { a: 'sae', b: 'aae' }, { steps: { a: 'v2' } }),
    night(4, { a: 'sae', b: 'sae' }, { steps: { a: 'v2', b: 'v2' } }),
  ]
  expect(await trendOf(...nights.slice(0, 3))).toMatchObject({
    regression: false,
    unrestored: [{ record: { depth: 2 } }],
  })
  const trend = await trendOf(...nights)
  expect(told(trend.unrestored)).toEqual(['steps a -A!', 'steps b -A!'])
  expect(trend.unrestored.map(({ record }) => record.depth)).toEqual([2, 4])
  expect(erosionSentences(trend)).toEqual(['2 kills were lost over 2 records, and never restored.'])
  expect(trend.regression).toBe(true)
})

test('a score that new source wears down stands out, and neither one fall nor a couple of mutants does', async () => {
  const nights = ['aaaa', 'aaaas', 'aaaass', 'aaaassss'].map((letters, at) => night(at + 1, { a: letters }))
  expect(erosionSentences(await trendOf(nights[0], nights[3]))).toEqual([])
  expect(erosionSentences(await trendOf(...nights.slice(0, 3)))).toEqual([])
  const trend = await trendOf(...nights)
  expect(erosionSentences(trend)).toEqual([
    expect.stringMatching(/from 100% .* to 50%, in 3 falls: 0 points .* −50 from new/),
  ])
  expect(trendHeadline(trend)).toBe('Score 50%, and slowly falling')
})

test.for([
  ['the kill comes back', night(3, { a: 'aa' })],
  ['its code is gone', night(3, { a: 'sa' }, { mutants: 'XB' })],
  ['it is suppressed', night(3, { a: 'sa' }, { suppressed: 'A' })],
])('a regression ends when %s', async ([, last]) => {
  const trend = await trendOf(night(1, { a: 'aa' }), night(2, { a: 'sa' }), last)
  expect(trend.points.map(({ uncaught }) => uncaught)).toEqual([0, 1, 0])
  expect(trend).toMatchObject({ regression: false, unrestored: [] })
})

test('a deleted scenario goes on owing only what no other catches', async () => {
  const trend = await trendOf(night(1, { a: 'aa', b: 'a.' }), night(2, { b: 'a.' }))
  expect(told(trend.changes[0].explanations)).toEqual(['removed a -B! -A'])
  expect(told(trend.unrestored)).toEqual(['removed a -B!'])
})

test('a night without a verdict raises no alarm, and hides no loss from the night after', async () => {
  const nights = [night(1, { a: 'aa' }), night(2, { a: '??' }, { states: { a: 'unmeasured' } }), night(3, { a: 'sa' })]
  expect((await trendOf(...nights)).points.map(({ uncaught }) => uncaught)).toEqual([0, 0, 1])
})

test('a kill that the source no longer leads to is no regression, unless the scenario changed its calls', async () => {
  const after = (calls) =>
    trendOf(night(1, { a: 'aae' }), night(2, { a: '.ae' }, { mutants: 'ABX', calls: { a: calls } }))
  const [rerouted, weakened] = [await after(''), await after('fewer')]
  expect([told(rerouted.changes[0].explanations), rerouted.regression]).toEqual([['rerouted a -A!'], false])
  expect([told(weakened.unrestored), weakened.regression]).toEqual([['elsewhere a -A!'], true])
})

test('a scenario that loses its last assertion kill is hollow, stays so, and comes first', async () => {
  const gutted = (day) => night(day, { a: 'ae', b: 'se' }, { steps: { b: 'v2' } })
  const trend = await trendOf(night(1, { a: 'ae', b: 'ae' }), gutted(2), gutted(3))
  expect(trend.points.map(({ hollow }) => hollow)).toEqual([0, 1, 1])
  expect(trend.scenarios.map(({ name }) => name)).toEqual(['b', 'a'])
  expect(trendHeadline(trend)).toBe('Score 100%. 1 scenario has become hollow')
})

test('a pinned reference accepts the losses that it shares, and shows those from before the first record', async () => {
  const [, previous] = await recordsOf(night(2, { a: 'aaas' }), night(3, { a: 'asss' }))
  const [pinned] = await recordsOf(night(1, { a: 'asaa' }))
  const { record } = await recordOf(night(4, { a: 'asss' }), { previous: earlier(previous), pinned: earlier(pinned) })
  expect(told(record.story.unrestored).sort()).toEqual(['elsewhere a -C!', 'elsewhere a -D!'])
  expect(record.story.unrestored.map((one) => one.record.depth).sort()).toEqual([3, 4])
  expect(record.point.against).toMatchObject({ pinned: true, recall: 1 / 3 })
})

test.for([
  ['breaks', { a: 'aa..', b: '????' }, { states: { b: 'failing' } }],
  ['is deleted', { a: 'aa..' }, {}],
  ['does less', { a: 'aa..', b: '....' }, { steps: { b: 'v2' } }],
])('the score does not rise when a weak scenario %s, on that night or later', async ([, rows, rest]) => {
  const { points } = await trendOf(night(1, { a: 'aa..', b: '..ss' }), night(2, rows, rest), night(3, rows, rest))
  expect(points.map(({ score }) => score)).toEqual([0.5, 0.5, 0.5])
})

test('a check that was always loose is in the headline, and is no regression', async () => {
  const looseChecks = [{ file: 'steps.py', line: 1, proof: '' }]
  const trend = await trendOf(...[1, 2].map((day) => ({ ...night(day, { a: 'as' }), looseChecks, visible: ['B'] })))
  expect([trend.regression, trendHeadline(trend)]).toEqual([
    false,
    'Score 50%, and no kill is missing. The suite has 1 loose check and 1 visible survivor',
  ])
})

test('a step that failed the gate is a suspect for scenarios of other files, which may call it', async () => {
  const [before] = await recordsOf(night(1, { a: 'as', b: 'sa' }))
  const now = night(2, { a: 'ss', b: 'ss' }, { steps: { b: 'v2' } })
  now.scenarios['cart.feature:1'].steps[0].definition.file = 'other.py'
  now.paths.tests = ['other.py', 'steps.py']
  const scenario = { id: 'cart.feature:11', name: 'b', isRemoved: false }
  const failures = [{ rule: 'loose-check', message: '', mutants: [], scenario }]
  now.judged = [{ base: before.point.commit, head: now.stamp.commit, failures }]
  const previous = earlier(before)
  const inFiles = async (paths) => paths.map((id) => ({ id, author: '', subject: '' }))

  const { record } = await recordOf(now, { previous: { ...previous, commits: { ...previous.commits, inFiles } } })

  const { cause } = record.story.unrestored.find((one) => one.cause.kind === 'elsewhere')
  expect(cause.commits.map(({ id }) => id)).toEqual(expect.arrayContaining(['other.py', 'steps.py']))
})
