import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, onTestFinished, test } from 'vitest'
import { configureGate } from '../../src/project/settings/load.js'
import { toolchainsFolder } from '../support/programs.js'
import { filesOf, open, optionsFor, output, run, temporaryFolder } from './support.js'

const belongings = { 'thesis.txt': 'mine', '.m2/repository/a.jar': 'jar', 'notes/one': 'one' }

async function withHome(context, given = {}) {
  const HOME = temporaryFolder(belongings)
  const { sandbox, options } = open(context, 'local', { hostEnv: { HOME }, ...given })
  return { HOME, root: options.root, worker: await sandbox.startWorker(1) }
}

function expectUntouched(home) {
  for (const [path, text] of Object.entries(belongings)) expect(readFileSync(join(home, path), 'utf8')).toBe(text)
  expect(existsSync(join(home, 'new'))).toBe(false)
}

test('HOME and dependencies can be read and written, and the real ones stay as they were', async (context) => {
  const install = 'mkdir -p node_modules/tool; echo real > node_modules/tool/state'
  const { HOME, root, worker } = await withHome(context, { install })
  const script = `cat ~/.m2/repository/a.jar; rm -r ~/.m2; echo x | tee ~/thesis.txt ~/new project/node_modules/tool/state`
  expect(await run(worker, script, [], {}, `${worker.home}/project`)).toEqual({
    status: 0,
    stdout: 'jarx\n',
    stderr: '',
  })
  expectUntouched(HOME)
  expect(readFileSync(join(root, 'node_modules/tool/state'), 'utf8')).toBe('real\n')
})

/** A folder that is not temporary, and need not lie in HOME. */
function folderElsewhere() {
  mkdirSync(toolchainsFolder, { recursive: true })
  const elsewhere = mkdtempSync(join(toolchainsFolder, 'elsewhere-'))
  onTestFinished(() => rmSync(elsewhere, { recursive: true }))
  return elsewhere
}

test('a tool can make the folder that a variable names, and keeps it from run to run', async (context) => {
  const elsewhere = folderElsewhere()
  const { worker } = await withHome(context, { hostEnv: { GRADLE_USER_HOME: join(elsewhere, 'tools/gradle') } })
  await output(worker, 'mkdir -p "$GRADLE_USER_HOME"; echo jar > "$GRADLE_USER_HOME/a.jar"')
  await worker.undoWrites()
  expect(await output(worker, 'cat "$GRADLE_USER_HOME/a.jar"')).toBe('jar')
  expect(readdirSync(elsewhere)).toEqual([])
})

test('any other folder is read-only, and so is the work tree', async (context) => {
  const elsewhere = folderElsewhere()
  const { root, worker } = await withHome(context, { files: { file: 'head' } })
  await run(worker, 'touch "$1/new"; rm "$2/file"', [elsewhere, root], {}, `${worker.home}/project`)
  expect([readdirSync(elsewhere), existsSync(join(root, 'file'))]).toEqual([[], true])
})

test('with confinement off a write is real', async (context) => {
  const { HOME, worker } = await withHome(context, { confined: false })
  await output(worker, 'touch ~/new')
  expect(existsSync(join(HOME, 'new'))).toBe(true)
})

test('writes are undone, but for those that were kept and what tools download', async (context) => {
  const { worker } = await withHome(context)
  await output(worker, 'mkdir ~/built; echo built > ~/built/db')
  await worker.keepWrites()
  const state = 'cd; cat thesis.txt notes/one built/db .m2/repository/a.jar; ls . "$TMPDIR"'
  const before = await output(worker, state)
  for (const damage of [
    'mkdir -p new/deep; touch new/deep/file "$TMPDIR/lock"',
    'echo more | tee -a thesis.txt built/db',
    'rm notes/one built/db',
    'rm -r .m2; mkdir .m2',
    'rm -r notes built',
  ]) {
    await output(worker, `cd; ${damage}`)
    expect(await worker.undoWrites(), damage).toBe(true)
    expect(await output(worker, state), damage).toBe(before)
  }
  await output(worker, 'echo jar > ~/.m2/repository/b.jar; mkdir "$TMPDIR/profile-x7Yq2"')
  expect(await worker.undoWrites()).toBe(false)
  await output(worker, 'ls ~/.m2/repository/b.jar "$TMPDIR/profile-x7Yq2"')
})

