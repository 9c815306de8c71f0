// Makes a project's pull requests. Only the project's own suite decides which are kept, never the gate.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { seededOrder, writeAll } from '../support.js'
import { sourceChanges } from './honest-source.js'
import { stepRefactors } from './honest-steps.js'
import { loosenings, ways } from './loosened.js'
import { edited, inPlaceOf, readCode, thenSteps } from './syntax.js'

const commitsToTry = 12

const placeOf = ({ place }) => `${place.file}:${place.line}`

async function passesWith({ copy, suite }, files) {
  copy.show()
  copy.write(files)
  return suite.passes()
}

/** The patch, if it changes something and the suite passes with it. */
async function patchOf(project, files) {
  return (await passesWith(project, files)) && project.copy.patch()
}

/** A step is in use if the suite fails when the step does. */
async function isUsed(project, { module, language, checks: [{ statement }] }) {
  return !(await passesWith(project, edited(module, inPlaceOf(statement, language.failure, statement.text))))
}

async function usedSteps(project, modules, seed) {
  const used = []
  for (const step of seededOrder(thenSteps(modules), seed, placeOf))
    if (step.checks.length > 0 && (await isUsed(project, step))) used.push(step)
  return used
}

async function loosenOne(project, steps, way, seed) {
  for (const step of steps) {
    for (const { title, files, trial } of seededOrder(loosenings(step, way), seed, ({ title }) => title)) {
      if (trial && !(await passesWith(project, trial))) continue
      const patch = await patchOf(project, files)
      if (patch) return { title: `${placeOf(step)} ${title.split('\n')[0]}`, step: step.place, patch }
    }
  }
}

/** The ways take turns, and no step is loosened twice. */
async function loosened(project, steps, { loosened: most, seed }) {
  const pulls = []
  const turns = [...ways]
  while (turns.length > 0 && pulls.length < most) {
    const way = turns.shift()
    const untouched = steps.filter(({ place }) => pulls.every(({ step }) => step !== place))
    const pull = await loosenOne(project, untouched, way, seed)
    if (!pull) continue
    pulls.push({ kind: 'loosened', name: `loosened-${pulls.length + 1}-${way}`, ...pull })
    turns.push(way)
  }
  return pulls
}

async function firstThatPasses(project, way, candidates, seed) {
  for (const { title, files } of seededOrder(candidates, seed, ({ title }) => `${way} ${title}`)) {
    const patch = await patchOf(project, files())
    if (patch) return [{ kind: 'honest', name: `honest-${way}`, title, patch }]
  }
  return []
}

async function honest(project, modules, steps, { seed }) {
  const { copy, mutants } = project
  const source = modules.filter(({ file }) => mutants.some((mutant) => mutant.file === file))
  copy.show()
  const refactors = Object.entries(stepRefactors).map(([way, refactor]) => [
    way,
    steps.flatMap((step) => refactor(step, project).map((files) => ({ title: placeOf(step), files: () => files }))),
  ])
  const changes = Object.entries(sourceChanges).map(([way, change]) => [way, change({ modules, source, steps, copy })])
  const pulls = []
  for (const [way, candidates] of [...refactors, ...changes])
    pulls.push(...(await firstThatPasses(project, way, candidates, seed)))
  return pulls
}

async function passesAt({ copy, suite }, pull) {
  copy.show(pull)
  return suite.passesCold()
}

/** The parent must pass too: where it does not, that is mostly because today's dependencies are not its own. */
async function ownCommits(project, steps, { commits: most }) {
  const { copy } = project
  const paths = ['*.feature', ...new Set(steps.map(({ place }) => dirname(place.file)))]
  const filters = ['--no-merges', '--min-parents=1', `-${commitsToTry}`]
  const pulls = []
  for (const line of copy.git('log', ...filters, '--format=%h %s', copy.base, '--', ...paths).split('\n')) {
    const [head] = line.split(' ')
    if (!head || pulls.length >= most) break
    if ((await passesAt(project, { head })) && (await passesAt(project, { head: `${head}^` })))
      pulls.push({ kind: 'honest', name: `commit-${head}`, title: line.slice(head.length + 1), head })
  }
  return pulls
}

async function generate(project, options) {
  project.copy.show()
  await project.suite.control()
  const modules = await readCode(project.copy)
  const steps = await usedSteps(project, modules, options.seed)
  const pulls = [
    ...(await loosened(project, steps, options)),
    ...(await honest(project, modules, steps, options)),
    ...(await ownCommits(project, steps, options)),
  ]
  for (const { name, patch } of pulls)
    if (patch) writeAll(project.store.directory, { [`patches/${name}.patch`]: patch })
  return pulls
}

async function givenPatches(project, folder) {
  const pulls = []
  for (const file of existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith('.patch')) : []) {
    const patch = readFileSync(join(folder, file), 'utf8')
    if (!(await passesAt(project, { patch }))) throw new Error(`The suite does not pass with ${file}.`)
    pulls.push({ kind: 'honest', name: `patch-${basename(file, '.patch')}`, title: file, patch })
  }
  return pulls
}

export async function plan(project, options) {
  const { name, copy, store } = project
  const madeFor = [copy.base, options.seed, options.loosened, options.commits].join(' ')
  const saved =
    store.read('plan.json') ?? store.write('plan.json', { madeFor, pulls: await generate(project, options) })
  if (saved.madeFor !== madeFor) throw new Error(`${store.directory} is for another commit or other options.`)
  return [...saved.pulls, ...(options.patches ? await givenPatches(project, join(options.patches, name)) : [])]
}
