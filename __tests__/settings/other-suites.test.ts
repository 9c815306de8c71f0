import { expect, test } from 'vitest'
import { gateOn } from './gate.js'

const pages = {
  'package.json': '{ "devDependencies": { "@cucumber/cucumber": "12", "playwright-bdd": "9" } }',
  'playwright.config.js': 'export default {}',
  'e2e/features/page.feature': 'Feature: Page\n',
  'e2e/steps/fixtures.js': "import { createBdd } from 'playwright-bdd'\n",
  'e2e/steps/page.js': "import { Then } from './fixtures.js'\n",
  'src/cart.test.js': 'test()',
}
const changing = (path) => ({ [path]: `${pages[path] ?? ''}\nchanged()` })
const ofPages = ['playwright.config.js', 'e2e/features/page.feature', 'e2e/steps/fixtures.js', 'e2e/steps/page.js']

test.for(ofPages)('a change to %s is refused while the other suite is the detected one', (path) => {
  expect(() => gateOn('cucumber-js', pages, changing(path))).toThrow(
    `Both cucumber-js and playwright-bdd suites are here, and ${path} may belong to the second.`,
  )
})

test.for(['features/a.feature', 'features/steps/b.js', 'src/cart.js', 'src/cart.test.js'])(
  'a change to %s is gated by the detected suite',
  (path) => {
    expect(gateOn('cucumber-js', pages, changing(path)).settings.framework).toBe('cucumber-js')
  },
)

test('a second suite that a pull request adds is refused too', () => {
  expect(() => gateOn('cucumber-js', {}, pages)).toThrow('Both cucumber-js and playwright-bdd')
})

test('the base or a flag can leave a suite out, and the pull request cannot', () => {
  const head = changing('e2e/steps/page.js')
  const choice = { 'killgate.yml': 'framework: cucumber-js\n' }
  const flags = { framework: 'cucumber-js' }

  expect(gateOn('cucumber-js', { ...pages, ...choice }, head).settings.framework).toBe('cucumber-js')
  expect(gateOn('cucumber-js', pages, head, { flags }).settings.framework).toBe('cucumber-js')
  expect(() => gateOn('cucumber-js', pages, { ...head, ...choice })).toThrow('Both cucumber-js and playwright-bdd')
})