test("Killgate's own caches outlast a worker, and a mutant that empties HOME", async (context) => {
  const { HOME, worker } = await withHome(context)
  await output(worker, 'mkdir "$GOCACHE"; touch "$GOCACHE/a" ~/.cache/killgate-jvm/b; rm -r ~/.cache')
  const next = await open(context, 'local', { hostEnv: { HOME } }).sandbox.startWorker(1)
  expect(await output(next, 'ls "$GOCACHE"; ls ~/.cache/killgate-jvm/')).toBe('a\nb')
})

/** Runs one script in a worker of another Killgate. */
function inOtherRun(options, script, { user, drive, platform } = {}) {
  // The user may be unable to read this checkout, so it is shown to them in a folder of their own.
  const shown = temporaryFolder()
  const checkout = fileURLToPath(new URL('../..', import.meta.url))
  const become = `mount --bind "${drive}" "${options.hostEnv.HOME}/drive" && mount --bind "$0" "${shown}" &&
    cd "${shown}" && exec setpriv --reuid ${user} --regid ${user} --clear-groups "$@"`
  const node = [process.execPath, '--import', 'tsx', '__tests__/sandbox/one-script.ts']
  const [program, ...args] = user ? ['unshare', '--mount', 'sh', '-c', become, checkout, ...node] : node
  const env = { PATH: process.env.PATH, TSX_DISABLE_CACHE: '1' }
  return spawnSync(program, [...args, JSON.stringify({ options, script, platform })], {
    cwd: checkout,
    env,
    encoding: 'utf8',
  })
}

test('a user who is not root is confined too, even with a mount in HOME, and keeps their id', (context) => {
  if (process.getuid() !== 0) context.skip('the other tests have run as such a user')
  const nobody = 65534
  const HOME = temporaryFolder({ ...belongings, 'drive/hidden': '' })
  const drive = temporaryFolder({ file: 'drive' })
  const install = 'mkdir -p node_modules/tool; echo real > node_modules/tool/state'
  const options = optionsFor(context, 'local', { hostEnv: { HOME }, install })
  execFileSync('chown', ['-R', `${nobody}:${nobody}`, HOME, drive, options.root])
  const script = `id -u; cat ~/drive/file ~/thesis.txt "${options.root}/node_modules/tool/state"
    touch ~/new project/node_modules/tool/state; rm -r ~/drive/file ~/.m2/repository; rm -f ~/thesis.txt 2>/dev/null`
  const { stdout, stderr } = inOtherRun(options, script, { user: nobody, drive })
  expect(stdout + stderr).toBe(`${nobody}\ndriveminereal\nundone: true\n`)
  expectUntouched(HOME)
  expect(readdirSync(drive)).toEqual(['file'])
})

test('where no namespace can be made, nothing runs, and the message gives the remedy', (context) => {
  const options = optionsFor(context, 'local', { hostEnv: { HOME: temporaryFolder() } })
  const { stdout, stderr } = inOtherRun(options, 'echo ran', { platform: 'darwin' })
  expect(stdout).toBe('')
  expect(stderr).toMatch(/cannot keep mutants away from your files.*--confinement off/s)
})

test('a pull request cannot turn confinement off', () => {
  const [base, head] = ['', 'confinement: off'].map((line) => filesOf({ 'killgate.yml': `framework: behave\n${line}` }))
  expect(configureGate(base, head, '', {})).toMatchObject({ settings: { confinement: 'on' }, ignored: ['confinement'] })
})
