import { Given, Then, When } from 'quickpickle'
import { expect } from 'vitest'
import { Cart, shippingFee } from '../../src/cart.js'

Given('a cart with {int} items at {int}', (state, quantity, price) => {
  state.cart = new Cart()
  state.cart.add(price, quantity)
})

When('I check out', (state) => {
  state.subtotal = state.cart.subtotal()
  state.fee = shippingFee(state.subtotal)
})

Then('the subtotal is {int}', (state, amount) => {
  expect(state.subtotal).toBe(Number(amount))
})

Then('shipping costs {int}', (state, amount) => {
  expect(state.fee).toBe(Number(amount))
})
