import { expect } from '@playwright/test'
import { test as base, createBdd } from 'playwright-bdd'
import { Cart, shippingFee } from '../../src/cart.js'

export const test = base.extend({ state: ({ baseURL }, use) => use({ baseURL }) })
const { Given, When, Then } = createBdd(test)

Given('a cart with {int} items at {int}', ({ state }, quantity, price) => {
  state.cart = new Cart()
  state.cart.add(price, quantity)
})

When('I check out', ({ state }) => {
  state.subtotal = state.cart.subtotal()
  state.fee = shippingFee(state.subtotal)
})

Then('the subtotal is {int}', ({ state }, amount) => {
  expect(state.subtotal).toBe(Number(amount))
})

Then('shipping costs {int}', ({ state }, amount) => {
  expect(state.fee).toBe(Number(amount))
})
