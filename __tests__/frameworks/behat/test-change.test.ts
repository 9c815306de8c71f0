import { expect, test } from 'vitest'
import { php } from '../../../src/languages/php/php.js'
import { openReader } from '../../../src/languages/read.js'
import { hasCheck } from '../../../src/project/changes/checks.js'
import { compareTests } from '../../../src/project/changes/test-change.js'
import { testCodeOf } from '../../../src/project/changes/units.js'
import { filesOf, listed } from '../../change/support.js'

const path = 'features/bootstrap/C.php'
const inClass = (members) => `class C implements Context {\n${members}\n}`

async function codeOf(code) {
  const files = filesOf({ 'features/a.feature': 'Feature: A', [path]: code && `<?php ${code}` })
  return testCodeOf(files, () => 'test', await openReader(php, [path]), php)
}

/** The answer is 'nothing', 'everything', or the names of the traced units. Bindings say who runs a changed step. */
async function selected(before, after) {
  const [base, head] = [await codeOf(before), await codeOf(after)]
  const { changed, everything, watches } = compareTests([path], { base, head, nestedSteps: [] })
  if (!changed) return 'nothing'
  return everything.length > 0 ? 'everything' : [...watches.head, ...watches.base].map(({ unit }) => unit.name)
}

test.for([
  ['quotes', "f('it\\'s $a \\n');", 'f("it\'s \\$a \\\\n");'],
  ['array syntax and commas', 'f(array(1, 2));', 'f([1, 2,],);'],
  ['case of constants', 'f(TRUE, NULL);', 'f(true, null);'],
  ['a closing tag', 'f();', 'f(); ?>\n'],
  ['imports in another order', 'use A\\B; use C\\D;', 'use C\\D;\nuse A\\B;'],
  ['line endings', 'f(<<<X\na\nb\nX);', 'f(<<<X\r\na\r\nb\r\nX);'],
  [
    'documentation',
    inClass('/** @Given a */ function f($a) {}'),
    inClass('/**\r\n * Why.\r\n *\r\n * @Given a\r\n *\r\n * @param int $a\r\n */ // Too.\n function f($a) {}'),
  ],
])('%s is no change', async ([, before, after]) => {
  expect(await selected(before, after)).toBe('nothing')
})

test.for([
  ['an escape', "f('\\n');", 'f("\\n");'],
  ['interpolation', "f('$a');", 'f("$a");'],
  ['a place in a list', '[$a] = f();', '[, $a] = f();'],
  ['a clause of a loop', 'for (;f();) {}', 'for (f();;) {}'],
  ["a hook's tags", inClass('/** @AfterStep */ function f() {}'), inClass('/** @AfterStep @a */ function f() {}')],
  ['a hook made a comment', inClass('/** @AfterStep */ function f() {}'), inClass('/* @AfterStep */ function f() {}')],
  ['a hook attribute', inClass('#[AfterStep] function f() {}'), inClass("#[AfterStep('@a')] function f() {}")],
  [
    'a transformation',
    inClass('/** @Transform :a */ function f() {}'),
    inClass('/** @Transform :a */ function f() { g(); }'),
  ],
  ['a parent', 'class C extends A {}', 'class C extends B {}'],
  ['a trait', inClass('use A;'), inClass('use B;')],
  ['the import of a parent', 'use A\\P; class C extends P {}', 'use B\\P; class C extends P {}'],
  ['a value that a parent can read', inClass('protected $slack = 0;'), inClass('protected $slack = 5;')],
])('a change of %s selects every scenario', async ([, before, after]) => {
  expect(await selected(before, after)).toBe('everything')
})

const [step, other] = [
  '#[Then("a")] function a() { $this->b(self::N); }',
  '/** @Then b */ function b($n) { A::g($n); }',
]
const context = `use X\\A; ${inClass(`private const N = 1;\n${step}\n${other}\nfunction c() {}`)}`

test.for([
  ['a step', ['self::N', '2'], []],
  ["a step's annotation", ['@Then b', '@Then b \\\n * c'], ['C.b']],
  ['a step that another calls', ['g($n)', 'g(1)'], ['C.b', 'C.b']],
  ['a helper', ['c() {}', 'c() { g(); }'], ['C.c']],
  ['a constant', ['N = 1', 'N = 2'], ['C.a']],
  ['an import', ['X\\A', 'Y\\A'], ['C.b']],
])('a change of %s traces only what it touches', async ([, edit, names]) => {
  expect(new Set(await selected(context, context.replace(...edit)))).toEqual(new Set(names))
})

test('a helper that becomes a generator is traced at base too, since its body may never run', async () => {
  expect(await selected('function f() { g(); }', 'function f() { g(); yield; }')).toEqual(['f', 'f'])
})

test('strict types change each function of a file, and a new helper class selects only those who run it', async () => {
  expect(await selected('function f() {}', 'declare(strict_types=1); function f() {}')).toEqual(['f'])
  expect(await selected(null, 'declare(strict_types=1); namespace A; class H { function f() {} }')).toEqual(['H.f'])
})

test.for([
  ['Assert::same($a, 1);', true],
  ['\\PHPUnit\\Framework\\assertTrue($a);', true],
  ['$this->assertSession()->pageTextContains($a);', true],
  ['$a or throw new E();', true],
  ['$this->same($a);', true],
  ['$this->show($expected);', false],
])('whether %s is a check: %s', async ([body, expected]) => {
  const code = await codeOf(inClass(`#[Then('a')] function a() { ${body} }\nfunction same() { throw new E(); }`))
  const scenario = listed('S', [['Then a', { definition: { file: path, line: 2 } }]])
  expect(hasCheck(scenario, code, [])).toBe(expected)
})
