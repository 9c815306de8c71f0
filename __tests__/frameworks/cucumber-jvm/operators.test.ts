import { expect, test } from 'vitest'
import { applyEdits } from '../../../src/languages/syntax/text.js'
import { javaSource } from './support.js'

/** Each way in which the operator rewrites the statements. */
async function rewrites(operator, statements, type = 'void') {
  const [before, after] = [
    `class M { final int fixed; int open; ${type} f(int a, int b, String s, Object o) {\n`,
    '\n} }',
  ]
  const text = before + statements + after
  const { mutants } = await javaSource(text)
  return mutants
    .filter((mutant) => mutant.operator === operator)
    .map((mutant) => applyEdits(text, [mutant], before.length, text.length - after.length))
}

test.for([
  ['ConditionalBoundary', 'g(a < b, b >= a);', ['g(a <= b, b >= a);', 'g(a < b, b > a);']],
  ['ConditionalBoundary', 'List<Map<A, B>> l = g(a << b);', []],
  ['NegateConditional', 'g(o == null, a > b);', ['g(o != null, a > b);', 'g(o == null, a <= b);']],
  ['Increment', 'a++; --b; a += 1;', ['a--; --b; a += 1;', 'a++; ++b; a += 1;']],
  ['ArithmeticOperator', 'g(a+-b % a);', ['g(a- -b % a);', 'g(a+-b * a);']],
  ['ArithmeticOperator', 'g("" + a + b, a + s, a + b + s);', ['g("" + a + b, a + s, a - b + s);']],
  ['TrueValue', 'while (true) g(true);', ['while (true) g(false);']],
  ['FalseValue', 'g(false);', ['g(true);']],
  ['MethodCallRemoval', 'if (a > b) g(); new M();', ['if (a > b) ; new M();']],
  ['MethodCallRemoval', 'switch (a) { default -> g(); }', ['switch (a) { default -> {} }']],
  ['MethodCallRemoval', 'b = switch (a) { default -> g(); };', []],
  [
    'MethodCallRemoval',
    'try { g(); } catch (IOException e) {}',
    ['try { { if (false) g(); } } catch (IOException e) {}'],
  ],
  ['MethodCallRemoval', 'try { g(); } catch (Exception e) {}', ['try { ; } catch (Exception e) {}']],
  ['RemoveAssignment', 'int c; c = a; this.fixed = a; open = a;', ['int c; c = a; this.fixed = a; ;']],
  ['RemoveAssignment', 'int c = 0; c += a;', ['int c = 0; ;']],
  ['LogicalConnector', 'g(g() && h() || i());', ['g(g() || h() || i());', 'g(g() && h() && i());']],
  ['LogicalConnector', 'g(o instanceof M m && m.g());', []],
  ['RemoveNegation', 'g(!h(), ~a); if (!(o instanceof M m)) g();', ['g(h(), ~a); if (!(o instanceof M m)) g();']],
  ['ConstantReplacement', 'g(1_000L, 017, 1.5);', ['g(1001L, 017, 1.5);', 'g(1_000L, 16, 1.5);']],
  ['ConstantReplacement', 'g(0x7fffffff, 0xffffffff, -2147483648);', []],
  ['ConstantReplacement', 'switch (a) { case 1: @Size(2) int c; }', ['switch (a) { case 1: @Size(3) int c; }']],
  ['StringLiteral', 'g("", "a", \'c\');', ['g("mutant", "a", \'c\');', 'g("", "", \'c\');']],
  ['StringLiteral', 'g("""\n  a""");', ['g("");']],
  ['StringLiteral', 'log.info("a"); LOGGER.fine("b"); assert a > b : "c";', []],
  ['ForceCondition', 'if (a > b) g();', ['if (true) g();', 'if (false) g();']],
  ['ForceCondition', 'int c; if ((c = a) > b || o instanceof M m) g();', []],
  [
    'SwapArguments',
    'g(a, b, s, this.open, a); Math.max(a, b);',
    ['g(b, a, s, this.open, a); Math.max(a, b);', 'g(a, b, s, a, this.open); Math.max(a, b);'],
  ],
])('%s in %s', async ([operator, statements, expected]) => {
  expect(await rewrites(operator, statements)).toEqual(expected)
})

test.for([
  ['int', 'return a; return 0;', ['return 0; return 0;']],
  ['double', 'return 0.0;', []],
  ['boolean', 'return g(); return false;', ['return false; return false;']],
  ['char', 'return g();', ["return '\\0';"]],
  ['Integer', 'return a; return null;', ['return null; return null;']],
  ['int[]', 'return g();', ['return null;']],
  ['void', 'g(() -> { return a; }); return;', []],
])('ReturnValue gives the default of %s', async ([type, statements, expected]) => {
  expect(await rewrites('ReturnValue', statements, type)).toEqual(expected)
})

test('a condition that calls something is run even where it was always true, since the call may have effects', async () => {
  const { mutants } = await javaSource('class M { void f() { if (a) {} if (g()) {} if (new M().b) {} } }')
  expect(mutants.map(({ differsAt }) => differsAt !== undefined)).toEqual([true, true, false, false, false, false])
})

test('a constant is in the pool of the lines that name it, and one that the compiler copies is not switched', async () => {
  const { points } = await javaSource(`class M {
    static final int COPIED = 1;
    static final List<Integer> MADE = List.of(2);
    static final int UNUSED = 3;
    void f() { g(COPIED, MADE); }
  }`)
  const pool = [...points.values()].flatMap(({ mutants }) => mutants.filter(({ line }) => line < 5))
  expect(pool.map(({ original, switchable }) => [original, switchable])).toEqual([
    ['1', false],
    ['2', true],
  ])
})
