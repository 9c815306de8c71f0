import { expect, test } from 'vitest'
import { cucumberRuby } from '../../../src/frameworks/cucumber-ruby/cucumber-ruby.js'
import { hasCheck } from '../../../src/project/changes/checks.js'
import { compareTests } from '../../../src/project/changes/test-change.js'
import { testCodeOf } from '../../../src/project/changes/units.js'
import { configure } from '../../../src/project/settings/load.js'
import { filesOf, listed } from '../../change/support.js'
import { read } from './support.js'

const { language, nestedSteps } = cucumberRuby
const steps = 'features/step_definitions/a.rb'
const suite = (text) => ({ 'features/a.feature': 'Feature: A', [steps]: text })
const codeOf = (text) => testCodeOf(filesOf(suite(text)), () => 'test', read, language)

/** 'nothing', 'everything', or the names of the traced units. */
function selected(before, after) {
  const { changed, everything, watches } = compareTests([steps], {
    base: codeOf(before),
    head: codeOf(after),
    nestedSteps,
  })
  if (!changed) return 'nothing'
  return everything.length > 0 ? 'everything' : watches.head.map(({ unit }) => unit.name || 'step')
}

test.for([
  ['quotes and parentheses', "Then('a') { f('b', (1)) }", 'Then "a" do\n  f "b", 1\nend', 'nothing'],
  ['a hash rocket', 'def f() g(:a => 1_000) end', '# Why.\ndef f\n  g a: 1000\nend', 'nothing'],
  ['line endings', 'def f\n  <<A\nb\nA\nend\n', '\uFEFFdef f\r\n  <<A\r\nb\r\nA\r\nend\r\n', 'nothing'],
  ['the quotes around an escape', "def f() '\\n' end", 'def f() "\\n" end', ['f']],
  ['a string key that becomes a symbol', "def f() g('a' => 1) end", "def f() g('a': 1) end", ['f']],
  ['a comma that takes an array apart', 'def f() g { |a| a } end', 'def f() g { |a,| a } end', ['f']],
  ['the call that a block goes to', 'def f() g h { 1 } end', 'def f() g h do 1 end end', ['f']],
  ["a heredoc's text", 'def f\n  <<A\nb\nA\nend', 'def f\n  <<A\n# b\nA\nend', ['f']],
  ["a module's method", 'module M\n  def f() 1 end\nend', 'module M\n  def f() 2 end\nend', ['M.f']],
  ['a step', "Then('a') { f }", "Then('a') { g }", []],
  [
    'a step that others may run',
    "Then('a') { f }\nThen('b') { step 'a' }",
    "Then('a') { g }\nThen('b') { step 'a' }",
    ['step'],
  ],
  ['a constant, which any file can see', 'SLACK = 0', 'SLACK = 5', 'everything'],
  ['a superclass', 'class A < Strict; end', 'class A < Lax; end', 'everything'],
  ['a hook', 'After { f }', "After('@never') { f }", 'everything'],
  ['a magic comment', 'def f() 1 end', '# frozen_string_literal: true\ndef f() 1 end', 'everything'],
  ['the data after the code', 'f\n__END__\n1', 'f\n__END__\n2', 'everything'],
])('a change of %s selects what it can affect', ([, before, after, expected]) => {
  expect(selected(before, after)).toEqual(expected)
})

test('a helper that moves to another receiver is traced at base too, since the head may never enter it', () => {
  const sides = { base: codeOf('def f() 1 end'), head: codeOf('def self.f() 1 end'), nestedSteps }
  expect(compareTests([steps], sides).watches.base).toMatchObject([{ unit: { name: 'f' } }])
})

test.for([
  ['@a.should == 1', true],
  ['raise unless @a', true],
  ['refute @a', true],
  ['table.diff!(@a)', true],
  ["step 'b'", true],
  ['same', true],
  ['idle', false],
  ['puts @a', false],
])('whether `%s` holds a check is %s', ([body, expected]) => {
  const code = codeOf(`Then('a') { ${body} }\ndef same() expect(@a).to be 1 end\ndef idle() @a end`)
  const scenario = listed('S', [['Then a', { definition: { file: steps, line: 1 } }]])
  expect(hasCheck(scenario, code, nestedSteps)).toBe(expected)
})

test("a Rails application's files get their roles with no settings", () => {
  const roles = {
    source: ['app/models/order.rb', 'app/models/features/flag.rb', 'lib/tax.rb'],
    test: ['features/support/env.rb', 'spec/support/shared.rb', 'config/cucumber.yml', 'config/environments/test.rb'],
    other: ['Gemfile', 'config/routes.rb', 'db/schema.rb', 'vendor/gem/lib/a.rb'],
  }
  const empty = Object.fromEntries(Object.values(roles).flatMap((paths) => paths.map((path) => [path, ''])))
  const files = filesOf({ ...empty, ...suite(''), 'lib/shared.rb': 'Then(/^a$/) do\nend' })

  const { settings, roleOf } = configure(files, '', {})

  expect(settings).toMatchObject({ framework: 'cucumber-ruby', setup: 'bundle install' })
  for (const [role, paths] of Object.entries(roles)) expect(paths.filter((path) => roleOf(path) !== role)).toEqual([])
  expect(roleOf('lib/shared.rb')).toBe('test')
})

test("Ruby among another framework's fixtures is no suite", () => {
  const paths = ['features/a.feature', 'features/fixtures/a.rb']
  expect(cucumberRuby.isUsedBy({ paths, read: () => 'puts 1' })).toBe(false)
})
