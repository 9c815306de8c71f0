import { expect, test } from 'vitest'
import { applyEdits } from '../../src/languages/syntax/text.js'
import { treeOf } from './pools.js'

async function mutantsOf(path, text, set) {
  return (await treeOf({ [path]: text }, set)).source.mutants
}

const samples = [
  [
    'a.py',
    '@app.post(status_code=codes.MADE, summary=TEXT)\n@staticmethod\ndef f(): pass',
    ['\n@staticmethod\ndef f(): pass', '@app.post( summary=TEXT)\n@staticmethod\ndef f(): pass'],
  ],
  [
    'a.py',
    'class A:\n  n: Annotated["B", Field(ge=1, description="d")]',
    [
      'class A:\n  n: Annotated["B", Field( description="d")]',
      'class A:\n  n: Annotated["B", Field(ge=2, description="d")]',
    ],
  ],
  [
    'a.ts',
    '@Injectable() class A { @ApiProperty({ minimum: 1 }) @Min(1) n: number }',
    [
      '@Injectable() class A { @ApiProperty({ minimum: 1 })  n: number }',
      '@Injectable() class A { @ApiProperty({ minimum: 1 }) @Min(2) n: number }',
    ],
  ],
  ['a.ts', "enum A { B = 1, C = 'c' }", ["enum A { B = 2, C = 'c' }", "enum A { B = 1, C = '' }"]],
  ['a.js', 'const a = z.string().email().trim()', ['const a = z.string().trim()', 'const a = z.string().email()']],
  [
    'A.java',
    '@Entity class A { @SuppressWarnings("x") @Size(max = 1) String s; }',
    [
      '@Entity class A { @SuppressWarnings("x")  String s; }',
      '@Entity class A { @SuppressWarnings("x") @Size(max = 2) String s; }',
    ],
  ],
  [
    'a.go',
    'package a\ntype A struct { N int `validate:"min=1" doc:"n"` }\n',
    [
      'package a\ntype A struct { N int `validate:"" doc:"n"` }\n',
      'package a\ntype A struct { N int `validate:"min=2" doc:"n"` }\n',
    ],
  ],
  [
    'a.php',
    '<?php class A { #[NotBlank, Max(1)] public $n; }',
    [
      '<?php class A { #[ Max(1)] public $n; }',
      '<?php class A { #[NotBlank, ] public $n; }',
      '<?php class A { #[NotBlank, Max(2)] public $n; }',
    ],
  ],
]

test.for(samples)('the rules that %s declares in %j have mutants', async ([path, text, expected]) => {
  const mutants = await mutantsOf(path, text)
  expect(mutants.map((mutant) => applyEdits(text, [mutant])).toSorted()).toEqual(expected.toSorted())
})

test.for(samples)("the paper's sets leave alone what %s declares in %j", async ([path, text]) => {
  expect(await mutantsOf(path, text, 'req2test-v2')).toEqual([])
})

test('a bound in an annotation leaves the other mutants their ids', async () => {
  const ids = async (type) => (await mutantsOf('a.py', `def f(n: ${type} = 5): pass`)).map(({ id }) => id)
  const [plain] = await ids('int')
  expect((await ids('conint(ge=1)')).indexOf(plain)).toBe(2)
})
