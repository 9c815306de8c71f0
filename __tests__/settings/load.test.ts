import { describe, expect, test } from 'vitest'
import { textFile } from '../../src/model/file.js'
import { configure, configureGate } from '../../src/project/settings/load.js'
import { filesOf } from '../change/support.js'

const behave = { 'features/a.feature': '', 'features/steps/a.py': 'from behave import *', 'src/a.py': '' }
const manifest = (rest) => JSON.stringify({ devDependencies: { '@cucumber/cucumber': '*' }, ...rest })
const cucumber = { 'features/a.feature': '', 'package.json': manifest(), 'src/a.js': '' }
const flat = { ...behave, 'src/a.py': null }
const of = (files, directory = '') => configure(filesOf(files), directory, {})

describe('detection', () => {
  test('finds each framework, and says what to do with none or with both', () => {
    expect([behave, cucumber].map((files) => of(files).settings.framework)).toEqual(['behave', 'cucumber-js'])
    expect(() => of({ 'src/a.py': '' })).toThrow('No suite was found')
    expect(() => of({ ...behave, ...cucumber })).toThrow('Both behave and cucumber-js')
  })

  test.for([
    ['cucumber-js --tags "not @wip" -p ci', ['--tags', 'not @wip', '-p', 'ci'], {}],
    ['tsc && A=1 cucumber-js features/**/*.feature && echo done', ['features/**/*.feature'], { A: '1' }],
    ['cross-env A="b c" c8 cucumber-js', [], { A: 'b c' }],
    ['tsx node_modules/.bin/cucumber-js', [], { NODE_OPTIONS: '--import tsx' }],
    ['node --loader ts-node/esm node_modules/.bin/cucumber-js', [], { NODE_OPTIONS: '--loader ts-node/esm' }],
    [
      'NODE_OPTIONS=--no-warnings node --import tsx bin/cucumber.js',
      [],
      { NODE_OPTIONS: '--no-warnings --import tsx' },
    ],
    ['rm -rf $OUT && cucumber-js --format json:out.json > log', ['--format', 'json:out.json'], {}],
    ['cucumber-js -p ci $MORE --tags "$TAGS"', ['-p', 'ci', '--tags', ''], {}],
    ['cucumber-js ${', [], {}],
  ])('takes the call of the runner from the script %s', ([script, args, env]) => {
    const { runner } = of({ ...cucumber, 'package.json': manifest({ scripts: { test: script } }) })

    expect(runner).toEqual({ args, env, build: script.startsWith('tsc') ? 'tsc' : '' })
  })

  test('builds a package whose entry is not in git', () => {
    const withEntry = (main) => of({ ...cucumber, 'package.json': manifest({ main, scripts: { build: 'tsc' } }) })

    expect(withEntry('./lib/a.js').runner.build).toBe('npm run build')
    expect(withEntry('./src/a.js').runner.build).toBe('')
  })
})

test.for([
  ['src/shop/b.py', 'source', behave],
  ['src/shop/features/b.py', 'source', behave],
  ['src/shop/test_b.py', 'test', behave],
  ['src/shop/b.json', 'other', behave],
  ['features/environment.py', 'test', behave],
  ['features/data/b.json', 'test', behave],
  ['tests/helpers.py', 'test', behave],
  ['support/checks.py', 'test', behave],
  ['test_helpers/checks.py', 'test', flat],
  ['docs/conf.py', 'other', behave],
  ['shop/b.py', 'source', flat],
  ['support/tickets.py', 'source', flat],
  ['shop/environment.py', 'source', flat],
  ['setup.py', 'other', flat],
  ['app/features/environment.py', 'test', { 'app/features/a.feature': '', 'app/features/steps/a.py': '' }],
  ['environment.py', 'test', { 'a.feature': '', 'steps/a.py': '' }],
  ['qa (old)/b.json', 'test', { ...behave, 'qa (old)/a.feature': '' }],
  ['src/b.ts', 'source', cucumber],
  ['src/b.d.ts', 'other', cucumber],
  ['src/b.test.js', 'test', cucumber],
  ['cucumber.mjs', 'test', cucumber],
  ['features/support/b.js', 'test', { 'package.json': manifest(), 'features/a.feature.md': '' }],
  ['rollup.config.js', 'other', cucumber],
  ['lib/b.js', 'source', { ...cucumber, 'killgate.yml': 'source: ./lib/' }],
  ['lib/old/b.js', 'other', { ...cucumber, 'killgate.yml': 'source: [lib, "!lib/old"]' }],
  ['src/fake.js', 'test', { ...cucumber, 'killgate.yml': 'tests: src/fake.js' }],
])('%s is %s', ([path, role, files]) => {
  expect(of({ ...files, [path]: '' }).roleOf(path)).toBe(role)
})

