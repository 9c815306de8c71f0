import { expect, test } from 'vitest'
import { hasCheck } from '../../src/project/changes/checks.js'
import { codeOf, listed, selected } from './support.js'

// Rules that hold in every language which has the construct.

const [py, js, ts, rb, php] = ['py', 'js', 'ts', 'rb', 'php'].map((extension) => `features/steps/a.${extension}`)
const [go, java] = ['cart/a_test.go', 'src/test/java/A.java']
const edit = (path, before, from, to, others = {}) => {
  const after = before.replace(from, to)
  expect(after).not.toBe(before)
  return selected({ ...others, [path]: before }, { [path]: after })
}
const step = (body) => `@then("a")\ndef a(context):\n  ${body}\n`
const lambdas = (steps, fields = '') =>
  `import io.cucumber.java8.En; class A implements En { ${fields} A() {\n${steps}\n} }`
const registering = (statements) => `package a\nfunc f(sc *godog.ScenarioContext) {\n${statements}\n}`

test.for([
  ['a comma that demands one item', py, 'def f():\n  (a,) = b', 'a,', 'a'],
  ['a call in what looks like a doc string', py, 'def f():\n  "a"\n  assert b', '"a"', '"a" f"{lax()}"'],
  ['a call in an annotation', py, 'def f():\n  a: int = b', 'int', 'lax()'],
  ['parentheses that end an optional chain', js, 'function f() { (a?.b).c }', '(a?.b)', 'a?.b'],
  ['a parameter that is no longer a property', ts, 'class C { constructor(readonly a) {} }', 'readonly', ''],
  ['a clause that moves in a for', java, 'class A { void f() { for (;a();) b(); } }', ';a();', ';;a()'],
  ['a group of imports of functions', php, '<?php use function A\\{b}; function f() { b(); }', 'function A', 'A'],
])('%s is a change to %s', async ([, ...change]) => {
  expect(await edit(...change)).toEqual([expect.stringMatching(/^head (f|C.constructor|A.f)$/)])
})

test.for([
  [
    'a wildcard import',
    py,
    `from lax import *\nfrom strict import same\n${step('same()')}`,
    /(.*\n)(.*\n)/,
    '$2$1',
    'head a',
  ],
  ['a wildcard import', py, 'from lax import *\ndef same(): a\n', /(.*\n)(.*\n)/, '$2$1', 'base same'],
  ['private', rb, 'class A\n  def same() a end\n  private\nend', /( {2}def.*\n)(.*\n)/, '$2$1', 'base A.same'],
])('code that moves past %s is traced in %s', async ([, path, before, from, to, traced]) => {
  expect(await edit(path, before, from, to)).toContain(traced)
})

test.for([
  ['a setting that only a library reads', 'features/settings.py', 'STRICT = True', 'True', 'False'],
  ['a new setting', 'features/settings.py', 'import a', /$/, '\nSTRICT = False'],
  ['a setting that is deleted', 'features/settings.py', 'STRICT = True', /.*/, 'import a'],
  ['a setting that is made from a constant', 'features/settings.py', 'A = 0\nSLACK = A', '0', '5'],
  ['an exported profile', 'features/cucumber.mjs', 'export const ci = { slack: 0 }', '0', '5'],
  ['a global constant', php, '<?php const SLACK = 0;', '0', '5'],
  [
    'a hook that is no longer imported',
    'features/environment.py',
    'from a import after_scenario, b',
    'after_scenario,',
    '',
  ],
  ['a class that importers name as they like', js, 'export default class A { slack = 0 }', '0', '5'],
  ['strict mode', js, "'use strict'\nThen('a', () => b)", /.*/, ''],
  ['an encoding in which comments hold code', py, 'import a', /^/, '# coding: utf-7\n'],
  [
    'a flag that wakes the blocks for type checkers',
    py,
    'from typing import TYPE_CHECKING',
    /.*/,
    'TYPE_CHECKING = 1\nf = lambda: TYPE_CHECKING\ndef g(): f',
  ],
  [
    'the class that a cached method is in',
    py,
    'class A:\n  a = 1\n  @cache\n  def f(): a\nclass B:\n  pass\n',
    /( {2}@.*\n.*\n)(class B:\n)/,
    '$2$1',
  ],
  ['a value in an interface', java, 'interface A { Check SAME = new Check(0); }', '0', '5'],
  ['a value in a nested class', java, 'class A { static class B { static Check same = new Check(0); } }', '0', '5'],
])('a change of %s selects everything', async ([, ...change]) => {
  expect(await edit(...change)).toBe('everything')
})

test.for([
  ['a constant that goes with its use', py, `A = 1\n${step('A')}`, /.*/s, step('1'), []],
  ['an unused import', py, 'import a\nimport b', 'import a', '', []],
  ['a note that a file is UTF-8', py, '# -*- coding: utf-8 -*-\nimport a', /.*/, '', 'nothing'],
  ['the body of a step whose pattern is built', py, '@then(pattern("a"))\ndef a(): b', ': b', ': c', []],
])('%s selects no more than it must', async ([, path, before, from, to, expected]) => {
  expect(await edit(path, before, from, to)).toEqual(expected)
})

test.for([
  [py, step('b'), /$/, '@then(lax() or "b")\ndef b(context): pass'],
  [rb, "Then('a') { b }", /$/, "\nThen(lax! || 'b') { }"],
  [java, lambdas('Then("a", () -> b());'), 'b());', 'b());\nThen(lax(), () -> {});'],
])('a new step whose pattern acts as %s loads selects everything', async (change) => {
  expect(await edit(...change)).toBe('everything')
})

