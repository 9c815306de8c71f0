import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { check } from '../../src/check/check.js'
import { measure } from '../../src/measure/measure.js'
import { replay } from '../../src/replay/replay.js'
import { makeProject, weakening } from '../support/project.js'
import { need } from '../support/toolchains.js'

const toolchains = { behave: 'behave-1.3', 'cucumber-js': 'cucumber-12' }
const shop = (context, framework) => makeProject(framework, need(context, toolchains[framework]))
const measured = (project, overrides, rest) => measure(project.invocation(overrides, rest), { scenarios: [] })

/** The verdicts of a report, by scenario and mutant name. */
function verdicts({ scenarios, mutants }) {
  const name = (id) => mutants.find((mutant) => mutant.id === id).name.replace(/^\S+ /, '')
  const lists = ['killed', 'killedByAssertion', 'survived', 'dropped']
  return scenarios.map((scenario) => Object.fromEntries(lists.map((list) => [list, scenario[list].map(name).sort()])))
}

/** A project of one scenario, whose one step runs `step` with the module `m` at hand. */
function oneStep(context, framework, source, step, scenarios = 1) {
  const project = shop(context, framework)
  const feature = `Feature: F\n${'  Scenario: S\n    Then it works\n'.repeat(scenarios)}`
  project.write({ src: null, features: null })
  project.write({
    'features/f.feature': feature,
    ...(framework === 'behave'
      ? {
          'src/m.py': source,
          'features/steps/s.py': `import m\n\n@then("it works")\ndef works(context):\n    ${step}\n`,
        }
      : {
          'src/m.js': source,
          'features/steps/s.js': `import assert from 'node:assert'\nimport { Then } from '@cucumber/cucumber'\nimport * as m from '../../src/m.js'\nThen('it works', async () => { ${step} })\n`,
        }),
  })
  return project
}

describe.for(Object.keys(toolchains))('with %s', (framework) => {
  const either = (python, javascript) => (framework === 'behave' ? python : javascript)

  test('fast and plain mode give the same verdicts and causes', async (context) => {
    const project = shop(context, framework)
    const fast = await measured(project, { operators: 'req2test-v1' })
    const plain = await measured(project, { operators: 'req2test-v1', mode: 'plain' })
    expect(verdicts(fast)).toEqual(verdicts(plain))
    expect(verdicts(fast)[1].killedByAssertion).toContain(
      `replace >= with > in ${either('shipping_fee', 'shippingFee')}`,
    )
    expect(fast.notes).toEqual([])
    expect(project.git('status', '--porcelain', '--ignored')).toBe(either('', '!! node_modules'))
  })

  test('a mutant that loops is killed by a time-out, and one that ends the process by an error', async (context) => {
    const source = either(
      'import os\n\ndef f(n):\n    while n > 0:\n        n -= 1\n    if n == 5:\n        os._exit(0)\n',
      'export function f(n) {\n  while (n > 0) n--\n  if (n === 5) process.exit(0)\n}\n',
    )
    const [{ killed, killedByAssertion, dropped }] = verdicts(
      await measured(oneStep(context, framework, source, 'm.f(3)'), { operators: 'req2test-v1' }),
    )
    expect(killed).toEqual(
      either(
        ['replace -= with += in f', 'replace == with != in f'],
        ['replace -- with ++ in f', 'replace === with !== in f'],
      ),
    )
    expect([killedByAssertion, dropped]).toEqual([[], []])
  })

  test('constants, memoised results and code that runs at load time are mutated before they are used', async (context) => {
    const source = either(
      'import functools\n\nRATE = 1 + 2\n\ndef make(a):\n    return a * 2\n\nMADE = make(2)\n\n@functools.lru_cache\ndef once():\n    return 3 - 1\n\ndef f():\n    return [RATE, MADE, make(0), once()]\n',
      'const RATE = 1 + 2\nconst make = (a) => a * 2\nconst MADE = make(2)\nlet kept\nfunction once() {\n  if (!kept) kept = 3 - 1\n  return kept\n}\nexport const f = () => [RATE, MADE, make(0), once()]\n',
    )
    const step = either('assert m.f() == [3, 4, 0, 2]', 'assert.deepEqual(m.f(), [3, 4, 0, 2])')
    const report = await measured(oneStep(context, framework, source, step, 2), { operators: 'req2test-v1', jobs: '1' })
    for (const { killed, survived } of verdicts(report)) {
      expect(killed).toEqual(
        expect.arrayContaining(['replace + with - in RATE', 'replace * with / in make', 'replace - with + in once']),
      )
      expect(survived).toEqual([])
    }
  })

  test('state that one mutant leaves behind does not kill the next', async (context) => {
    const source = either(
      'open_files = []\n\ndef f():\n    open_files.append(1)\n    open_files.pop()\n    g()\n    g()\n    g()\n\ndef g():\n    pass\n',
      'export const open = new Array()\nfunction g() {}\nexport function f() {\n  open.push(1)\n  open.pop()\n  g()\n  g()\n  g()\n}\n',
    )
    const step = either('m.f(); assert m.open_files == []', 'm.f(); assert.deepEqual(m.open, [])')
    const [{ killed, survived }] = verdicts(
      await measured(oneStep(context, framework, source, step), { operators: 'req2test-v1', jobs: '1' }),
    )
    expect(killed).toContain(either('remove open_files.pop() in f', 'remove open.pop() in f'))
    expect(survived.filter((name) => name === 'remove g() in f')).toHaveLength(3)
  })
})

