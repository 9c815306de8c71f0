import { expect, test } from 'vitest'
import { measure } from '../../../src/measure/measure.js'
import { makeProject } from '../../support/project.js'

test('a project on the old cucumber package is told to replace it', async () => {
  const project = makeProject()
  project.write({
    'package.json': JSON.stringify({ devDependencies: { cucumber: '^6.0.5' } }),
    'node_modules/cucumber/package.json': JSON.stringify({ name: 'cucumber', version: '6.0.5' }),
    'src/fee.js': 'exports.fee = (total) => (total > 50 ? 0 : 5)\n',
    'features/fee.feature': 'Feature: Fee\n  Scenario: Small order\n    Then the fee is 5\n',
    'features/steps/fee.js': "require('cucumber').Then('the fee is {int}', (fee) => {})\n",
  })
  project.commit()

  await expect(measure(project.invocation(), {})).rejects.toMatchObject({
    kind: 'environment',
    message: expect.stringMatching(/old package "cucumber" 6\.0\.5.*Replace it with "@cucumber\/cucumber"/),
  })
})
