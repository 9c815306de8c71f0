import { execFile, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, onTestFinished } from 'vitest'
import { need } from '../support/toolchains.js'
import { docker, stopAfterTest, temporaryFolder } from './support.js'

/**
 * An engine for one test, in a network namespace of its own. `copy` is the script that gives it the tests' image, and
 * `start` starts it again once it has ended.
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
  // An engine that was killed leaves its data folder mounted, and the networks of its containers.
  const unmount = 'umount --lazy "$1"/data "$1"/exec/netns/*'
  onTestFinished(() => void spawnSync('sh', ['-c', unmount, 'sh', folder]))
  let ended = Promise.resolve([])
  const start = async () => {
    await ended
    // An engine refuses to start while any process or thread has one of these ids.
    for (const file of [flags.pidfile, join(flags['exec-root'], 'containerd/containerd.pid')])
      rmSync(file, { force: true })
    const log = join(folder, 'log')
    const engine = spawn('sh', ['-c', 'exec unshare --net "$@" >"$0" 2>&1', log, executable, ...args], {
      stdio: 'ignore',
    })
    ended = once(engine, 'exit')
    stopAfterTest(engine)
    const versionOrLog = () => docker(['version'], { env }).catch(() => readFileSync(log, 'utf8'))
    await expect.poll(versionOrLog, { interval: 500 }).toMatch(/^Server:/m)
    return engine
  }
  const engine = await start()
  await promisify(execFile)('sh', ['-c', copy, 'sh', image, env.DOCKER_HOST])
  return { image, env, engine, start, data: flags['data-root'] }
}