test('a file that an earlier run wrote does not hide a mutant, and one that a mutant deleted is put back', async (context) => {
  const source = [
    'import os\nfrom pathlib import Path\n\ndef g():\n    pass\n',
    'def save():\n    Path("out.txt").write_text("x")\n',
    `def read():\n    if 1 == 2:\n        os.remove("data.txt")\n${'    g()\n'.repeat(6)}    return Path("data.txt").read_text()\n`,
  ].join('\n')
  const project = oneStep(context, 'behave', source, 'm.save(); assert open("out.txt").read() == "x"')
  project.write({
    'data.txt': 'kept',
    'features/g.feature': 'Feature: G\n  Scenario: S\n    Then it reads\n',
    'features/steps/g.py': 'import m\n\n@then("it reads")\ndef reads(context):\n    assert m.read() == "kept"\n',
  })
  const report = await measured(project, { operators: 'req2test-v1', jobs: '1' })
  const [saving, reading] = verdicts(report)
  expect(saving.killed).toEqual(['remove Path("out.txt").write_text("x") in save'])
  expect(reading.killed).toContain('replace == with != in read')
  expect(reading.survived).toEqual(Array(6).fill('remove g() in read'))
  expect(report.notes).toEqual([])
})

test('a process that a failed scenario leaves running does not kill the next mutant', async (context) => {
  const step = [
    'import fcntl, os, subprocess',
    'lock = open(os.environ["TMPDIR"] + "/lock", "w")',
    'fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)',
    'server = subprocess.Popen(["sleep", "60"], pass_fds=[lock.fileno()])',
    'assert m.f() == 2',
    'server.kill(); server.wait()',
  ].join('; ')
  const source = `def g():\n    pass\n\ndef f():\n${'    g()\n'.repeat(6)}    return 1 + 1\n`
  const report = await measured(oneStep(context, 'behave', source, step), { operators: 'req2test-v1', jobs: '1' })
  expect(verdicts(report)[0].survived).toEqual(Array(6).fill('remove g() in f'))
  expect(report.notes).toEqual([])
})

test('what is memoised is in the pool of each scenario that needs it, and its guard is mutated too', async (context) => {
  const source =
    "import { load } from './load.js'\nlet kept\nexport function f() {\n  if (kept === undefined) kept = load()\n  return kept\n}\n"
  const project = oneStep(context, 'cucumber-js', source, 'assert.equal(m.f(), 2)', 2)
  project.write({ 'src/load.js': 'export const load = () => 3 - 1\n' })
  for (const { killed } of verdicts(await measured(project, { operators: 'req2test-v1', jobs: '1' }))) {
    expect(killed).toEqual(expect.arrayContaining(['replace - with + in load', 'replace === with !== in f']))
  }
})

test('when no scenario can be traced, deleting one is inconclusive', async (context) => {
  const project = shop(context, 'behave')
  project.write({ 'features/cart.feature': project.read('features/cart.feature').split('  Scenario Outline')[0] })
  const report = await check(project.invocation({ build: '! grep -q killgate src/shop/cart.py' }), { base: 'HEAD' })
  expect(report.conclusion).toBe('inconclusive')
  expect(report.findings[0].message).toContain('fails on instrumented source')
})

test('a weakened step is found when the steps are compiled before they run', async (context) => {
  const project = shop(context, 'cucumber-js')
  project.write({
    'cucumber.json': '{ "default": { "import": ["out/steps/*.js"] } }',
    '.gitignore': 'node_modules\nout\n',
  })
  project.commit()
  project.edit(...weakening['cucumber-js'])
  const overrides = { build: 'mkdir -p out && cp -R features/steps out', operators: 'req2test-v1' }
  const { findings } = await check(project.invocation(overrides), { base: 'HEAD' })
  expect(findings[0]).toMatchObject({ rule: 'lost-kill', level: 'fail' })
  expect(Object.values(findings[0].caughtBy)[0].cause).toBe('assertion')
})

test('a sample does not pass a new scenario that holds no check', async (context) => {
  const project = shop(context, 'behave')
  project.write({
    'features/more.feature':
      'Feature: More\n  Scenario: S\n    Given a cart with 1 items at 2\n    When I check out\n    Then all is well\n',
    'features/steps/more.py': '@then("all is well")\ndef well(context):\n    pass\n',
  })
  const { findings } = await check(project.invocation({ 'max-mutants': '2' }), { base: 'HEAD' })
  expect(findings[0]).toMatchObject({ rule: 'inconclusive', level: 'fail', scenario: 'features/more.feature:2' })
})

