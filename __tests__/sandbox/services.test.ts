import { execFile, spawn } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, onTestFinished, test } from 'vitest'
import { need } from '../support/toolchains.js'
import { docker, run, startWorker, stopAfterTest, temporaryFolder } from './support.js'

/** A user-defined network is a bridge on the engine's host, so this engine gets a network namespace of its own. */
async function isolatedEngine(context) {
  const { image } = need(context, 'docker')
  const { executable } = need(context, 'dockerd')
  const folder = temporaryFolder({ 'daemon.json': '{}' })
  const env = { DOCKER_HOST: `unix://${folder}/docker.sock` }
  const flags = {
    host: env.DOCKER_HOST,
    'config-file': join(folder, 'daemon.json'),
    'data-root': join(folder, 'data'),
    'exec-root': join(folder, 'exec'),
    pidfile: join(folder, 'pid'),
    'containerd-namespace': `killgate-test-${process.pid}`,
    bridge: 'none',
    iptables: false,
  }
  const args = Object.entries(flags).map(([name, value]) => `--${name}=${value}`)
  stopAfterTest(spawn('unshare', ['--net', executable, ...args], { stdio: 'ignore' }))
  await expect.poll(() => docker(['version'], { env }), { interval: 500 }).toContain('Server')
  const copy = 'docker save "$1" | docker --host "$2" load'
  await promisify(execFile)('sh', ['-c', copy, 'sh', image, env.DOCKER_HOST])
  return { image, env }
}

test('set-up and workers reach a service by name on the given network, and not without it', async (context) => {
  const { image, env } = await isolatedEngine(context)
  await docker(['network', 'create', 'services'], { env })
  const serve = `http.createServer((_, response) => response.end('served')).listen(80, () => console.log('up'))`
  await docker(['run', '-d', '--name', 'db', '--network', 'services', image, 'node', '-e', serve], { env })
  onTestFinished(() => docker(['rm', '-f', 'db'], { env }))
  await expect.poll(() => docker(['logs', 'db'], { env })).toBe('up')

  const ask = `node -e "fetch('http://db').then((response) => response.text()).then(console.log)"`
  const joined = await startWorker(context, 'docker', { hostEnv: env, network: 'services', setup: `${ask} > seen` })
  expect((await run(joined, `cat project/seen; ${ask}`)).stdout).toBe('served\nserved\n')
  const apart = await startWorker(context, 'docker', { hostEnv: env })
  expect((await run(apart, ask)).stderr).toContain('fetch failed')
})
