import assert from 'node:assert/strict'
import { Given, Then, When } from '@cucumber/cucumber'
import { Cart } from '../../src/cart.js'
import { checkOut } from '../../src/checkout.js'

Given('a cart with {int} {word} at {int} euros each', function (quantity, name, price) {
  this.cart = new Cart()
  this.cart.add(name, price, quantity)
})

When('I check out', function () {
  this.order = checkOut(this.cart)
})

When('I check out with the code {string}', function (code) {
  this.order = checkOut(this.cart, code)
})

Then('the goods cost {int} euros', function (amount) {
  assert.equal(this.order.goods, amount)
})

Then('shipping costs {int} euros', function (amount) {
  assert.equal(this.order.shipping, amount)
})
