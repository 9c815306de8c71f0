import { expect, test } from 'vitest'
import { prepareBuilds } from '../../src/engine/prepare-builds.js'
import { TreeBuilds } from '../../src/engine/workers/tree-builds.js'
import { nextPairJobs } from '../../src/gate/jobs/pairs.js'
import { asserts, crashes, passes, pullRequest } from './observations.js'

const functions = (name) =>
  Array.from({ length: 12 }, (_, index) => `def ${name}${index}(a):\n    return a >= ${index}\n`).join('')

/** A search among 72 mutants. The animation's are reached last. */
async function search() {
  const request = await pullRequest({ 'form.py': functions('check'), 'scene.py': functions('draw') })
  for (const side of [request.base, request.head]) request.see(side, null, { ...passes, trace: request.trace })
  const next = () => {
    const comparison = request.comparison()
    return nextPairJobs(comparison, comparison.selected[0], 'first evidence')
  }
  const run = (jobs, facts) => {
    for (const { scenarios, mutant } of jobs) request.see(scenarios[0], mutant.id, facts)
  }
  return { ...request, next, run }
}

test('a search that lists its mutants a few at a time builds each side once', async () => {
  const { evidence, next, run } = await search()
  const builds = { base: new TreeBuilds({ name: 'base' }), head: new TreeBuilds({ name: 'head' }) }
  const made = new Set()
  let rounds = 0
  for (let jobs = next(); jobs.length > 0; jobs = next(), rounds++) {
    const round = jobs.slice(0, 4)
    prepareBuilds(round, { jobs }, { evidence, pool: { buildsOf: (tree) => builds[tree] } })
    for (const { tree } of round) made.add(builds[tree].switched)
    run(round, passes)
  }
  expect(rounds).toBe(36)
  expect(made.size).toBe(2)
})

test.for([
  ['leaves', 'survives', passes, 'form.py'],
  ['leaves', 'only crashes', crashes, 'form.py'],
  ['stays in', 'is caught by a check', asserts, 'scene.py'],
])('a search %s a file where the best of four faults %s', async ([, , first, file]) => {
  const { next, run } = await search()
  const jobs = next().slice(0, 8)
  expect(jobs.map(({ mutant }) => mutant.file)).toEqual(jobs.map(() => 'scene.py'))
  run(jobs.slice(0, 2), first)
  run(jobs.slice(2), passes)
  expect(next()[0].mutant.file).toBe(file)
})
