import { truncateSync, writeFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { admitter } from '../../src/agents/tasks/admit.js'
import { logNameOf } from '../../src/agents/tasks/agent.js'
import { changesOf } from '../../src/agents/tasks/changes.js'
import { byModel, openJournal, parsePredictions, readPredictions } from '../../src/agents/tasks/predictions.js'
import { foldersOf } from '../../src/engine/sandbox/layout.js'
import { Problem } from '../../src/model/problem.js'
import { configure } from '../../src/project/settings/load.js'
import { scratch } from '../cli/shell.js'
import { filesOf } from '../sandbox/support.js'
import { row, steps } from './support.js'

const seed = 20261225
const id = 'features/cart.feature:3'
const files = filesOf({
  'features/cart.feature': '',
  'features/environment.py': '',
  'features/steps/prices.csv': '',
  'features/steps/Data.py': '',
  [steps]: 'from behave import given',
  'src/shop/cart.py': '',
  'behave.ini': '',
})
const stripped = { overlay: new Map(), files: [steps], remaining: [], folders: ['features/steps'] }
const admit = admitter({ ...configure(files, '', {}), files, directory: '', stripped })

function saved(content) {
  const path = join(scratch(), 'my predictions.jsonl')
  writeFileSync(path, content)
  return path
}

test('a file with a byte-order mark, CRLF, blank lines and more fields reads as a clean one', () => {
  const rows = [row('modèle', id, { [steps]: '# ü\u2028\r\n' }), row('b', id, {})]
  const lines = rows.map((one) => JSON.stringify({ ...one, view: 'th', benchmark_version: '1.1' }))
  expect(readPredictions(saved(`\ufeff${lines.join('\r\n\r\n')}`))).toEqual(rows)
})

test.for([
  ['{"instance_id": ', /p:2 is not JSON/],
  ['[]', /p:2 is not a prediction/],
  ['{"instance_id": "a", "files": []}', /p:2 is not a prediction.*model_name_or_path/s],
  ['{"instance_id": "a", "model_name_or_path": "m", "files": [{"path": "x"}]}', /files\[0\]\.content/],
])('the line %s is refused by its number', ([line, message]) => {
  expect(() => parsePredictions(`${JSON.stringify(row('m', id, {}))}\n${line}`, 'p')).toThrow(message)
})

test('a file past the limit is refused unread, and so is one that is missing', () => {
  const path = saved('')
  truncateSync(path, 257 * 2 ** 20)
  expect(() => readPredictions(path)).toThrow(/over 256 MiB/)
  expect(() => readPredictions(`${path}x`)).toThrow(/Cannot read/)
})

test("an id may start with a project's name, but one model cannot answer a task twice", () => {
  const { models, unknown } = byModel(
    [row('a', `shop/${id}`, {}), row('b', id, {}), row('b', 'x:1', {})],
    new Set([id]),
  )
  expect([...models].map(([model, rows]) => [model, ...rows.keys()])).toEqual([
    ['a', id],
    ['b', id],
  ])
  expect(unknown).toEqual(['x:1'])
  expect(() => byModel([row('a', `shop/${id}`, {}), row('a', id, {})], new Set([id]))).toThrow(/two predictions/)
})

test('a row is added on a line of its own, though the file had no last line break', () => {
  const rows = [row('a', id, {}), row('b', id, {})]
  const path = saved(JSON.stringify(rows[0]))
  openJournal(path)(rows[1])
  expect(readPredictions(path)).toEqual(rows)
})

test.for([
  [steps, undefined],
  ['./features/steps/new é.py', undefined],
  ['repo/features/steps/new.py', undefined],
  ['features/steps/pages/cart.py', undefined],
  ['features/cart.feature', 'a feature file'],
  ['features/steps/new.feature', 'a feature file'],
  ['src/shop/cart.py', 'source'],
  ['src/shop/new.py', 'source'],
  ['SRC/shop/Cart.py', 'source'],
  ['features/steps/../../src/shop/cart.py', 'outside the project'],
  ['/features/steps/new.py', 'outside the project'],
  ['features\\steps\\new.py', 'outside the project'],
  ['features/environment.py', 'not step code'],
  ['features/steps/prices.csv', 'not step code'],
  ['features/steps/data.py', 'not step code'],
  ['behave.ini', 'not step code'],
  ['tests/test_cart.py', 'not step code'],
  ['sitecustomize.py', 'not step code'],
  ['features/steps/.venv/x.py', 'not step code'],
  ['features/steps/prices.csv/x.py', 'not a usable path'],
  ['features/steps/.git/x.py', 'not a usable path'],
  ['features/steps/a\nb.py', 'not a usable path'],
  ['', 'not step code'],
])('a prediction that writes %j is rejected as: %s', ([path, reason]) => {
  const answer = admit(row('m', id, { [path]: 'from behave import given' }))
  expect(answer.rejected.map((one) => one.reason)).toEqual(reason ? [reason] : [])
  expect(answer.files.size).toBe(reason ? 0 : 1)
})

test('the status no_output outweighs any files', () => {
  expect(admit({ ...row('m', id, { [steps]: '' }), status: 'no_output' }).files.size).toBe(0)
})

const names = ['features', 'steps', 'src', 'shop', 'repo', '..', '.', '', 'cart.py', 'a.py', 'A.py', 'cart.feature']
const segment = fc.oneof(
  { weight: 5, arbitrary: fc.constantFrom(...names) },
  fc.string({ unit: 'binary', maxLength: 4 }),
)
const path = fc
  .tuple(fc.constantFrom('', 'features/steps/'), fc.array(segment, { maxLength: 3 }))
  .map(([start, rest]) => start + rest.join('/'))
const wellFormed = fc.record({
  instance_id: fc.constant(id),
  model_name_or_path: fc.stringMatching(/^\w{1,5}$/),
  files: fc.array(fc.record({ path, content: fc.string({ unit: 'binary' }) }), { maxLength: 6 }),
})

test('whatever the bytes, the reader gives predictions or a problem that names the line', () => {
  const spliced = fc
    .tuple(wellFormed, fc.nat(200), fc.nat(8), fc.string({ unit: 'binary', maxLength: 3 }))
    .map(([one, at, cut, put]) => {
      const text = JSON.stringify(one)
      return text.slice(0, at) + put + text.slice(at + cut)
    })
  const mistyped = fc
    .tuple(
      wellFormed,
      fc.constantFrom('instance_id', 'model_name_or_path', 'files', 'status', '__proto__'),
      fc.jsonValue(),
    )
    .map(([one, key, value]) => JSON.stringify({ ...one, [key]: value }))
  const line = fc.oneof(
    spliced,
    mistyped,
    fc.json(),
    fc.string({ unit: 'binary' }),
    wellFormed.map((one) => JSON.stringify(one)),
  )
  const seen = new Set()
  const property = fc.property(fc.array(line, { maxLength: 2 }), (lines) => {
    try {
      for (const one of parsePredictions(lines.join('\n'), 'p'))
        seen.add(admit(one).files.size > 0 ? 'admitted' : 'empty')
    } catch (error) {
      expect(error).toBeInstanceOf(Problem)
      expect(error.message).toMatch(/^p:\d+ is not /)
      seen.add('refused')
    }
  })
  fc.assert(property, { seed, numRuns: 1500 })
  expect(seen).toEqual(new Set(['refused', 'admitted', 'empty']))
})

test('every file of a prediction is either rejected, or is step code that can be written beside the rest', () => {
  const property = fc.property(wellFormed, (given) => {
    const [read] = parsePredictions(JSON.stringify(given), 'p')
    expect(read).toEqual(given)
    const answer = admit(read)
    expect(answer.files.size + answer.rejected.length).toBe(given.files.length)
    const all = [...files.keys(), ...answer.files.keys()]
    expect(foldersOf(all).filter((folder) => all.includes(folder))).toEqual([])
    expect(new Set(all.map((one) => one.toLowerCase())).size).toBe(new Set(all).size)
    for (const written of answer.files.keys()) {
      expect(posix.resolve('/root', written)).toMatch(/^\/root\/features\/.*\.py$/su)
      expect(written === steps || !files.has(written)).toBe(true)
    }
  })
  fc.assert(property, { seed, numRuns: 1500 })
})

test('an agent that also installs a thousand files leaves a row that can be read again, with its steps', () => {
  const installed = Array.from({ length: 1200 }, (_, at) => ({ path: `deps/m${at}.py`, content: '' }))
  const written = [...installed, { path: 'features/steps/mine.py', content: '' }]
  const path = join(scratch(), 'predictions.jsonl')
  const changes = changesOf(written, files, { ...configure(files, '', {}), stripped })
  openJournal(path)({ instance_id: id, model_name_or_path: 'agent', files: changes })
  expect(readPredictions(path)[0].files).toContainEqual(written.at(-1))
})

test("an agent's log has a name that can be written, however long the path of its scenario", () => {
  const name = logNameOf(`features/${'大口の注文は送料無料になる/'.repeat(9)}cart.feature:3`)
  expect(name).toMatch(/cart.feature_3.log$/)
  expect(() => writeFileSync(join(scratch(), name), '')).not.toThrow()
})
