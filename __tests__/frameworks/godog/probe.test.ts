import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { init } from '../../../src/init/init.js'
import { measure } from '../../../src/measure/measure.js'
import { apply, expectFailure, gate, pullRequest, shipping } from '../../gate/conformance.js'
import { godog } from '../../gate/spellings/godog.js'
import { makeProject } from '../../support/project.js'
import { need } from '../../support/toolchains.js'

/** A file of the package, with the standard packages that it names imported. */
function goFile(name, code, ...imports) {
  const standard = ['context', 'errors', 'fmt', 'os', 'os/exec', 'testing', 'github.com/cucumber/godog']
  const used = standard.filter((path) => new RegExp(`\\b${path.split('/').at(-1)}\\.[A-Z]`).test(code))
  return `package ${name}\n\n${[...used, ...imports].map((path) => `import "${path}"\n`).join('')}\n${code}\n`
}

const featureOf = (...names) => `Feature: F\n${names.map((name) => `  Scenario: ${name}\n    Then ${name}\n`).join('')}`
const suiteOf = (steps, options = '') => `godog.TestSuite{
	ScenarioInitializer: func(sc *godog.ScenarioContext) {
${Object.entries(steps)
  .map(([name, code]) => `sc.Step("^${name}$", func(ctx context.Context) error { ${code}; return nil })`)
  .join('\n')}
	},
	Options: &godog.Options{Format: "pretty", ${options}},
}`
const testOf = (name, suite) => `func Test${name}(t *testing.T) {\n\tif (${suite}).Run() != 0 {\n\t\tt.Fail()\n\t}\n}`

function projectOf(context, files, toolchain = 'godog-0.16') {
  const project = makeProject(undefined, need(context, toolchain))
  project.write(files)
  return project
}

/** What became of each mutant, by scenario. */
async function verdicts(project, flags) {
  const report = await measure(project.invocation({ jobs: '1', ...flags }), { scenarios: [] })
  expect(report.notes).toEqual([])
  const name = (id) => report.mutants.find((mutant) => mutant.id === id).name.replace(/^\S+ (replace )?/, '')
  const of = (scenario) =>
    Object.fromEntries(
      ['killed', 'killedByAssertion', 'survived', 'dropped'].flatMap((list) =>
        scenario[list].map((id) => [name(id), list]),
      ),
    )
  return Object.fromEntries(report.scenarios.map((scenario) => [scenario.name, of(scenario)]))
}

test.for(['godog-0.14', 'godog-0.15', 'godog-0.16'])(
  'with %s, a kill is an assertion only if test code signalled it',
  async (toolchain, context) => {
    const asserting = {
      made: 'if !Fine() { return errors.New("no") }',
      helped: 'if err := same(Fine()); err != nil { return fmt.Errorf("in a step: %v", err) }',
      typed: 'if !Fine() { return &mismatch{} }',
      panicking: 'if !Fine() { panic("no") }',
      logged: 'if !Fine() { godog.T(ctx).Fatal("no") }',
      outer: 'if !Fine() { t.Error("no") }',
      stopped: 'if !Fine() { t.Fatal("no") }',
      expecting: 'if err := Try(); !errors.Is(err, nil) { return fmt.Errorf("it gave %v", err) }',
    }
    const erring = {
      returned: 'if err := Try(); err != nil { return err }',
      wrapped: 'if err := Try(); err != nil { return fmt.Errorf("trying: %s", err.Error()) }',
      raised: 'Must()',
      crashing: '_ = *map[bool]*int{true: new(int)}[Fine()]',
      exiting: 'if !Fine() { os.Exit(3) }',
      elsewhere: 'done := make(chan int); go func() { Must(); close(done) }(); <-done',
    }
    const steps = { ...asserting, ...erring }
    const project = projectOf(
      context,
      {
        'features/f.feature': featureOf(...Object.keys(steps)),
        'fine.go': goFile('store', 'func Fine() bool { return true }'),
        'try.go': `// Code generated for the test. DO NOT EDIT.\n${goFile('store', 'func Try() error {\n\tif Fine() { return nil }\n\treturn errors.New("no")\n}\n\nfunc Must() {\n\tif !Fine() { panic("no") }\n}')}`,
        'fine_test.go': goFile(
          'store',
          `type mismatch struct{}
func (mismatch) Error() string { return "no" }
func same(fine bool) error {
	if fine { return nil }
	return fmt.Errorf("no")
}
func TestUnit(t *testing.T) { panic("Other tests never run.") }
${testOf('Features', suiteOf(steps, toolchain.endsWith('15') ? '' : 'TestingT: t'))}`,
        ),
      },
      toolchain,
    )

    const verdictOf = (name) => ({ 'true with false in Fine': name in asserting ? 'killedByAssertion' : 'killed' })
    expect(await verdicts(project)).toEqual(
      Object.fromEntries(Object.keys(steps).map((name) => [name, verdictOf(name)])),
    )
  },
)

