import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { init } from '../../../src/init/init.js'
import { measure } from '../../../src/measure/measure.js'
import { mutants as listMutants } from '../../../src/measure/mutants.js'
import { replay } from '../../../src/replay/replay.js'
import { apply, expectFailure, faultsOf, feature, gate, pullRequest, shipping } from '../../gate/conformance.js'
import { pytestBdd } from '../../gate/spellings/pytest-bdd.js'
import { makeProject } from '../../support/project.js'
import { need } from '../../support/toolchains.js'

const { steps, loosened } = pytestBdd
const flags = { operators: 'req2test-v1', jobs: '1' }
const on = (version) => ({ ...pytestBdd, toolchain: `pytest-bdd-${version}` })
const measured = (project, more) => measure(project.invocation({ ...flags, ...more }), { scenarios: [] })

/** Each scenario's verdicts, as `original → replacement`. */
function verdicts({ scenarios, mutants }) {
  const fault = (id) => mutants.flatMap((one) => (one.id === id ? `${one.original} → ${one.replacement}` : []))
  const lists = ['killed', 'killedByAssertion', 'survived', 'dropped']
  return scenarios.map((one) => Object.fromEntries(lists.map((list) => [list, one[list].flatMap(fault).sort()])))
}

/** A project in pytest-bdd's own layout, whose tests have the module `m` at hand. */
function projectOf(context, source, gherkin, tests, files = {}) {
  const project = makeProject(undefined, need(context, 'pytest-bdd-9'))
  project.write({
    'src/m.py': source,
    'tests/features/f.feature': `Feature: F\n${gherkin}`,
    'tests/test_f.py': `import m, pytest\nfrom pytest_bdd import parsers, scenarios, then\n\nscenarios("features")\n${tests}`,
    ...files,
  })
  return project
}

function expectBoundaryLost(report) {
  expectFailure(report, 'lost-kill', shipping)
  expect(faultsOf(report, 'lost-kill')).toContain('>= → >')
  expect(report.findings[0].location).toEqual({ file: steps, line: 33 })
  expect(report.notes).toEqual([])
}

test('with pytest-bdd 7 on pytest 7, a loosened step fails the gate', async (context) => {
  expectBoundaryLost(await gate(pullRequest(context, on(7), loosened), { flags }))
})

test('with pytest-bdd 8 on pytest 8, it does so in spite of parallelism, retries, coverage and reports', async (context) => {
  const junit = join(makeProject().directory, 'junit.xml')
  const options = `-n 2 --reruns 3 --reruns-delay 600 --cov=shop --cov-fail-under=100 --junitxml=${junit} -x`
  const base = [{ 'tox.ini': `[pytest]\nfilterwarnings = error\naddopts = ${options}\n` }]
  expectBoundaryLost(await gate(pullRequest(context, on(8), { base }, loosened), { flags }))
  expect(existsSync(junit)).toBe(false)
})

test('in Docker, a loosened step fails the gate', async (context) => {
  const { image, env } = need(context, 'docker')
  const project = makeProject('pytest-bdd', { env })
  apply(project, loosened.head)
  expectBoundaryLost(await gate(project, { flags: { ...flags, sandbox: 'docker', image, setup: '' } }))
})

test('both modes tell assertions from errors, loops and exits, in constants and session fixtures too', async (context) => {
  const source = `import sys

RATE = 1 + 2

def start():
    return 2 * 3

def count(n):
    while n:
        n -= 1
    if n == 5:
        sys.exit(0)
    return [RATE]
`
  const tests = `
@pytest.fixture(scope="session")
def started():
    return m.start()

@then("it works")
def _(started, tmp_path):
    (tmp_path / "once").mkdir()
    if (m.count(3)[0], started) != (3, 6):
        pytest.fail("no")
`
  const project = projectOf(context, source, '  Scenario: S\n    Then it works\n', tests)

  const [fast] = verdicts(await measured(project))

  expect(fast.killedByAssertion).toEqual(['* → /', '+ → -', 'return 2 * 3 → return None'])
  expect(fast.killed).toEqual(expect.arrayContaining(['-= → +=', '== → !=', 'return [RATE] → return None']))
  expect(fast).toMatchObject({ survived: [], dropped: [] })
  expect(verdicts(await measured(project, { mode: 'plain' }))).toEqual([fast])
})

