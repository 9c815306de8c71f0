import { describe, expect, test } from 'vitest'
import { compareTests } from '../../src/project/changes/test-change.js'
import { codeOf, selected } from './support.js'

const [py, js, ts, feature] = ['steps/a.py', 'steps/a.js', 'steps/a.ts', 'a.feature'].map((name) => `features/${name}`)

const edit = (path, before, after) => selected({ [path]: before }, { [path]: after })

test.for([
  ['quotes', py, "x = 'it\\'s'", 'x = "it\'s"'],
  ['a split string', py, 'x = "ab"', 'x = ("a"\n  "b")'],
  ['comments and doc strings', py, 'def f():\n  g()', '"""M."""\ndef f():  # c\n    """D."""\n    g()'],
  ['annotations', py, 'def f(a, b=1):\n  c = a', 'def f(a: int, b: int = 1) -> None:\n  c: int = a'],
  ['parentheses and commas', py, 'def f():\n  return g(a), b', 'def f():\n  return (g((a),), b,)'],
  ['a continued line', py, 'def f():\n  a = b + c', 'def f():\n  a = b + \\\n    c'],
  ['imports in another order', py, 'from a import b, c\nimport d', 'import d\nfrom a import c\nfrom a import b'],
  ['imports for types', py, 'x = 1', 'if TYPE_CHECKING:\n  import a\nx = 1'],
  ['helpers in another order', py, 'def f(): a\ndef g(): b', 'def g(): b\ndef f(): a'],
  ['line endings', py, 'def f():\n  x = """a\nb"""\n', 'def f():\r\n  x = """a\r\nb"""\r\n'],
  ['a byte-order mark', py, 'x = 1', '\uFEFFx = 1'],
  ['semicolons and quotes', js, "Then('a', () => { f('b') })", 'Then("a", () => {\n  f("b");\n});'],
  ["an arrow's parentheses", js, "Then('a', x => f(x))", "Then('a', (x) => f(x))"],
  ['line endings in a template', js, 'const a = `b\nc`', 'const a = `b\r\nc`'],
  ['types', ts, 'function f(a) { g(a) }', 'type T = 1\nfunction f(this: W, a: T): void { g(a as T) }'],
  ['type imports', ts, 'f()', "import type { T } from 't'\nf()"],
  [
    'layout',
    feature,
    'Feature: A\nScenario: B\nGiven c\n|d|',
    '# e\r\nFeature:  A\r\n\r\n Scenario: B\r\n\tGiven c \r\n | d |',
  ],
])('%s is no change to %s', async ([, path, before, after]) => {
  expect(await edit(path, before, after)).toBe('nothing')
})

test.for([
  ['parentheses that make a tuple of an assertion', py, 'def f():\n  assert a, b', 'def f():\n  assert (a, b)'],
  ['parentheses that regroup', py, 'def f():\n  a * b + c', 'def f():\n  a * (b + c)'],
  ['a comma that makes a tuple', py, 'def f():\n  assert (a)', 'def f():\n  assert (a,)'],
  ['a comma that makes a tuple of a statement', py, 'def f():\n  x = a', 'def f():\n  x = a,'],
  ['a comma that makes a tuple of an index', py, 'def f():\n  x[a]', 'def f():\n  x[a,]'],
  ['indentation', py, 'def f():\n  if a:\n    b\n  c', 'def f():\n  if a:\n    b\n    c'],
  ['an f before a string', py, 'def f():\n  g("{a}")', 'def f():\n  g(f"{a}")'],
  ['an r before a string', py, 'def f():\n  g("\\n")', 'def f():\n  g(r"\\n")'],
  ['a b before a string', py, 'def f():\n  g("a")', 'def f():\n  g(b"a")'],
  ['a format', py, 'def f():\n  g(f"{a:.2f}")', 'def f():\n  g(f"{a:.0f}")'],
  ['async', py, 'def f():\n  assert a', 'async def f():\n  assert a'],
  ['an assignment that becomes an annotation', py, 'def f():\n  a = b', 'def f():\n  a: b'],
  ['a call that loses its parentheses', js, 'function f() { a.ok() }', 'function f() { a.ok }'],
  ['a line break after return', js, 'function f() { return g() }', 'function f() { return\ng() }'],
  ['a semicolon after if', js, 'function f() { if (a) b() }', 'function f() { if (a); b() }'],
  ['await', js, 'async function f() { await g() }', 'async function f() { g() }'],
  ['a hole in an array', js, 'function f() { const [a] = g() }', 'function f() { const [, a] = g() }'],
  ['a clause that moves in a for', js, 'function f() { for (;a();) b() }', 'function f() { for (;;a()) b() }'],
  ['an optional chain', js, 'function f() { a.b() }', 'function f() { a?.b() }'],
  ['a regular expression', js, 'function f() { g(/a b/) }', 'function f() { g(/a  b/) }'],
  ['a default value', ts, 'function f(a: number = 0) {}', 'function f(a: number = 1) {}'],
  ['an enum', ts, 'enum A { b = 0 }', 'enum A { b = 1 }'],
  ['code after a lone CR', py, '# a\rb = 1\r', '# a\rb = 2\r'],
  ['a step after a lone CR', feature, '# a\rFeature: A\rScenario: B\rThen c', '# a\rFeature: A'],
  ['a tag', feature, 'Feature: A\nScenario: B', 'Feature: A\n@wip\nScenario: B'],
  ['a step that is commented out', feature, 'Feature: A\nScenario: B\nThen c', 'Feature: A\nScenario: B\n# Then c'],
  ['a lower-case step', feature, 'Feature: A\nScenario: B\nthen c', 'Feature: A\nScenario: B\nthen d'],
  [
    "a line in '''",
    feature,
    "Feature: A\nScenario: B\nthen c\n'''\n# d\n'''",
    "Feature: A\nScenario: B\nthen c\n'''\n'''",
  ],
])('%s is a change to %s', async ([, path, before, after]) => {
  expect(await edit(path, before, after)).not.toBe('nothing')
})

