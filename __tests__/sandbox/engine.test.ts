import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { registryOf } from '../../src/engine/sandbox/docker/credentials.js'
import { openSandbox } from '../../src/engine/sandbox/open.js'
import { temporaryFolder } from './support.js'

function identityWith(hostEnv) {
  return openSandbox('docker', { hostEnv, image: 'any', signal: new AbortController().signal }).identity()
}

/** Stands for the engines, older and newer, that cannot be installed beside the real one. */
async function engineOf(versions, ...address) {
  const paths = []
  const server = createServer((request, response) => {
    paths.push(request.url.replace(/\?$/, ''))
    response.end(JSON.stringify({ ...versions, Id: 'sha256:1', Config: {} }))
  })
  await once(server.listen(...address), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return { paths, port: server.address().port }
}

test.for([
  ['1.12', '1.41', '1.41'],
  ['1.44', '1.52', '1.44'],
  ['1.50', '1.60', '1.50'],
])('an engine with API %s to %s is asked for %s', async ([MinAPIVersion, ApiVersion, chosen]) => {
  const { paths, port } = await engineOf({ MinAPIVersion, ApiVersion }, 0, '127.0.0.1')
  await identityWith({ DOCKER_HOST: `tcp://127.0.0.1:${port}` })
  expect(paths).toEqual(['/version', `/v${chosen}/images/any/json`])
})

test("without DOCKER_HOST, the engine is that of docker's current context", async () => {
  const socket = join(temporaryFolder(), 'engine.sock')
  const { paths } = await engineOf({ ApiVersion: '1.41' }, socket)
  const DOCKER_CONFIG = temporaryFolder({
    'config.json': '{"currentContext": "desk"}',
    [`contexts/meta/${createHash('sha256').update('desk').digest('hex')}/meta.json`]: JSON.stringify({
      Endpoints: { docker: { Host: `unix://${socket}` } },
    }),
  })
  await identityWith({ DOCKER_CONFIG })
  expect(paths).toHaveLength(2)
})

test('no engine gives cause and remedy', async () => {
  const DOCKER_HOST = `unix://${temporaryFolder()}/none.sock`
  await expect(identityWith({ DOCKER_HOST })).rejects.toMatchObject({
    kind: 'environment',
    message: expect.stringContaining(`No Docker engine answers at ${DOCKER_HOST}`),
    remedy: expect.stringContaining('sandbox: local'),
  })
})

test("docker's malformed settings are named, and not quoted", async () => {
  const DOCKER_CONFIG = temporaryFolder({ 'config.json': 'hunter2' })
  await expect(identityWith({ DOCKER_CONFIG })).rejects.toThrow(/config\.json cannot be read: it is malformed\.$/)
})

test.for([
  ['python:3.12', 'https://index.docker.io/v1/'],
  ['team/image', 'https://index.docker.io/v1/'],
  ['docker.io/team/image', 'https://index.docker.io/v1/'],
  ['localhost/image', 'localhost'],
  ['images.example:5000/team/image:1', 'images.example:5000'],
])('the login for %s is that of %s', ([image, registry]) => {
  expect(registryOf(image)).toBe(registry)
})
