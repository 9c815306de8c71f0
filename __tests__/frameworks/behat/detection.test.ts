import { expect, test } from 'vitest'
import { configure, configureGate } from '../../../src/project/settings/load.js'
import { filesOf } from '../../change/support.js'

const manifest = (rest = {}) => JSON.stringify({ 'require-dev': { 'behat/behat': '^3' }, ...rest })

/** Each file is its role, or that and its text. */
function expectRoles(composer, table) {
  const entries = Object.entries(table).map(([path, value]) => [path, ...[value].flat()])
  const texts = Object.fromEntries(entries.map(([path, , text]) => [path, text ?? '<?php']))
  const { roleOf, settings } = configure(filesOf({ 'composer.json': composer, ...texts }), '', {})
  expect(settings.framework).toBe('behat')
  expect(entries.map(([path]) => [path, roleOf(path)])).toEqual(entries.map(([path, role]) => [path, role]))
}

test.for([
  { 'composer.json': manifest() },
  { 'behat.yml.dist': '', 'spec/a.feature': '' },
  { 'features/bootstrap/FeatureContext.php': '', 'features/a.feature': '' },
])('Behat is detected in %j', (files) => {
  expect(configure(filesOf(files), '', {}).settings).toMatchObject({ framework: 'behat', image: 'php:8.3-cli' })
})

test("source is what Composer's autoloader finds, and what it finds only in development is test code", () => {
  const autoload = { 'psr-4': { 'A\\': ['lib/', 'tests/'] }, files: ['./boot/functions.php'], classmap: ['old [1]'] }
  expectRoles(`\uFEFF${manifest({ autoload, 'autoload-dev': { 'psr-4': { 'B\\': 'qa/', 'C\\': 'lib' } } })}`, {
    'lib/Cart.php': 'source',
    'boot/functions.php': 'source',
    'old [1]/Tax.php': 'source',
    'lib/vendor/a/B.php': 'other',
    'lib/page.blade.php': 'other',
    'public/index.php': 'other',
    'lib/Tests/CartTest.php': 'test',
    'tests/Double.php': 'test',
    'qa/Page.php': 'test',
  })
})

test('contexts among the source are test code, with the folder named Behat that holds them', () => {
  expectRoles(manifest(), {
    'src/Cart.php': ['source', '<?php /** Says @Given in passing. */ class Cart implements Context {}'],
    'src/Annotated.php': ['test', '<?php trait T {\n  /**\n   * @Then a\n   */\n  function a() {} }'],
    'src/Attributed.php': ['test', '<?php use Behat\\Step\\Then;'],
    'src/Shop/Behat/Context/C.php': ['test', '<?php use Behat\\MinkExtension\\Context\\RawMinkContext;'],
    'src/Shop/Behat/Page/CartPage.php': 'test',
  })
})

test("Behat's configuration is test code, with what it imports", () => {
  expectRoles(manifest(), {
    'src/Kernel.php': 'source',
    'behat.dist.php': ['test', "<?php require 'src/Kernel.php'; return (new Config())->import('ci/suites.yml');"],
    'ci/suites.yml': ['test', 'imports: [./more.yml]'],
    'ci/more.yml': ['test', 'default: {}'],
    'ci/deploy.yml': 'other',
    'config/behat.yaml': 'test',
    'behat-ci.yml': 'test',
    '.env.test': 'test',
  })
})

test('composer.json is test code when its rules for test code change, and not when a version does', () => {
  const roleWith = (rest) => {
    const [base, head] = [manifest(), manifest(rest)].map((text) => filesOf({ 'composer.json': text, 'src/A.php': '' }))
    return configureGate(base, head, '', {}).roleOf('composer.json')
  }
  expect(roleWith({ require: { php: '^8.3' } })).toBe('other')
  expect(roleWith({ 'autoload-dev': { files: ['tests/doubles.php'] } })).toBe('test')
})

test('a composer.json that is not JSON leaves the usual folders', () => {
  expectRoles('{ "behat/behat": ', { 'Cart.php': 'source', 'docs/conf.php': 'other' })
})
