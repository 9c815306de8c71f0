import { execFileSync } from 'node:child_process'
import { describe, expect, test } from 'vitest'
import { init } from '../../../src/init/init.js'
import { measure } from '../../../src/measure/measure.js'
import { mutants as listMutants } from '../../../src/measure/mutants.js'
import { replay } from '../../../src/replay/replay.js'
import { apply, expectFailure, faultsOf, gate, scenario, shipping } from '../../gate/conformance.js'
import { cucumberRuby } from '../../gate/spellings/cucumber-ruby.js'
import { makeProject } from '../../support/project.js'
import { need } from '../../support/toolchains.js'

const { steps, source, loosened } = cucumberRuby
const measured = (project, flags) => measure(project.invocation({ jobs: '1', ...flags }), { scenarios: [] })

/** The verdicts of a report, by scenario name and mutant name. */
function verdicts({ scenarios, mutants }) {
  const name = (id) => mutants.find((mutant) => mutant.id === id).name.replace(/^\S+ /, '')
  const lists = ['killed', 'killedByAssertion', 'survived', 'dropped']
  const listsOf = (one) => Object.fromEntries(lists.map((list) => [list, one[list].map(name).sort()]))
  return Object.fromEntries(scenarios.map((one) => [one.name, listsOf(one)]))
}

/** Each body is the one step of a scenario of its name. `lib/m.rb` is loaded. */
function project(toolchain, code, bodies, support = '') {
  const made = makeProject(undefined, toolchain)
  const names = Object.keys(bodies)
  made.write({
    'lib/m.rb': code,
    'features/f.feature': `Feature: F\n${names.map((name) => scenario(name, `Then ${name}`)).join('')}`,
    'features/support/env.rb': `require 'rspec/expectations'\nrequire 'm'\n${support}`,
    'features/step_definitions/s.rb': names.map((name) => `Then('${name}') { ${bodies[name]} }\n`).join(''),
  })
  return made
}

describe.for(['2.4', '9', '10', '11'])('with cucumber-ruby %s', (version) => {
  const toolchain = (context) => need(context, `cucumber-ruby-${version}`)

  test('a Rails-style application is gated through its bundle, its profile and its autoloader', async (context) => {
    const shop = makeProject('cucumber-ruby', toolchain(context))
    const [model, fee] = shop.read(source).split(/^(?=def)/m)
    shop.write({
      src: null,
      'app/models/cart.rb': model,
      'app/services/shipping.rb': `module Shipping\n  FREE_FROM = 50\n\n  ${fee.replace('def ', 'def self.').replace('50', 'FREE_FROM')}end\n`,
      'config/environment.rb': `require 'zeitwerk'\nloader = Zeitwerk::Loader.new\nDir['app/*'].each { loader.push_dir(_1) }\nloader.setup\n`,
      'config/cucumber.yml': `<% format = 'progress' %>\ndefault: --format <%= format %> --strict --retry 2 RAILS_ENV=test features\n`,
      'features/support/env.rb': [
        "require_relative '../../config/environment'",
        `raise 'the wrong set-up' unless defined?(Bundler) && ENV['RAILS_ENV'] && Cucumber::VERSION.start_with?('${version}.')`,
      ].join('\n'),
      Gemfile: `gem 'cucumber', '~> ${version}'\ngem 'rspec-expectations'\ngem 'zeitwerk'\n`,
    })
    shop.edit(steps, "require_relative '../../src/shop/cart'\n", '')
    shop.edit(steps, 'shipping_fee', 'Shipping.shipping_fee')
    execFileSync('ruby', ['-e', "load Gem.bin_path('bundler', 'bundle')", 'lock', '--local'], {
      cwd: shop.directory,
      env: shop.env,
      stdio: 'pipe',
    })
    shop.commit()
    apply(shop, loosened.head)

    const report = await gate(shop, { flags: { jobs: '1' } })

    expectFailure(report, 'lost-kill', shipping)
    expect(faultsOf(report, 'lost-kill')).toEqual(expect.arrayContaining(['>= → >', '50 → 51']))
    expect(report.findings[0].location).toEqual({ file: steps, line: 17 })
    expect(report.notes).toEqual([])
  })

  test('each kill has its cause, and no scenario or mutant affects the next', async (context) => {
    const code = [
      'OPEN = []',
      'def two() = 1 + 1',
      'def count(n)\n  n -= 1 while n > 0\n  exit!(0) if n == 5\nend',
      'def tidy\n  OPEN.push(1)\n  OPEN.pop\n  count(0)\n  nil\nend',
    ].join('\n')
    const bodies = {
      expects: 'expect(two).to eq(2)',
      raises: 'raise ArgumentError unless two == 2',
      crashes: "raise 'never' if 4 / two < 0",
      nests: "step 'expects'",
      loops: 'count(3)',
      tidies: 'tidy; expect(OPEN).to eq([])',
      ambiguous: 'two',
    }
    const support = 'Then(/^ambig.*$/) {}\nAfter { |scenario| Cucumber.wants_to_quit = true if scenario.failed? }'

    const report = await measured(project(toolchain(context), code, bodies, support), { operators: 'req2test-v1' })

    const { expects, raises, crashes, nests, loops, tidies } = verdicts(report)
    const minus = ['replace + with - in two']
    for (const one of [expects, raises, nests]) expect(one).toMatchObject({ killed: minus, killedByAssertion: minus })
    expect(crashes).toMatchObject({ killed: minus, killedByAssertion: [] })
    expect(loops).toMatchObject({
      killed: ['replace -= with += in count', 'replace == with != in count'],
      killedByAssertion: [],
      dropped: [],
    })
    expect(tidies.killedByAssertion).toEqual(['remove OPEN.pop in tidy'])
    expect(tidies.survived).toContain('remove count(0) in tidy')
    expect(report.scenarios.at(-1).outcome).toBe('binding_failure')
    expect(report.notes).toEqual([])
  })

  test("a Background and each of an Outline's tables count, and replay shows cucumber's own output", async (context) => {
    const shop = makeProject('cucumber-ruby', toolchain(context))
    shop.write({
      'features/cart.feature': `# language: de
Funktionalität: Versand
  Grundlage:
    Angenommen a cart with 1 items at 50
    Wenn I check out

  Szenariogrundriss: Frei
    Dann the subtotal is 50
    Und <was>

    Beispiele:
      | was                |
      | the subtotal is 50 |

    Beispiele:
      | was              |
      | shipping costs 0 |
`,
    })
    const { mutants } = await listMutants(shop.invocation())
    const { id } = mutants.find(({ operator }) => operator === 'ConditionalBoundary')
    let output = ''
    const onProgress = ({ type, text }) => (output += type === 'output' ? text : '')

    const result = await replay(shop.invocation({ jobs: '1' }, { onProgress }), { mutant: id, scenarios: [] })

    expect(result.verdicts).toMatchObject([{ verdict: 'killed', detail: 'by an assertion in "Und shipping costs 0"' }])
    expect(output).toContain('expected: 0')
  })
})

