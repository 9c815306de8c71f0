import assert from 'node:assert/strict'
import { Given, Then, When } from '@cucumber/cucumber'
import { Cart, shippingFee } from '../../src/cart.js'

Given('a cart with {int} items at {int}', function (quantity, price) {
  this.cart = new Cart()
  this.cart.add(price, quantity)
})

When('I check out', function () {
  this.subtotal = this.cart.subtotal()
  this.fee = shippingFee(this.subtotal)
})

Then('the subtotal is {int}', function (amount) {
  assert.equal(this.subtotal, amount)
})

Then('shipping costs {int}', function (amount) {
  assert.equal(this.fee, amount)
})
