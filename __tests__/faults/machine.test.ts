import { execFileSync, spawnSync } from 'node:child_process'
import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { ownMark } from '../../src/engine/sandbox/owner.js'
import { privateEngine } from '../sandbox/private-engine.js'
import { temporaryFolder } from '../sandbox/support.js'
import { expectProblem, expectRightVerdict, kill, midway, sandboxes, shopWith } from './support.js'

function mountSmallDisk(context, folder) {
  const { status, stderr } = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=8m', 'tmpfs', folder])
  if (status !== 0) context.skip(`a tmpfs cannot be mounted: ${stderr}`)
  onTestFinished(() => void execFileSync('umount', ['--lazy', folder]))
  const filling = join(folder, 'filling')
  return {
    fill: () => expect(() => writeFileSync(filling, Buffer.alloc(2 ** 24))).toThrow('ENOSPC'),
    empty: () => rmSync(filling),
  }
}

test.for(sandboxes)(
  "%s: a worker's test processes are killed midway, and the verdict stands",
  async (sandbox, context) => {
    const shop = shopWith(context, 'behave', sandbox)
    let killed = []
    const killTests = () => {
      killed = shop.processes('python')
      kill(killed)
    }
    expectRightVerdict(await shop.gate({}, midway(killTests)))
    expect(killed).not.toEqual([])
    await shop.expectNothingLeft()
  },
)

test('a local worker that is killed whole is a problem that says so', async (context) => {
  const shop = shopWith(context, 'behave', 'local')
  const killAll = () => kill(shop.processes())
  expectProblem(await shop.gate({}, midway(killAll)), 'A worker could not keep its copy')
  await shop.expectNothingLeft()
})

test('so is a container that is killed', async (context) => {
  const shop = shopWith(context, 'behave', 'docker')
  const script = 'docker kill $(docker ps --quiet --filter "label=killgate.owner=$1")'
  const killContainer = () => execFileSync('sh', ['-c', script, 'sh', ownMark()], { env: shop.env })
  expectProblem(await shop.gate({}, midway(killContainer)), /A worker could not keep its copy|Docker could not/)
  await shop.expectNothingLeft()
})

describe('a local disk', () => {
  function onSmallDisk(context, hazards) {
    const shop = shopWith(context, 'behave', 'local', hazards)
    const folder = temporaryFolder()
    const disk = mountSmallDisk(context, folder)
    vi.stubEnv('TMPDIR', folder)
    onTestFinished(() => void vi.unstubAllEnvs())
    return { shop, disk }
  }

  test('that is full at the start, or fills up midway, is a problem, and spoils no cached result', async (context) => {
    const cacheDirectory = temporaryFolder()
    const { shop, disk } = onSmallDisk(context)
    disk.fill()
    expectProblem(await shop.gate(), /no space left on device/i)
    disk.empty()
    expectProblem(await shop.gate({}, { ...midway(disk.fill), cacheDirectory }), /disk is full|no space left/i)
    await shop.expectNothingLeft()
    disk.empty()
    expectRightVerdict(await shop.gate({}, { cacheDirectory }))
  })

  test('that a mutant fills from inside its copy is emptied again', async (context) => {
    const { shop } = onSmallDisk(context, ['fill_copy'])
    expectRightVerdict(await shop.gate())
    await shop.expectNothingLeft()
  })
})

/** Only what behave needs, which is a fraction of the image. What a worker writes goes to the engine's volumes. */
const copyOnVolumes = `docker run --rm --network none --log-driver none "$1" tar -c -C / \\
  --exclude '*ruby*' --exclude '*perl*' --exclude '*php*' --exclude 'libicu*' --exclude gconv --exclude lxml \\
  bin lib lib64 etc usr/bin usr/lib usr/lib64 usr/local/lib --ignore-failed-read |
  docker --host "$2" import --change 'VOLUME /killgate /tmp' - "$1"`

test('an engine whose disk fills up, or that is killed, is a problem, and nothing outlasts its restart', async (context) => {
  const { env, engine, start, data } = await privateEngine(context, copyOnVolumes)
  const disk = mountSmallDisk(context, join(data, 'volumes'))
  const shop = shopWith(context, 'behave', 'docker')
  Object.assign(shop.env, env)
  expectProblem(await shop.gate({}, midway(disk.fill)), /disk is full|no space left/i)
  await shop.expectNothingLeft()
  disk.empty()

  const killEngine = () => engine.kill('SIGKILL')
  const error = await shop.gate({}, midway(killEngine))
  await start()
  expectProblem(error, /A worker could not keep its copy|Docker could not/)
  await shop.expectNothingLeft()
})

test('an engine that stops answering is a problem that says so', async (context) => {
  const { env, engine } = await privateEngine(context, copyOnVolumes)
  const shop = shopWith(context, 'behave', 'docker')
  Object.assign(shop.env, env)
  const freeze = () => engine.kill('SIGSTOP')
  const error = await shop.gate({}, midway(freeze)).finally(() => engine.kill('SIGCONT'))
  expectProblem(error, 'The Docker engine has not answered for 45 s')
})
