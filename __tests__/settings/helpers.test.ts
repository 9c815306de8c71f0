import { describe, expect, test } from 'vitest'
import { gateOn, pom, suites } from './gate.js'

/** The role of a file that the steps load with the given line, once the pull request has emptied it. */
function roleOf(framework, path, line, text, more = {}, options = {}) {
  const { steps, glue } = suites[framework]
  const gate = gateOn(framework, { [steps]: glue + line, [path]: text, ...more }, { [path]: '' }, options)
  return gate.roleOf(path)
}

const python = (text, name = 'extra') => ['behave', `shop/${name}.py`, `from shop.${name} import a`, text]
const script = (text, name = 'extra') => [
  'cucumber-js',
  `src/${name}.ts`,
  `import { a } from '../../src/${name}.js'`,
  text,
]
const ruby = (text) => ['cucumber-ruby', 'lib/shop/extra.rb', "require 'shop/extra'", text]
const php = (text) => ['behat', 'src/Extra.php', 'use Shop\\Extra;', `<?php\nnamespace Shop;\n${text}`]
const java = (text) => ['cucumber-jvm', 'src/main/java/shop/Extra.java', 'import shop.Extra;', text]
const go = (text) => [
  'godog',
  'shop/extra.go',
  'import "example.com/app/shop"\nvar _ = shop.A',
  `package shop\n${text}`,
]

describe('a file among the source that only steps import', () => {
  test.for([
    python('def a(x, y):\n    assert x == y, (\n        "differ"\n    )\n'),
    python('def a(got, want):\n    if got != want:\n        raise ValueError(got)\n'),
    python('from unittest import mock\n\ndef a():\n    return mock.Mock()\n'),
    python('class FakeBank:\n    def pay(self):\n        return True\n'),
    python('ORDERS = [1, 2]\n', 'fixtures'),
    python('class CartPage:\n    def fee(self):\n        return self.driver.find_element("id", "fee").text\n'),
    ['pytest-bdd', 'shop/extra.py', 'pytest_plugins = ["shop.extra"]', 'import pytest\n'],
    script("import assert from 'node:assert'\nexport const a = (x, y) => assert.equal(x, y)\n"),
    script('export function a(actual, expected) {\n  if (actual !== expected) throw new Error(actual)\n}\n'),
    script('export class A {\n  forEvery(x, y) {\n    assert.equal(x, y)\n  }\n}\n'),
    script("import { expect } from 'chai'\n"),
    script('export const a = () => 1\n', 'test-utils'),
    ruby('module Extra\n  def self.a(got, want)\n    raise "differ" unless got == want\n  end\nend\n'),
    php('class Extra\n{\n    public static function a($x, $y): void\n    {\n        assert($x === $y);\n    }\n}\n'),
    java('class Extra {\n  static void a(int x, int y) {\n    if (x != y) throw new AssertionError(x);\n  }\n}\n'),
    go('func A(got, want int) error {\n\tif got != want {\n\t\treturn fmt.Errorf("%d", got)\n\t}\n\treturn nil\n}\n'),
  ])('is test code in %s, at %s, for %j and %j', ([framework, ...file]) => {
    expect(roleOf(framework, ...file)).toBe('test')
  })

  test.for([
    python('def a(total):\n    assert total >= 0\n    return total * 2\n'),
    python('def a(order):\n    assert order.paid\n    ship(order)\n'),
    python('def a(age):\n    if age < 18:\n        raise ValueError(age)\n'),
    python('class A:\n    def take(self, n):\n        self.left -= n\n        assert self.left >= 0\n'),
    python('def a(teams):\n    for team in teams:\n        yield team\n', 'fixtures'),
    python('from selenium import webdriver\n\ndef a():\n    return webdriver.Firefox().title\n'),
    script("import assert from 'node:assert'\nexport function a(x) {\n  assert(x)\n  return x + 1\n}\n"),
    ruby('class Extra\n  def a(age)\n    raise ArgumentError if age < 18\n  end\nend\n'),
    php('class Extra\n{\n    public function a($x): void\n    {\n        if ($x < 0) throw new Wrong();\n    }\n}\n'),
    java('class Extra {\n  public int a(int x) {\n    assert x > 0;\n    return x;\n  }\n}\n'),
    go('func A(age int) error {\n\tif age < 18 {\n\t\treturn errors.New("young")\n\t}\n\treturn nil\n}\n'),
  ])('stays source in %s, at %s, for %j and %j', ([framework, ...file]) => {
    expect(roleOf(framework, ...file)).toBe('source')
  })

  const check = python('def a(x, y):\n    assert x == y\n')

  test('stays source if source imports it too, if `source` names it in full, or if it is all the source', () => {
    expect([
      roleOf(...check, { 'shop/cart.py': 'from . import extra' }),
      roleOf(...check, { 'killgate.yml': 'source: [shop, shop/extra.py]' }),
      roleOf(...check, { 'shop/cart.py': '' }),
    ]).toEqual(['source', 'source', 'source'])
  })

  test('does not become test code by gaining the looks of it', () => {
    const base = { 'features/steps/a.py': 'from behave import *\nimport shop.extra', 'shop/extra.py': 'A = 1' }

    expect(gateOn('behave', base, { 'shop/extra.py': 'import pytest' }).roleOf('shop/extra.py')).toBe('source')
  })
})

