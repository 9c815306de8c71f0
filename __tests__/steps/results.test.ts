import { expect, test } from 'vitest'
import { adding, featureOf, gate } from './support.js'

const feature = 'features/added.feature'
const asking = (price, ...checks) => [`When I ask for a refund of ${price}`, ...checks]
const onlyStatus = { small: asking(20, 'Then the status is 200'), large: asking(90, 'Then the status is 200') }
const withAmount = { ...onlyStatus, amount: asking(20, 'Then the status is 200', 'And the refund is 18') }
const refusal = { refused: asking(0, 'Then the status is 400') }

/** A server on loopback, whose answers carry an id that varies. */
const served = {
  'src/refunds.js': `import { randomUUID } from 'node:crypto'
export function refund(request, response) {
  const price = Number(request.url.slice(1))
  if (price <= 0) return response.writeHead(400).end(JSON.stringify({ least: 1 }))
  response.writeHead(200).end(JSON.stringify({ id: randomUUID(), amount: price - 2 }))
}
`,
  'features/steps/refunds.js': `import assert from 'node:assert/strict'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { After, Then, When } from '@cucumber/cucumber'
import { refund } from '../../src/refunds.js'

When('I ask for a refund of {int}', async function (price) {
  this.server = createServer((request, response) => {
    refund(request, response)
    response.end()
  }).listen(0, '127.0.0.1')
  await once(this.server, 'listening')
  this.response = await fetch(\`http://127.0.0.1:\${this.server.address().port}/\${price}\`)
})
After(function () {
  this.server?.close().closeAllConnections()
})
Then('the status is {int}', function (status) {
  assert.equal(this.response.status, status)
})
Then('the refund is {int}', async function (amount) {
  assert.equal((await this.response.json()).amount, amount)
})
`,
}

/** A program in a child process. Its message is all that \`notice\` makes. */
const spawned = {
  'src/shop/refunds.py': `import json
import sys


def notice(price):
    return "Thank you" if price < 50 else "Thank you very much"


def refund(price):
    if price <= 0:
        print(json.dumps({"least": 1}))
        sys.exit(255)
    print(json.dumps({"amount": price - 2, "notice": notice(price)}))


if __name__ == "__main__":
    refund(int(sys.argv[1]))
`,
  'features/steps/refunds.py': `import json
import subprocess
import sys

from behave import then, when


@when("I ask for a refund of {price}")
def ask(context, price):
    context.done = subprocess.run([sys.executable, "src/shop/refunds.py", price], capture_output=True)


@then("the status is {status:d}")
def status_is(context, status):
    assert context.done.returncode == {200: 0, 400: 255}.get(status)


@then("the refund is {amount:d}")
def refund_is(context, amount):
    assert json.loads(context.done.stdout)["amount"] == amount
`,
}

test.for([
  ['cucumber-js', served],
  ['behave', spawned],
])('%s: a new function fails the gate until a step reads its result', async ([framework, files], context) => {
  const project = adding(context, framework, { ...files, [feature]: featureOf([], { ...onlyStatus, ...refusal }) })

  const unread = await gate(project)

  expect(unread.headline).toBe('No step reads the result of 1 new function')
  const [finding, ...others] = unread.findings.filter(({ level }) => level === 'fail')
  expect(others).toEqual([])
  expect(finding.message).toMatch(/^No step reads the result of refund\..*"amount":18.*when a fault makes that\n/s)
  expect(finding.proof.to).not.toContain('"amount":18')

  for (const scenarios of [withAmount, refusal]) {
    project.write({ [feature]: featureOf([], scenarios) })
    const report = await gate(project)
    expect(report.findings.filter(({ rule }) => rule !== 'survivor')).toEqual([])
  }
})

test('a step that asks only whether the result is there has not read it, whatever its words', async (context) => {
  const project = adding(context, 'behave', {
    'src/shop/refunds.py': 'def refund(price):\n    return price - 2\n',
    'features/steps/refunds.py': `from behave import then, when
from shop.refunds import refund


@when("I ask for a refund of {price:d}")
def ask(context, price):
    context.refund = refund(price)


@then("the refund is made")
def is_made(context):
    assert context.refund is not None
`,
    [feature]: featureOf([], { made: asking(20, 'Then the refund is made') }),
  })

  expect((await gate(project)).headline).toBe('No step reads the result of 1 new function')
})
