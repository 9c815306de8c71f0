// A cucumber-js project of any size. Each area has a module of business rules, a step file and a feature of five
// scenarios, and all of them go through a shared core, as the areas of an application do.

const core = `export class Ledger {
  entries = []

  record(kind, amount) {
    if (!Number.isFinite(amount)) throw new TypeError('The amount must be a number')
    this.entries.push({ kind, amount: round(amount) })
  }

  total(kind) {
    return round(this.entries.filter((entry) => entry.kind === kind).reduce((sum, entry) => sum + entry.amount, 0))
  }
}

export function round(amount) {
  return Math.round(amount * 100) / 100
}
`

const module = (n) => `import { Ledger, round } from './core.js'

export class Order${n} {
  constructor(customer) {
    this.customer = customer
    this.ledger = new Ledger()
    this.count = 0
    this.state = 'open'
  }

  add(price, quantity) {
    if (this.state !== 'open') throw new Error('The order is closed')
    if (quantity < 1 || price <= 0) throw new RangeError('Nothing to add')
    this.ledger.record('goods', price * quantity)
    this.count += quantity
  }

  discount() {
    const goods = this.ledger.total('goods')
    if (this.customer.member && goods >= ${100 + n}) return round(goods / 10)
    return this.count > 9 ? 5 : 0
  }

  shipping() {
    if (this.ledger.total('goods') - this.discount() >= ${50 + n}) return 0
    return this.customer.abroad ? 15 : 5
  }

  close() {
    this.ledger.record('fees', this.shipping())
    this.state = 'closed'
    return round(this.ledger.total('goods') - this.discount() + this.ledger.total('fees'))
  }

  summary() {
    const parts = [this.customer.name.toUpperCase(), this.state]
    for (const { kind, amount } of this.ledger.entries) parts.push(kind + '=' + amount)
    return parts.join(' ')
  }
}
`

const steps = (n, seconds) => `import assert from 'node:assert/strict'
import { Given, Then, When } from '@cucumber/cucumber'
import { Order${n} } from '../../src/order${n}.js'

Given('in area ${n} an order for a {word} customer', { timeout: 60000 }, async function (kind) {
  ${seconds > 0 ? `Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ${seconds * 1000})` : ''}
  this.order = new Order${n}({ name: 'shop', member: kind === 'member', abroad: kind === 'foreign' })
})

When('in area ${n} {int} items at {int} are added', function (quantity, price) {
  try {
    this.order.add(price, quantity)
  } catch (error) {
    this.error = error
  }
})

When('in area ${n} the order is closed', function () {
  this.due = this.order.close()
})

Then('in area ${n} the discount is {float}', function (amount) {
  assert.equal(this.order.discount(), amount)
})

Then('in area ${n} shipping costs {int}', function (amount) {
  assert.equal(this.order.shipping(), amount)
})

Then('in area ${n} {float} is due', function (amount) {
  assert.equal(this.due, amount)
})

Then('in area ${n} it is refused with {string}', function (message) {
  assert.equal(this.error?.message, message)
})

Then('in area ${n} the summary reads {string}', function (text) {
  assert.equal(this.order.summary(), text)
})
`

/** With `single`, an Outline keeps its first row only. */
function feature(n, single) {
  const rows = (...all) =>
    all
      .slice(0, single ? 1 : undefined)
      .map((cells) => `      | ${cells.join(' | ')} |`)
      .join('\n')
  return `Feature: Orders in area ${n}

  Scenario Outline: Discounts
    Given in area ${n} an order for a <kind> customer
    When in area ${n} <count> items at <price> are added
    Then in area ${n} the discount is <amount>

    Examples:
      | kind | count | price | amount |
${rows(['member', 1, 100 + n, (100 + n) / 10], ['member', 1, 99 + n, 0], ['local', 10, 2, 5])}

  Scenario Outline: Shipping
    Given in area ${n} an order for a <kind> customer
    When in area ${n} 1 items at <price> are added
    Then in area ${n} shipping costs <amount>

    Examples:
      | kind | price | amount |
${rows(['local', 50 + n, 0], ['local', 49 + n, 5], ['foreign', 20, 15])}

  Scenario: Closing
    Given in area ${n} an order for a local customer
    When in area ${n} 3 items at 7 are added
    And in area ${n} the order is closed
    Then in area ${n} 26 is due

  Scenario: A closed order takes no more
    Given in area ${n} an order for a local customer
    When in area ${n} the order is closed
    And in area ${n} 1 items at 7 are added
    Then in area ${n} it is refused with "The order is closed"

  Scenario: Summary
    Given in area ${n} an order for a local customer
    When in area ${n} 2 items at 4 are added
    Then in area ${n} the summary reads "SHOP open goods=8"
`
}

/** With `seconds`, each scenario has one row and takes that long, in a way that no timer shows. */
export function generatedProject(areas, seconds = 0) {
  const files = {
    'package.json': JSON.stringify({ name: 'orders', type: 'module', devDependencies: { '@cucumber/cucumber': '*' } }),
    'cucumber.json': JSON.stringify({ default: { import: ['features/steps/*.js'] } }),
    'src/core.js': core,
  }
  for (let n = 1; n <= areas; n++) {
    files[`src/order${n}.js`] = module(n)
    files[`features/steps/order${n}.js`] = steps(n, seconds)
    files[`features/order${n}.feature`] = feature(n, seconds > 0)
  }
  return files
}

/** The pull request that weakens one step. */
export function weakened(files) {
  const path = 'features/steps/order1.js'
  return {
    [path]: files[path].replace('assert.equal(this.order.shipping(), amount)', 'assert.ok(this.order.shipping() >= 0)'),
  }
}
