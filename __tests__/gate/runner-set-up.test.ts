import { expect, test } from 'vitest'
import { someOf } from '../support/extent.js'
import { gate, pullRequest } from './conformance.js'
import { jestCucumber, playwrightBdd, quickpickle, vitestCucumber } from './on-test-runners.js'

const file = 'tests/before.js'
const setting = 'process.env.SLACK = 0'
const module = (text) => ({ [file]: `export default function () {\n  ${text}\n}\n` })
const onVitest = [module(setting), ['vitest.config.js', 'env: {', `globalSetup: '${file}', env: {`]]

const cases = [
  [
    "Jest's global set-up",
    jestCucumber,
    [
      { [file]: `module.exports = function () {\n  ${setting}\n}\n` },
      ['jest.config.js', 'globals:', `globalSetup: './${file}', globals:`],
    ],
  ],
  ["Vitest's global set-up", vitestCucumber, onVitest],
  [
    "a function that Vitest's configuration calls",
    quickpickle,
    [
      module(setting),
      ['vitest.config.js', 'export default', `import before from './${file}'\nbefore()\nexport default`],
    ],
  ],
  [
    "Playwright's global set-up",
    playwrightBdd,
    [module(setting), ['playwright.config.js', '{ testDir', `{ globalSetup: './${file}', testDir`]],
  ],
  [
    'a set-up project of Playwright',
    playwrightBdd,
    [
      { [file]: `import { test } from '@playwright/test'\n\ntest('before', () => {\n  ${setting}\n})\n` },
      [
        'playwright.config.js',
        '{ testDir',
        "{ projects: [{ name: 'before', testDir: 'tests', testMatch: '*.js' }, { dependencies: ['before'], testDir",
      ],
      ['playwright.config.js', '}) }', '}) }] }'],
    ],
  ],
]

test.for(someOf(cases, 3))('a change to %s selects every scenario', async ([, spelling, base], context) => {
  const project = pullRequest(context, spelling, { base, head: [[file, 'SLACK = 0', 'SLACK = 5']] })

  const { scenarios } = await gate(project, { flags: { 'max-mutants': '1' } })

  expect(scenarios.map(({ name }) => name)).toEqual(['Items add up', 'Large orders ship free'])
})
