import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { textFile } from '../../src/model/file.js'
import { merge, readOverrides, readSettingsFile } from '../../src/project/settings/file.js'
import { milliseconds } from '../../src/project/settings/schema.js'

const read = (text) => merge(readSettingsFile(textFile(text), 'killgate.yml'))

test.for([
  ['nothing', '', { budget: '10m' }],
  ['only comments', '# budget: 1m\n', { budget: '10m' }],
  ['CRLF and a byte-order mark', '\uFEFFbudget: 1m\r\nsource:\r\n  - lib\r\n', { budget: '1m', source: ['lib'] }],
  ['CR alone', '# Ours.\rbudget: 1m\r', { budget: '1m' }],
  ['document markers', '---\nbudget: 1m\n...\n', { budget: '1m' }],
  ['off, which older YAML takes for false', 'rules: { survivor: off }', { rules: { survivor: 'off' } }],
  ['a quoted number', 'jobs: "2"', { jobs: 2 }],
  ['quoted globs', 'source: ["**/*.py", \'!a/**\']', { source: ['**/*.py', '!a/**'] }],
  ['a glob after a hyphen', 'source: packages/shop-*/src', { source: ['packages/shop-*/src'] }],
  ['a command with stars', 'build: rm -f a-*.js, *.map', { build: 'rm -f a-*.js, *.map' }],
  [
    'a script with stars',
    'setup: |\n  case $a in\n  b) c: *d ;;\n  esac',
    { setup: 'case $a in\nb) c: *d ;;\nesac\n' },
  ],
  ['an anchor', 'source: &a [lib]\ntests: *a', { tests: ['lib'] }],
  ['names whose values are commented out', 'rules:\n  # survivor: off\nsource:\n', { rules: { survivor: 'warn' } }],
])('a settings file with %s is read', ([, text, expected]) => {
  expect(read(text)).toMatchObject(expected)
})

test.for([
  ['budjet: 1m', /"budjet" is not a known setting/],
  ['rules: { lost: off }', /"lost" is not a known rule/],
  ['rules: { survivor: false }', /"rules.survivor" is wrong.*"off"/],
  ['budget: 600', /"budget" is wrong/],
  ['budget: "600"', /with its unit/],
  ['min-recall: 90', /from 0 to 1/],
  ['min-recall: 0,9', /"min-recall" is wrong/],
  ['jobs: 0', /"jobs" is wrong/],
  ['env: { A: b }', /"env" is wrong/],
  ['- budget', /name: value/],
  ['budget: 1m\nbudget: 2m', /not valid YAML.*unique.*line 2/],
  ['rules:\n\tsurvivor: off', /not valid YAML.*line 2/],
  ['source: **/*.py', /\*\*\/\*\.py.*quotes/s],
  ['source:\n  - src\n  - !src/old/**', /!src\/old.*quotes/s],
  ['source: [src, !old]', /!old.*quotes/s],
])('%j is refused with its cause', ([text, expected]) => {
  const problem = expect.toSatisfy(
    ({ kind, message, remedy }) => kind === 'usage' && expected.test(`${message} ${remedy}`),
  )
  expect(() => read(text)).toThrow(problem)
})

test('flags override the file, and rules and variables are merged one by one', () => {
  const file = { budget: '1m', source: 'a', env: 'A=1', rules: { survivor: 'off', 'lost-kill': 'warn' } }
  const flags = readOverrides({ source: ['b'], env: ['B=2'], rules: ['survivor = fail'], budget: undefined })

  expect(merge(file, flags)).toMatchObject({
    budget: '1m',
    source: ['b'],
    env: ['A=1', 'B=2'],
    rules: { survivor: 'fail', 'lost-kill': 'warn', 'hollow-scenario': 'fail' },
  })
})

test.for(['999h', '1y', '700.0001s'])(
  'a timer that is set to the duration %s does not end at once',
  async (duration) => {
    const signal = AbortSignal.timeout(milliseconds(duration))
    await sleep(5)
    expect(signal.aborted).toBe(false)
  },
)
