import { describeFeature, loadFeature } from '@amiceli/vitest-cucumber'
import { expect } from 'vitest'
import { Cart, shippingFee } from '../../src/cart.js'

const feature = await loadFeature('features/cart.feature')

describeFeature(feature, ({ Scenario, ScenarioOutline }) => {
  const state = {}

  function checkOut() {
    state.subtotal = state.cart.subtotal()
    state.fee = shippingFee(state.subtotal)
  }

  Scenario('Items add up', ({ Given, When, Then }) => {
    Given('a cart with {int} items at {int}', (_, quantity, price) => {
      state.cart = new Cart()
      state.cart.add(price, quantity)
    })

    When('I check out', checkOut)

    Then('the subtotal is {int}', (_, amount) => {
      expect(state.subtotal).toBe(Number(amount))
    })
  })

  ScenarioOutline('Large orders ship free', ({ Given, When, Then }, { price, fee: amount }) => {
    Given('a cart with 1 items at <price>', () => {
      state.cart = new Cart()
      state.cart.add(Number(price), 1)
    })

    When('I check out', checkOut)

    Then('shipping costs <fee>', () => {
      expect(state.fee).toBe(Number(amount))
    })
  })
})