test("an expected failure and the end of a shared fixture are no kills, and the end of a scenario's own is", async (context) => {
  const tests = `
@pytest.fixture
def own():
    yield
    assert m.f() == 1

@pytest.fixture(scope="module")
def shared():
    yield
    assert m.f() == 1

@then("it works")
def _():
    assert m.f() == 1

@then(parsers.parse("{name} is used"))
def _(request, name):
    m.f(), request.getfixturevalue(name)
`
  const gherkin = [
    '  @xfail\n  Scenario: A\n    Then it works',
    '  Scenario: B\n    Then own is used',
    '  Scenario: C\n    Then shared is used',
  ]
  const project = projectOf(context, 'def f():\n    return 1\n', gherkin.join('\n'), tests)

  const counts = verdicts(await measured(project)).map(({ killed, survived }) => [killed.length, survived.length])

  expect(counts).toEqual([
    [0, 1],
    [1, 0],
    [0, 1],
  ])
})

test('a scenario has the steps of each module that binds it, and unit tests neither run nor need to load', async (context) => {
  const step = (call) => `\n@then("it works")\ndef _():\n    assert m.${call}\n`
  const source = ['f', 'g', 'h'].map((name, index) => `def ${name}():\n    return ${index}\n`).join('\n')
  const project = projectOf(context, source, '  Scenario: S\n    Then it works\n', '', {
    'tests/conftest.py': `import m\nfrom pytest_bdd import then\n${step('f() == 0')}`,
    'tests/test_g.py': `import m\nfrom pytest_bdd import *\n${step('g() == 1')}
@scenario("features/f.feature", "S")
def test_by_hand():
    pass

def test_unit():
    assert m.h() == 2
`,
    'tests/test_other.py': 'import no_such_module\n',
  })

  const report = await measured(project)

  expect(verdicts(report)[0].killedByAssertion).toEqual(['return 0 → return None', 'return 1 → return None'])
  expect(report.mutants.map(({ status }) => status).sort()).toEqual(['killed', 'killed', 'unreached'])
  expect(report.scenarios[0].steps[0].definition).toEqual({ file: 'tests/conftest.py', line: 4 })
})

test('a fixture that conftest.py begins to import, in place of a strict one, loses kills', async (context) => {
  const fixture = (slack) => `import pytest\n\n@pytest.fixture\ndef slack():\n    return ${slack}\n`
  const base = [
    { 'conftest.py': fixture(0), 'features/steps/lax.py': fixture(5), 'features/steps/conftest.py': '' },
    [steps, 'amount):\n    assert order.fee == amount', 'amount, slack):\n    assert abs(order.fee - amount) <= slack'],
  ]
  const head = [['features/steps/conftest.py', 'from lax import slack\n']]

  expectFailure(await gate(pullRequest(context, pytestBdd, { base, head }), { flags }), 'lost-kill', shipping)
})

test("replay shows pytest's own output", async (context) => {
  const project = pullRequest(context, pytestBdd)
  const { mutants } = await listMutants(project.invocation())
  const { id } = mutants.find(({ operator }) => operator === 'ConditionalBoundary')
  let output = ''
  const onProgress = ({ type, text }) => (output += type === 'output' ? text : '')

  const result = await replay(project.invocation({}, { onProgress }), { mutant: id, scenarios: [`${feature}:8`] })

  expect(result.verdicts).toMatchObject([{ verdict: 'killed', detail: 'by an assertion in "Then shipping costs 0"' }])
  expect(output).toContain('assert 5 == 0')
})

test('a pytest-bdd that cannot bind steps, as on a pytest that is too new for it, gives no verdict', async (context) => {
  const base = [
    { 'conftest.py': 'import sys\n\nsys.modules["pytest_bdd.scenario"].find_fixturedefs_for_step = None\n' },
  ]

  await expect(gate(pullRequest(context, pytestBdd, { base }, loosened))).rejects.toThrow(
    /does not build or load.*not callable/s,
  )
})

test('init finds the suite and proves its settings', async (context) => {
  const project = pullRequest(context, pytestBdd)

  const { conclusion, proof } = await init(project.invocation({ jobs: '1' }), {})

  expect([conclusion, proof.summary.passing]).toEqual(['pass', 2])
  expect(parse(project.read('killgate.yml'))).toMatchObject({ framework: 'pytest-bdd' })
})
