import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ownDigest } from '../../assets/digest.js'
import { groupBy, sortBy } from '../../model/collections.js'
import { hash } from '../../model/hash.js'
import { isKill, type Observation } from '../../model/observation.js'
import { isPrediction } from '../../model/scenario.js'
import { digestOf } from '../../project/ingredients.js'
import type { Tree } from '../../project/tree.js'

const keptMs = 14 * 24 * 3_600_000

/** Covers all that an observation could depend on. `context` is whatever the tree itself does not hold. */
export function keyOf(tree: Tree, context: unknown): string {
  const files = sortBy(tree.files, ([path]) => path).map(
    ([path, file]) => `${path} ${tree.roleOf(path)} ${digestOf(file)}`,
  )
  const watches = tree.watches.map(({ path, unit }) => [path, unit?.node.start])
  return hash(
    ownDigest(),
    ...files,
    JSON.stringify([tree.source.recipe, tree.runner, watches, tree.mayLoadPart, context]),
  )
}

/** A missing or damaged entry is no entry. */
export function readEntry<Entry>(directory: string, key: string): Entry | undefined {
  try {
    const [checksum, json = ''] = readFileSync(join(directory, key), 'utf8').split('\n')
    return checksum === hash(key, json) ? JSON.parse(json) : undefined
  } catch {
    return undefined
  }
}

export function writeEntry(directory: string, key: string, entry: object): void {
  const json = JSON.stringify(entry)
  mkdirSync(directory, { recursive: true })
  const temporary = join(directory, `${key}.${process.pid}`)
  writeFileSync(temporary, `${hash(key, json)}\n${json}`)
  renameSync(temporary, join(directory, key))
}

export function removeOldEntries(directory: string): void {
  for (const name of (existsSync(directory) ? readdirSync(directory) : []).filter((name) =>
    /^[\da-f]{64}(\.\d+)?$/.test(name),
  )) {
    const modified = statSync(join(directory, name), { throwIfNoEntry: false })?.mtimeMs ?? 0
    if (Date.now() - modified > keptMs) rmSync(join(directory, name), { force: true })
  }
}

/**
 * Leaves out whatever another run might see differently: time-outs, break-downs, and all of a scenario whose results have
 * varied. A mutant that the build or the loader refused is kept, since they will refuse it again. So is a prediction
 * that fails each time: the project's own steps pass in the same sandbox, so the sandbox is not to blame.
 */
export function repeatable(observations: readonly Observation[]): Observation[] {
  const pairs = [
    ...groupBy(observations, ({ tree, scenario, after, mutant, trial, substitution }) =>
      [tree, scenario, after, mutant, trial, substitution].join(' '),
    ).values(),
  ]
  const isUnsteady = (runs: Observation[]) =>
    new Set(runs.map(isKill)).size > 1 ||
    runs.some(({ tree, mutant, trial, status }) => !mutant && !trial && status !== 'passed' && !isPrediction(tree))
  const unsteady = new Set(pairs.filter(isUnsteady).map(([run]) => run?.scenario))
  const byChance = ({ status, scenario }: Observation) =>
    status === 'timeout' || status === 'harness' || unsteady.has(scenario)
  return pairs.filter((runs) => !runs.some(byChance)).flat()
}
