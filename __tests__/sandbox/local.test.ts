import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { openSandbox } from '../../src/engine/sandbox/open.js'
import { exists } from '../../src/engine/sandbox/owner.js'
import { filesOf, open, otherRun, output, startWorker, temporaryFolder } from './support.js'

test('ignored files are copied, but not ignored folders, untracked files, or over the head', async (context) => {
  const files = { '.gitignore': '.env\n*.gen\nbuild/\n', 'both.gen': 'head' }
  const install = 'mkdir build only; echo x | tee .env only/a.gen build/out untracked both.gen'
  const worker = await startWorker(context, 'local', { files, install })
  expect(
    await output(worker, 'cd project; find . -name .git -prune -o -type f -print | LC_ALL=C sort; cat both.gen'),
  ).toBe('./.env\n./.gitignore\n./both.gen\n./only/a.gen\nhead')
})

test('a huge ignored file is left out, with a note', async (context) => {
  const { sandbox, options, progress } = open(context, 'local', { files: { '.gitignore': 'dump', kept: '' } })
  writeFileSync(join(options.root, 'dump'), Buffer.alloc(65 * 2 ** 20))
  expect(await output(await sandbox.startWorker(1), 'ls project')).toBe('kept')
  expect(progress).toEqual([{ type: 'note', text: 'Tests will not see the ignored file dump: it is over 64 MiB' }])
})

test('a dependency folder that is itself a link is rebuilt, so nothing is written behind it', async (context) => {
  const shared = temporaryFolder({ 'plain/index.js': 'plain' })
  const worker = await startWorker(context, 'local', { install: `ln -s "${shared}" node_modules` })
  expect(await output(worker, 'cd project/node_modules; mkdir .cache; cat plain/index.js')).toBe('plain')
  expect(readdirSync(shared)).toEqual(['plain'])
})

test('the set-up command is not run', async (context) => {
  const worker = await startWorker(context, 'local', { files: { file: '' }, setup: 'touch ran; exit 1' })
  expect(await output(worker, 'ls project')).toBe('file')
})

test('the identity follows installs, ignored files and variables, and nothing incidental', async (context) => {
  const { options } = open(context, 'local', { files: { '.gitignore': '.env\nnode_modules\n' } })
  const identity = (env = {}) =>
    openSandbox('local', { ...options, hostEnv: { ...options.hostEnv, ...env } }).identity()
  const seen = [await identity()]
  expect(await identity({ OLDPWD: '/', GITHUB_RUN_ID: '2' })).toBe(seen[0])
  seen.push(await identity({ TZ: 'Asia/Tokyo' }))
  writeFileSync(join(options.root, '.env'), 'A=1')
  seen.push(await identity())
  mkdirSync(join(options.root, 'node_modules/added'), { recursive: true })
  seen.push(await identity())
  expect(new Set(seen).size).toBe(4)
})

test('disposing leaves no process and no folder, even a read-only one', async (context) => {
  const { sandbox } = open(context, 'local')
  const worker = await sandbox.startWorker(1)
  const orphan = await output(worker, 'mkdir -p locked/in; chmod 500 locked; sleep 600 & echo $!')
  const folder = await output(worker, 'echo "$KILLGATE_SANDBOX"')
  expect(existsSync(folder)).toBe(true)
  await sandbox.dispose()
  expect(existsSync(folder)).toBe(false)
  await expect.poll(() => exists(Number(orphan))).toBe(false)
})

test('a path in the head that climbs out of the tree is refused', async (context) => {
  const { options } = open(context, 'local')
  const sandbox = openSandbox('local', { ...options, files: filesOf({ 'a/../../b': '' }) })
  onTestFinished(() => sandbox.dispose())
  await expect(sandbox.startWorker(1)).rejects.toThrow('is not inside the tree')
})

test('a killed run takes its processes and folders with it', async (context) => {
  const other = await otherRun(context, 'local')
  expect([exists(other.pid), existsSync(other.folder)]).toEqual([true, true])
  await other.kill()
  await expect.poll(() => [exists(other.pid), existsSync(other.folder)]).toEqual([false, false])
})

test("a dead run's folder is swept, and a live run's is not", async (context) => {
  const [dead, live] = await Promise.all([otherRun(context, 'local'), otherRun(context, 'local')])
  await dead.kill()
  const leftover = join(tmpdir(), `killgate-${dead.mark}-abcdef`)
  mkdirSync(leftover)
  onTestFinished(() => rmSync(leftover, { recursive: true, force: true }))
  const { sandbox } = open(context, 'local')
  await sandbox.startWorker(1)
  await sandbox.dispose()
  expect([existsSync(leftover), existsSync(live.folder)]).toEqual([false, true])
})
