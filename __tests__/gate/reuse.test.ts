import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { measure } from '../../src/measure/measure.js'
import { makeProject } from '../support/project.js'
import { need } from '../support/toolchains.js'
import { apply, feature as cart, expectFailure, gate, pullRequest, spellings } from './conformance.js'

const numRuns = Number(process.env.PROPERTY_RUNS ?? 2)
const seed = Number(process.env.PROPERTY_SEED ?? 1)

const source = 'src/post.py'
const steps = 'features/steps/fees.py'
const feature = 'features/post.feature'

const suite = {
  [source]: `import json
from pathlib import Path


def base_rate():
    return 2


RATE = base_rate()
FLOOR = 0


def parcel(kilos):
    if kilos > 10:
        return freight(kilos)
    return kilos * RATE


def freight(kilos):
    return 99


def letter(grams):
    return max(grams // 10, FLOOR)


def insured(value):
    return value * json.loads(Path("rates.json").read_text())["insurance"]
`,
  'rates.json': '{"insurance": 2}',
  'README.md': 'Postage\n',
  [feature]: `Feature: Post
  Scenario: Parcel
    Then a parcel of 3 costs 6

  Scenario: Letter
    Then a letter of 30 costs 3

  Scenario: Insurance
    Then insuring 0 costs 0
`,
  [steps]: `from behave import then
import post


def same(a, b):
    assert a == b


@then("a parcel of {size:d} costs {fee:d}")
def parcel_costs(context, size, fee):
    assert post.parcel(size) == fee


@then("a letter of {size:d} costs {fee:d}")
def letter_costs(context, size, fee):
    same(post.letter(size), fee)


@then("insuring {size:d} costs {fee:d}")
def insuring_costs(context, size, fee):
    assert post.insured(size) == fee
`,
}

/** After each of these the scenarios still pass, and some mutant has another verdict. */
const telling = {
  'a function that only a mutant leads to': [source, 'return 99', 'return kilos * 2'],
  'a function that runs': [source, 'grams // 10', 'min(grams, 30) // 10'],
  'a constant': [source, 'FLOOR = 0', 'FLOOR = 3'],
  'a step definition': [steps, 'post.parcel(size) == fee', 'post.parcel(size) is not None'],
  'a helper': [steps, 'a == b', 'a >= b'],
  'a step text': [feature, '0 costs 0', '2 costs 4'],
  'a file of data': { 'rates.json': '{"insurance": 0}' },
}
const harmless = {
  'a document': ['README.md', 'More\n'],
  'a line above the scenarios': [feature, 'Feature: Post\n', 'Feature: Post\n  Fees by weight.\n\n'],
  'an added scenario': [feature, '\n  Scenario: Heavy\n    Then a parcel of 5 costs 10\n'],
}

function folder() {
  const directory = mkdtempSync(join(tmpdir(), 'cache-'))
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }))
  return directory
}

function post(context) {
  const project = makeProject(undefined, need(context, 'behave-1.3'))
  project.write(suite)
  project.commit()
  return project
}

/** The verdicts of a run, and the scenarios that it ran each mutant against. */
async function measured(project, cacheDirectory, flags = {}) {
  const lines = []
  const onProgress = ({ text }) => text && lines.push(text)
  const invocation = project.invocation(flags, { cacheDirectory, onProgress, debug: true })
  const { scenarios } = await measure(invocation, { scenarios: [] })
  expect(scenarios.filter(({ outcome }) => outcome !== 'pass')).toEqual([])
  const lists = ['killed', 'killedByAssertion', 'survived', 'dropped']
  return {
    verdicts: scenarios.map((scenario) => Object.fromEntries(lists.map((list) => [list, scenario[list].toSorted()]))),
    jobs: lines.filter((line) => line.startsWith('job for mutants')),
    reused: Number(/^Reusing (\d+) result/m.exec(lines.join('\n'))?.[1] ?? 0),
  }
}

