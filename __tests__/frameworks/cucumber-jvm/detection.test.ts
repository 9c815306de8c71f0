import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { configure, configureGate } from '../../../src/project/settings/load.js'
import { filesOf } from '../../change/support.js'

const pom = readFileSync(new URL('../../projects/cucumber-jvm/pom.xml', import.meta.url), 'utf8')
const script = `plugins { id 'java' }\nversion = '1.0'\ndependencies {\n  testImplementation 'io.cucumber:cucumber-java:8.1.0'\n}\n`

test.for([
  [{ 'pom.xml': pom }, /^mvn /],
  [{ 'pom.xml': '', mvnw: '', 'tests/pom.xml': pom }, /&& sh "\$here\/mvnw" /],
  [{ 'build.gradle': script }, /&& gradle /],
  [
    { 'settings.gradle.kts': '', gradlew: '', 'gradle/libs.versions.toml': 'module = "io.cucumber:cucumber-java"' },
    /gradlew"? /,
  ],
  [{ 'pom.xml': '', 'a.feature': '', 'Steps.java': 'import io.cucumber.java8.En;' }, /^mvn /],
])('cucumber-jvm is detected, with its build tool: %#', ([files, setup]) => {
  expect(configure(filesOf(files), '', {}).settings).toMatchObject({
    framework: 'cucumber-jvm',
    setup: expect.stringMatching(setup),
  })
})

test('source is the main code of each module, and every other source set is test code', () => {
  const roles = {
    'core/src/main/java/a/Cart.java': 'source',
    'core/src/main/java/a/build/Order.java': 'source',
    'core/src/main/resources/rates.csv': 'other',
    'core/src/main/resources/cucumber.properties': 'other',
    'buildSrc/src/main/java/Plugin.java': 'other',
    'it/src/integrationTest/java/a/Page.java': 'test',
    'it/src/cucumber/resources/expected.json': 'test',
    'it/src/main/java/a/Steps.java': 'test',
  }
  const texts = Object.fromEntries(
    Object.keys(roles).map((path) => [path, path.includes('Steps') ? 'import io.cucumber.java.en.*;' : '']),
  )
  const { roleOf } = configure(filesOf({ 'pom.xml': pom, ...texts }), '', {})
  expect(Object.fromEntries(Object.keys(roles).map((path) => [path, roleOf(path)]))).toEqual(roles)
})

const configured = pom
  .replace('3.5.6</version>', `$&<configuration><excludes><exclude>\${left.out}</exclude></excludes></configuration>`)
  .replace('<properties>', '$&<left.out>none</left.out>')

test.for(
  [
    ['pom.xml', configured, '8.1.0', '8.0.4', 'other'],
    ['pom.xml', configured, '3.5.6', '3.6.1', 'other'],
    ['pom.xml', configured, '<excludes>', '\r\n\t<!-- Why. -->\r\n<excludes>', 'other'],
    ['pom.xml', configured, '>none<', '>**/*Test.java<', 'test'],
    ['it/pom.xml', pom, '<properties>', '<properties><skipTests>true</skipTests>', 'test'],
    ['it/pom.xml', pom, '3.5.6</version>', '3.5.6</version><configuration><groups>a</groups></configuration>', 'test'],
    ['pom.xml', `${pom}<modules><module>it</module></modules>`, '<module>it</module>', '', 'test'],
    ['pom.xml', pom, /<build>.*<\/build>/s, '<profiles><profile><id>slow</id>$&</profile></profiles>', 'test'],
    ['.mvn/maven.config', '-B', '-B', '-Dcucumber.filter.tags=@a', 'test'],
    ['build.gradle', script, '8.1.0', '8.0.4', 'other'],
    ['build.gradle', script, "'1.0'", "'1.1'", 'other'],
    ['it/build.gradle.kts', script, '\ndependencies', '\ntasks.test { enabled = false }\ndependencies', 'test'],
    ['src/main/resources/junit-platform.properties', 'a=1', 'a=1', 'cucumber.filter.tags=@a', 'test'],
  ].map(([path, text, from, to, role]) => ({ path, text, from, to, role })),
)('where $from becomes $to, $path has the role $role', ({ path, text, from, to, role }) => {
  const [base, head] = [text, text.replace(from, to)].map((one) => filesOf({ 'pom.xml': pom, [path]: one }))
  expect(configureGate(base, head, '', {}).roleOf(path)).toBe(role)
})
