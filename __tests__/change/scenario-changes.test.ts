import { expect, test } from 'vitest'
import { scenarioChanges } from '../../src/project/changes/scenario-changes.js'
import { listed } from './support.js'

const bound = (written, print, file = 'steps.py') => [written, { definition: { file, line: 1 }, print }]
const steps = [bound('Given a', 'A'), bound('When b', 'B'), bound('Then c', 'C')]
const others = [bound('Given x', 'X'), bound('Then y', 'Y')]

const candidates = (base, head, pinned = [], isPrivate = false) =>
  scenarioChanges({ base, head, pinned }, (_side, step) => step.print ?? '', isPrivate)
const pairs = (base, head) => candidates(base, head).map((one) => [one.base?.name, one.head?.name])

test.for([
  ['only moves down its file', listed('S', steps, { line: 9 }), []],
  ['is renamed', listed('T', steps), ['it was renamed']],
  ['moves to another file', listed('S', steps, { file: 'b.feature' }), ['it was moved from a.feature']],
  ['gains a tag', listed('S', steps, { tags: ['wip'] }), ['its tags changed']],
  ['loses a step', listed('S', steps.slice(0, 2)), ['its steps changed']],
  ['has its steps reordered', listed('S', steps.toReversed()), ['its steps changed']],
  ['has a Then turned into a Given', listed('S', steps.with(2, bound('Given c', 'C'))), ['its steps changed']],
  [
    'has a definition changed',
    listed('S', steps.with(2, bound('Then c', 'D'))),
    ['the step definition at steps.py:1 changed'],
  ],
  [
    'has a definition moved',
    listed('S', steps.with(2, bound('Then c', 'C', 'b.py'))),
    ['the step definition at b.py:1 changed'],
  ],
  ['has a definition deleted', listed('S', steps.with(2, 'Then c')), ['a step lost its definition']],
])('a scenario that %s is paired, and given its reasons', ([, head, reasons]) => {
  const base = listed('S', steps)

  expect(candidates([base], [head])).toMatchObject([
    { base, head, reasons, change: reasons.length > 0 ? 'changed' : 'unchanged' },
  ])
})

test("a step is changed when one suite's definition gives way to another's, and not merely because they differ", () => {
  const inTwoSuites = (first) => {
    const side = listed('S', [bound('Then c', first)])
    side.rows.push(...listed('S', [bound('Then c', 'lax')]).rows)
    return side
  }
  const changeTo = (first) => candidates([inTwoSuites('strict')], [inTwoSuites(first)])[0].change

  expect([changeTo('lax'), changeTo('strict')]).toEqual(['changed', 'unchanged'])
})

test("a changed table is a change to its step's line", () => {
  const withTable = (argument) => listed('S', ['Given a', ['Then c', { argument }]])

  expect(candidates([withTable('1')], [withTable('2')])[0].changedSteps).toEqual(new Set([4]))
})

test('scenarios that swap names follow their steps', () => {
  expect(pairs([listed('S', steps), listed('T', others)], [listed('T', steps), listed('S', others)])).toEqual([
    ['S', 'T'],
    ['T', 'S'],
  ])
})

test('scenarios with one name are told apart by their steps', () => {
  const [first, second] = [listed('', steps), listed('', others, { line: 9 })]

  expect(candidates([first, second], [listed('', others)])).toMatchObject([
    { base: second, change: 'unchanged' },
    { base: first, change: 'removed', id: 'base:a.feature:2' },
  ])
})

test('a scenario is found after it is renamed, moved and reworded along with its step file', () => {
  const moved = [bound('Given a', 'A', 'b.py'), bound('When b', 'B', 'b.py'), bound('Then d', 'D', 'b.py')]

  expect(pairs([listed('S', steps)], [listed('T', moved, { file: 'b.feature' })])).toEqual([['S', 'T']])
})

test('unrelated scenarios are one added and one removed', () => {
  expect(candidates([listed('S', steps)], [listed('T', others)]).map(({ change }) => change)).toEqual([
    'added',
    'removed',
  ])
})

test('a copy of a scenario is added, and the original stays paired', () => {
  expect(pairs([listed('S', steps)], [listed('Copy', steps), listed('S', steps)])).toEqual([
    [undefined, 'Copy'],
    ['S', 'S'],
  ])
})

test("a private reference's scenario with no counterpart is known only by its number", () => {
  const suite = [listed('S', steps)]
  const pinned = [listed('Secret', others, { file: 'secret.feature' })]

  expect(candidates(suite, suite, pinned, true)[1].id).toBe('reference:1')
  expect(candidates(suite, suite, pinned, false)[1].id).toBe('reference:secret.feature:2')
})