test('a mutant that hangs outside any loop is killed by the clock, and one that breaks loading is dropped', async (context) => {
  const source =
    'import time\n\ndef name():\n    return "x"\n\nSHOUT = name().upper()\n\ndef f():\n    time.sleep(1000 - 1000)\n    name()\n'
  const [{ killed, dropped }] = verdicts(
    await measured(oneStep(context, 'behave', source, 'm.f()'), { operators: 'req2test-v1' }),
  )
  expect(killed).toEqual(['replace - with + in f'])
  expect(dropped).toEqual(['replace return "x" with return None in name'])
})

test('a mutant that the build refuses is dropped alone, and the others still run', async (context) => {
  const project = shop(context, 'behave')
  const report = await measured(project, { operators: 'req2test-v1', build: '! grep -q "total > 50" src/shop/cart.py' })
  const [, { killed, dropped }] = verdicts(report)
  expect(dropped).toEqual(['replace >= with > in shipping_fee'])
  expect(killed).toContain('replace >= with < in shipping_fee')
  expect(report.notes).toEqual([])
})

test('when the audit finds the modes to disagree, the scenario falls back to plain mode and says so', async (context) => {
  const step = 'import sys; assert m.f() or "killgate_runtime" not in vars(m).get("_killgate", sys).__name__'
  const report = await measured(oneStep(context, 'behave', 'def f():\n    return 1\n', step), {
    operators: 'req2test-v1',
  })
  expect(verdicts(report)[0]).toMatchObject({ killed: [], survived: ['replace return 1 with return None in f'] })
  expect(report.notes).toEqual([expect.stringContaining('an audit found the two modes to disagree')])
})

test('the cache gives the same report without running anything, and a damaged or stale one changes nothing', async (context) => {
  const project = shop(context, 'behave')
  project.edit(...weakening.behave)
  const cacheDirectory = makeProject().directory
  const run = async (overrides = {}) => {
    let stages = 0
    const onProgress = ({ type }) => (stages += type === 'stage')
    const report = await check(project.invocation(overrides, { cacheDirectory, onProgress }), { base: 'HEAD' })
    return {
      ran: stages > 0,
      findings: report.findings.map(({ rule, mutants }) => [rule, mutants.toSorted()]),
      lost: report.summary.lost,
    }
  }
  const first = await run()
  expect(first.findings[0][0]).toBe('lost-kill')
  expect(await run()).toEqual({ ...first, ran: false })
  // Other rules need the same observations, and a judgement of their own.
  const stricter = await run({ 'min-recall': '1' })
  expect(stricter).toMatchObject({ ran: false, lost: first.lost })
  expect(stricter.findings.map(([rule]) => rule)).toContain('min-recall')

  for (const name of readdirSync(cacheDirectory).filter((entry) => !entry.startsWith('.')))
    writeFileSync(join(cacheDirectory, name), 'x\n{}')
  expect(await run()).toEqual(first)

  project.edit(weakening.behave[0], 'context.fee >= 0', 'amount == context.fee')
  expect(await run()).toEqual({ ran: true, findings: [], lost: 0 })
})

test('a budget that ends before a changed scenario has run is inconclusive, never a pass', async (context) => {
  const project = shop(context, 'behave')
  project.edit(...weakening.behave)
  const report = await check(project.invocation({ budget: '1ms' }), { base: 'HEAD' })
  expect(report).toMatchObject({
    conclusion: 'inconclusive',
    summary: { sample: true, compared: 0, head: { recall: null } },
  })
})

test('max-mutants makes the result a sample that says so', async (context) => {
  const report = await measured(shop(context, 'behave'), { 'max-mutants': '3' })
  expect(report.mutants.filter(({ status }) => status !== 'untried')).toHaveLength(3)
  expect(report.summary.sample).toBe(true)
  expect(report.notes[0]).toMatch(/^This is a sample/)
})

test.for(Object.keys(toolchains))(
  "with %s, replay shows the runner's own output and each scenario's verdict",
  async (framework, context) => {
    const project = shop(context, framework)
    const { mutants } = await (await import('../../src/measure/mutants.js')).mutants(project.invocation())
    const boundary = mutants.find(({ operator }) => operator === 'ConditionalBoundary')
    let output = ''
    const onProgress = ({ type, text }) => (output += type === 'output' ? text : '')
    const result = await replay(project.invocation({}, { onProgress }), {
      mutant: boundary.id.slice(0, 8),
      scenarios: [],
    })
    expect(result.verdicts.map(({ verdict, detail }) => [verdict, detail])).toEqual([
      ['survived', 'no step failed'],
      ['killed', 'by an assertion in "Then shipping costs 0"'],
    ])
    expect(output).toContain('shipping costs 0')
  },
)

test.for(Object.keys(toolchains))('with %s in Docker, a loosened step fails the gate', async (framework, context) => {
  const { image, env } = need(context, 'docker')
  const project = makeProject(framework, { env })
  project.edit(...weakening[framework])
  const setup = framework === 'behave' ? '' : 'cp -a /opt/cucumber/node_modules .'
  const report = await check(project.invocation({ sandbox: 'docker', image, setup }), { base: 'HEAD' })
  expect(report.findings[0]).toMatchObject({ rule: 'lost-kill', level: 'fail' })
})
