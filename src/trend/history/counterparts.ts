import { frameworks } from '../../frameworks/frameworks.js'
import { openReader } from '../../languages/read.js'
import { compare } from '../../project/git/difference.js'
import type { Repository } from '../../project/git/git.js'
import { readCommit } from '../../project/git/trees.js'
import { DeferredSource } from '../../project/mutants/deferred.js'
import { workTreeOf } from '../../project/project.js'
import type { Settings } from '../../project/settings/schema.js'
import type { Translated } from './compare.js'
import type { Outline } from './outline.js'
import type { Matrix } from './record.js'

/** New ids by old, for the mutants whose function was edited, renamed or moved since `from`. */
export async function newIdsSince(
  repository: Repository,
  from: string,
  { stamp, series, framework, paths }: Outline,
  isWorkTree: boolean,
): Promise<Map<string, string>> {
  const files = await (isWorkTree ? workTreeOf(repository) : readCommit(repository, stamp.commit))
  const { overlay, renamed } = await compare(
    repository,
    from,
    isWorkTree ? undefined : stamp.commit,
    files,
  )
  const source = new Set(paths.source)
  const isCandidate = (path: string) => source.has(path) || !files.has(path)
  const older = new Map(
    [...overlay].flatMap(([path, file]) => (file && isCandidate(path) ? [[path, file]] : [])),
  )
  if (older.size === 0) return new Map()
  const newer = new Map([...files].filter(([path]) => source.has(path) && overlay.has(path)))

  const { language } = frameworks[framework]
  const read = await openReader(language, [...older.keys(), ...newer.keys()])
  const operators = series.operators as Settings['operators']
  const later = { source: new DeferredSource(newer, read, operators), renamed }
  const { mutants } = new DeferredSource(older, read, operators, later)
  const asTheyWere = new DeferredSource(older, read, operators).mutants
  return new Map(asTheyWere.map(({ id }, at) => [id, mutants[at]?.id ?? id]))
}

export function translated(matrix: Matrix, newIds: ReadonlyMap<string, string>): Translated {
  const idOf = (id: string) => newIds.get(id) ?? id
  const debts = matrix.debts.map((carriedLoss) => ({
    ...carriedLoss,
    scenarios: carriedLoss.scenarios.map((one) =>
      one.flaw ? { ...one, flaw: { ...one.flaw, faults: one.flaw.faults.map(idOf) } } : one,
    ),
  }))
  const edited = new Set([...newIds].flatMap(([old, id]) => (old === id ? [] : [id])))
  return { ...matrix, mutants: matrix.mutants.map(idOf), debts, edited }
}
