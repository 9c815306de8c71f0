import { expect, test } from 'vitest'
import { parseFeature } from '../../src/project/changes/gherkin.js'
import { altered } from '../../src/project/steps/altered.js'
import { alteredLines, spotsOf } from '../../src/project/steps/stated.js'

test.for([
  ['5', 'up', '6'],
  ['5', 'far-up', '57'],
  ['5', 'far-down', '1'],
  ['1', 'far-down', '0'],
  ['-2.50', 'down', '-3.50'],
  ['"12"', 'up', '"13"'],
  ['99999999999999999999', 'up', '100000000000000000000'],
  ['5', 'other', undefined],
  ['Bob', 'up', undefined],
  ['"Bob"', 'other', '"Bobx"'],
  ['OPEN', 'other', 'OPENX'],
  ['False', 'other', 'True'],
  ['2024-03-01', 'other', '1024-03-01'],
  ['{"name": "a"}', 'other', '{"name": "ax"}'],
  ['apple', 'less', 'appl'],
])('%s, made %s, is %s', ([value, variant, expected]) => {
  expect(altered(value, variant)).toBe(expected)
})

/** The scenario's body with one value altered. `rows` gives the text and the values of its last step, on line 4. */
function withOther(body, rows, number = 0) {
  const text = `Feature: F\nScenario Outline: S\nGiven 1 of <n>\n${body}`
  const feature = { lines: text.split('\n'), document: parseFeature(text) }
  const scenario = { line: 2, rows: rows.map(([text, ...values]) => ({ steps: [{ line: 4, text, values }] })) }
  const spot = spotsOf(feature, scenario, 4)[number]
  const lines = alteredLines(feature, scenario, spot, (value) => altered(value, 'up') ?? altered(value, 'other'))
  return feature.lines
    .map((line, index) => lines.get(index + 1) ?? line)
    .slice(3)
    .join('\n')
}

test('one value changes at a time, the last first', () => {
  const row = ['it has a "a" of 1 or 11', 'a', '1', '11']
  const all = [0, 1, 2].map((number) => withOther(`Then ${row[0]}`, [row], number))
  expect(all).toEqual(['Then it has a "a" of 1 or 12', 'Then it has a "a" of 2 or 11', 'Then it has a "ax" of 1 or 11'])
})

test('an Examples cell changes in a column of its own, in each table', () => {
  const body = 'Then it is <n>\nExamples:\n| n |\n| 1 |\nExamples:\n| n |\n| a\\|b |'
  const rows = [
    ['it is 1', '1'],
    ['it is a|b', 'a|b'],
  ]
  expect(withOther(body, rows.slice(0, 1))).toBe(
    'Then <killgate>\nExamples:\n| n | killgate |\n| 1 | it is 2 |\nExamples:\n| n | killgate |\n| a\\|b | it is a\\|b |',
  )
})

test("a table's headings stay, and a doc string changes by the line", () => {
  expect(withOther('Then it is\n| a | b |\n| x | 7 |', [['it is']])).toBe('Then it is\n| a | b |\n| x | 8 |')
  expect(withOther('Then it is\n  """\n  one\n\n  two\n  """', [['it is']], 1)).toBe(
    'Then it is\n  """\n  onex\n\n  two\n  """',
  )
})

test('a step that only the framework can read is altered too', () => {
  expect(withOther('then it is 2', [['it is 2', '2']])).toBe('then it is 3')
})
