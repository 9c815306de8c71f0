import { execFile, spawn, spawnSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, onTestFinished } from 'vitest'
import { need } from '../support/toolchains.js'
import { docker, stopAfterTest, temporaryFolder } from './support.js'

/**
 * An engine for one test, in a network namespace of its own. `copy` is the script that gives it the tests' image, and
 * `start` starts it again.
 */
export async function privateEngine(context, copy = 'docker save "$1" | docker --host "$2" load') {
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
  // An engine that was killed leaves its data folder mounted, and the id of its containerd, which may be a zombie's.
  onTestFinished(() => void spawnSync('umount', ['--lazy', flags['data-root']]))
  const start = async () => {
    rmSync(join(flags['exec-root'], 'containerd/containerd.pid'), { force: true })
    const engine = spawn('unshare', ['--net', executable, ...args], { stdio: 'ignore' })
    stopAfterTest(engine)
    await expect.poll(() => docker(['version'], { env }), { interval: 500 }).toContain('Server')
    return engine
  }
  const engine = await start()
  await promisify(execFile)('sh', ['-c', copy, 'sh', image, env.DOCKER_HOST])
  return { image, env, engine, start, data: flags['data-root'] }
}
