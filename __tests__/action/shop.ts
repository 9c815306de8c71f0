// A behave project of one scenario, for the tests that run the whole Action.
import { need } from '../support/toolchains.js'
import { openPullRequest } from './harness.js'

export const source = `def shipping_fee(total):
    if total >= 50:
        return 0
    return 5
`
const feature = `Feature: Shipping
  Scenario: Large orders ship free
    Given a cart worth 50
    Then shipping costs 0
`
const steps = (assertion) => `import os, sys
sys.path.insert(0, "src")
from behave import given, then
from cart import shipping_fee

@given("a cart worth {total:d}")
def cart(context, total):
    context.total = total

@then("shipping costs {amount:d}")
def costs(context, amount):
    fee = shipping_fee(context.total)
    ${assertion}
`
export const withAssertion = (assertion) => ({ 'features/steps/cart.py': steps(assertion) })
export const shop = {
  'src/cart.py': source,
  'features/cart.feature': feature,
  ...withAssertion('assert fee == amount'),
}
export const weakened = withAssertion('assert fee >= amount')

export function openOnShop(change) {
  return openPullRequest({ base: shop, change })
}

export function inDocker(context) {
  const { image, env } = need(context, 'docker')
  return { env, inputs: { image, setup: 'true', jobs: 2 } }
}
