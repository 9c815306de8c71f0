import { once } from 'node:events'
import { createServer } from 'node:net'
import { expect, test } from 'vitest'
import { makeProject } from '../support/project.js'
import { need } from '../support/toolchains.js'
import { expectFailure, expectPass, gate, pullRequest, shipping } from './conformance.js'
import { behave } from './spellings/behave.js'

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

/** Every scenario holds the port for long enough that two workers are bound to meet there. */
async function onOnePort(context, change) {
  const listening = `with socket.create_server(("127.0.0.1", ${await freePort()})):\n        time.sleep(0.1)`
  const base = [
    [behave.steps, 'from behave', 'import socket, time\nfrom behave'],
    [behave.steps, 'def check_out(context):', `def check_out(context):\n    ${listening}`],
  ]
  const report = await gate(pullRequest(context, behave, { base }, change), { flags: { jobs: '2' } })
  expect(report.notes).toContainEqual(expect.stringContaining('so they ran one at a time'))
  return report
}

test('a loosened check fails though two workers collide on a port', async (context) => {
  expectFailure(await onOnePort(context, behave.loosened), 'lost-kill', shipping)
})

test('refactored steps pass though two workers collide on a port', async (context) => {
  const report = await onOnePort(context, behave.refactored)

  expectPass(report)
  expect(report.summary.lost).toBe(0)
})

test("tests do not reach another worker's server, where a hook starts one on a fixed port", async (context) => {
  const project = makeProject('cucumber-js', need(context, 'cucumber-12'))
  const steps = 'features/steps/cart.js'
  project.write({
    'src/server.js': `import { createServer } from 'node:http'
import { shippingFee } from './cart.js'

createServer(({ url }, response) => response.end(String(shippingFee(Number(url.slice(1)))))).listen(
  process.argv[2],
  '127.0.0.1',
)
`,
    'features/steps/hooks.js': `import { spawn } from 'node:child_process'
import { setTimeout } from 'node:timers/promises'
import { AfterAll, BeforeAll } from '@cucumber/cucumber'

const port = ${await freePort()}
export const ask = (total) => fetch(\`http://127.0.0.1:\${port}/\${total}\`).then((response) => response.text())
let server
BeforeAll(async () => {
  server = spawn('node', ['src/server.js', port])
  for (let tries = 0; tries < 30 && !(await ask(0).catch(() => false)); tries++) await setTimeout(100)
})
AfterAll(() => server.kill())
`,
  })
  project.edit(steps, 'import { Cart, shippingFee }', "import { ask } from './hooks.js'\nimport { Cart }")
  project.edit(steps, "check out', function", "check out', async function")
  project.edit(steps, 'shippingFee(this.subtotal)', 'Number(await ask(this.subtotal))')
  project.commit()
  project.edit(steps, 'assert.equal(this.fee, amount)', 'assert.ok(this.fee >= 0)')
  const workers = new Set()
  const onProgress = ({ text = '' }) => /^worker \d+/.test(text) && workers.add(text.split(' ')[1])

  const flags = { source: ['src/cart.js'], operators: 'req2test-v1' }
  const report = await gate(project, { flags }, { debug: true, onProgress })

  expectFailure(report, 'lost-kill', shipping)
  expect([...workers]).toEqual(['1'])
})
