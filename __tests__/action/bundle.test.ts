import { execFile, spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { beforeAll, expect, it } from 'vitest'
import { bundleTimeout, freshBundle } from '../support/bundle.js'
import { git, plainGit } from '../support/fake-github/git.js'
import { bundleStep, runActionOn, runJob } from '../support/fake-github.js'
import { need } from '../support/toolchains.js'
import { inDocker, openOnShop, weakened, withAssertion } from './shop.js'

let bundle = ''
beforeAll(async () => {
  bundle = await freshBundle()
}, bundleTimeout)

it('a weakened step fails with a check and a comment, and the fix turns them green', async (context) => {
  const options = inDocker(context)
  const { github, push } = await openOnShop(weakened)
  const failed = await runJob(github, bundleStep(bundle), options)
  expect(failed.outputs.conclusion, failed.log).toBe('fail')
  expect([failed.status, failed.warnings, github.checks[0].conclusion]).toEqual([1, [], 'failure'])
  expect(github.checks[0].output.annotations.map((one) => one.path)).toEqual(
    expect.arrayContaining(['features/steps/cart.py', 'src/cart.py']),
  )
  expect(github.comments[0].body).toContain('**Then shipping costs 0**')
  expect(github.comments[0].body).toMatch(/```diff\n- (if total >= 50:|return 0)\n\+ /)
  expect(String(github.blobs.get(github.artifacts[0].blob))).toContain('Large orders ship free')
  expect(github.caches).toMatchObject([{ complete: true }])

  github.label('maintainer')
  const accepted = await runJob(github, bundleStep(bundle), options)
  expect(accepted.status, accepted.log).toBe(0)
  expect(accepted.log).toContain('Cache restored')

  push('topic', withAssertion('assert amount == fee'))
  const fixed = await runJob(github, bundleStep(bundle), options)
  expect(fixed.outputs, fixed.log).toMatchObject({ conclusion: 'pass', accepted: '0', recall: '1' })
  expect(github.comments.map((one) => one.body)).toEqual([expect.stringContaining('### ✅')])
})

it('neither set-up nor the tests find a token or a checkout in their container', async (context) => {
  const { inputs } = inDocker(context)
  const check =
    'assert fee == amount and not [name for name in os.environ if name.startswith(("INPUT_", "ACTIONS_", "GITHUB_"))]'
  const { local } = await openOnShop(withAssertion(check))
  // The repository there is the made-up one, which has neither the checkout's remote nor its cut-off history.
  const setup = 'env; cat .git/config; test ! -e .git/shallow'
  const result = await runActionOn({ repository: local, base: 'main', head: 'topic', inputs: { ...inputs, setup } })
  expect(result.outputs, result.log).toMatchObject({ conclusion: 'pass', passing: '1' })
  expect(result.check.conclusion).toBe('success')
  expect(result.log).not.toMatch(/^(INPUT|ACTIONS|GITHUB)_\w+=/m)
  expect(result.log).toContain('[core]')
  expect(result.log).not.toContain('[remote')
})

it('cancelling ends the tests and their containers, and posts nothing', async (context) => {
  const options = inDocker(context)
  const { github } = await openOnShop(withAssertion('os.system("sleep 4242")'))
  const docker = (...args) => spawnSync('docker', args, { encoding: 'utf8' }).stdout
  const sleepers = () =>
    docker('ps', '--quiet')
      .split('\n')
      .filter((id) => id && docker('top', id).includes('sleep 4242'))
  let action = null
  const remember = (_, child) => {
    action = child
  }
  const job = runJob(github, bundleStep(bundle, remember), options)
  await expect.poll(sleepers, { interval: 500 }).not.toEqual([])
  const running = sleepers()
  action.kill('SIGINT')
  const { status, log } = await job
  expect([status, github.checks, github.comments]).toEqual([1, [], []])
  expect(log).toContain('Cancelled.')
  expect(running.filter((id) => docker('ps', '--all', '--quiet').includes(id))).toEqual([])
})

it('with no engine, the job fails with the cause and the remedy', async () => {
  const { github } = await openOnShop(weakened)
  const env = { DOCKER_HOST: `unix://${join(github.folder, 'absent.sock')}` }
  const { status, errors, log } = await runJob(github, bundleStep(bundle), { env })
  expect([status, errors.length]).toEqual([1, 1])
  expect(github.comments[0].body).toMatch(/could not run.*Docker/s)
  expect(log).not.toMatch(/^\s+at |fault in Killgate/m)
})

it('act runs it on Node 24, with the tools of an earlier step, outputs and its own cache server', async (context) => {
  const act = need(context, 'act')
  const node = need(context, 'node-24')
  const { env } = inDocker(context)
  const python = dirname(need(context, 'behave-1.3').executable)
  // act reaches for the network as it starts, so it gets one with nothing but loopback.
  const isolated = ['--net', '--map-root-user', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh']
  if (spawnSync('unshare', [...isolated, 'true']).status !== 0) context.skip('needs unshare, ip and user namespaces')
  if (!env.DOCKER_HOST.startsWith('unix:')) context.skip('needs an engine on a Unix socket')

  const { github, local } = await openOnShop(weakened)
  const home = join(github.folder, 'home')
  const seen = join(github.folder, 'seen')
  const steps = [
    { run: `echo '${python}' >> "$GITHUB_PATH"` },
    { uses: './.action', id: 'gate', with: { tools: 'runner', token: '', base: 'main', artifact: false } },
    { if: 'always()', run: `echo "$\{{ steps.gate.outcome }} $\{{ steps.gate.outputs.conclusion }}" > '${seen}'` },
  ]
  mkdirSync(home)
  cpSync(bundle, join(local, '.action'), { recursive: true })
  const workflow = join(github.folder, 'workflow.yml')
  const checkout = { run: `cp -a '${local}/.' .` }
  writeFileSync(
    workflow,
    JSON.stringify({ on: 'push', jobs: { gate: { 'runs-on': 'host', steps: [checkout, ...steps] } } }),
  )
  git(local, 'remote', 'add', 'origin', 'https://github.localhost/acme/shop')

  const args = [
    ...[act.executable, 'push', '--workflows', workflow, '--platform', 'host=-self-hosted'],
    ...['--secret', 'GITHUB_TOKEN=dummy', '--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
  ]
  const variables = { ...env, ...node.env, ...plainGit, HOME: home, ACT_DISABLE_VERSION_CHECK: '1' }
  const { stdout, stderr } = await promisify(execFile)('unshare', [...isolated, ...args], {
    cwd: local,
    env: variables,
  }).catch((error) => error)
  expect(stdout + stderr).toContain('Cache saved successfully')
  expect(stdout).toContain('### ❌')
  expect(readFileSync(seen, 'utf8')).toBe('failure fail\n')
})
