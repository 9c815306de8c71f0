import { execFileSync } from 'node:child_process'
import { describe, expect, test } from 'vitest'
import { catalogue } from '../../src/project/mutants/catalogue.js'
import { traced } from '../../src/project/mutants/instrument.js'
import { need } from '../support/toolchains.js'
import { treeOf } from './pools.js'

async function sourceOf(path, text, set) {
  const { source } = await treeOf({ [path]: text }, set)
  const moved = source.mutants.filter(({ operator }) => operator === 'ConstantReplacement')
  return { ...source, numbers: moved.map(({ original }) => Number(original)) }
}

test.for([
  ['a.tsx', 'const a = <a href="/fees?a=x&b=y">R&D {1 & 2}</a>', [1, 2]],
  ['a.jsx', 'const a = () => <p>Tom & Jerry {b && 1}</p>', [1]],
  ['a.js', 'export { a } from "a" with { type: "json" }\nclass A { accessor b = 1 }', [1]],
  ['a.ts', 'export type * from "a"\nclass A<in out T> { b: import("b").B[] = [1] }', [1]],
  ['a.ts', 'interface A {\n  abstract?: true\n  b: keyof readonly C[]\n}\nconst a = 1', [1]],
  ['a.py', 'def f[T = int](a):\n    return f"{a:=^9}" * 1\n', [1]],
  ['A.java', 'class A { int f() { return switch (a) { case B.C(int d) -> 1; case E _, F _ -> 2; }; } }', [1, 2]],
  ['A.java', 'import module java.base;\nclass A { int f(String @B ... c) { return 1; } }', [1]],
  ['a.go', 'package a\nvar a, b = new(f() + 1), new([]int)\n', [1]],
  ['a.php', '<?php class A { function __construct(public private(set) int $a = 1) { (void) f(2); } }', [1, 2]],
])('%s with %j, which its grammar refuses, has all its mutants', async ([path, text, numbers]) => {
  const source = await sourceOf(path, text)

  expect(source.files.get(path).code.errorLine).toBeDefined()
  expect(source.numbers).toEqual(numbers)
  expect(source.unparsed.size).toBe(0)
})

test('a Go file that ends in a type, with no line break after it, is read whole', async () => {
  const { numbers, unparsed } = await sourceOf('a.go', 'package a\n\nconst A = 1\n\ntype B struct {\n\tC int\n}')

  expect(numbers).toEqual([1])
  expect(unparsed.size).toBe(0)
})

test.for([
  ['a.py', 'class A:\n    def f():\n        return *[1], 2\n\n    def g():\n        return 3\n', 3],
  ['a.js', 'function f() {\n  g(1)\n  return a |> g(%, 2)\n}\nconst b = 3', 3],
  ['A.java', 'class A {\n  A() {\n    int a = 1;\n    super(a, 2);\n  }\n  int b = 3;\n}', 4],
  ['a.go', 'package a\n\nconst ( A = 1; B )\nconst C = 3\n', 3],
  ['a.rb', 'class A\n  def f = puts "a", 1\n  B = 3\nend', 2],
  ['a.php', '<?php\nfunction f() {\n  g(1);\n  exit(status: 2);\n}\nconst A = 3;', 4],
])('%s with %j loses only the function or statement that cannot be read', async ([path, text, line]) => {
  const { numbers, unparsed } = await sourceOf(path, text)

  expect(numbers).toEqual([3])
  expect(unparsed.get(path)).toEqual({ line, cause: expect.stringContaining('syntax'), gaps: 1 })
})

test('a file still compiles once traced, when what cannot be read comes first', async (context) => {
  const { executable } = need(context, 'behave-1.3')
  const { files } = await sourceOf('a.py', 'def f(a=(b.\nc)):\n    return 1\ndef g():\n    return 2\n')
  const input = traced(files.get('a.py'))
  const script = 'import ast, sys; print(*(node.name for node in ast.parse(sys.stdin.read()).body[-2:]))'

  expect(execFileSync(executable, ['-c', script], { input, encoding: 'utf8' }).trim()).toBe('f g')
})

describe("under the paper's operators, a pragma", () => {
  const covered = 'def f(a):  # pragma: no cover\n    return a\n'
  const plain = 'def g(a):\n    return a\n'
  const linesOf = async (text, base) => {
    const { code } = (await sourceOf('a.py', text)).files.get('a.py')
    return catalogue([code], 'req2test-v1', new Map(), new Map(base)).mutants.map(({ line }) => line)
  }

  test('that the base has keeps mutants off its block', async () => {
    expect(await linesOf(plain + covered, [['a.py', covered + plain]])).toEqual([2])
  })

  test('that is new hides nothing, in an old file or a new one', async () => {
    expect(await linesOf(covered, [['a.py', covered.replace(/ +#.*/, '')]])).toEqual([2])
    expect(await linesOf(covered, [])).toEqual([2])
  })

  test('hides nothing once code is moved under it', async () => {
    expect(await linesOf(`${covered}    return a\n`, [['a.py', covered + plain]])).toEqual([2, 3])
  })
})