test.for(['9', '10', '11'])(
  'with cucumber-ruby %s, a BeforeAll hook that fails is a kill',
  async (version, context) => {
    const toolchain = need(context, `cucumber-ruby-${version}`)
    const made = project(toolchain, 'def two() = 1 + 1', { works: 'nil' }, 'BeforeAll { 4 / two }')

    const report = await measured(made, { operators: 'req2test-v1' })

    expect(verdicts(report).works).toMatchObject({ killed: ['replace + with - in two'], killedByAssertion: [] })
  },
)

test('with cucumber-ruby, fast and plain mode agree on constants, memoised results and code that runs at load time', async (context) => {
  const code =
    'RATE = 1 + 2\ndef rate() = RATE\ndef make(a) = a * 2\nMADE = make(2)\ndef once() = $once ||= 3 - 1\nonce\n'
  const made = project(need(context, 'cucumber-ruby-2.4'), code, {
    works: 'expect([rate, MADE, make(0), once]).to eq([3, 4, 0, 2])',
  })

  const fast = await measured(made, { operators: 'req2test-v1' })
  const plain = await measured(made, { operators: 'req2test-v1', mode: 'plain' })

  expect(verdicts(fast)).toEqual(verdicts(plain))
  expect(verdicts(fast).works.killed).toEqual([
    'replace * with / in make',
    'replace + with - in RATE',
    'replace - with + in once',
  ])
  expect(fast.notes).toEqual([])
  expect(made.git('status', '--porcelain', '--ignored')).toBe('?? features/\n?? lib/')
})

test('with cucumber-ruby and Minitest in Docker, init proves the suite and a loosened step fails the gate', async (context) => {
  const { image, env } = need(context, 'docker')
  const shop = makeProject('cucumber-ruby', { env })
  const minitest = "require 'minitest'\nWorld { Struct.new(:assertions).include(Minitest::Assertions).new(0) }"
  const text = shop.read(steps).replace("require 'rspec/expectations'", minitest)
  shop.write({ [steps]: text.replace(/expect\((.*)\)\.to eq\((.*)\)/g, 'assert_equal($2, $1)') })
  shop.commit()
  const flags = { sandbox: 'docker', image, setup: '', jobs: '1' }

  const { conclusion } = await init(shop.invocation(flags), {})
  shop.commit()
  shop.edit(steps, 'assert_equal(euros.to_i, @fee)', 'assert(@fee >= 0)')
  const report = await gate(shop, { flags })

  expect(conclusion).toBe('pass')
  expect(shop.read('killgate.yml')).toContain('framework: cucumber-ruby')
  expectFailure(report, 'lost-kill', shipping)
  expect(Object.values(report.findings[0].caughtBy).map(({ cause }) => cause)).toContain('assertion')
})
