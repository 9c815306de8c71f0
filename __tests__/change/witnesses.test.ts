import { describe, expect, test } from 'vitest'
import { alterExpectations } from '../../src/project/changes/alter.js'
import { hasCheck } from '../../src/project/changes/checks.js'
import { codeOf, listed } from './support.js'

describe('a check', () => {
  const python = (body, rest = '') => ({ 'a.py': `@then("a")\ndef a(context):\n  ${body}\n${rest}` })
  const script = (body, rest = '') => ({ 'a.js': `Then('a', async function () {\n  ${body}\n})\n${rest}` })
  async function found(files, step = 'Then a') {
    const code = await codeOf(files)
    const definition = { file: Object.keys(files)[0], line: 1 }
    return hasCheck(listed('S', [[step, { definition }]]), code, code.nestedSteps)
  }

  test.for([
    ['assert', python('assert b')],
    ['raise', python('if b: raise E')],
    ['a library', python('assert_that(b, is_(c))')],
    ['a context manager', python('with pytest.raises(E): b()')],
    ['a helper of a helper', python('b()', 'def b(): c()\ndef c(): assert d')],
    ['a helper in another file', { ...python('helpers.b()'), 'helpers.py': 'def b(): assert c' }],
    ['a decorated helper', python('b()', '@retry(3)\ndef b(): assert c')],
    ['a method', python('context.page.shows(1)', 'class Page:\n  def shows(self, n): assert n')],
    ['another step, called by name', python('b(context)', '@then("b")\ndef b(context): assert c')],
    ['a nested step', python('context.execute_steps("Then b")')],
    ['throw', script('if (b) throw c')],
    ['expect', script('expect(b).toBe(c)')],
    ["chai's should", script('b.should.be.true')],
    ['a named import', script('ok(b)', "import { ok } from 'node:assert'")],
    ['a required name', script('match(b, c)', "const { match } = require('assert')")],
    ['an error for the callback', script('done(b ? null : new Error())')],
    ['a wait', script('await this.page.waitForSelector(b)')],
    ['a helper in an object', script('helpers.b()', 'const helpers = { b() { assert(c) } }')],
    ['an exported helper', { ...script('b()'), 'b.js': 'exports.b = function () { assert(c) }' }],
  ])('is found in %s', async ([, files]) => {
    expect(await found(files)).toBe(true)
  })

  test.for([
    ['pass', python('pass')],
    ["a unit test's helper of the same name", { ...python('context.style'), 'test_b.py': 'def style(): assert c' }],
    ['a bare comparison', python('context.b == 1')],
    ['a comment or a string', python('print("assert b")  # assert b')],
    ['a helper that only has the name of one', python('check_b()', 'def check_b(): pass')],
    ['helpers that call each other', python('b()', 'def b(): c()\ndef c(): b()')],
    ["another step's body", python('pass', '@then("b")\ndef a(context): assert c')],
    ['a returned comparison', script('return b === c', "import assert from 'node:assert'")],
  ])('is not found in %s', async ([, files]) => {
    expect(await found(files)).toBe(false)
  })

  test('counts in any step of a scenario with no Then', async () => {
    expect(await found(python('assert b'), 'When a')).toBe(true)
  })

  test('is assumed in a step that a library defines', async () => {
    expect(hasCheck(listed('S', ['Then a']), await codeOf({ 'a.py': '' }), [])).toBe(true)
  })
})

describe('altering expected values', () => {
  const altered = (body, ...steps) =>
    alterExpectations(`Feature: F\nScenario: S\n${body}`, {
      scenario: listed('S', steps),
      lines: steps.map((_, at) => at + 3),
    })?.replace(/^(.*\n){2}/, '')
  const then = (...values) => ['Then', { values }]

  test.for([
    ['a number', 'Then 5 of 15', then('5'), 'Then 57 of 15'],
    ['a quoted text', 'Then it says "a (b)"', then('"a (b)"'), 'Then it says "a (b)7"'],
    ['an empty text', 'Then it says ""', then('""'), 'Then it says "7"'],
    ['a text with a dollar', 'Then it costs $&5', then('$&5'), 'Then it costs $&57'],
    ['a value that begins another', 'Then 1 or 1.5', then('1', '1.5'), 'Then 17 or 1.57'],
    ['a value that is also the keyword', 'Then Then', then('Then'), 'Then Then7'],
    ["an Outline's column", 'Then it is <a>', then('1'), 'Then it is <a>7'],
    ['a table, but for its headings', 'Then t\n| a | b |\n| c | 1 |', then(), 'Then t\n| a | b |\n| c | 17 |'],
    ['a doc string', 'Then d\n"""\nb\n"""', then(), 'Then d\n"""\nb7\n"""'],
    ['a file with CRLF', 'Then 5\r\n| 1 |\r\n', then('5'), 'Then 57\r\n| 17 |\r\n'],
  ])('changes %s', ([, body, step, expected]) => {
    expect(altered(body, step)).toBe(expected)
  })

  test('leaves the set-up alone, and follows And', () => {
    const steps = [['Given', { values: ['1'] }], then('1'), then('1')]
    expect(altered('Given 1\nThen 1\nAnd 1', ...steps)).toBe('Given 1\nThen 17\nAnd 17')
  })

  test('changes nothing where there is no value, or the file cannot be read', () => {
    expect(altered('Then it works', then())).toBe('Then it works')
    expect(altered('Then 1\nand 2', then('1'))).toBe('Then 1\nand 2')
  })
})
