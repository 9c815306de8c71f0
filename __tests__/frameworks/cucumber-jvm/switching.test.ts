import { execFileSync, spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import { ownFile } from '../../../src/assets/locate.js'
import { java } from '../../../src/languages/java/java.js'
import { javaFiles } from '../../../src/languages/java/project.js'
import { mutated, switched, traced } from '../../../src/project/mutants/instrument.js'
import { makeProject } from '../../support/project.js'
import { need } from '../../support/toolchains.js'
import { javaSource } from './support.js'

const beside = (name) => fileURLToPath(new URL(name, import.meta.url))
const quickStart = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC']

/** By each version's name, what it gives with each of its `mutants` switched on. */
function resultsOf(context, versions) {
  const { directory, env, write } = makeProject(undefined, need(context, 'cucumber-jvm'))
  write(Object.fromEntries(versions.map(({ name, text }) => [`${name}/M.java`, text])))
  write({ 'versions.json': JSON.stringify({ versions }) })
  const options = { cwd: directory, env: { ...env, KILLGATE_JVM_CACHE: directory }, encoding: 'utf8' }
  const ours = [java.runtime, ...javaFiles.filter((path) => path.endsWith('.java'))].map(ownFile)
  execFileSync(
    'javac',
    [...quickStart.map((flag) => `-J${flag}`), '-d', 'out', ...ours, beside('Driver.java')],
    options,
  )
  const { stdout, stderr } = spawnSync(
    'java',
    [...quickStart, '-cp', 'out', 'killgate.Driver', 'versions.json'],
    options,
  )
  expect(stderr).not.toMatch(/^(original|traced|switched):|Exception in/m)
  return JSON.parse(stdout)
}

test('awkward code behaves the same traced and switched, and each switched mutant as it does written', async (context) => {
  const text = readFileSync(beside('Awkward.java.txt'), 'utf8')
  const { file, mutants: all } = await javaSource(text)
  const mutants = all.filter(({ switchable }) => switchable)

  const results = resultsOf(context, [
    { name: 'original', text, mutants: [0] },
    { name: 'traced', text: traced(file), mutants: [0] },
    { name: 'switched', text: switched(file, mutants), mutants: [0, ...mutants.map(({ number }) => number)] },
    ...mutants.map((mutant) => ({ name: mutant.id, text: mutated(file, mutant), mutants: [0] })),
  ])

  const [original] = results.original
  const [off, ...on] = results.switched
  expect(original).toMatch(/^\[start, 16, 4, 127, null, é8, /)
  expect([...results.traced, off]).toEqual([original, original])
  expect(mutants.map(({ name }, index) => [name, on[index]])).toEqual(
    mutants.map(({ name, id }) => [name, ...results[id]]),
  )
  const refused = mutants.filter((_, index) => on[index] === 'does not compile')
  expect(refused.map(({ name }) => name.replace(/^\S+ /, ''))).toEqual([
    'replace + with - in M.kind',
    'replace 127 with 128 in M.get',
    'replace + with - in M.get',
  ])
  expect(on.filter((result) => result !== original).length).toBeGreaterThan(mutants.length / 2)
  expect(mutants.length).toBeGreaterThan(all.length * 0.9)
})
