import { execFile, spawn } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect } from 'vitest'
import { need } from '../support/toolchains.js'
import { docker, stopAfterTest, temporaryFolder } from './support.js'

/** An engine for one test, with the tests' image, in a network namespace of its own. `start` starts it again. */
export async function privateEngine(context) {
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
  const start = async () => {
    const engine = spawn('unshare', ['--net', executable, ...args], { stdio: 'ignore' })
    stopAfterTest(engine)
    await expect.poll(() => docker(['version'], { env }), { interval: 500 }).toContain('Server')
    return engine
  }
  const engine = await start()
  const copy = 'docker save "$1" | docker --host "$2" load'
  await promisify(execFile)('sh', ['-c', copy, 'sh', image, env.DOCKER_HOST])
  return { image, env, engine, start, data: flags['data-root'] }
}
