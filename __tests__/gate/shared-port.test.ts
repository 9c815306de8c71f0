import { once } from 'node:events'
import { createServer } from 'node:net'
import { expect, test } from 'vitest'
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
