import { expect, test } from 'vitest'
import { configure } from '../../src/project/settings/load.js'
import { filesOf } from '../change/support.js'
import { someOf } from '../support/extent.js'
import { need } from '../support/toolchains.js'
import { expectLossFound, projectOf, shapes } from './shapes.js'

test.for(someOf(Object.entries(shapes), 6))('the default set-up installs %s', async ([, shape], context) => {
  const { image, env } = need(context, 'docker-setup')
  const project = await projectOf(shape, { ...need(context, 'installers').env, ...env })
  // The tests' engine has no network of its own to download through.
  await expectLossFound(project, shape, { image, network: 'host' })
})

const suites = {
  behave: { 'features/steps/a.py': 'from behave import *' },
  node: { 'package.json': '{"devDependencies": {"@cucumber/cucumber": "12"}}' },
  gradle: { 'build.gradle': 'io.cucumber' },
  maven: { 'pom.xml': 'io.cucumber' },
  ruby: { 'features/step_definitions/a.rb': '' },
  php: { 'composer.json': '{"require-dev": {"behat/behat": "3"}}' },
}
const wrapper = (version) => ({ gradlew: '', 'gradle/wrapper/gradle-wrapper.properties': `gradle-${version}-bin.zip` })
const composer = (require) => ({ 'composer.json': JSON.stringify({ require: { 'behat/behat': '3', ...require } }) })
const settingsOf = (suite, files, directory = '') => {
  const own = Object.entries({ 'features/a.feature': '', ...suites[suite] })
  const placed = Object.fromEntries(own.map(([path, text]) => [directory ? `${directory}/${path}` : path, text]))
  return configure(filesOf({ ...placed, ...files }), directory, {}).settings
}

test.for([
  ['python:3.12', 'behave', { 'pyproject.toml': '[project]\nrequires-python = ">=3.8"' }],
  ['python:3.13', 'behave', { 'pyproject.toml': '[project]\nrequires-python = ">=3.13"' }],
  ['python:3.11', 'behave', { 'pyproject.toml': '[project]\nrequires-python = ">=3.9, <3.12"' }],
  ['python:3.14', 'behave', { 'pyproject.toml': '[tool.poetry.dependencies]\npython = "^3.14"' }],
  ['python:3.10', 'behave', { '.python-version': '\ufeff3.10.4\r\n' }],
  ['node:22', 'node', { '.nvmrc': 'v22.3.0\n' }],
  ['node:24', 'node', { '.nvmrc': 'lts/*\n' }],
  ['gradle:jdk21', 'gradle', {}],
  ['maven:3.9-eclipse-temurin-17', 'gradle', wrapper('7.6')],
  [
    'maven:3.9-eclipse-temurin-25',
    'gradle',
    { ...wrapper('9.1'), 'build.gradle': 'io.cucumber JavaLanguageVersion.of(24)' },
  ],
  ['maven:3.9-eclipse-temurin-25', 'maven', { 'pom.xml': 'io.cucumber <java.version>25</java.version>' }],
  ['ruby:3.2.2', 'ruby', { Gemfile: "ruby '3.2.2'" }],
  ['ruby:3.1', 'ruby', { Gemfile: 'ruby "~> 3.1.0"' }],
  ['ruby:3.3.6', 'ruby', { Gemfile: 'ruby file: ".ruby-version"', '.ruby-version': 'ruby-3.3.6' }],
  ['php:8.3-cli', 'php', composer({ php: '^7.4 || ^8.0' })],
  ['php:8.4-cli', 'php', composer({ php: '>=8.4' })],
  ['php:8.2-cli', 'php', composer({ php: '~8.1.0 || ~8.2.0' })],
])('the image is %s for %s with %j', ([image, suite, files]) => {
  expect(settingsOf(suite, files).image).toBe(image)
})

test("a subproject's set-up finds the wrapper above it, and PHP's adds the extensions that are required", () => {
  expect(settingsOf('gradle', wrapper('9.1'), 'acceptance').setup).toContain('&& sh ../gradlew -q')
  const { setup } = settingsOf('php', composer({ 'ext-intl': '*', 'ext-json': '*', 'doctrine/dbal': '4' }))
  expect(setup).toMatch(/git unzip libicu-dev &&.*for name in pcntl intl pdo_mysql;/s)
})
