import { PassThrough } from 'node:stream'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { attempt } from '../../src/engine/workers/attempt.js'
import { Probe } from '../../src/engine/workers/probe.js'
import { mostCharacters } from '../../src/engine/workers/replies.js'
import { Timeouts } from '../../src/engine/workers/timeouts.js'
import { python } from '../../src/languages/python/python.js'
import { sourceOf } from '../support/source.js'

const seeded = { seed: 1, numRuns: 400 }
const never = new AbortController().signal
const scenarios = [3, 8, 12].map((line) => ({ tree: 'head', id: `f:${line}`, file: 'f', line, rows: [] }))
const job = { tree: 'head', scenarios, mutant: null, way: 'warm' }
const tree = { source: await sourceOf({ 'a.py': '' }), files: new Map(), roleOf: () => 'test', language: python }
const started = { type: 'started', forks: true }
const done = { type: 'done', holds: false }
const lineOf = (reply) => Buffer.from(`${JSON.stringify(reply)}\n`)

function connect() {
  const [stdin, stdout, stderr] = [1, 2, 3].map(() => new PassThrough())
  const process = { stdin, stdout, stderr, killed: false }
  const end = () => [stdout, stderr].map((stream) => stream.writableEnded || stream.end())
  process.kill = async () => Object.assign(process, { killed: Boolean(end()) })
  return { process, end, probe: new Probe(process, {}) }
}

/** One attempt at the job, with a probe that sends these lines in pieces of the given size, and then ends. */
async function attemptWith(lines, size = 65_536) {
  const { process, probe, end } = connect()
  const timeouts = new Timeouts(60_000, () => undefined)
  const trying = attempt(probe, job, {
    tree,
    before: [],
    watched: [],
    timeouts,
    wait: 'first try',
    wayOf: () => 'warm',
    preloaded: true,
    served: [],
    redact: (text) => text,
    stop: never,
  })
  const bytes = Buffer.concat([lineOf(started), ...lines])
  for (let at = 0; at < bytes.length; at += size) process.stdout.write(bytes.subarray(at, at + size))
  end()
  const { seen, ending } = await trying
  return { ending, seen: [...seen.values()], killed: process.killed }
}

const index = fc.nat(3)
const text = fc.string({ unit: 'grapheme' })
const resultFor = (index) =>
  fc.record({
    type: fc.constant('result'),
    index,
    status: fc.constantFrom('passed', 'failed', 'skipped', 'pending', 'unbound', 'timeout', 'looped'),
    ms: fc.nat(),
    ticks: fc.nat(),
    failure: fc.record({
      row: fc.nat(),
      step: fc.option(fc.nat()),
      signal: fc.constantFrom('assertion', 'raise', 'runtime'),
      file: fc.option(text),
      message: text,
    }),
    points: fc.array(fc.nat()),
    calls: fc.array(fc.tuple(text, fc.nat(), fc.option(fc.nat()))),
  })
const reply = fc.oneof(
  resultFor(index),
  fc.record({ type: fc.constant('begin'), index }),
  fc.record({ type: fc.constant('step'), row: fc.nat(), step: fc.option(fc.nat()) }),
  fc.constantFrom(started, done, { type: 'crashed' }, { type: 'unloadable' }, { type: 'loaded', points: [] }),
)
const results = fc.tuple(...scenarios.map((_, at) => resultFor(fc.constant(at))))
const honestLines = (results) =>
  results.flatMap((result) => [{ type: 'begin', index: result.index }, result]).map(lineOf)
const place = fc.nat(2 * scenarios.length)
const size = fc.integer({ min: 1, max: 2000 })
const nonsense = fc.oneof(
  fc.uint8Array().map((bytes) => Buffer.from([...bytes, 10])),
  fc.jsonValue().map(lineOf),
  fc.tuple(reply, fc.nat()).map(([one, cut]) => Buffer.from(`${JSON.stringify(one).slice(0, -1 - (cut % 40))}\n`)),
  fc
    .tuple(
      resultFor(index),
      fc.constantFrom('type', 'index', 'status', 'ms', 'ticks'),
      fc.constantFrom(-1, 1e308, null, 'x', []),
    )
    .map(([result, field, value]) => lineOf({ ...result, [field]: value })),
)

test('honest replies are read the same, wherever their bytes are cut', () =>
  fc.assert(
    fc.asyncProperty(results, size, async (sent, size) => {
      const { ending, seen } = await attemptWith([...honestLines(sent), lineOf(done)], size)
      expect(ending).toBe('done')
      const facts = ({ status, failure }) => [status, failure.message]
      expect(seen.map(facts)).toEqual(sent.map(facts))
    }),
    { ...seeded, numRuns: 100 },
  ))

test('after nonsense, or one result too many, no result is believed and the probe is ended', () =>
  fc.assert(
    fc.asyncProperty(
      results,
      fc.oneof(nonsense, resultFor(index).map(lineOf)),
      place,
      size,
      async (sent, bad, at, size) => {
        const lines = [...honestLines(sent).toSpliced(at, 0, bad), lineOf(done)]
        expect(await attemptWith(lines, size)).toEqual({ ending: 'garbled', seen: [], killed: true })
      },
    ),
    seeded,
  ))

test('whatever the order of the replies, a result counts only if its scenario had begun, and before the end', () =>
  fc.assert(
    fc.asyncProperty(fc.array(reply, { size: 'small' }), async (replies) => {
      const { seen } = await attemptWith(replies.map(lineOf))
      const before = replies.slice(0, [...replies, done].indexOf(done))
      for (const { scenario, status } of seen) {
        const own = before.filter((one) => scenarios[one.index]?.id === scenario)
        expect(own[0].type).toBe('begin')
        expect(own.filter(({ type }) => type === 'result').map((result) => result.status)).toEqual([status])
      }
    }),
    { ...seeded, numRuns: 1000 },
  ))

const ask = (probe, patience) => probe.ask({ type: 'list' }, { patience: () => patience, onReply() {} }, never)

test('a line without end is refused before it fills our memory', async () => {
  const { process, probe } = connect()
  const asking = ask(probe, 600_000)
  const piece = Buffer.alloc(2 ** 24, 'x')
  for (let sent = 0; sent <= mostCharacters; sent += piece.length) process.stdout.write(piece)
  expect(await asking).toBe('garbled')
  expect(await probe.lastWords()).toContain('flooded')
})

test('a probe that repeats itself for ever runs out of time', async () => {
  const { process, probe } = connect()
  const repeating = setInterval(() => process.killed || process.stdout.write(lineOf(started)), 1)
  expect(await ask(probe, 200).finally(() => clearInterval(repeating))).toBe('timeout')
})

test('a time-out of months does not end at once', async () => {
  const { process, probe } = connect()
  setTimeout(() => process.stdout.write(lineOf(done)), 20)
  expect(await ask(probe, 2 ** 33)).toBe('done')
})

test('a probe that goes on after it is done is not asked again', async () => {
  const { process, probe } = connect()
  const first = ask(probe, 60_000)
  process.stdout.write(Buffer.concat([started, done, done].map(lineOf)))
  expect([await first, await ask(probe, 60_000), process.killed]).toEqual(['done', 'garbled', true])
})
