import { posix } from 'node:path'
import { configureGate } from '../../src/project/settings/load.js'
import { filesOf } from '../change/support.js'

const feature = 'Feature: A\n  @slow @api\n  Scenario: B\n'
export const pom = (name, more = '') => `<project><artifactId>${name}</artifactId>io.cucumber${more}</project>`

/** The least that each framework is detected by. `steps` is where its steps lie, and `glue` how they start. */
export const suites = {
  behave: { steps: 'features/steps/a.py', glue: 'from behave import *\n', source: 'shop/cart.py' },
  'pytest-bdd': { steps: 'features/test_a.py', glue: 'from pytest_bdd import then\n', source: 'shop/cart.py' },
  'cucumber-js': {
    steps: 'features/steps/a.js',
    glue: "import { Then } from '@cucumber/cucumber'\n",
    source: 'src/cart.js',
    more: { 'package.json': '{ "version": "1.0.0" }' },
  },
  'cucumber-ruby': { steps: 'features/step_definitions/a.rb', glue: "Then('a') do\nend\n", source: 'lib/cart.rb' },
  behat: {
    steps: 'features/bootstrap/A.php',
    glue: '<?php use Behat\\Step\\Then;\n',
    source: 'src/Cart.php',
    more: { 'composer.json': '{ "require-dev": { "behat/behat": "^3" } }' },
  },
  'cucumber-jvm': {
    steps: 'src/test/java/a/Steps.java',
    glue: 'import io.cucumber.java.en.Then;\n',
    source: 'src/main/java/shop/Cart.java',
    more: { 'pom.xml': pom('app', '<dependency><artifactId>sibling</artifactId></dependency>') },
  },
  godog: {
    steps: 'features/a_test.go',
    glue: 'package a\nimport "github.com/cucumber/godog"\n',
    source: 'shop/cart.go',
    more: { 'go.mod': 'module example.com/app\n' },
  },
}

/** A pull request on a framework's suite. A path in `base` and `head` is from `directory`, and may lead out of it. */
export function gateOn(framework, base, head, { directory = '', flags = {} } = {}) {
  const { steps, glue, source, more } = suites[framework]
  const before = { 'features/a.feature': feature, [steps]: glue, [source]: 'total = 1', ...more, ...base }
  const placed = (texts) =>
    filesOf(Object.fromEntries(Object.entries(texts).map(([path, text]) => [posix.join(directory, path), text])))
  return configureGate(placed(before), placed({ ...before, ...head }), directory, flags)
}