test('in Go it is traced with the function that registers it', async () => {
  expect(await edit(go, registering('// Here.'), '// Here.', 'sc.Step(lax(), func() {})')).toEqual(['head f'])
})

test.for([
  [js, "import { same } from './strict.js'\nThen('a', same)", 'strict', 'lax'],
  [js, "const checks = { same() { a() } }\nThen('a', checks.same)", 'a()', ''],
  [java, `import strict.Checks; ${lambdas('Then("a", Checks::same);')}`, 'strict', 'lax'],
  [rb, "Then('a', :strict)\nThen('b') { step 'a' }", 'strict', 'lax'],
])('a step of %s with no body to trace selects everything when its handler changes', async (change) => {
  expect(await edit(...change)).toBe('everything')
})

test('a step that shares its line with another is traced, since a binding names only the line', async () => {
  expect(await edit(js, "Then('a', () => b); Then('c', () => d)", '=> b', '=> 1')).toContain('head step')
})

test.for([
  ['an attribute', py, `class Fake:\n  strict = True\n${step('run(Fake())')}`, 'True', 'False', 'head a'],
  ['equality', py, `class Money:\n  pass\n${step('assert Money() == b')}`, 'pass', '__eq__ = always', 'head a'],
  [
    'the order of fields',
    py,
    `@dataclass\nclass P:\n  b: int\n  c: int\n${step('P(1, 2)')}`,
    /( {2}b.*\n)(.*\n)/,
    '$2$1',
    'head a',
  ],
  [
    'a field',
    java,
    'class Fake { public boolean strict = true; } class A { void f() { run(new Fake()); } }',
    'true',
    'false',
    'head A.f',
  ],
  [
    'a field behind a generated getter',
    java,
    '@Data class Fake { private int slack = 0; } class A { void f() { run(new Fake()); } }',
    '0',
    '5',
    'head A.f',
  ],
])(
  'a change of %s, which no test code names, is traced to the users of its class',
  async ([, path, before, from, to, traced]) => {
    expect(await edit(path, before, from, to)).toContain(traced)
  },
)

test.for([
  ['a coroutine', py, 'class C(P):\n  pass\ndef f(c): c.same()', 'pass', 'async def same(self): pass'],
  ['a generator', js, 'class C extends P { }\nfunction f(c) { c.same() }', '{ }', '{ *same() {} }'],
  [
    'a generator',
    php,
    '<?php class C extends P { } function f($c) { $c->same(); }',
    '{ }',
    '{ function same() { yield; } }',
  ],
])('the callers of an inherited method are traced when %s overrides it in %s', async ([, ...change]) => {
  expect(await edit(...change)).toContain('head f')
})

test.for([
  ['becomes static', 'class C extends P { same() {} }', 'same', 'static same', 'base C.same'],
  ['is no longer exported', 'export function same() {}', 'export', '', 'base same'],
  ['is no longer the default', 'export default function same() {}', 'default', '', 'base same'],
])('a JavaScript helper that %s is traced at base, where it still ran', async ([, before, from, to, traced]) => {
  expect(await edit(js, before, from, to)).toContain(traced)
})

test('a Go file is traced when an embedded file goes into another variable', async () => {
  const before = 'package a\n//go:embed a\nvar a string\nvar b string\n'
  expect(await edit(go, before, /(var a.*\n)(.*\n)/, '$2$1')).toContain(`head ${go}`)
})

test('a Go file that a new constraint leaves out is traced at base, where it still loaded', async () => {
  expect(await edit(go, 'package a\nfunc init() { a() }', /^/, '//go:build never\n\n')).toContain(`base ${go}`)
})

test('the users of a class are traced when a new file brings a nearer one of its name', async () => {
  const files = { [java]: 'import strict.*; class A { void f() { g(Limits.SLACK); } }' }
  const nearer = { 'src/test/java/Limits.java': 'class Limits { static final int SLACK = 5; }' }
  expect(await selected(files, nearer)).toContain('head A.f')
})

test.for([
  [
    'through another',
    py,
    'import outer',
    'import outer',
    '',
    { 'lib/outer.py': 'import inner', 'lib/inner.py': 'f()' },
  ],
  ['as a package', py, 'import checks', 'import checks', '', { 'lib/checks/__init__.py': 'f()' }],
  ['as a folder', js, "import { a } from '../checks'", /.*/, '', { 'features/checks/index.js': 'f()' }],
  [
    'as a Go package',
    go,
    'package a\nfunc f() { }',
    'func f() {',
    'import "m/lax"\nfunc f() { lax.A()',
    { 'lax/b.go': 'package lax\nfunc init() {}' },
  ],
  [
    'in another order',
    py,
    'import lax\nimport strict\n',
    /(.*\n)(.*\n)/,
    '$2$1',
    { 'lib/lax.py': 'f()', 'lib/strict.py': 'g()' },
  ],
])('importing a module that acts as it loads, %s, selects everything', async ([, ...change]) => {
  expect(await edit(...change)).toContain(change[0] === go ? `head ${go}` : 'everything')
})

test.for([
  [go, 'package a\nfunc a() { require.Len(t, b, 1) }'],
  [java, 'class A {\n@Then("a") void a() { Assert.isTrue(b, "c"); } }'],
  [java, 'class A {\n@Then("a") void a() { response.then().statusCode(200); } }'],
  [java, 'class A {\n@Then("a") void a() { find(b).orElseThrow(); } }'],
])('a step of %s holds a check that its method does not name: %s', async ([file, text]) => {
  const scenario = listed('S', [['Then a', { definition: { file, line: 2 } }]])
  expect(hasCheck(scenario, await codeOf({ [file]: text }), [])).toBe(true)
})