const step = (body, name = 'a') => `@then("${name}")\ndef ${name}(context):\n  ${body}\n`

describe('what is traced', () => {
  test('nothing is, for a step whose bindings show who runs it', async () => {
    expect(await edit(py, step('assert b'), step('pass'))).toEqual([])
    expect(await edit(js, "Then('a', () => b)", "Then('a', () => c)")).toEqual([])
  })

  test.for([
    ['by its name', step('a(context)', 'outer')],
    ['by its text', step('context.execute_steps("Then a")', 'outer')],
  ])('a step is, where another may run it %s', async ([, outer]) => {
    expect(await edit(py, step('assert b') + outer, step('pass') + outer)).toEqual(['head a', 'base a'])
  })

  test('a changed helper is at head, and a deleted one at base', async () => {
    expect(await edit(py, 'def f(): a\ndef g(): b', 'def f(): c')).toEqual(['head f', 'base g'])
  })

  test('a method is without the rest of its class', async () => {
    const world = (body) => `class World { a() { ${body} } b() {} }`
    expect(await edit(js, world('c()'), world(''))).toEqual(['head World.a'])
  })

  test('the users of a constant are, through other constants', async () => {
    const rest = `\nB = A\n${step('assert B')}${step('pass', 'other')}`
    expect(await edit(py, `A = 0${rest}`, `A = 1${rest}`)).toEqual(['head a'])
  })

  test.for([
    ['an alias', { [py]: `from limits import A as B\n${step('B')}` }],
    ['its module', { [py]: `import limits\n${step('limits.A')}` }],
    ['a wildcard', { [py]: `from limits import *\n${step('A')}` }],
    ['two wildcards', { 'features/both.py': 'from limits import *', [py]: `from both import *\n${step('A')}` }],
    ['another import', { 'features/both.py': 'from limits import A', [py]: `from both import A\n${step('A')}` }],
    ['getattr', { [py]: `import limits\n${step('getattr(limits, "A")')}` }],
  ])('the users of a constant are, through %s', async ([, files]) => {
    const limits = 'features/limits.py'
    expect(await selected({ [limits]: 'A = 0', ...files }, { [limits]: 'A = 1' })).toEqual(['head a'])
  })

  test('the users of a constant are, through a module that exports it again', async () => {
    const files = {
      'features/limits.js': 'export const A = 0',
      'features/both.js': "export * from './limits.js'",
      [js]: "import { A } from '../both.js'\nThen('a', () => A)",
    }
    expect(await selected(files, { 'features/limits.js': 'export const A = 1' })).toEqual(['head step'])
  })

  test('the users of an import are, when it comes from elsewhere', async () => {
    const steps = (from) => `import assert from '${from}'\nThen('a', () => assert.equal(1, '1'))`
    expect(await edit(js, steps('node:assert/strict'), steps('node:assert'))).toEqual(['head step'])
  })

  test('the users of a built-in are, when a new name shadows it', async () => {
    expect(await edit(py, step('assert all(b)'), `all = list\n${step('assert all(b)')}`)).toEqual(['head a'])
  })

  test('the users of a name are, when a new one shadows it in the module that they import from', async () => {
    const files = { 'features/both.py': 'from strict import *', [py]: `from both import *\n${step('same(1)')}` }
    expect(await selected(files, { 'features/both.py': 'from strict import *\nsame = id' })).toEqual(['head a'])
  })

  test('the instances of a class are, when it gains an attribute that it used to inherit', async () => {
    const files = {
      'features/parent.py': 'class P:\n  slack = 0\n  def check(self): self.slack',
      'features/make.py': 'from a import C\ndef make(): C()',
      [py]: 'from parent import P\nclass C(P):\n  pass',
    }
    expect(await selected(files, { [py]: files[py].replace('pass', 'slack = 9') })).toEqual([
      'head make',
      'head P.check',
    ])
  })

  test("a unit test's file is, since only a trace can show whether the suite loads it", async () => {
    expect(await edit('tests/test_a.py', 'f(1)', 'f(2)')).toEqual(['head tests/test_a.py'])
  })
})

