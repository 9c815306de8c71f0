import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync, readlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readPredictions } from '../../src/agents/tasks/predictions.js'
import { killgate, scratch } from '../cli/shell.js'
import { adding, shipping } from '../gate/conformance.js'
import { makeProject } from '../support/project.js'
import { need } from '../support/toolchains.js'
import { rowFor, scored, shop, steps } from './support.js'

/** A scripted stand-in for an agent: it prints what it can see, and writes the steps that it was handed. */
const standIn = [
  'cat',
  'echo "secret=$SECRET"',
  'ls -A',
  'grep -rl ">= 50" . ../../installed 2>/dev/null | sed "s/^/leak /"',
  'git log --all --patch 2>&1 | grep ">= 50" | sed "s/^/leak /"',
  'cat src/shop/cart.py',
  'echo "network=$(readlink /proc/self/ns/net) $(grep -c : /proc/net/dev)"',
  'printf %s "$ANSWER" >features/steps/mine.py',
  'python3 -m behave',
  'echo "# mine" >>src/shop/cart.py',
  'echo scribble >notes.txt',
].join('\n')

async function runStandIn(project, flags) {
  project.write({ '.gitignore': 'cart.bak\n', 'cart.bak': project.read('src/shop/cart.py') })
  const path = join(project.directory, 'predictions.jsonl')
  const agent = { command: standIn, model: 'stand-in', env: ['ANSWER'] }
  const env = { ...project.env, ANSWER: project.read(steps), SECRET: 'unnamed' }
  const run = () =>
    scored(project, { scenarios: [shipping], predictions: [path], agent }, { ...flags, 'max-mutants': '2' }, { env })
  const report = await run()
  const log = () =>
    readdirSync(`${path}.logs`)
      .map((name) => readFileSync(join(`${path}.logs`, name), 'utf8'))
      .join('')

  expect(log()).toContain('Then shipping costs <fee>')
  expect(log()).toContain('shipping_fee, in src/shop/cart.py:\ndef shipping_fee(total):')
  expect(log()).toContain('secret=\n.git\n.gitignore\nfeatures\nsrc\n')
  expect(log()).toContain('NotImplementedError: implementation hidden')
  expect(log()).not.toContain('leak ')
  expect(log()).not.toContain(readlinkSync('/proc/self/ns/net'))
  expect(readPredictions(path).map(({ files }) => files.map((file) => file.path))).toEqual([
    ['features/steps/mine.py', 'src/shop/cart.py'],
  ])
  expect(rowFor(report, 'stand-in', shipping)).toMatchObject({
    outcome: 'pass',
    apiF1: 1,
    prediction: { rejected: [{ path: 'src/shop/cart.py', reason: 'source' }] },
  })
  return { run, log }
}

test('a local agent gets the prompt, the workspace and the named variables only, and is not run twice', async (context) => {
  if (spawnSync('unshare', ['-rn', 'true']).status !== 0) context.skip('unshare cannot make a network namespace')
  const { run, log } = await runStandIn(shop(context), {})
  const before = log()
  await run()
  expect(log()).toBe(before)
})

test('in Docker not even what set-up ran on holds the answer', async (context) => {
  const docker = need(context, 'docker')
  await runStandIn(makeProject('behave', docker), {
    sandbox: 'docker',
    image: docker.image,
    setup: 'cp src/shop/cart.py built.txt; mv built.txt src',
  })
})

test('an agent that runs out of time is scored on what it wrote, and one that fails leaves no prediction', async (context) => {
  const project = shop(context)
  const path = join(scratch(), 'predictions.jsonl')
  const command = `printf %s "$ANSWER" >${steps}; [ "$KILLGATE_TASK" = ${shipping} ] || exit 9; sleep 600`
  const agent = { command, timeout: '5s', network: 'host', env: [`ANSWER=${project.read(steps)}`] }
  const report = await scored(project, { predictions: [path], agent }, { 'max-mutants': '1' })
  expect(report.scenarios.map(({ id, outcome }) => [id, outcome])).toEqual([
    [adding, 'generation_failure'],
    [shipping, 'pass'],
  ])
  expect(readPredictions(path).map((one) => one.instance_id)).toEqual([shipping])
  expect(report.notes.join('\n')).toMatch(
    /status 9 on features\/cart.feature:3.*ran out of time on features\/cart.feature:8/s,
  )
})

test('the command line writes tasks, and names an agent that cannot start', async (context) => {
  const { directory: cwd, env } = shop(context)
  const out = join(scratch(), 'tasks.jsonl')
  expect(await killgate(['tasks', '--out', out], { cwd, env })).toMatchObject({
    code: 0,
    stdout: '2 tasks, with 4 target interfaces.\n',
  })
  expect(
    readFileSync(out, 'utf8')
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line).instance_id),
  ).toEqual([adding, shipping])
  const absent = await killgate(['evaluate', '--agent', 'no-such-agent', '--agent-network', 'host'], { cwd, env })
  expect(absent).toMatchObject({ code: 2, stderr: expect.stringContaining('The agent did not start.') })
})

test.for([
  [{ env: ['NOT_EXPORTED'] }, /NOT_EXPORTED is not set/],
  [{ timeout: '60' }, /not a duration/],
  [{ network: 'bridge' }, /no network "bridge"/],
])('an agent with %j is refused before anything runs', async ([flags, message]) => {
  await expect(scored(makeProject('behave'), { agent: { command: 'true', ...flags } })).rejects.toThrow(message)
})
