import { execFileSync, spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { chmodSync, readdirSync, statSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { need } from '../support/toolchains.js'
import { docker, open, stopAfterTest, temporaryFolder } from './support.js'

// Its base64 form differs between the standard alphabet and the URL one.
const password = 'p:a???ss>>>'
const hashed = '$2b$04$ExiEQ3Rd6TKpIR24ECBiResx0ySrwof2ESFmedxtvOEyk1jvljid6'

const configWith = (config) => temporaryFolder({ 'config.json': JSON.stringify(config) })
const loginTo = (host, secret = password) => configWith({ auths: { [host]: { auth: btoa(`user:${secret}`) } } })

/** A real registry on loopback, with one image that the engine does not have. */
async function publish(context, { isPrivate }) {
  need(context, 'docker')
  const { executable } = need(context, 'registry')
  const folder = temporaryFolder({ users: `user:${hashed}\n`, unique: randomUUID() })
  const config = {
    version: '0.1',
    storage: { filesystem: { rootdirectory: join(folder, 'store') } },
    http: { addr: '127.0.0.1:0' },
    auth: isPrivate ? { htpasswd: { realm: 'test', path: join(folder, 'users') } } : undefined,
  }
  writeFileSync(join(folder, 'config.yml'), JSON.stringify(config))
  const server = spawn(executable, ['serve', join(folder, 'config.yml')], {
    env: {},
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  stopAfterTest(server)
  let log = ''
  server.stderr.on('data', (chunk) => {
    log += chunk
  })
  const address = () => /listening on (127\.0\.0\.1:\d+)/.exec(log)?.[1]
  await expect.poll(address).toBeDefined()

  const host = address()
  const image = `${host}/team/image:1`
  await docker(['import', '-', image], { input: execFileSync('tar', ['-c', '-C', folder, 'unique']) })
  await docker(['push', image], { env: { DOCKER_CONFIG: loginTo(host) } })
  await docker(['rmi', image])
  onTestFinished(() => docker(['rmi', image]).catch(() => {}))
  return { host, image, store: join(folder, 'store') }
}

const identityOf = (context, image, hostEnv = {}) => open(context, 'docker', { image, hostEnv }).sandbox.identity()

test('a missing image is pulled, and only once', async (context) => {
  const { image } = await publish(context, { isPrivate: false })
  const [first, second] = [open(context, 'docker', { image }), open(context, 'docker', { image })]
  expect(await first.sandbox.identity()).toBe(await second.sandbox.identity())
  expect([first.progress, second.progress]).toEqual([[{ type: 'note', text: `Pulling ${image}` }], []])
})

test('a private image needs the right password from docker login', async (context) => {
  const { host, image } = await publish(context, { isPrivate: true })
  const refused = { message: expect.stringContaining('could not be pulled'), remedy: expect.stringContaining('login') }
  await expect(identityOf(context, image)).rejects.toMatchObject(refused)
  await expect(identityOf(context, image, { DOCKER_CONFIG: loginTo(host, 'wrong') })).rejects.toMatchObject(refused)
  expect(await identityOf(context, image, { DOCKER_CONFIG: loginTo(host) })).toMatch(/^docker-/)
})

test.for(['credsStore', 'credHelpers'])('the password may come from a helper named in %s', async (key, context) => {
  const { host, image } = await publish(context, { isPrivate: true })
  const answer = JSON.stringify({ Username: 'user', Secret: password })
  const bin = temporaryFolder({
    'docker-credential-vault': `#!/bin/sh\n[ "$1 $(cat)" = "get ${host}" ] && echo '${answer}'`,
  })
  chmodSync(join(bin, 'docker-credential-vault'), 0o755)
  const DOCKER_CONFIG = configWith({ [key]: key === 'credsStore' ? 'vault' : { [host]: 'vault' } })
  const PATH = `${bin}${delimiter}${process.env.PATH}`
  expect(await identityOf(context, image, { DOCKER_CONFIG, PATH })).toMatch(/^docker-/)
})

test('a Dockerfile may start from a private image', async (context) => {
  const { host, image } = await publish(context, { isPrivate: true })
  const given = { files: { Dockerfile: `FROM ${image}` }, dockerfile: 'Dockerfile' }
  const { sandbox, progress } = open(context, 'docker', { ...given, hostEnv: { DOCKER_CONFIG: loginTo(host) } })
  expect(await sandbox.identity()).toMatch(/^docker-/)
  await docker(['rmi', /tagged (\S+)/.exec(progress.at(-1).text)[1]])
})

test('a pull that fails after it began is not taken for a success', async (context) => {
  const { image, store } = await publish(context, { isPrivate: false })
  const blobs = readdirSync(store, { recursive: true }).filter((path) => path.endsWith('/data'))
  const layer = blobs.map((path) => join(store, path)).sort((a, b) => statSync(a).size - statSync(b).size)[0]
  writeFileSync(layer, Buffer.alloc(statSync(layer).size))
  await expect(identityOf(context, image)).rejects.toThrow(`The image ${image} could not be pulled`)
})
