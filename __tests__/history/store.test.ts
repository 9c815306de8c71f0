import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { reportSchema } from '../../src/model/report.js'
import { draw } from '../../src/trend/draw.js'
import { openRecord, writeRecord } from '../../src/trend/history/record.js'
import { append, proveWritable, seriesFolder } from '../../src/trend/history/store.js'
import { encode, testedIn } from '../../src/trend/history/verdicts.js'
import { scratch } from '../cli/shell.js'
import { night, recordsOf, series, trendIn } from './support.js'

const records = await recordsOf(night(1, { größe: 'aae.', b: 'as..' }), night(2, { größe: 'sae.', b: 'ss..' }))
const [first, second] = records

function historyWith(text, { point } = first) {
  const history = scratch()
  const folder = join(history, seriesFolder(series))
  mkdirSync(folder, { recursive: true })
  const path = join(folder, `${point.id}.jsonl`)
  writeFileSync(path, text)
  return { history, folder, path }
}

test('a record of version 1, as it was first written, still opens', () => {
  const record = openRecord(readFileSync('__tests__/history/version-1.jsonl', 'utf8'))
  expect(record.point).toMatchObject({ killed: 2, reached: 3, assertionKills: 1, hollow: 1, uncaught: 1 })
  expect(record.story().unrestored).toHaveLength(1)
  expect(testedIn(record.matrix())[0].letters).toEqual(new Map(Object.entries({ A: 's', B: 'a', C: 'e' })))
})

test('records are in the order of their commits, whichever was written first, and a repeat adds nothing', () => {
  const history = scratch()
  expect([second, first, second].map((record) => append(history, record))).toEqual([true, true, false])
  expect(trendIn(history).points).toEqual([first.point, second.point])
  expect(readdirSync(join(history, seriesFolder(series)))).toHaveLength(2)
})

test('a damaged record is reported and kept, and its commit can be recorded again beside it', () => {
  const damaged = writeRecord(first).replace('"killed":3', '"killed":4')
  const { history, path } = historyWith(damaged)
  expect([append(history, first), append(history, first)]).toEqual([true, false])
  expect(readFileSync(path, 'utf8')).toBe(damaged)
  const report = draw(history, {})
  expect(report.trend.points).toEqual([first.point])
  expect(report.notes).toEqual([
    expect.stringContaining(`${first.point.id}.jsonl is damaged or unreadable: its checksum`),
  ])
})

test('a record of a later version is named as that', () => {
  expect(openRecord('{"version":3}\n')).toBe('it has version 3, and this Killgate reads 2')
})

test('a record that git or an editor gave CRLF and a byte-order mark is whole', () => {
  const { history } = historyWith(`\ufeff${writeRecord(first).replaceAll('\n', '\r\n')}\r\n`)
  expect(trendIn(history)).toMatchObject({ points: [first.point], damaged: [] })
})

test('whatever happens to the bytes of a record, it is read as it was written or reported', () => {
  const bytes = Buffer.from(writeRecord(second))
  const { history, path } = historyWith(bytes, second)
  const whole = trendIn(history, [first])
  const splice = fc.tuple(
    fc.nat(bytes.length),
    fc.oneof(fc.nat(3), fc.nat(bytes.length)),
    fc.uint8Array({ maxLength: 6 }),
  )
  const property = fc.property(splice, ([at, length, put]) => {
    writeFileSync(path, Buffer.concat([bytes.subarray(0, at), put, bytes.subarray(at + length)]))
    const { trend } = reportSchema.parse(draw(history, {}))
    if (trend.damaged.length === 0) expect(trend).toEqual(whole)
    else expect(trend.points).toEqual([first.point])
  })
  fc.assert(property, { seed: 8, numRuns: 250 })
})

test('any row of verdicts is read back as it was written', () => {
  const runs = fc.array(fc.tuple(fc.constantFrom(...'aets?.'), fc.integer({ min: 1, max: 120 })))
  const property = fc.property(runs, (some) => {
    const letters = some.flatMap(([letter, length]) => Array(length).fill(letter))
    const mutants = letters.map((_, at) => String(at))
    const [row] = testedIn({ mutants, rows: [{ verdicts: encode(letters) }] })
    expect(mutants.map((id) => row.letters.get(id) ?? '.')).toEqual(letters)
  })
  fc.assert(property, { seed: 8 })
})

test('a history that is a file, or holds nothing, gets a message that says so', () => {
  const { path } = historyWith('')
  expect(() => proveWritable(path)).toThrow(/Cannot keep history in/)
  expect(() => draw(scratch(), {})).toThrow(/holds no record/)
})
