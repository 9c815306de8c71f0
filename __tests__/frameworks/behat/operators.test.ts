import { expect, test } from 'vitest'
import { applyEdits } from '../../../src/languages/syntax/text.js'
import { phpSource } from './support.js'

/** Each way in which the operator rewrites the statement. */
async function rewrites(operator, statement, set, type = '') {
  const [before, after] = [`<?php function f($a, $b)${type && `: ${type}`} {\n`, '\n}']
  const text = before + statement + after
  const { mutants } = await phpSource(text, set)
  return mutants
    .filter((mutant) => mutant.operator === operator)
    .map((mutant) => applyEdits(text, [mutant], before.length, text.length - after.length))
}

test.for([
  ['ConditionalBoundary', '$a < $b && $b >= 3;', ['$a <= $b && $b >= 3;', '$a < $b && $b > 3;']],
  ['ConditionalBoundary', '$a <=> $b << 1;', []],
  ['NegateConditional', '$a === $b || $a != 1;', ['$a !== $b || $a != 1;', '$a === $b || $a == 1;']],
  ['NegateConditional', '$a <> $b;', ['$a == $b;']],
  ['Increment', '$a++; --$b; $a += 1;', ['$a--; --$b; $a += 1;', '$a++; ++$b; $a += 1;']],
  ['ArithmeticOperator', '$a+-$b % 2 . $b ** 2;', ['$a- -$b % 2 . $b ** 2;', '$a+-$b * 2 . $b ** 2;']],
  ['TrueValue', 'g(TRUE, false);', ['g(false, false);']],
  ['FalseValue', 'g(TRUE, False);', ['g(TRUE, true);']],
  ['ReturnValue', 'return $a; return NULL; return;', ['return null; return NULL; return;']],
  ['ReturnValue', 'function &g() { return $a; }', []],
  ['MethodCallRemoval', 'if ($a) $a?->g(); else A::g();', ['if ($a) ; else A::g();', 'if ($a) $a?->g(); else ;']],
  ['MethodCallRemoval', 'sort($a); $b = $a->g();', ['; $b = $a->g();']],
  ['MethodCallRemoval', '?><?= $a->g() ?><?php', []],
  ['LogicalConnector', '$a && $b OR $a ?? $b;', ['$a || $b OR $a ?? $b;', '$a && $b and $a ?? $b;']],
  ['RemoveNegation', 'return!$a != -$b;', ['return$a != -$b;']],
  ['ConstantReplacement', 'g(1_000, 0x10, 1.5);', ['g(1001, 0x10, 1.5);', 'g(1_000, 17, 1.5);']],
  ['ConstantReplacement', 'while ($a) while ($b) break 2;', []],
  ['StringLiteral', `g(['k' => "v {$a['i']}"], '');`, ["g(['k' => ''], '');", `g(['k' => "v {$a['i']}"], 'mutant');`]],
  ['StringLiteral', 'g(<<<X\n  a\n  X);', ["g('');"]],
  ['RemoveAssignment', '$c = 1; $c = 2;', ['$c = 1; ;']],
  ['RemoveAssignment', '$a = 1; $d[] = 2;', ['; $d[] = 2;', '$a = 1; ;']],
  ['RemoveAssignment', '$d .= 1; A::$e = 2;', ['; A::$e = 2;', '$d .= 1; ;']],
  ['ForceCondition', 'if ($a): endif;', ['if (true): endif;', 'if (false): endif;']],
  ['ForceCondition', '$a ? 1 : ($b ?: 2);', ['true ? 1 : ($b ?: 2);', 'false ? 1 : ($b ?: 2);']],
  ['SwapArguments', 'new G($a, $b->c, 1, $this, $a);', ['new G($b->c, $a, 1, $this, $a);']],
  ['SwapArguments', 'max($a, $b); g($a, ...$b); g($a, c: $b);', []],
])('%s rewrites %j', async ([operator, statement, expected]) => {
  expect(await rewrites(operator, statement)).toEqual(expected)
})

test.for([
  ['?int', 'null', 'null'],
  ['A|null', 'null', 'null'],
  ['mixed', 'null', 'null'],
  ['int', '0', undefined],
  ['string', "''", undefined],
  ['array', '[]', undefined],
  ['bool', 'false', undefined],
  ['Nullable', undefined, undefined],
])("a function of type %s returns %s, and in the paper's sets %s", async ([type, ...values]) => {
  const found = [
    await rewrites('ReturnValue', 'return $a;', 'default', type),
    await rewrites('ReturnValue', 'return $a;', 'req2test-v1', type),
  ]
  expect(found).toEqual(values.map((value) => (value ? [`return ${value};`] : [])))
})

test("the paper's sets remove logging but no call of a function, and the default set does the reverse", async () => {
  const code = '$this->logger?->notice(1); sort($a);'
  expect(await rewrites('MethodCallRemoval', code, 'req2test-v1')).toEqual(['; sort($a);'])
  expect(await rewrites('MethodCallRemoval', code)).toEqual(['$this->logger?->notice(1); ;'])
  expect(await rewrites('StringLiteral', "Log::info('a'); \\assert('b'); $a->getLogger()->error('c');")).toEqual([])
})

test('a mutant is named by its class and member, and constants join the pool of the line that names them', async () => {
  const { mutants, points } = await phpSource(`<?php declare(strict_types=1);
    define('BASE', 1);
    #[Size(9)] class A { const RATE = BASE; private $open = true; function f() { return self::RATE; } }`)
  expect(mutants.map(({ name }) => name.replace(/^\S+ /, ''))).toEqual([
    "remove define('BASE', 1);",
    "replace 'BASE' with ''",
    'replace 1 with 2 in BASE',
    'remove #[Size(9)]',
    'replace 9 with 10',
    'replace true with false in A.open',
    'replace return self::RATE; with return null; in A.f',
  ])
  expect(points.get(2).mutants).toEqual([mutants[6], mutants[2]])
})

test('a file that says it is generated has no mutants', async () => {
  expect((await phpSource('<?php\n\n// @generated\nfunction f() { return 1; }')).mutants).toEqual([])
})
