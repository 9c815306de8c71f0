import { expect, test } from 'vitest'
import { applyEdits } from '../../../src/languages/syntax/text.js'
import { sourceOf } from './support.js'

/** Each way in which the operator rewrites the body of a method. */
function rewrites(operator, body, set, name = 'f') {
  const [before, after] = [`def ${name}(a, b)\n`, '\nend\n']
  const text = before + body + after
  return sourceOf(text, set)
    .mutants.filter((mutant) => mutant.operator === operator)
    .map((mutant) => applyEdits(text, [mutant], before.length, text.length - after.length))
}

test.for([
  ['ConditionalBoundary', 'a < b; a <=> b; a << b', ['a <= b; a <=> b; a << b']],
  ['NegateConditional', 'a == b; a === b', ['a != b; a === b']],
  ['Increment', 'a += 1; a -= 0.5; a += b', ['a -= 1; a -= 0.5; a += b', 'a += 1; a += 0.5; a += b']],
  ['ArithmeticOperator', 'a+-b ** g(*a)', ['a- -b ** g(*a)']],
  ['TrueValue', 'g(on: true)', ['g(on: false)']],
  ['FalseValue', 'g(false)', ['g(true)']],
  ['LogicalConnector', 'a && b or g', ['a || b or g', 'a && b and g']],
  ['RemoveNegation', 'g(!a); not(b)', ['g(a); not(b)', 'g(!a); (b)']],
  ['ConstantReplacement', '[1_0, 017, 1.5, 2r]', ['[11, 017, 1.5, 2r]']],
  ['ConstantReplacement', 'a in [1, 2]', []],
  ['ReturnValue', 'return a, b', ['return nil']],
  ['ReturnValue', 'return if a; return nil', []],
  ['ReturnValue', 'g; a + b', ['g; nil']],
  [
    'ReturnValue',
    'if a then 1 elsif b then nil else 3 end',
    ['if a then nil elsif b then nil else 3 end', 'if a then 1 elsif b then nil else nil end'],
  ],
  ['ReturnValue', 'case a when 1 then b else raise end', ['case a when 1 then nil else raise end']],
  ['ReturnValue', 'a unless b', ['nil unless b']],
  ['ReturnValue', 'a; rescue; b; ensure; 1', ['nil; rescue; b; ensure; 1', 'a; rescue; nil; ensure; 1']],
  ['ReturnValue', 'g(-> { a }) { b }; nil', ['g(-> { nil }) { b }; nil']],
  ['MethodCallRemoval', 'save; a; a << b; a.g', ['nil; a; a << b; a.g', 'save; a; nil; a.g']],
  ['MethodCallRemoval', 'yield if a; raise Error', ['nil if a; raise Error', 'yield if a; nil']],
  ['MethodCallRemoval', "require 'x'; Rails.logger.info(a); @logger&.debug { g }; b", []],
  ['MethodCallRemoval', 'g(<<A)\nA\nb', []],
  ['RemoveAssignment', 'x = 1; a.y = 2; x = 3; b', ['x = 1; nil; x = 3; b', 'x = 1; a.y = 2; nil; b']],
  [
    'StringLiteral',
    "{ 'k' => 'v' 'w', s: :s, e: '' }",
    ["{ 'k' => \"\", s: :s, e: '' }", "{ 'k' => 'v' 'w', s: :s, e: \"mutant\" }"],
  ],
  ['StringLiteral', '<<~A\n  one\n  two\nA', ['<<~A\n  mutant\nA']],
  ['ForceCondition', 'g unless(a)', ['g unless(true)', 'g unless(false)']],
  ['ForceCondition', 'a.g? ? 1 : 2', ['true ? 1 : 2', 'false ? 1 : 2']],
  ['SwapArguments', 'g(@a, b.c, 1, k: a)', ['g(b.c, @a, 1, k: a)']],
])('%s rewrites %j', ([operator, body, expected]) => {
  expect(rewrites(operator, body)).toEqual(expected)
})

test("to the paper's sets a last expression is no return, and a last call is one to remove", () => {
  expect(rewrites('ReturnValue', 'a.g', 'req2test-v1')).toEqual([])
  expect(rewrites('MethodCallRemoval', 'a.g', 'req2test-v1')).toEqual(['nil'])
  expect(rewrites('ReturnValue', 'return a', 'req2test-v1')).toEqual(['return nil'])
})

test.for(['initialize', 'size='])('what %s evaluates last is no result', (name) => {
  expect(rewrites('ReturnValue', '@a = a', 'default', name)).toEqual([])
  expect(rewrites('RemoveAssignment', '@a = a', 'default', name)).toEqual(['nil'])
})

test('a forced condition is run unless it can have no effect, and a bare name may be a call', () => {
  const isSpared = (condition) => sourceOf(`def f(a)\n  nil if ${condition}\nend`).mutants[0].differsAt !== undefined
  expect(['a', '@b', 'save', 'a << 1', 'a =~ /b/'].filter(isSpared)).toEqual(['a', '@b'])
})

test('a mutant in a constant is reached where the constant is named, and is named with its classes', () => {
  const { points } = sourceOf(
    'module Shop\n  class Cart\n    FREE = 50\n    OTHER = 1\n  end\nend\ndef f\n  g Shop::Cart::FREE\nend',
  )
  expect([...points.values()].flatMap(({ mutants }) => mutants.map(({ name }) => name))).toEqual([
    'm.rb:8:3: replace g Shop::Cart::FREE with nil in f',
    'm.rb:3:12: replace 50 with 51 in Shop.Cart.FREE',
  ])
})
