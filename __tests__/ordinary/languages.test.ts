import { createRequire } from 'node:module'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { gate, pullRequest } from '../gate/conformance.js'
import { cucumberJs } from '../gate/spellings/cucumber-js.js'

test('a check that is removed from a scenario is found in every Gherkin language', async (context) => {
  const project = pullRequest(context, cucumberJs)
  const { dialects } = createRequire(join(project.directory, 'package.json'))('@cucumber/gherkin')
  const features = Object.entries(dialects).map(([code, words]) => {
    // Some keywords serve for several kinds of step.
    const only = (kind) => words[kind].findLast((word) => !words.and.includes(word)) ?? words[kind].at(-1)
    const steps = [`${only('given')}a cart with 3 items at 7`, `${only('when')}I check out`]
    const lines = [`${words.feature[0]}: ${code}`, `${words.scenario[0]}: ${code}`, ...steps]
    return [`features/${code}.feature`, [`# language: ${code}`, ...lines, `${only('then')}shipping costs 5`].join('\n')]
  })
  project.write({ ...Object.fromEntries(features), 'features/cart.feature': null })
  project.commit()
  project.edit(...cucumberJs.removed.head[0])

  const report = await gate(project, { flags: { operators: 'req2test-v1' } })

  expect(features.length).toBeGreaterThan(70)
  const hollow = report.findings.filter(({ rule }) => rule === 'hollow-scenario').map(({ scenario }) => scenario)
  expect(hollow.sort()).toEqual(features.map(([path]) => `${path}:3`).sort())
})
