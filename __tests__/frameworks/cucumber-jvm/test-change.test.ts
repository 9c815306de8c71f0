import { expect, test } from 'vitest'
import { java } from '../../../src/languages/java/java.js'
import { openReader } from '../../../src/languages/read.js'
import { hasCheck } from '../../../src/project/changes/checks.js'
import { compareTests } from '../../../src/project/changes/test-change.js'
import { testCodeOf } from '../../../src/project/changes/units.js'
import { filesOf } from '../../change/support.js'

const path = 'src/test/java/C.java'
const glue = (members) => `import io.cucumber.java.en.Then;\nclass C {\n${members}\n}`
const lambdas = (statements) => `import io.cucumber.java8.En;\nclass C implements En { C() {\n${statements}\n} }`

async function codeOf(code) {
  return testCodeOf(filesOf({ [path]: code }), () => 'test', await openReader(java, [path]), java)
}

/** The answer is 'nothing', 'everything', or what is traced. Bindings say who runs a changed step. */
async function selected(before, after) {
  const [base, head] = [await codeOf(before), await codeOf(after)]
  const { changed, everything, watches } = compareTests([path], { base, head, nestedSteps: [] })
  if (!changed) return 'nothing'
  const traced = Object.entries(watches).flatMap(([side, some]) =>
    some.map(({ unit }) => `${side} ${unit?.name ?? 'file'}`),
  )
  return everything.length > 0 ? 'everything' : traced
}

test.for([
  [
    'formatting',
    glue('void f() { g(1000L, (a)); }'),
    glue('/** Why. */ void f() {\r\n  g( 1_000l, a );\r\n}'),
    'nothing',
  ],
  ['the order of imports', 'import a.B; import c.D; class C {}', 'import c.D; import a.B; class C {}', 'nothing'],
  ['spaces in a string', glue('void f() { g("a b"); }'), glue('void f() { g("a  b"); }'), ['head C.f']],
  ['a step', glue('@Then("a") void f() { g(); }'), glue('@Then("a") void f() { }'), []],
  [
    'a step in French',
    ...['g();', ''].map((body) => `import io.cucumber.java.fr.Alors; class C { @Alors("a") void f() { ${body} } }`),
    [],
  ],
  [
    'a step that another calls',
    ...['g();', ''].map((body) => glue(`@Then("a") void f() { ${body} } @Then("b") void h() { f(); }`)),
    ['base f', 'head f'],
  ],
  [
    'a helper that gives way to an overload',
    glue('void f(int a) { g(); }'),
    glue('void f(short a) { g(); }'),
    ['base C.f', 'head C.f'],
  ],
  ['a field', ...[0, 5].map((value) => glue(`int slack = ${value}; void f() { g(slack); } void h() {}`)), ['head C.f']],
  [
    'an import',
    ...['Strict', 'Lax'].map((from) => `import static a.${from}.same; class C { void f() { same(); } }`),
    expect.arrayContaining(['head C.f']),
  ],
  ['a lambda step', ...['g()', '{}'].map((body) => lambdas(`Then("a", () -> ${body});\nThen("b", this::g);`)), []],
  [
    'a lambda step that shares its line',
    ...['g()', '{}'].map((body) => lambdas(`Then("a", () -> ${body}); Then("b", this::g);`)),
    ['base ', 'head '],
  ],
  ['a lambda hook', lambdas('Then("a", () -> g()); After(() -> g());'), lambdas('Then("a", () -> g());'), 'everything'],
  ['a hook that loses its annotation', glue('@After void f() { g(); }'), glue('void f() { g(); }'), 'everything'],
  ['a move out of the glue package', `package a; ${glue('')}`, `package b; ${glue('')}`, 'everything'],
  ['configuration by annotation', '@Profile("a") interface C {}', '@Profile("b") interface C {}', 'everything'],
  [
    "a unit test's set-up",
    ...['g();', ''].map((body) => `class C { @BeforeEach void f() { ${body} } @Test void t() {} }`),
    ['head file'],
  ],
  [
    'code that hides in a comment',
    glue('void f() { // a\n g(); }'),
    glue('void f() { // \\u000a if (false)\n g(); }'),
    'everything',
  ],
])('a change of %s selects what it could affect', async ([, before, after, expected]) => {
  expect(await selected(before, after)).toEqual(expected)
})

test.for([
  ['assertThat(a).isEqualTo(b);', true],
  ['if (a != b) throw new IllegalStateException();', true],
  ['same(a, b);', true],
  ['assertNothing(a);', false],
  ['System.out.println(a);', false],
])('a step that runs %s holds a check: %s', async ([body, expected]) => {
  const code = await codeOf(
    glue(`@Then("a") void f() { ${body} }\nvoid same() { assert a == b; } void assertNothing() {}`),
  )
  const scenario = { rows: [{ steps: [{ kind: 'then', definition: { file: path, line: 3 } }] }] }
  expect(hasCheck(scenario, code, [])).toBe(expected)
})
