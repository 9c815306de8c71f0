import { expect, test } from 'vitest'
import { gateOn } from './gate.js'

const workflow = '.github/workflows/ci.yml'
const steps = (...lines) => `jobs:\n  a:\n    steps:\n${lines.map((line) => `      - run: ${line}\n`).join('')}`
const recipe = (...lines) => `test:\n${lines.map((line) => `\t${line}\n`).join('')}`
const scripts = (named) => JSON.stringify({ scripts: named, 'require-dev': {} })

function argumentsOf(framework, base, head, options = {}) {
  const { baseRunner, runner } = gateOn(framework, base, head, options)
  return [baseRunner.args, runner.args]
}

test.for([
  [
    'behave',
    'tox.ini',
    '[testenv]\ndeps =\n  behave\ncommands =\n  behave -f plain {posargs} MORE\n',
    '--tags="not @slow"',
    ['--tags=not @slow'],
  ],
  [
    'behave',
    'Makefile',
    `BEHAVE = python3 -m behave\n${recipe('@$(BEHAVE) --stop $(ARGS) MORE')}`,
    '-t -slow',
    ['--tags=-slow'],
  ],
  ['behave', 'justfile', recipe('uv run behave MORE'), '--dry-run', ['--dry-run']],
  [
    'behave',
    'scripts/test.sh',
    'pip install behave\nbehave "$@" MORE',
    'features/a.feature:3',
    ['features/a.feature:3'],
  ],
  ['behave', 'pyproject.toml', "[tool.pdm.scripts]\nbdd = 'behave MORE'\n", '-e slow', ['-e', 'slow']],
  [
    'pytest-bdd',
    'noxfile.py',
    'session.run("pytest", "--cov", "shop", MORE *session.posargs)',
    '"-m", "not slow",',
    ['-m', 'not slow'],
  ],
  ['pytest-bdd', 'Taskfile.yml', 'tasks:\n  test:\n    cmds:\n      - pytest {{.CLI_ARGS}} MORE', 'shop', ['shop']],
  ['cucumber-js', workflow, steps('npx cucumber-js --format json:a.json MORE'), '-t "not @slow"', ['--tags=not @slow']],
  [
    'cucumber-ruby',
    'Rakefile',
    'Cucumber::Rake::Task.new do |t|\n  t.cucumber_opts = "-f pretty MORE"\nend',
    '--tags ~@slow',
    ['--tags=~@slow'],
  ],
  [
    'behat',
    'composer.json',
    scripts({ test: ['@php vendor/bin/behat --strict MORE'] }),
    '--tags=~@slow',
    ['--tags=~@slow'],
  ],
  [
    'cucumber-jvm',
    workflow,
    steps('./mvnw -B verify MORE'),
    '-Dcucumber.filter.tags="not @slow"',
    ['-Dcucumber.filter.tags=not @slow'],
  ],
  ['godog', 'Makefile', recipe('go test -race ./... MORE'), '--godog.tags=~@slow', ['--godog.tags=~@slow']],
])('in %s, the head is given what its command in %s adds', ([framework, path, text, more, args]) => {
  const [base, head] = ['', more].map((one) => ({ [path]: text.replace('MORE', one) }))

  expect(argumentsOf(framework, base, head)).toEqual([[], args])
  expect(gateOn(framework, base, head).exemptFiles).toEqual([])
})

test.for([
  ['one command', ['behave --tags=-slow -f plain -o out'], ['--tags=-slow']],
  ['one for everything', ['behave --tags=-slow', 'behave'], []],
  ['two that share the suite', ['behave -t api', 'behave -t "not api"'], ['--tags=(api) or (not api)']],
  ['one for work in progress', ['behave -t -wip', 'behave -t wip'], ['--tags=-wip']],
  ['only a smoke test', ['behave -t smoke'], []],
  ['only one feature', ['behave features/a.feature:3'], []],
  ['a folder that holds every feature', ['behave features'], ['features']],
  ['a tag that no feature has', ['behave -t stress -e old'], []],
  ['tags from a variable', ['behave --tags $(TAGS)'], []],
  ["another folder's", ['cd other && behave -t api'], []],
])('with %s, both sides run %j as %j', ([, lines, args]) => {
  expect(argumentsOf('behave', { Makefile: recipe(...lines) }, {})).toEqual([args, args])
})

