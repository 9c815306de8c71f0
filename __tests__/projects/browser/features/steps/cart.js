import assert from 'node:assert/strict'
import { After, AfterAll, Before, BeforeAll, Given, setDefaultTimeout, Then, When } from '@cucumber/cucumber'
import { chromium } from 'playwright-core'

setDefaultTimeout(60_000)
let browser

BeforeAll(async () => {
  browser = await chromium.launch()
})

Before(async function () {
  this.page = await browser.newPage()
  this.page.setDefaultTimeout(10_000)
})

After(function () {
  return this.page.close()
})

AfterAll(() => browser.close())

Given('a cart with {int} items at {int}', function (quantity, price) {
  this.query = new URLSearchParams({ quantity, price })
})

When('I check out', function () {
  return this.page.goto(`http://localhost:5181/?${this.query}`)
})

Then('the subtotal is {int}', async function (amount) {
  assert.equal(await this.page.textContent('#subtotal'), String(amount))
})

Then('shipping costs {int}', async function (amount) {
  const fee = await this.page.locator('#fee').evaluate((node) => Number(node.textContent))
  assert.equal(fee, amount)
})