test('steps are test code wherever they lie', () => {
  const { roleOf } = of({ ...cucumber, 'src/b.js': "import { Given } from '@cucumber/cucumber'" })

  expect(roleOf('src/b.js')).toBe('test')
})

test("a feature file at the top of a module leaves the module's source as source", () => {
  const source = 'shop/src/main/java/Cart.java'
  const { roleOf } = of({ 'shop/pom.xml': 'io.cucumber', 'shop/draft.feature': '', [source]: '' })

  expect([source, 'shop/draft.feature'].map(roleOf)).toEqual(['source', 'test'])
})

test("a suite in a subfolder takes source from outside it, and leaves other suites' tests alone", () => {
  const files = {
    'qa/killgate.yml': 'source: ../src',
    'qa/features/a.feature': '',
    'qa/features/steps/a.py': '',
    ...behave,
  }

  const { roleOf } = of(files, 'qa')

  expect(['src/a.py', 'qa/features/a.feature', 'features/a.feature'].map(roleOf)).toEqual(['source', 'test', 'other'])
})

test.for([
  [{ source: ['/'] }, /glob "\/" names no path/],
  [{ 'runner-args': '--tags ${' }, /runner-args/],
])('%j is refused with its cause', ([flags, cause]) => {
  const problem = expect.objectContaining({ kind: 'usage', message: expect.stringMatching(cause) })
  expect(() => configure(filesOf(behave), '', flags)).toThrow(problem)
})

describe('a file that is a link', () => {
  const linked = (name, target, files) =>
    new Map([...filesOf({ ...behave, ...files }), [name, textFile(target, 'link')]])

  test('gives the settings of its target, or says that it has none', () => {
    const withTarget = (files) => configure(linked('killgate.yml', 'ci/gate.yml', files), '', {})

    expect(withTarget({ 'ci/gate.yml': 'budget: 1m' }).settings.budget).toBe('1m')
    expect(() => withTarget({})).toThrow('killgate.yml is a link to ci/gate.yml, which is no file of the repository')
  })

  test("makes its target test code by a change to the runner's section there", () => {
    const text = '[metadata]\nversion = 1\n[behave]\ntags = a\n'
    const tree = (text) => linked('setup.cfg', 'ci/shared.cfg', { 'ci/shared.cfg': text })
    const roleAfter = (from, to) =>
      configureGate(tree(text), tree(text.replace(from, to)), '', {}).roleOf('ci/shared.cfg')

    expect([roleAfter('= 1', '= 2'), roleAfter('= a', '= b')]).toEqual(['other', 'test'])
  })
})

