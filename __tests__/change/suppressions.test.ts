import { expect, test } from 'vitest'
import { splitSuppressions, suppressionsIn } from '../../src/project/changes/suppressions.js'
import { filesOf } from './support.js'

const read = (text, path = 'a') => suppressionsIn(filesOf({ [path]: text }), [path])

test.for([
  ['after code', 'a\nb  # killgate: ignore why', 2, 'why'],
  ['above code', '// killgate: ignore: why not\n\n// more\nb', 4, 'why not'],
  ['in a block comment', 'b /* killgate: ignore - why */', 1, 'why'],
  ['in a block comment before code', '/* killgate: ignore why */ b\nc', 1, 'why'],
  ["above a scenario's tags", '# killgate: ignore why\n@slow\nScenario: S', 3, 'why'],
  ['in a file with CRLF', '# killgate: ignore why\r\n\r\nb\r\n', 3, 'why'],
  ['after a byte-order mark', '\uFEFF# killgate: ignore why\nb', 2, 'why'],
  ['with no reason', 'b # killgate: ignore', 1, ''],
])('a suppression %s covers its line', ([, text, line, reason]) => {
  expect(read(text)).toMatchObject([{ line, reason }])
})

test.for(['# killgate: ignored', 'killgate: ignore why', '# killgate: ignore nothing follows'])(
  '%j is none',
  (text) => {
    expect(read(text)).toEqual([])
  },
)

const trusted = (base, head, renamed = []) =>
  splitSuppressions(base, head, new Map(renamed)).trusted.map(({ line }) => line)
const line = 'if a > 1:  # killgate: ignore why'

test('a suppression stays trusted when its line moves, is reformatted, or its file is renamed', () => {
  expect(trusted(read(line), read(`\n${line.replace(' > ', '>')}`))).toEqual([2])
  expect(trusted(read(line), read(line, 'b'), [['a', 'b']])).toEqual([1])
})

test('a suppression is not trusted on other code, in another file, twice, or without a reason', () => {
  expect(trusted(read(line), read(line.replace('a >', 'b >')))).toEqual([])
  expect(trusted(read(line), read(line, 'b'))).toEqual([])
  expect(trusted(read(line), read(`${line}\n${line}`))).toEqual([1])
  expect(trusted(read('b # killgate: ignore'), read('b # killgate: ignore'))).toEqual([])
})
