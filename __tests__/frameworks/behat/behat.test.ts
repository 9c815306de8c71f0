import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { init } from '../../../src/init/init.js'
import { measure } from '../../../src/measure/measure.js'
import { mutants } from '../../../src/measure/mutants.js'
import { replay } from '../../../src/replay/replay.js'
import {
  apply,
  expectFailure,
  expectPass,
  faultsOf,
  feature,
  found,
  gate,
  pullRequest,
  shipping,
} from '../../gate/conformance.js'
import { behat } from '../../gate/spellings/behat.js'
import { dumpAutoloader } from '../../support/toolchains/behat.js'
import { need } from '../../support/toolchains.js'
import { withoutFork } from './support.js'

const measured = (project, flags) =>
  measure(project.invocation({ operators: 'req2test-v1', jobs: '1', ...flags }), { scenarios: [] })

/** The verdicts of a report, by scenario and mutant name. */
function verdicts({ scenarios, mutants }) {
  const name = (id) => mutants.find((mutant) => mutant.id === id).name.replace(/^\S+ /, '')
  const lists = ['killed', 'killedByAssertion', 'survived', 'dropped']
  return scenarios.map((scenario) => Object.fromEntries(lists.map((list) => [list, scenario[list].map(name).sort()])))
}

/** A project whose scenarios have one step, which runs `step` with the class `M` at hand. */
function oneStep(context, source, step, { members = '', scenarios = 1 } = {}) {
  const project = pullRequest(context, behat)
  project.write({ src: null, features: null })
  project.write({
    'src/M.php': `<?php class M { ${source} }`,
    'features/f.feature': `Feature: F\n${'  Scenario: S\n    Then it works\n'.repeat(scenarios)}`,
    [behat.steps]: `<?php class FeatureContext implements Behat\\Behat\\Context\\Context {
      ${members}
      #[Behat\\Step\\Then('it works')] function works() { ${step} }
    }`,
  })
  return project
}

describe.for(['behat-3', 'behat-4'])('with %s', (toolchain) => {
  test('a loosened step fails the gate, and the fault is named', async (context) => {
    const project = pullRequest(context, { ...behat, toolchain }, behat.loosened)
    const report = await gate(project)

    expectFailure(report, 'lost-kill', shipping)
    expect(faultsOf(report, 'lost-kill')).toContain('>= → >')
    expect(report).toMatchObject({ notes: [], scenarios: [{ id: shipping }] })
    expect(report.findings[0].location.file).toBe(behat.steps)
    expect(project.git('status', '--porcelain', '--ignored')).toBe(`M ${behat.steps}\n!! vendor/`)
  })

  test('a scenario that two suites run is one scenario, and is weakened by either', async (context) => {
    const second = 'features/bootstrap/Second.php'
    const suites = "['a' => [], 'b' => ['contexts' => ['Second']]]"
    const project = pullRequest(context, { ...behat, toolchain })
    project.write({
      [second]: project.read(behat.steps).replace('FeatureContext', 'Second'),
      'behat.php': `<?php return new Behat\\Config\\Config(['default' => ['suites' => ${suites}]]);`,
    })
    const [[, strict, loose]] = behat.loosened.head
    project.edit(behat.steps, strict, loose)
    project.commit()
    project.edit(second, strict, loose)

    const report = await gate(project)

    expectFailure(report, 'lost-kill', shipping)
    expect(report.findings[0].location.file).toBe(second)
    expect(report.scenarios.map(({ id }) => id)).toEqual([shipping])
  })
})

