import { describe, expect, test } from 'vitest'
import { pytestBdd } from '../../../src/frameworks/pytest-bdd/pytest-bdd.js'
import { openReader } from '../../../src/languages/read.js'
import { compareTests } from '../../../src/project/changes/test-change.js'
import { testCodeOf } from '../../../src/project/changes/units.js'
import { configure, configureGate } from '../../../src/project/settings/load.js'
import { filesOf } from '../../change/support.js'

const project = {
  'features/a.feature': '',
  'features/steps/__init__.py': '',
  'features/steps/test_a.py': 'from pytest_bdd import given\n\n@given("a")\ndef _(): pass',
  'app/__init__.py': '',
}
const of = (files) => configure(filesOf({ ...project, ...files }), '', {})

describe('detection', () => {
  const behaveSteps = { 'features/steps/b.py': '@given("b")\ndef b(context): pass' }

  test("tells a steps folder of pytest-bdd's from one of behave's, and asks when there are both", () => {
    expect(of({}).settings.framework).toBe('pytest-bdd')
    expect(of({ ...behaveSteps, 'features/steps/test_a.py': 'import pytest' }).settings.framework).toBe('behave')
    expect(() => of(behaveSteps)).toThrow('Both behave and pytest-bdd')
  })

  test.for([
    ['app/conftest.py', '', 'test'],
    ['app/step_defs/money.py', '', 'test'],
    ['app/plugin.py', 'import pytest\n\n@pytest.fixture\ndef a(): pass', 'test'],
    ['app/plugin.py', 'from pytest import fixture', 'test'],
    ['app/plugin.py', 'def pytest_bdd_apply_tag(tag, function): pass', 'test'],
    ['app/lamp.py', 'fixture = "ceiling"', 'source'],
  ])('%s with %j is %s', ([path, text, role]) => {
    expect(of({ [path]: text }).roleOf(path)).toBe(role)
  })

  test('setup installs the plugins whose flags the configuration holds', () => {
    const pyproject = '[tool.x]\na = "--reruns"\n[tool.pytest.ini_options]\naddopts = ["-n=auto", "--cov=app"]'
    expect(of({ 'pyproject.toml': pyproject }).settings.setup).toBe('pip install pytest-bdd pytest-xdist pytest-cov')
    expect(of({ 'pytest.ini': '[pytest]\naddopts = --no-header' }).settings.setup).toBe('pip install pytest-bdd')
  })

  test.for([
    ['suite/pyproject.toml', '[tool.pytest.ini_options]\naddopts = "-k a"', 'test'],
    ['suite/pyproject.toml', '[tool]\npytest.ini_options.addopts = "-k a"', 'test'],
    ['suite/pyproject.toml', '[tool.poetry.dependencies]\npytest = { version = "9" }', 'other'],
    ['suite/tox.ini', '[pytest]\naddopts = -k a', 'test'],
    ['suite/tox.ini', '[testenv]\ncommands = pytest', 'other'],
    ['suite/.pytest.toml', '', 'test'],
    ['pytest.ini', '', 'test'],
    ['conftest.py', '', 'test'],
    ['other/pytest.ini', '', 'other'],
  ])('for a suite in a subfolder, a new %s with %j is %s', ([path, text, role]) => {
    const base = Object.fromEntries(Object.entries(project).map(([name, content]) => [`suite/${name}`, content]))
    expect(configureGate(filesOf(base), filesOf({ ...base, [path]: text }), 'suite', {}).roleOf(path)).toBe(role)
  })
})

/** What an edit of one file selects: the traced units, or the file, which selects all since pytest loads it. */
async function traced(before, after) {
  const path = 'tests/test_a.py'
  const read = await openReader(pytestBdd.language, [path])
  const [base, head] = [before, after].map((text) =>
    testCodeOf(filesOf({ [path]: text }), () => 'test', read, pytestBdd.language),
  )
  const { changed, everything, watches } = compareTests([path], { base, head, nestedSteps: [] })
  expect([changed, everything]).toEqual([true, []])
  return [...new Set([...watches.head, ...watches.base].map(({ unit }) => unit?.name ?? 'all'))]
}

const bound = '@scenario("a.feature", "A")\ndef test_a(): pass'

test.for([
  ['a fixture', '@fixture(scope="session")\ndef a(): return 1', '@fixture(scope="session")\ndef a(): return 2', ['a']],
  ['a fixture that is no longer automatic', '@fixture(autouse=True)\ndef a(): b', '@fixture\ndef a(): b', ['all', 'a']],
  ['a new plugin', '', 'pytest_plugins = ["lax"]', ['all']],
  ['a mark on a module', '', 'pytestmark = pytest.mark.xfail', ['all']],
  ['an imported hook', '', 'from lax import pytest_runtest_call', ['all']],
  ['an imported fixture', 'def f(slack): slack', 'from lax import slack\ndef f(slack): slack', ['all', 'f']],
  ['an imported helper', 'def f(): a', 'from b import c\ndef f(): c', ['f']],
  ['a scenario that is bound by hand', '', bound, ['test_a']],
  ['a mark on a scenario', bound, `@pytest.mark.usefixtures("lax")\n${bound}`, ['all', 'test_a']],
  ['a unit test', '', '@pytest.mark.parametrize("a", [1])\n@mock.patch("b")\ndef test_b(a): pass', ['test_b']],
  ['another feature', 'scenarios("a.feature")', 'scenarios("a.feature")\nscenarios("b.feature")', []],
])('a change of %s selects by what pytest does with it', async ([, before, after, expected]) => {
  expect(await traced(before, after)).toEqual(expected)
})
