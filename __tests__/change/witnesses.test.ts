import { describe, expect, test } from 'vitest'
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