describe('a pull request', () => {
  const gate = (base, head, flags = {}) => configureGate(filesOf(base), filesOf({ ...base, ...head }), '', flags)
  const settled = { ...behave, 'killgate.yml': 'budget: 5m\nrunner-args: -t a' }

  test('takes policy from its base, and how to run from each side', () => {
    const head = { 'killgate.yml': 'budget: 1s\nrules: { lost-kill: off }\nimage: b\nrunner-args: -t b' }

    expect(gate(settled, head)).toMatchObject({
      settings: { budget: '5m', rules: { 'lost-kill': 'fail' }, image: 'b' },
      runner: { args: ['-t', 'b'] },
      baseRunner: { args: ['-t', 'a'] },
      ignored: ['budget', 'rules'],
    })
  })

  test('can ask for Docker, but only its base or a flag can let it out', () => {
    const [local, docker] = ['local', 'docker'].map((kind) => ({ 'killgate.yml': `sandbox: ${kind}` }))
    const sandboxOf = (base, head, flags) => gate({ ...behave, ...base }, head, flags).settings.sandbox
    expect([sandboxOf({}, local), sandboxOf(docker, local), sandboxOf(local, docker)]).toEqual([
      undefined,
      'docker',
      'docker',
    ])
    expect([sandboxOf(local, {}), sandboxOf(docker, {}, { sandbox: 'local' })]).toEqual(['local', 'local'])
    expect(gate(behave, local).ignored).toEqual(['sandbox'])
  })

  test('cannot join a network, or mount the tools of the job, unless its base does', () => {
    const wide = { 'killgate.yml': 'network: host\ntools: runner' }
    const services = { ...behave, 'killgate.yml': 'network: services\ntools: runner' }

    expect(gate(behave, wide)).toMatchObject({
      settings: { network: undefined, tools: 'image' },
      ignored: ['network', 'tools'],
    })
    expect(gate(services, wide).settings).toMatchObject({ network: 'services', tools: 'runner' })
    expect(gate(services, { 'killgate.yml': 'jobs: 1' }).settings).toMatchObject({ network: undefined, tools: 'image' })
  })

  test("keeps the variables of its own script from the base's runner", () => {
    const { runner, baseRunner } = gate(cucumber, {
      'package.json': manifest({ scripts: { test: 'LAX=1 cucumber-js' } }),
    })

    expect([runner.env, baseRunner.env]).toEqual([{ LAX: '1' }, {}])
  })

  test('cannot shed policy by deleting the file, while flags still override it', () => {
    expect(gate(settled, { 'killgate.yml': null }).settings.budget).toBe('5m')
    expect(gate(settled, {}, { budget: '1m' }).settings.budget).toBe('1m')
  })

  test.for([
    ['its settings', settled, { 'killgate.yml': 'tests: src' }],
    ['a first settings file', behave, { 'killgate.yml': 'source: lib\ntests: src' }],
    ['an import of the framework', behave, { 'src/a.py': 'import behave' }],
    ['a feature file beside it', behave, { 'src/a.feature': '' }],
  ])('cannot take a file out of source with %s', ([, base, head]) => {
    expect(gate(base, head).roleOf('src/a.py')).toBe('source')
  })

  test('cannot take a file out of source by starting a src folder', () => {
    expect(gate({ ...flat, 'shop/a.py': '' }, { 'src/b.py': '' }).roleOf('shop/a.py')).toBe('source')
  })

  test('cannot take a file out of test code', () => {
    const { roleOf } = gate(behave, { 'killgate.yml': 'source: features\ntests: "!features"' })

    expect(roleOf('features/steps/a.py')).toBe('test')
  })

  test('cannot bring a hook that counts as no test code', () => {
    const head = { 'killgate.yml': 'tests: "!features"', 'features/environment.py': '' }

    expect(gate(behave, head).roleOf('features/environment.py')).toBe('test')
  })

  test('fills the gaps with its first settings file', () => {
    const base = { ...behave, ...cucumber, 'lib/b.js': '' }

    const { settings, roleOf, firstSettings } = gate(base, { 'killgate.yml': 'framework: cucumber-js\nsource: lib' })

    expect([settings.framework, firstSettings, roleOf('lib/b.js')]).toEqual(['cucumber-js', true, 'source'])
  })

  test("makes a manifest test code only by changing the runner's section", () => {
    const base = { ...behave, 'setup.cfg': '[metadata]\nversion = 1\n[behave]\ntags = a\n' }
    const roleAfter = (from, to) => gate(base, { 'setup.cfg': base['setup.cfg'].replace(from, to) }).roleOf('setup.cfg')

    expect([roleAfter('= 1', '= 2'), roleAfter('= a', '= b')]).toEqual(['other', 'test'])
  })
})