test('annotations and YAML are read, and neither a profile nor a flag stops the run', async (context) => {
  const project = pullRequest(context, behat)
  project.write({
    [behat.steps]: project.read(behat.steps).replace(/#\[(\w+)\('(.*)'\)\]/g, '/** @$1 $2 */'),
    'behat.yml': 'ci:\n  extensions: ~\n  testers: { stop_on_failure: true }\n',
    'killgate.yml': 'runner-args: --profile ci --order random --stop-on-failure --rerun\n',
  })
  project.commit()
  apply(project, behat.loosened.head)

  const report = await gate(project, { all: true })

  expectFailure(report, 'lost-kill', shipping)
  expect(report).toMatchObject({ notes: [], summary: { compared: 2, pairs: { dropped: 0 } } })
})

test("a Background is part of each scenario, and an Outline's tables that are tagged out are not", async (context) => {
  const text = `Feature: Shipping
  Background:
    Given a cart with 1 items at 50
    When I check out

  Scenario Outline: Free
    Then shipping costs <fee>

    Examples:
      | fee |
      | 0   |

    @wrong
    Examples:
      | fee |
      | 9   |
`
  const base = [{ [feature]: text, 'killgate.yml': 'runner-args: --tags ~@wrong\n' }]

  const report = await gate(pullRequest(context, behat, { base, head: [[feature, 'at 50', 'at 70']] }))

  expectFailure(report, 'lost-kill', `${feature}:6`)
  expect(faultsOf(report, 'lost-kill').sort()).toEqual(['50 → 51', '>= → >'])
  expect(report.findings[0].location).toEqual({ file: feature, line: 3 })
})

test('with and without fork, fast mode gives the verdicts and causes of plain mode', async (context) => {
  const source = `
    const RATE = 1 + 2;
    static $kept = null;
    static function less($n) { return $n - 1; }
    static function once() { return self::$kept ??= self::less(3); }
    static function f(): array { return [self::RATE, self::once(), self::less(0) < 5]; }`
  const project = oneStep(context, source, 'M::f() === [3, 2, true] or throw new Exception();')

  const plain = verdicts(await measured(project, { mode: 'plain' }))
  const forked = await measured(project)
  Object.assign(project.env, withoutFork())
  const started = await measured(project)

  expect(plain[0].killedByAssertion).toEqual(
    expect.arrayContaining(['replace + with - in M.RATE', 'replace - with + in M.less']),
  )
  expect(plain[0].survived).toEqual(['replace < with <= in M.f'])
  for (const report of [forked, started]) expect([verdicts(report), report.notes]).toEqual([plain, []])
})

test('a loop, an exit and a crash in a constructor or a hook are kills, but not by an assertion', async (context) => {
  const source = `
    static function f($n) { while ($n > 0) $n--; if ($n === 5) exit(0); }
    static function made() { return new stdClass(); }
    static function ready() { return new stdClass(); }`
  const members = `
    function __construct() { get_class(M::made()); }
    #[Behat\\Hook\\BeforeSuite] static function start() { get_class(M::ready()); }`

  for (const one of verdicts(await measured(oneStep(context, source, 'M::f(3);', { members, scenarios: 2 })))) {
    expect(one).toMatchObject({ killedByAssertion: [], dropped: [] })
    expect(one.killed).toEqual([
      'replace -- with ++ in M.f',
      'replace === with !== in M.f',
      'replace return new stdClass(); with return null; in M.made',
      'replace return new stdClass(); with return null; in M.ready',
    ])
  }
})

test('a failed assert() is an assertion, and leaves no handler on for the next scenario', async (context) => {
  const members = 'function __construct() { trigger_error("Old.", E_USER_DEPRECATED); }'
  const step = 'M::f() or throw new AssertionError();'
  const project = oneStep(context, 'static function f() { return true; }', step, { members, scenarios: 2 })

  for (const { killedByAssertion } of verdicts(await measured(project))) expect(killedByAssertion).toHaveLength(2)
})

test('a mutant that does not compile is dropped alone, though its file loads within a step', async (context) => {
  const source = 'static function f() { $g = fn (true|int $a = true) => $a; return $g(); }'
  const project = oneStep(context, source, 'M::f() or throw new Exception();')

  const [{ killed, dropped }] = verdicts(await measured(project))

  expect([killed, dropped]).toEqual([
    ['replace return $g(); with return null; in M.f'],
    ['replace true with false in M.f'],
  ])
})

test('a change to the rules for test code does not keep the reference from loading', async (context) => {
  const rules = ['composer.json', '"require-dev"', '"autoload-dev": { "files": ["tests/more.php"] }, "require-dev"']
  const project = pullRequest(context, behat, { head: [rules, { 'tests/more.php': '<?php' }] })
  dumpAutoloader(project)
  expectPass(await gate(project))

  apply(project, behat.loosened.head)
  expect(found(await gate(project), 'fail')).toContain(`fail lost-kill ${shipping}`)
})

test("init writes settings that work, and replay shows Behat's own output", async (context) => {
  const project = pullRequest(context, behat)
  expect((await init(project.invocation(), {})).conclusion).toBe('pass')
  expect(project.read('killgate.yml')).toContain('framework: behat')

  const boundary = (await mutants(project.invocation())).mutants.find((one) => one.operator === 'ConditionalBoundary')
  let output = ''
  const onProgress = ({ type, text }) => (output += type === 'output' ? text : '')
  const result = await replay(project.invocation({}, { onProgress }), { mutant: boundary.id, scenarios: [] })

  expect(result.verdicts.map(({ detail }) => detail)).toEqual([
    'no step failed',
    'by an assertion in "Then shipping costs 0"',
  ])
  expect(output).toContain('Another fee.')
})

test('in Docker, a loosened step fails the gate', async (context) => {
  const project = pullRequest(context, behat)
  const { image, env } = need(context, 'docker')
  Object.assign(project.env, env)
  // The engine has no network, so set-up takes the packages from the project.
  cpSync(join(project.directory, 'vendor'), join(project.directory, 'packages'), { recursive: true, dereference: true })
  project.commit()
  apply(project, behat.loosened.head)

  const report = await gate(project, { flags: { sandbox: 'docker', image, setup: 'mv packages vendor', jobs: '1' } })

  expectFailure(report, 'lost-kill', shipping)
})
