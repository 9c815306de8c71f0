import { describe, expect, test } from 'vitest'
import { applyEdits } from '../../src/languages/syntax/text.js'
import { sourceOf } from '../support/source.js'

const wrappers = {
  py: ['def f(a, b):\n    ', '\n'],
  js: ['function f(a, b) {\n', '\n}'],
  ts: ['', ''],
}

/** Each way in which the operator rewrites the statement. */
async function rewrites(extension, operator, statement, set) {
  const [before, after] = wrappers[extension]
  const text = before + statement + after
  const { mutants } = await sourceOf({ [`m.${extension}`]: text }, set)
  return mutants
    .filter((mutant) => mutant.operator === operator)
    .map((mutant) => applyEdits(text, [mutant], before.length, text.length - after.length))
}

describe('Python', () => {
  test.for([
    ['ConditionalBoundary', 'a < b >= 3', ['a <= b >= 3', 'a < b > 3']],
    ['NegateConditional', 'a is not b', ['a is b']],
    ['NegateConditional', 'a in b', ['a not in b']],
    ['NegateConditional', 'a == b < 1', ['a != b < 1', 'a == b >= 1']],
    ['Increment', 'a += 1; a -= 0.5; a += b', ['a -= 1; a -= 0.5; a += b', 'a += 1; a += 0.5; a += b']],
    ['ArithmeticOperator', '"%s" % a + b // 2', ['"%s" * a + b // 2', '"%s" % a - b // 2']],
    ['TrueValue', 'x = True', ['x = False']],
    ['FalseValue', 'x = False', ['x = True']],
    ['ReturnValue', 'return a, b', ['return None']],
    ['ReturnValue', 'return None', []],
    ['MethodCallRemoval', 'a.save()', ['pass']],
    ['MethodCallRemoval', 'await a.save()', []],
    ['LogicalConnector', 'a and b', ['a or b']],
    ['RemoveNegation', 'x = not(a)', ['x = (a)']],
    ['ConstantReplacement', 'x = 1_0, 0x10, 1.5', ['x = 11, 0x10, 1.5', 'x = 1_0, 17, 1.5']],
    ['StringLiteral', 'x = {"key": b"v" b"w"}, ""', ['x = {"key": b""}, ""', 'x = {"key": b"v" b"w"}, "mutant"']],
    ['StringLiteral', '"A docstring."', []],
    ['RemoveAssignment', 'x = 1; a.y = 2; b = 3', ['x = 1; pass; b = 3', 'x = 1; a.y = 2; pass']],
    ['ForceCondition', 'x = 1 if a else 2', ['x = 1 if True else 2', 'x = 1 if False else 2']],
    ['SwapArguments', 'g(a, b.c, 1); isinstance(a, b)', ['g(b.c, a, 1); isinstance(a, b)']],
  ])('%s rewrites %s', async ([operator, statement, expected]) => {
    expect(await rewrites('py', operator, statement)).toEqual(expected)
  })

  test("logging is left out of the default set, and kept in the paper's", async () => {
    expect(await rewrites('py', 'MethodCallRemoval', 'self.logger.info(a)')).toEqual([])
    expect(await rewrites('py', 'MethodCallRemoval', 'self.logger.info(a)', 'req2test-v1')).toEqual(['pass'])
  })

  test("a pragma keeps the paper's first eight operators off its block, and nothing else", async () => {
    const files = { 'm.py': 'def f(a):\n    if a:  # pragma: no cover\n        return a + 1\n    return a\n' }
    const lines = async (set) => (await sourceOf(files, set)).mutants.map(({ line, operator }) => `${line} ${operator}`)
    expect(await lines('req2test-v1')).toEqual(['4 ReturnValue'])
    expect(await lines('req2test-v2')).toEqual(['3 ConstantReplacement', '4 ReturnValue'])
    expect(await lines('default')).toContain('3 ReturnValue')
  })
})

describe('JavaScript and TypeScript', () => {
  test.for([
    ['js', 'NegateConditional', 'a === b', ['a !== b']],
    ['js', 'Increment', 'a++', ['a--']],
    ['js', 'ArithmeticOperator', 'x = a+-b', ['x = a- -b']],
    ['js', 'RemoveNegation', 'return!a', ['return a']],
    ['js', 'LogicalConnector', 'a && (b ?? 1)', ['a || (b ?? 1)']],
    ['js', 'ReturnValue', 'g(() => a)', ['g(() => null)']],
    ['js', 'ReturnValue', 'return a // why', ['return null; // why']],
    ['js', 'MethodCallRemoval', 'if (a) b.save()', ['if (a) ;']],
    ['js', 'MethodCallRemoval', "require('x'); logger.debug(a)", []],
    ['js', 'RemoveAssignment', 'let x = 1; x += 2', ['let x = 1; ;']],
    ['js', 'StringLiteral', "'use strict'; g({ 'k': 'v' }, tag`t`)", ["'use strict'; g({ 'k': '' }, tag`t`)"]],
    ['js', 'ForceCondition', 'if (a) {}', ['if (true) {}', 'if (false) {}']],
    ['js', 'SwapArguments', 'new G(a, b)', ['new G(b, a)']],
    ['ts', 'ReturnValue', 'const f = (a): number => a', ['const f = (a): number => 0']],
    ['ts', 'ReturnValue', 'const f = (): boolean => false', []],
    ['ts', 'StringLiteral', "type T = 'a'; let x: 'b'", []],
  ])('in .%s, %s rewrites %s', async ([extension, operator, statement, expected]) => {
    expect(await rewrites(extension, operator, statement)).toEqual(expected)
  })
})

describe('a mutant', () => {
  const fee = 'def fee(total):\n    return total >= 50\n'
  const ids = async (text, set) =>
    (await sourceOf({ 'm.py': text }, set)).mutants.filter(({ name }) => name.endsWith('fee')).map(({ id }) => id)

  test('is named in one sentence, with columns in UTF-16 units', async () => {
    const { mutants } = await sourceOf({ 'src/m.py': 'class A:\n    def f(self, é):\n        "😀"; é >= 1\n' })
    expect(mutants[0].name).toBe('src/m.py:3:17: replace >= with > in A.f')
  })

  test('keeps its id when other code moves, when it is reformatted, and in another operator set', async () => {
    const original = await ids(fee)
    expect(await ids(`def other():\n    return 1\n\n\n${fee}`)).toEqual(original)
    expect(await ids('def fee(total: int):\r\n\t"""Doc."""\r\n\treturn (total>=50)  # why\r\n')).toEqual(original)
    expect(original).toEqual(expect.arrayContaining(await ids(fee, 'req2test-v1')))
  })

  test('gets a new id when its function changes', async () => {
    const original = await ids(fee)
    expect((await ids(fee.replace('50', '60'))).filter((id) => original.includes(id))).toEqual([])
  })

  test('in a constant is reached where the constant, or one made from it, is named', async () => {
    const { points } = await sourceOf({ 'a.py': 'A = 1\nB = A\nC = 3\n', 'b.py': 'def f():\n    x = a.B\n' })
    expect([...points.values()].flatMap(({ mutants }) => mutants.map(({ name }) => name))).toEqual([
      'a.py:1:5: replace 1 with 2 in A',
    ])
  })
})

test('a file that cannot be read is named with its line, and a generated one is left alone', async () => {
  const { mutants, unparsed } = await sourceOf({ 'a.py': 'x = 1\ny = 2\r', 'b.py': '# @generated\nX = 1\n' })
  expect(mutants).toEqual([])
  expect([...unparsed]).toEqual([['a.py', { line: 2, cause: expect.stringContaining('lone CR') }]])
})
