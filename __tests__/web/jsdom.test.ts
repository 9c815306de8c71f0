import { test } from 'vitest'
import { expectFailure, gate, pullRequest, shipping } from '../gate/conformance.js'
import { jestCucumber, vitestCucumber } from '../gate/on-test-runners.js'

test.for([
  { ...jestCucumber, inJsdom: ['jest.config.js', 'globals:', "testEnvironment: 'jsdom', globals:"] },
  { ...vitestCucumber, inJsdom: ['vitest.config.js', 'env: {', "environment: 'jsdom', env: {"] },
])('with $framework under jsdom, a loosened step fails the gate', async (spelling, context) => {
  const project = pullRequest(context, spelling, { base: [spelling.inJsdom] }, spelling.loosened)

  const flags = { 'extra-time': '0.001s', rules: ['hollow-scenario=off', 'lost-kill=off'] }
  expectFailure(await gate(project, { flags }), 'loose-check', shipping)
})
