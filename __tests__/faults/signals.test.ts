import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import { ownMark } from '../../src/engine/sandbox/owner.js'
import { run } from '../cli/shell.js'
import { startWorker } from '../sandbox/support.js'
import { kill, shopWith } from './support.js'

const command = [
  '--import',
  import.meta.resolve('tsx'),
  fileURLToPath(new URL('../../src/cli/main.ts', import.meta.url)),
]

/** The command, at a moment when a step is running and has started a daemon. */
async function busyCommand(context, sandbox) {
  const shop = shopWith(context, 'behave', sandbox)
  shop.edit(shop.steps, 'hazards.prepare()', 'hazards.hang()')
  shop.beforeRun()
  const flags = Object.entries(shop.flags).map(([name, value]) => `--${name}=${value}`)
  const children = []
  const ended = run(process.execPath, [...command, 'check', '--base=HEAD', ...flags], {
    cwd: shop.directory,
    env: shop.env,
    onStart: (child) => children.push(child),
  })
  await expect.poll(() => shop.processes('sleep 120'), { interval: 250 }).not.toEqual([])
  const [child] = children
  return { shop, child, ended, owner: ownMark().replace(/\d+$/, child.pid) }
}

test('docker: SIGINT gives no verdict, and leaves nothing', async (context) => {
  const { shop, child, ended, owner } = await busyCommand(context, 'docker')
  child.kill('SIGINT')
  expect(await ended).toMatchObject({ code: 130, stdout: '', stderr: expect.stringContaining('There is no verdict') })
  await shop.expectNothingLeft(owner)
})

test('docker: SIGKILL leaves nothing', async (context) => {
  const { shop, child, owner } = await busyCommand(context, 'docker')
  child.kill('SIGKILL')
  await shop.expectNothingLeft(owner)
})

test('local: when SIGKILL takes the watching process too, the next run ends all that is left', async (context) => {
  const { shop, child, ended, owner } = await busyCommand(context, 'local')
  const { stdout } = spawnSync('pgrep', ['--parent', String(child.pid), '--full', 'reap.sh'], { encoding: 'utf8' })
  kill([Number.parseInt(stdout, 10), child.pid])
  await ended
  await startWorker(context, 'local')
  await shop.expectNothingLeft(owner)
})
