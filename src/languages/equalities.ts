import type { Edit } from '../model/mutant.js'
import { conditionOf } from './shapes.js'
import type { Node } from './syntax/node.js'

type Spelling = [style: RegExp, write: (answer: string, stated: string) => string]

/**
 * By the look of the check that is there. Each is run before it is offered, so a wrong guess costs
 * only time.
 */
const spellings: Record<string, Spelling[]> = {
  py: [
    [/^self\.assert/, (answer, stated) => `self.assertEqual(${answer}, ${stated})`],
    [/^(?!self\.)/, (answer, stated) => `assert ${answer} == ${stated}`],
    [/^(?!self\.)/, (answer, stated) => `assert str(${answer}) == ${stated}`],
  ],
  js: [
    [/^expect\(.*\)\s*\.to\./s, (answer, stated) => `expect(${answer}).to.eql(${stated})`],
    [
      /^expect\(.*\)\s*\.to\./s,
      (answer, stated) => `expect(String(${answer})).to.equal(${stated})`,
    ],
    [/^expect\((?!.*\)\s*\.to\.)/s, (answer, stated) => `expect(${answer}).toEqual(${stated})`],
    [
      /^expect\((?!.*\)\s*\.to\.)/s,
      (answer, stated) => `expect(String(${answer})).toBe(String(${stated}))`,
    ],
    [/^assert\b/, (answer, stated) => `assert.deepStrictEqual(${answer}, ${stated})`],
    [/^assert\b/, (answer, stated) => `assert.strictEqual(String(${answer}), ${stated})`],
    [/\bshould\b/, (answer, stated) => `${answer}.should.eql(${stated})`],
    [/\bshould\b/, (answer, stated) => `String(${answer}).should.equal(${stated})`],
  ],
  java: [
    [/^assertThat\(/, (answer, stated) => `assertThat(${answer}).isEqualTo(${stated})`],
    [/^assert(?!That)/, (answer, stated) => `assertEquals(${stated}, ${answer})`],
    [
      /^assert(?!That)/,
      (answer, stated) => `org.junit.jupiter.api.Assertions.assertEquals(${stated}, ${answer})`,
    ],
  ],
  rb: [[/^expect\(/, (answer, stated) => `expect(${answer}).to eq(${stated})`]],
}

/** The ways to make a check compare an answer with a stated value exactly. */
export function equalitiesFor(path: string, check: Node, answer: string, stated: string): Edit[] {
  const extension = path.replace(/.*\./, '').replace(/^[cm]?[jt]sx?$/, 'js')
  const condition = conditionOf(check)
  if (condition) {
    const differs = `${answer} ${extension === 'js' ? '!==' : '!='} ${stated}`
    const replacement = condition.text.startsWith('(') ? `(${differs})` : differs
    return [{ start: condition.start, end: condition.end, replacement }]
  }
  return (spellings[extension] ?? [])
    .filter(([style]) => style.test(check.text))
    .map(([, write]) => ({
      start: check.start,
      end: check.end,
      replacement: write(answer, stated),
    }))
}
