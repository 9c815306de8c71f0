const { defineFeature, loadFeature } = require('jest-cucumber')
const { Cart, shippingFee } = require('../../src/cart.js')

defineFeature(loadFeature('features/cart.feature'), (test) => {
  const state = {}

  const checkingOut = (given, when) => {
    given(/^a cart with (\d+) items at (\d+)$/, (quantity, price) => {
      state.cart = new Cart()
      state.cart.add(Number(price), Number(quantity))
    })

    when('I check out', () => {
      state.subtotal = state.cart.subtotal()
      state.fee = shippingFee(state.subtotal)
    })
  }

  test('Items add up', ({ given, when, then }) => {
    checkingOut(given, when)

    then(/^the subtotal is (\d+)$/, (amount) => {
      expect(state.subtotal).toBe(Number(amount))
    })
  })

  test('Large orders ship free', ({ given, when, then }) => {
    checkingOut(given, when)

    then(/^shipping costs (\d+)$/, (amount) => {
      expect(state.fee).toBe(Number(amount))
    })
  })
})