test('results that are reused are those of a run with no cache', {
  timeout: 600_000 + numRuns * 60_000,
}, async (context) => {
  const edits = { ...telling, ...harmless }
  const names = fc.subarray(Object.keys(edits), { minLength: 1, maxLength: 2 })
  const property = fc.asyncProperty(fc.array(names, { minLength: 1, maxLength: 2 }), async (commits) => {
    const [project, cache] = [post(context), folder()]
    const done = new Set()
    await measured(project, cache)
    for (const commit of commits) {
      apply(
        project,
        commit.filter((name) => !done.has(name) && done.add(name)).map((name) => edits[name]),
      )
      expect((await measured(project, cache)).verdicts).toEqual((await measured(project)).verdicts)
    }
  })
  const examples = Object.keys(telling).map((name) => [[[name]]])
  await fc.assert(property, { numRuns: numRuns + examples.length, seed, examples, endOnFailure: true })
})

test('a commit pays only for the scenarios that run what it changes', async (context) => {
  const [project, cache] = [post(context), folder()]
  await measured(project, cache)
  apply(project, [telling['a function that runs'], telling['a step definition'], harmless['a document']])

  const { jobs, reused } = await measured(project, cache)

  expect(reused).toBeGreaterThan(0)
  // The one is the audit's.
  expect(jobs.filter((job) => job.includes('in insured'))).toHaveLength(1)
  for (const name of ['letter', 'parcel']) expect(jobs).toContainEqual(expect.stringContaining(`in ${name}`))
})

test('when the audit finds a result that no longer holds, none is reused', async (context) => {
  const [project, cache, outside] = [post(context), folder(), join(folder(), 'lax')]
  const script = project.read(steps).replaceAll(/assert (post.* == fee)/g, 'check(lambda: $1)')
  const check = `def check(holds):
    try:
        assert holds()
    except Exception:
        if not __import__("os").path.exists("${outside}"):
            raise
`
  project.write({ [steps]: `${script}\n\n${check}` })
  const before = await measured(project, cache)
  writeFileSync(outside, '')
  apply(project, [harmless['a document']])

  const after = await measured(project, cache)

  expect(after.verdicts).not.toEqual(before.verdicts)
  expect(after.verdicts).toEqual((await measured(project)).verdicts)
})

test('a second push that loosens a step fails, whatever the first has left in the cache', async (context) => {
  const [project, cacheDirectory] = [post(context), folder()]
  const flags = { rules: ['loose-check=off'] }
  project.edit(steps, 'post.parcel(size) == fee', 'fee == post.parcel(size)')
  expect((await gate(project, { flags }, { cacheDirectory })).conclusion).toBe('pass')
  project.edit(steps, 'fee == post.parcel(size)', 'post.parcel(size) is not None')

  expectFailure(await gate(project, { flags }, { cacheDirectory }), 'lost-kill', `${feature}:2`)
})

const subtotals = {
  'cucumber-js': ['  subtotal() {', '\n    if (this.lines.length > 9) return this.bulk()', '  bulk() { return 99 }\n'],
  'cucumber-jvm': [
    '    public int subtotal() {',
    ' if (lines.size() > 9) return bulk();',
    'int bulk() { return 99; }\n',
  ],
  'cucumber-ruby': ['  def subtotal', '\n    return bulk if @lines.size > 9', '  def bulk\n    99\n  end\n'],
  'pytest-bdd': [
    '    def subtotal(self):',
    '\n        if len(self.lines) > 9:\n            return self.bulk()',
    '    def bulk(self):\n        return 99\n\n',
  ],
  godog: [
    'func (cart *Cart) Subtotal() int {',
    '\n\tif cart.sum > 500 {\n\t\treturn bulk()\n\t}',
    'func bulk() int { return 99 }\n\n',
  ],
  behat: [
    '    public function subtotal()\n    {',
    ' if (count($this->lines) > 9) { return $this->bulk(); }',
    'function bulk() { return 99; }\n',
  ],
}

for (const spelling of spellings.filter(({ framework }) => framework in subtotals)) {
  test(`${spelling.framework}: a change to a function that only a mutant leads to is measured`, async (context) => {
    const [project, cache] = [pullRequest(context, spelling), folder()]
    const [heading, detour, bulk] = subtotals[spelling.framework]
    project.write({ [cart]: project.read(cart).split('  Scenario Outline')[0] })
    project.edit(spelling.source, heading, bulk + heading + detour)
    const flags = { operators: 'req2test-v1' }
    const before = await measured(project, cache, flags)
    project.edit(spelling.source, '99', '21')

    const after = await measured(project, cache, flags)

    expect(after.reused).toBeGreaterThan(0)
    expect(after.verdicts[0].killed).toHaveLength(before.verdicts[0].killed.length - 1)
  })
}