test("pytest's command for unit tests alone leaves the scenarios as they are", () => {
  const base = { 'tests/unit/test_a.py': '@pytest.fixture', Makefile: recipe('pytest tests/unit') }

  expect(argumentsOf('pytest-bdd', base, { Makefile: recipe('pytest tests/unit -m fast') })).toEqual([[], []])
})

test.for([
  ['a report flag', { Makefile: recipe('behave --junit') }],
  ['one more command', { Makefile: recipe('behave', 'behave -t api') }],
  ['a narrower command for a part', { 'tox.ini': '[testenv]\ncommands = behave -t api -t -slow' }],
  ['a first workflow', { [workflow]: steps('behave -t api') }],
])('%s changes nothing', ([, head]) => {
  const base = { Makefile: recipe('behave'), 'tox.ini': '[testenv]\ncommands = behave -t api' }

  expect(argumentsOf('behave', base, head)).toEqual([[], []])
})

test('a narrowed command counts although another file still runs everything', () => {
  const base = { Makefile: recipe('behave'), 'tox.ini': '[testenv]\ncommands = behave' }

  expect(argumentsOf('behave', base, { Makefile: recipe('behave -t api') })).toEqual([[], ['--tags=api']])
})

test("a workflow is followed into the suite's folder and its scripts", () => {
  const inApp = (line) => ({ [`../${workflow}`]: `${steps(line)}        working-directory: app\n` })
  const base = {
    'package.json': scripts({ test: 'cucumber-js', 'test:api': 'cucumber-js -t @api' }),
    ...inApp('npm test'),
  }

  expect(argumentsOf('cucumber-js', base, inApp('npm run test:api'), { directory: 'app' })).toEqual([
    [],
    ['--tags=@api'],
  ])
})

test('runner-args win over a command, and hold beside one that is narrowed', () => {
  const base = { 'killgate.yml': 'runner-args: -m "not wip" -q', Makefile: recipe('pytest -m api') }

  expect(argumentsOf('pytest-bdd', base, {})[1]).toEqual(['-m', 'not wip', '-q'])
  expect(argumentsOf('pytest-bdd', base, { Makefile: recipe('pytest -m "api and not slow"') })).toEqual([
    ['-q', '-m', '(not wip) and (api)'],
    ['-q', '-m', '(not wip) and (api and not slow)'],
  ])
})

test('each side gets its own value of a variable that a command sets and test code reads', () => {
  const tox = (value) => ({
    'tox.ini': `[testenv]\nsetenv =\n  SLACK = ${value}\n  COLUMNS = ${value}\ncommands = behave`,
  })

  const { baseRunner, runner } = gateOn(
    'behave',
    { 'features/environment.py': 'os.getenv("SLACK")', ...tox(0) },
    tox(9),
  )

  expect([baseRunner.env, runner.env]).toEqual([{ SLACK: '0' }, { SLACK: '9' }])
})

test.for([
  ['make all', 'make api'],
  ['make all', 'make all ARGS="-t api"'],
  ['tox -e bdd', 'tox -e bdd -- -t api'],
])('a workflow that goes from `%s` to `%s` narrows the suite', ([before, after]) => {
  const base = {
    Makefile: 'all: lint bdd\n\nbdd:\n\tbehave $(ARGS)\n\napi:\n\tbehave -t api\n',
    'tox.ini': '[testenv]\ncommands = ruff\n[testenv:bdd]\ncommands = behave {posargs}\n',
    [workflow]: steps(before),
  }

  expect(argumentsOf('behave', base, { [workflow]: steps(after) })).toEqual([[], ['--tags=api']])
})
