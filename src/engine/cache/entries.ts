import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { ownDigest } from '../../assets/digest.js'
import { groupBy, sortBy } from '../../model/collections.js'
import { hash } from '../../model/hash.js'
import { isKill, type Observation } from '../../model/observation.js'
import { isPrediction } from '../../model/scenario.js'
import { digestOf } from '../../project/ingredients.js'
import type { Tree } from '../../project/tree.js'

const sliceLength = 500
const keptMs = 14 * 24 * 3_600_000

/**
 * Covers all that an observation could depend on. `context` is whatever the tree itself does not
 * hold.
 */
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
    const [first = '', ...slices] = readFileSync(join(directory, key), 'utf8').split('\n')
    let checksum = key
    const read = (line: string) => {
      const [written, json = ''] = line.split('\t')
      checksum = hash(checksum, json)
      if (written !== checksum) throw new Error('The entry is damaged.')
      return JSON.parse(json)
    }
    const [entry, count] = read(first)
    if (slices.length !== count) return undefined
    return count > 0 ? { ...entry, observations: slices.flatMap(read) } : entry
  } catch {
    return undefined
  }
}

/**
 * Observations are written a slice to a line, since the text of them all could take more memory
 * than they do.
 */
export function writeEntry(directory: string, key: string, entry: object): void {
  const { observations } = entry as { observations?: unknown }
  const many = Array.isArray(observations) ? observations : []
  const count = Math.ceil(many.length / sliceLength)
  mkdirSync(directory, { recursive: true })
  const temporary = join(directory, `${key}.${process.pid}`)
  let checksum = key
  const lineOf = (value: unknown) => {
    const json = JSON.stringify(value)
    checksum = hash(checksum, json)
    return `${checksum}\t${json}`
  }
  writeFileSync(temporary, lineOf([count > 0 ? { ...entry, observations: [] } : entry, count]))
  for (let start = 0; start < many.length; start += sliceLength) {
    appendFileSync(temporary, `\n${lineOf(many.slice(start, start + sliceLength))}`)
  }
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
 * Leaves out whatever another run might see differently: time-outs, break-downs, and all of a
 * scenario whose results have varied. A mutant that the build or the loader refused is kept, since
 * they will refuse it again. So is a prediction that fails each time: the project's own steps pass
 * in the same sandbox, so the sandbox is not to blame.
 */
export function repeatable(
  observations: readonly Observation[],
  hanging?: ReadonlySet<string | null>,
): Observation[] {
  return [...groupBy(observations, ({ scenario }) => scenario).values()].flatMap((some) =>
    repeatableOfOne(some, hanging),
  )
}

const scenariosToHang = 3

/** The mutants that timed out in so many scenarios that the machine is not to blame. */
export function hangingIn(observations: readonly Observation[]): Set<string | null> {
  const timeouts = groupBy(
    observations.filter(({ mutant, status }) => mutant && status === 'timeout'),
    ({ mutant }) => mutant,
  )
  return new Set(
    [...timeouts].flatMap(([id, runs]) =>
      new Set(runs.map(({ scenario }) => scenario)).size >= scenariosToHang ? [id] : [],
    ),
  )
}

function repeatableOfOne(
  observations: readonly Observation[],
  hanging?: ReadonlySet<string | null>,
): Observation[] {
  const pairs = [
    ...groupBy(observations, ({ tree, after, mutant, trial, substitution }) =>
      [tree, after, mutant, trial, substitution].join(' '),
    ).values(),
  ]
  const isUnsteady = (runs: Observation[]) =>
    new Set(runs.map(isKill)).size > 1 ||
    runs.some(
      ({ tree, mutant, trial, status }) =>
        !mutant && !trial && status !== 'passed' && !isPrediction(tree),
    )
  const byChance = ({ status, mutant }: Observation) =>
    (status === 'timeout' && !hanging?.has(mutant)) || status === 'harness'
  return pairs.some(isUnsteady) ? [] : pairs.filter((runs) => !runs.some(byChance)).flat()
}
