import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { freshBundle } from '../support/bundle.js'
import { need } from '../support/toolchains.js'
import { run, scratch, shop } from './shell.js'

const root = fileURLToPath(new URL('../..', import.meta.url))

function filesIn(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
}

async function checkout(...more) {
  const folder = scratch()
  cpSync(await freshBundle(), folder, { recursive: true })
  for (const name of more) cpSync(join(root, name), join(folder, name), { recursive: true })
  return folder
}

async function succeed(command, args, cwd) {
  const result = await run(command, args, { cwd })
  expect(result.code, result.stderr).toBe(0)
  return result.stdout.trim()
}

const sources = {
  async 'npm pack'() {
    const folder = await checkout()
    return join(folder, await succeed('npm', ['pack', '--silent'], folder))
  },
  async 'a git URL'() {
    const folder = await checkout('.gitattributes', '.gitignore', 'package-lock.json')
    const identity = ['user.name=Killgate', 'user.email=killgate@example.invalid', 'commit.gpgsign=false']
    for (const args of [['init'], ['add', '.'], ['commit', '--message=Release']]) {
      await succeed('git', [...identity.flatMap((setting) => ['-c', setting]), ...args], folder)
    }
    return `git+${pathToFileURL(folder)}`
  },
}

test.for([
  ['npm pack', 'this Node'],
  ['a git URL', 'node-24'],
])('installed from %s, the command gates a pull request on %s', async ([source, node], context) => {
  const { env } = node === 'node-24' ? need(context, node) : {}
  const prefix = scratch()
  await succeed(
    'npm',
    ['install', '--global', '--offline', '--prefix', prefix, '--cache', scratch(), await sources[source]()],
    prefix,
  )
  const { cwd } = shop()
  const result = await run(
    join(prefix, 'bin/killgate'),
    ['check', '--base', 'main', '--extra-time', '10m', '--html', 'report.html'],
    {
      cwd,
      env,
    },
  )
  expect(result).toMatchObject({ code: 1, stdout: expect.stringContaining('fail lost-kill') })
  expect(result.stderr).not.toContain('Warning')
  expect(readFileSync(join(cwd, 'report.html'), 'utf8')).toContain('function shippingFee')
})

test('the demo succeeds because the gate fails, and fails when the gate does not', async () => {
  const cwd = await checkout('scripts', 'examples')
  expect(await run('node', ['scripts/demo.js'], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('npm ci'),
  })
  symlinkSync(join(root, 'node_modules'), join(cwd, 'node_modules'))
  expect(await succeed('npm', ['run', 'demo'], cwd)).toMatch(/\+ {2}assert.ok.*\nFAIL .*as it should.$/s)
  const lenient = await run('node', ['scripts/demo.js', '--head', 'main'], { cwd })
  expect(lenient).toMatchObject({ code: 1, stderr: expect.stringContaining('should have failed') })
})

test("the bundle holds every asset, and no native addon, bytecode or path of the builder's machine", async () => {
  const dist = join(await freshBundle(), 'dist')
  const files = filesIn(dist)
  const assets = filesIn(join(root, 'src')).filter((path) => !/\.ts$|__pycache__|(^|\/)\./.test(path))
  expect(files).toEqual(expect.arrayContaining([...assets, 'cli/licenses.txt', 'action/index.js']))
  expect(files.filter((path) => /\.(node|pyc|ts)$/.test(path))).toEqual([])
  expect(files.filter((path) => readFileSync(join(dist, path)).includes(root))).toEqual([])
})

test('bundling refuses to empty a folder that holds something else', async () => {
  const folder = scratch()
  writeFileSync(join(folder, 'notes.txt'), 'mine')
  expect((await run('node', [join(root, 'scripts/bundle.js'), folder])).code).toBe(2)
  expect(existsSync(join(folder, 'notes.txt'))).toBe(true)
})
