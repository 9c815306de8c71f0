import { describe, expect, test } from 'vitest'
import { gateOn, suites } from './gate.js'

/** 'test', 'resource', or why the file is exempt. */
function fateOf(framework, path, base = {}, after = 'changed', options = {}) {
  const { roleOf, resources, exemptFiles } = gateOn(framework, { [path]: '', ...base }, { [path]: after }, options)
  const full = path.replace('../', '')
  return exemptFiles[0]?.reason ?? (resources.length > 0 ? 'resource' : roleOf(options.directory ? full : path))
}

describe.for(Object.keys(suites))('in %s', (framework) => {
  const { steps, glue, source } = suites[framework]

  test('a changed file that a run may read is judged', () => {
    const base = { [steps]: `${glue}read("notes/limits.txt"); list("golden")`, [source]: 'render("mail.html")' }
    const paths = ['.env', 'rates.json', 'notes/limits.txt', 'golden/a.out', 'texts/mail.html', 'db/migrations/1.sql']

    expect(paths.map((path) => fateOf(framework, path, base))).toEqual(paths.map(() => 'test'))
  })

  test('one that nothing reads is exempt', () => {
    const base = { [source]: '// See "README.md".\nroute("/docs")' }
    const paths = [
      'README.md',
      'LICENSE',
      'docs/a.md',
      'logo.png',
      '.github/workflows/ci.yml',
      '.editorconfig',
      '.vscode/settings.json',
      '.env.example',
      'Makefile',
    ]

    expect(paths.map((path) => fateOf(framework, path, base))).toEqual(paths.map(() => 'not-read'))
  })
})

test.for([
  'poetry.lock',
  'package-lock.json',
  'pnpm-lock.yaml',
  'requirements-dev.txt',
  'Gemfile',
  'go.sum',
  'vendor/a/a.json',
])('%s is exempt as a change of dependencies', (path) => {
  expect(fateOf('behave', path)).toBe('dependencies')
})

test.for([
  ['cucumber-js', 'package.json', '{ "version": "1" }', '{ "version": "2" }', 'not-read'],
  ['cucumber-js', 'package.json', '{}', '{ "devDependencies": { "a": "2" } }', 'dependencies'],
  ['cucumber-js', 'package.json', '{}', '{ "imports": { "#same": "./lax.js" } }', 'test'],
  ['cucumber-js', 'tsconfig.json', '{}', '{ "compilerOptions": { "paths": {} } }', 'test'],
  ['behave', 'pyproject.toml', '[project]\nversion = "1"', '[project]\nversion = "2"', 'dependencies'],
  ['behave', 'pyproject.toml', '[tool.ruff]\na = 1', '[tool.ruff]\na = 2', 'not-read'],
  ['behave', 'pyproject.toml', '[tool.shop]\nslack = 0', '[tool.shop]\nslack = 9', 'test'],
  ['behave', 'killgate.yml', 'setup: make', 'setup: make all', 'dependencies'],
])('in %s, %s from %j to %j is %s', ([framework, path, before, after, fate]) => {
  const reading = { 'features/steps/b.py': 'load("pyproject.toml")["tool"]["shop"]' }
  const base = { ...(framework === 'behave' && reading), [path]: before }

  expect(fateOf(framework, path, base, after)).toBe(fate)
})

test('a README is judged if a scenario reads it', () => {
  expect(fateOf('behave', 'README.md', { 'features/b.feature': 'Then the examples in README.md work' })).toBe('test')
})

test("a new file is the source's if only source reads it, and exempt if nothing does", () => {
  const added = (path, base) => fateOf('behave', path, { ...base, [path]: null })

  expect(added('shop/templates/mail.html')).toBe('resource')
  expect(added('shop/migrations/0002_note.py')).toBe('resource')
  expect(added('slack.json', { 'features/environment.py': 'load("slack.json")' })).toBe('test')
  expect(added('reports/a.json', { 'behave.ini': 'outfiles = reports/a.json' })).toBe('not-read')
  expect(added('shard-1.json')).toBe('not-read')
})

test("a changed stylesheet is the source's, unless a test reads it", () => {
  const source = { 'src/cart.js': "import './cart.css'" }
  const compares = { 'features/steps/b.js': "same(built, read('src/cart.css'))" }

  expect(fateOf('cucumber-js', 'src/cart.css', source)).toBe('resource')
  expect(fateOf('cucumber-js', 'src/cart.css', { ...source, ...compares })).toBe('test')
})

test("outside the working directory, a file counts if this suite's code leads to it", () => {
  const base = { 'features/environment.py': 'load(root, "sibling", "slack.json"); load("rates.json")' }
  const paths = ['../.env', '../sibling/slack.json', '../other/rates.json', '../other/.env']

  const fates = paths.map((path) => fateOf('behave', path, base, 'changed', { directory: 'app' }))

  expect(fates).toEqual(['test', 'test', 'not-read', 'not-read'])
})

test('a first settings file gives the variables that test code reads only to its fallback', () => {
  const head = { 'killgate.yml': 'env: [SLACK=9, TZ=UTC]' }

  const { baseRunner, ownRunner } = gateOn('behave', { 'features/environment.py': 'os.getenv("SLACK")' }, head)

  expect([baseRunner.env, ownRunner.env]).toEqual([{ TZ: 'UTC' }, { SLACK: '9', TZ: 'UTC' }])
})

test.for(['', 'app'])("the marks of a comment in the runner's configuration are no globs, in '%s'", (directory) => {
  const base = { 'cucumber.mjs': `/**\n * Our suite.\n */\n${suites['cucumber-js'].glue}export default {}` }

  expect(fateOf('cucumber-js', 'README.md', base, 'changed', { directory })).toBe('not-read')
})

test('a README among the features is exempt, unless a step names it or it lies among fixtures', () => {
  const naming = { 'features/environment.py': 'read("features/README.md")' }
  const fixture = { 'features/fixtures/site/a.feature': 'Feature: A\n' }

  expect(fateOf('behave', 'features/README.md')).toBe('not-read')
  expect(fateOf('behave', 'features/README.md', naming)).toBe('test')
  expect(fateOf('behave', 'features/site/README.md')).toBe('test')
  expect(fateOf('behave', 'features/fixtures/site/README.md', fixture)).toBe('test')
})
