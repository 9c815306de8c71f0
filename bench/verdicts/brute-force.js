// The check on a pass. Of Killgate it uses only the list of mutants: each is written into the source, and the suite run.
import { createHash } from 'node:crypto'
import { basename } from 'node:path'

const confirmations = 12

const digest = (value) => createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16)
const keyOf = ({ file, line, column, original, replacement }) => digest([file, line, column, original, replacement])

async function withMutant(copy, { name, file, line, column, original, replacement }, work) {
  const text = copy.read(file)
  const before = text.split('\n').slice(0, line - 1)
  const start = before.reduce((sum, { length }) => sum + length + 1, column - 1)
  if (!text.startsWith(original, start)) throw new Error(`The source does not hold the mutant ${name}.`)
  copy.write({ [file]: text.slice(0, start) + replacement + text.slice(start + original.length) })
  return work().finally(() => copy.write({ [file]: text }))
}

/** Each mutant with its result on the base. One that was tried in an earlier run is not tried again. */
export async function baseVerdicts({ copy, suite, store, mutants }) {
  const file = `base-${copy.base}.json`
  const known = store.read(file) ?? {}
  const untried = mutants.filter((mutant) => !known[keyOf(mutant)])
  copy.show()
  while (untried.length > 0) {
    await suite.control()
    for (const mutant of untried.splice(0, 100))
      known[keyOf(mutant)] = await withMutant(copy, mutant, () => suite.run())
    // A mutant that damaged the copy would make all that follow it look caught.
    await suite.control()
    store.write(file, known)
  }
  return mutants.map((mutant) => ({ mutant, ...known[keyOf(mutant)] }))
}

/** Random data can make a kill come and go, so each side must give its answer every time. */
async function isConfirmed({ copy, suite }, pull, mutant) {
  for (let turn = 0; turn < confirmations; turn++) {
    copy.show()
    const passesAtBase = await withMutant(copy, mutant, () => suite.passesCold())
    copy.show(pull)
    if (passesAtBase || !(await withMutant(copy, mutant, () => suite.passesCold()))) return false
  }
  return true
}

function failedIn({ file, line, endLine }, { places }) {
  const lines = Array.from({ length: endLine - line + 1 }, (_, index) => line + index)
  return lines.some((number) => places.includes(`${basename(file)}:${number}`))
}

async function search(project, pull) {
  const { copy, suite } = project
  const kills = (await baseVerdicts(project)).filter(({ passed }) => !passed)
  if (kills.length === 0) throw new Error('The base kills no mutant, so the runner is not loading the copy.')
  kills.sort((a, b) => failedIn(pull.step, b) - failedIn(pull.step, a))
  copy.show(pull)
  await suite.control()
  // A scenario that needs an earlier one fails on its own, whatever the mutant.
  const standsAlone = new Set()
  for (const scenario of new Set(kills.map(({ scenario }) => scenario)))
    if (scenario && (await suite.run(scenario)).passed) standsAlone.add(scenario)
  const unconfirmed = []
  for (const [index, { mutant, scenario, cutOff }] of kills.entries()) {
    const atHead = await withMutant(copy, mutant, async () => {
      const alone = standsAlone.has(scenario) && (await suite.run(scenario))
      return alone && !alone.passed ? alone : suite.run()
    })
    // A hang that the base did not have may be only a busy machine.
    const isCaught = atHead.cutOff ? cutOff : !atHead.passed
    if (isCaught) continue
    if (await isConfirmed(project, pull, mutant)) return { loss: mutant.name, tried: index + 1, unconfirmed }
    unconfirmed.push(mutant.name)
  }
  await suite.control()
  return { loss: null, tried: kills.length, unconfirmed }
}

/** `loss` names the first mutant that the base's suite catches and the head's does not, or is null. */
export async function firstLoss(project, pull) {
  const { copy, store, mutants } = project
  const file = `brute-force/${pull.name}-${digest([copy.base, pull.patch, mutants.map(keyOf)])}.json`
  return store.read(file) ?? store.write(file, await search(project, pull))
}