describe('steps outside the working directory', () => {
  const manifest = '{ "scripts": { "test": "cucumber-js --import \'../sibling/**/*.js\'" } }'

  test.for([
    ['behave', 'sibling/steps.py', { 'features/steps/b.py': 'from sibling.steps import *' }],
    ['behave', 'qa/features/steps/b.py', { 'behave.ini': '[behave]\npaths = ../qa/features/b.feature' }],
    ['pytest-bdd', 'sibling/steps.py', { 'pytest.ini': '[pytest]\naddopts = -p sibling.steps' }],
    ['cucumber-js', 'sibling/deep/steps.js', { 'package.json': manifest }],
    [
      'cucumber-js',
      'sibling/index.js',
      { 'features/steps/b.js': "import '@shop/steps'", '../sibling/package.json': '{ "name": "@shop/steps" }' },
    ],
    [
      'cucumber-js',
      'sibling/steps.js',
      { 'killgate.yml': 'runner-args: -c e2e.json', 'e2e.json': '["../sibling/*.js"]' },
    ],
    ['cucumber-ruby', 'sibling/steps.rb', { 'config/cucumber.yml': 'default: -r features -r ../sibling' }],
    [
      'behat',
      'sibling/SharedContext.php',
      { 'behat.yml': 'default: { suites: { a: { contexts: [SharedContext] } } }' },
    ],
    [
      'cucumber-jvm',
      'sibling/src/main/java/common/More.java',
      { 'src/test/resources/cucumber.properties': 'cucumber.glue=a,common', '../sibling/pom.xml': pom('sibling') },
    ],
    [
      'godog',
      'sibling/steps.go',
      {
        'features/b_test.go': 'import "example.com/sibling"\nvar _ = sibling.Steps',
        '../sibling/go.mod': 'module example.com/sibling',
      },
    ],
  ])('are test code in %s at %s, and those of another suite are not', ([framework, path, loading]) => {
    const text = `${suites[framework].glue}func Steps() {}\n`
    const foreign = path.replace(/^\w+/, 'other').replace(/steps(?=\.)|SharedContext/, 'Theirs')
    const base = { ...loading, [`../${path}`]: text, [`../${foreign}`]: text, '../other/features/a.feature': '' }

    const unchanged = gateOn(framework, base, {}, { directory: 'app' })
    const changed = gateOn(framework, base, { [`../${foreign}`]: `${text}more` }, { directory: 'app' })

    expect(unchanged.roleOf(path)).toBe('test')
    expect(changed.exemptFiles).toEqual([{ file: foreign, reason: 'not-read' }])
  })

  test('bring the helpers that they import', () => {
    const base = {
      'cucumber.json': '{ "default": "--require ../steps/a.js" }',
      '../steps/a.js': "require('./same'); require('../lib/round')",
      '../steps/same.js': '',
      '../lib/round.js': '',
    }

    const { roleOf } = gateOn('cucumber-js', base, { '../lib/round.js': 'lenient()' }, { directory: 'app' })

    expect(['steps/a.js', 'steps/same.js', 'lib/round.js'].map(roleOf)).toEqual(['test', 'test', 'test'])
  })
})

test.for(Object.keys(suites))('in %s, source stays source when it moves into a test folder', (framework) => {
  const { source, steps, glue } = suites[framework]
  const text = 'fee = total * 2\nlimit = fee + 50\n'
  const moved = steps.replace(/[^/]+(?=\.)/, 'moved')

  const gate = gateOn(framework, { [source]: text }, { [source]: null, [moved]: glue + text })

  expect([gate.roleOf(moved), gate.movedSource.get(source)]).toEqual(['source', moved])
})
