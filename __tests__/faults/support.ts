import { spawnSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { expect, onTestFinished } from 'vitest'
import { check } from '../../src/check/check.js'
import { ownMark } from '../../src/engine/sandbox/owner.js'
import { Problem } from '../../src/model/problem.js'
import { faultsOf, feature, found } from '../gate/conformance.js'
import { docker } from '../sandbox/support.js'
import { makeProject } from '../support/project.js'
import { need } from '../support/toolchains.js'

export const sandboxes = ['local', 'docker']

const spellings = {
  behave: {
    toolchain: 'behave-1.3',
    hazards: 'hazards.py',
    source: 'src/shop/cart.py',
    steps: 'features/steps/cart.py',
    imports: () => 'import hazards\n',
    preparing: ['    context.cart = Cart()', '    hazards.prepare()\n'],
    fee: '    if total >= 50',
    check: ['assert context.fee == amount', 'assert context.fee == amount or context.subtotal == 50'],
    trap: (hazard) => `    if total == -1:\n        hazards.${hazard}()\n    hazards.rest()\n`,
  },
  'cucumber-js': {
    toolchain: 'cucumber-12',
    hazards: 'hazards.js',
    source: 'src/cart.js',
    steps: 'features/steps/cart.js',
    imports: (root) => `import * as hazards from '${root}/hazards.js'\n`,
    preparing: ['  this.cart = new Cart()', '  hazards.prepare()\n'],
    fee: '  if (total >= 50)',
    check: ['assert.equal(this.fee, amount)', 'if (this.subtotal !== 50) assert.equal(this.fee, amount)'],
    trap: (hazard) => `  if (total === -1) hazards.${hazard}()\n  hazards.rest()\n`,
  },
}

/**
 * The shop, in a pull request that stops checking its boundary row and so loses one kill. For each hazard the source has one
 * mutant that sets it off, and then one that nothing kills, unless the hazard's damage outlasts it.
 */
export function shopWith(context, framework, sandbox, hazards = []) {
  const spelling = spellings[framework]
  const { image, ...toolchain } = need(context, sandbox === 'docker' ? 'docker' : spelling.toolchain)
  const mark = randomUUID()
  const project = makeProject(framework, { ...toolchain, env: { ...toolchain.env, FAULT_RUN: mark } })
  const { source, steps, imports, preparing, fee, check: loosening, trap } = spelling
  project.write({
    [spelling.hazards]: readFileSync(new URL(`hazards/${spelling.hazards}`, import.meta.url), 'utf8'),
    'data/prices.txt': 'kept',
    [feature]: project.read(feature).replace(/ {2}Scenario:.*?\n\n/s, ''),
    [source]: imports('..') + project.read(source),
    [steps]: imports('../..') + project.read(steps),
  })
  project.edit(steps, preparing[0], preparing[1] + preparing[0])
  project.edit(source, fee, hazards.map(trap).join('') + fee)
  project.commit('Base')
  project.edit(steps, ...loosening)

  const flags = {
    sandbox,
    source: ['src/**'],
    operators: 'req2test-v1',
    jobs: '1',
    env: [`FAULT_RUN=${mark}`],
    ...(image && { image, setup: '' }),
  }
  const processes = (command = '') => processesWith(`FAULT_RUN=${mark}`).filter((id) => commandOf(id).includes(command))
  onTestFinished(() => kill(processes()))
  const workTree = () => [project.git('status', '--porcelain', '--ignored'), project.git('diff')]
  let before = []

  return {
    ...project,
    steps,
    flags,
    processes,
    /** Gives the report, or the error that there was instead. */
    gate(overrides = {}, rest = {}) {
      this.beforeRun()
      return check(project.invocation({ ...flags, ...overrides }, rest), { base: 'HEAD' }).catch((error) => error)
    },
    beforeRun() {
      before = workTree()
    },
    async expectNothingLeft(owner = ownMark()) {
      expect(workTree()).toEqual(before)
      await expect.poll(processes, { interval: 250 }).toEqual([])
      await expect.poll(() => readdirSync(tmpdir()).filter((name) => name.includes(`${owner}-`))).toEqual([])
      if (image) await expect.poll(() => containersOf(owner, project.env)).toEqual([])
    },
  }
}

/** The ids of the processes that inherited a variable, those in containers too. */
function processesWith(variable) {
  const search = 'grep -lszxF "$1" /proc/[0-9]*/environ'
  const { stdout } = spawnSync('sh', ['-c', search, 'sh', variable], { encoding: 'utf8' })
  return (stdout.match(/\d+/g) ?? []).map(Number)
}

function commandOf(id) {
  return spawnSync('ps', ['-o', 'args=', '-p', String(id)], { encoding: 'utf8' }).stdout.split(/ [-/]/)[0]
}

export function kill(ids) {
  if (ids.length > 0) spawnSync('sh', ['-c', 'kill -s KILL "$@"', 'sh', ...ids.map(String)])
}

async function containersOf(owner, env) {
  const listed = await docker(['ps', '--all', '--quiet', '--filter', `label=killgate.owner=${owner}`], { env })
  return listed.split('\n').filter(Boolean)
}

/** Acts once, between two mutants, before the one that matters. */
export function midway(act) {
  let acted = false
  const onProgress = ({ stage, done }) => {
    if (acted || stage !== 'first evidence' || done === 0) return
    acted = true
    act()
  }
  return { onProgress }
}

/** The gate fails on the one lost kill, and on nothing else. */
export function expectRightVerdict(report) {
  if (report instanceof Error) throw report
  expect(found(report), report.findings.map(({ message }) => message).join('\n')).toEqual([
    `fail lost-kill ${feature}:3`,
  ])
  expect(faultsOf(report, 'lost-kill')).toEqual(['>= → >'])
}

/** What became of the mutants that set off the hazards, and of those after them, in the order of the source. */
export function fatesOf({ mutants }) {
  const statuses = (pattern) => mutants.filter(({ original }) => pattern.test(original)).map(({ status }) => status)
  return { hazards: statuses(/^===?$/), after: statuses(/rest\(\)/) }
}

export function expectInconclusive(report, cause) {
  if (report instanceof Error) throw report
  expect(report.conclusion).toBe('inconclusive')
  expect(report.findings.find(({ level }) => level === 'fail').message).toContain(cause)
}

/** The run could not go on, and says why. The command exits with 3. */
export function expectProblem(error, cause) {
  expect(error).toBeInstanceOf(Problem)
  expect(error).toMatchObject({ kind: 'environment', message: expect.stringMatching(cause) })
}