test('a mutant that does not compile is dropped alone, a loop is cut short, and constants and variables are mutated', async (context) => {
  const joins = Array.from({ length: 12 }, (_, index) => `func Join${index}(a, b name) name { return a + b }`)
  const project = projectOf(context, {
    'features/f.feature': featureOf('works'),
    'name/name.go': goFile('name', `type name string\n${joins.join('\n')}`),
    'store.go': goFile(
      'store',
      `const limit = 7 - 4
var start int = 2 * 3
func Count() int {
	n := start
	${joins.map((_, index) => `_ = name.Join${index}("a", "b")`).join('\n')}
	for ; n > limit; n-- {}
	return n + start
}`,
      'example.com/store/name',
    ),
    'store_test.go': goFile(
      'store_test',
      testOf('It', suiteOf({ works: 'if store.Count() != 9 { return errors.New("no") }' })),
      'example.com/store',
    ),
  })
  execFileSync('go', ['mod', 'vendor'], { cwd: project.directory, env: project.env })

  expect((await verdicts(project, { operators: 'req2test-v1' })).works).toEqual({
    ...Object.fromEntries(joins.map((_, index) => [`+ with - in Join${index}`, 'dropped'])),
    '- with + in limit': 'killedByAssertion',
    '* with / in start': 'killedByAssertion',
    '> with >= in Count': 'killedByAssertion',
    '> with <= in Count': 'killedByAssertion',
    '-- with ++ in Count': 'killed',
    '+ with - in Count': 'killedByAssertion',
  })
})

test('suites are found in TestMain, behind build tags and in the modules of a workspace, and may share a feature', async (context) => {
  const checking = (call) =>
    suiteOf(
      { shared: `if !${call} { return errors.New("no") }`, own: 'One()' },
      'Paths: []string{"../features"}, Tags: "@all"',
    )
  const project = projectOf(context, {
    'features/f.feature': featureOf('shared', 'own').replace('  Scenario', '  @all\n  Scenario'),
    'one/one.go': goFile('one', 'func One() bool { return true }'),
    'one/one_test.go': goFile(
      'one',
      `func TestMain(m *testing.M) { os.Exit(max(${checking('One()')}.Run(), m.Run())) }`,
    ),
    'two/two.go': goFile('two', 'func One() bool { return 1 < 2 }'),
    'two/two_test.go': `//go:build extra\n\n${goFile('two', `${testOf('Shared', checking('One()'))}\n${testOf('Own', checking('One()').replace('@all', '~@all'))}`)}`,
    Makefile: 'test:\n\tgo test -tags extra ./... ./two/...\n',
    'go.work': 'go 1.21\n\nuse (\n\t.\n\t./two\n)\n',
  })
  project.write({ 'two/go.mod': project.read('go.mod').replace('store', 'two'), 'two/go.sum': project.read('go.sum') })

  expect(await verdicts(project, { operators: 'req2test-v1' })).toEqual({
    shared: {
      'true with false in One': 'killedByAssertion',
      '< with <= in One': 'survived',
      '< with >= in One': 'killedByAssertion',
    },
    own: { '< with <= in One': 'survived', '< with >= in One': 'survived' },
  })
})

test('a written mutant that keeps the steps from building their program is no kill', async (context) => {
  const runs = 'if err := exec.Command("go", "run", "-trimpath", "./greet").Run(); err != nil { return err }'
  const project = projectOf(context, {
    'features/f.feature': featureOf('greets'),
    'greet/main.go': goFile('main', 'var a, b string\nfunc main() { _ = a + b }'),
    'greet_test.go': goFile('store', testOf('It', suiteOf({ greets: runs }))),
  })

  expect(await verdicts(project, { mode: 'plain' })).toEqual({ greets: { '+ with - in main': 'dropped' } })
})

test("a test that stops minding its suite's status loses its kills", async (context) => {
  const head = [
    [godog.steps, ', TestingT: t', ''],
    [godog.steps, 't.Fail()', 't.Log("It failed.")'],
  ]

  expectFailure(await gate(pullRequest(context, godog, { head })), 'lost-kill', shipping)
})

test('init finds the suite and proves its settings', async (context) => {
  const project = pullRequest(context, godog)

  const { conclusion, proof } = await init(project.invocation({ jobs: '1' }), {})

  expect([conclusion, proof.summary.passing]).toEqual(['pass', 2])
  expect(parse(project.read('killgate.yml')).framework).toBe('godog')
})

test('in Docker, with the default set-up, a loosened step fails the gate', async (context) => {
  const { image, env } = need(context, 'docker-godog')
  const project = makeProject('godog', { ...need(context, 'godog-0.16'), env })
  apply(project, godog.loosened.head)

  expectFailure(await gate(project, { flags: { sandbox: 'docker', image, jobs: '1' } }), 'lost-kill', shipping)
})