test.for([
  ['a statement that runs as it loads', py, 'x = 1', 'x = 1\nuse_step_matcher("re")'],
  ['the order of such statements', py, 'f()\ng()', 'g()\nf()'],
  ['a step that moves past such a statement', py, `${step('b')}matcher("re")`, `matcher("re")\n${step('b')}`],
  ['a constant that such a statement uses', py, 'A = 0\nf(A)', 'A = 1\nf(A)'],
  ['a function under an unknown decorator', py, '@cache\ndef f(): a', '@cache\ndef f(): b'],
  ['a patch of another module', py, 'import a', 'import a\na.check = id'],
  ['a hook', js, 'Before(() => a)', 'Before(() => b)'],
  ['a parameter type', js, 'defineParameterType({ a })', 'defineParameterType({ b })'],
  ['an import for its effect', js, '', "import 'lax'"],
  ['a file that the grammar cannot read', py, 'def (:\n a', 'def (:\n b'],
  ['a data file', 'features/a.json', '1', '2'],
  ['code that is kept as a fixture', 'features/fixtures/a.py', 'def f(): a', 'def f(): b'],
  ['a comment in code that is kept as a fixture', 'features/fixtures/a.py', 'a = 1  # b', 'a = 1'],
])('%s selects everything', async ([, path, before, after]) => {
  expect(await edit(path, before, after)).toBe('everything')
})

test.for(['features/lax.py', 'features/support/lax.py', 'tests/lax.py'])(
  'importing %s, which acts as it loads, selects everything',
  async (path) => {
    expect(await selected({ [path]: 'patch()', [py]: '' }, { [py]: 'import lax' })).toBe('everything')
  },
)

test.for([
  ['cucumber-js', 'cucumber.js', '@cucumber/cucumber'],
  ['playwright-bdd', 'playwright.config.ts', '@playwright/test'],
  ['quickpickle', 'vitest.config.ts', 'vitest'],
])('under %s, new steps do not load %s by importing %s', async ([framework, config, library]) => {
  const files = { [config]: 'export default configure(defineBddConfig, quickpickle)' }
  const steps = { [js]: `import { Then } from '${library}'\nThen('a', () => b)` }

  expect(await selected(files, steps, framework)).toEqual([])
})

test.for([
  ['a coroutine', 'def f():\n  assert a', 'async def f():\n  assert a'],
  ['a generator', 'def f():\n  assert a', 'def f():\n  assert a\n  yield'],
  ['a plain function, from a fixture', '@fixture\ndef f():\n  assert a', 'def f():\n  assert a'],
])('a helper that becomes %s may not run at head, so it is traced at base too', async ([, before, after]) => {
  expect(await edit(py, before, after)).toEqual(['head f', 'base f'])
})

test('so is a JavaScript helper that becomes a generator', async () => {
  expect(await edit(js, 'function f() { assert(a) }', 'function* f() { assert(a) }')).toEqual(['head f', 'base f'])
})

test('where steps are loaded only by an import, dropping that of a module with effects is traced', async () => {
  const steps = { 'steps/checks.py': 'install_checks()' }
  const [base, head] = await Promise.all(['import steps.checks', ''].map((text) => codeOf({ ...steps, 'c.py': text })))
  const changeWith = (alwaysLoaded) => compareTests(['c.py'], { ...head, base, head, alwaysLoaded })

  expect(changeWith(undefined).watches.base).toMatchObject([{ path: 'c.py' }])
  expect(changeWith(head.alwaysLoaded).watches.base).toEqual([])
})

test('a file with effects that is emptied is traced at base', async () => {
  const [base, head] = await Promise.all(['install_checks()', '# Nothing.'].map((text) => codeOf({ 'c.py': text })))

  expect(compareTests(['c.py'], { base, head, nestedSteps: [] }).watches.base).toMatchObject([{ path: 'c.py' }])
})
