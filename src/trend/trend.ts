import { Session } from '../engine/session.js'
import { openReader } from '../languages/read.js'
import type { Report } from '../model/report.js'
import type { Series, Stamp } from '../model/trend.js'
import { compare } from '../project/git/difference.js'
import { openRepository, resolveCommit } from '../project/git/git.js'
import { readCommit } from '../project/git/trees.js'
import type { Invocation } from '../project/invocation.js'
import { openProject, type Project } from '../project/project.js'
import { configure } from '../project/settings/load.js'
import { isManifest, listsDependencies } from '../project/settings/manifests.js'
import { codeDigest } from '../shards/identity.js'
import { reportOn } from '../shards/sharding.js'
import type { Outline } from './history/outline.js'
import { lacksVerdict, placeOf } from './history/place.js'
import type { Matrix } from './history/record.js'
import { stampOf } from './history/stamp.js'
import { partOf, readSeries, recordAt, seriesFolder } from './history/store.js'
import { judgeRange } from './judging.js'
import { measureNight } from './night.js'
import { type History, recorded, recordFailure } from './recording.js'

export interface TrendRequest {
  /** A shard only reads it, since the merge records. */
  history: History | undefined
  /** The work tree by default. */
  head?: string | undefined
  /** A revision to compare with, in place of the previous record. */
  reference?: string | undefined
}

/** What is measured, and where its record goes. */
interface Subject {
  project: Project
  commit: string
  /** The project is the work tree, which may differ from the commit. */
  isWorkTree: boolean
  series: Series
  pin: string | undefined
  history: History | undefined
}

/** Measures the whole suite, and adds a record to the history. */
export async function trend(
  invocation: Invocation,
  { history, head, reference }: TrendRequest,
): Promise<Report> {
  const repository = await openRepository(invocation.directory)
  const commit = await resolveCommit(repository, head ?? 'HEAD')
  const pin = reference === undefined ? undefined : await resolveCommit(repository, reference)
  const isWorkTree = head === undefined
  const project = isWorkTree ? await openProject(invocation) : await projectAt(commit, invocation)
  const { name, operators, 'max-mutants': sample } = project.settings
  const series: Series = {
    suite: name ?? (repository.directory || null),
    operators,
    sample: sample ?? null,
  }

  if (pin && history && !invocation.shard && !(await hasRecord(history, series, pin))) {
    invocation.onProgress({
      type: 'note',
      text: 'The reference has no record yet, so it is measured first.',
    })
    const then = await projectAt(pin, invocation)
    // Its own settings could put its record in another series.
    const inSeries = { ...then, settings: { ...then.settings, operators, 'max-mutants': sample } }
    await record(
      { project: inSeries, commit: pin, isWorkTree: false, series, pin: undefined, history },
      invocation,
    )
  }
  return record({ project, commit, isWorkTree, series, pin, history }, invocation)
}

async function hasRecord(history: History, series: Series, commit: string): Promise<boolean> {
  const stored = await history(async (folder) => readSeries(folder, seriesFolder(series)))
  return recordAt(stored, commit) !== undefined
}

async function record(subject: Subject, invocation: Invocation): Promise<Report> {
  const { project, commit, pin, history } = subject
  const { shard, signal, directory } = invocation
  const started = performance.now()
  const known = await describe(subject)
  const { matrices, ranges } = await neighboursOf(known, history)
  const { work, outline } = await Session.during(
    invocation,
    project,
    (session) => measureNight(session, known, matrices),
    'trend',
  ).catch(async (error) => {
    if (!shard && !signal.aborted) await recordFailure(known, history)
    throw error
  })
  if (!work.unfinished && (shard?.index ?? 1) === 1)
    for (const [from, to] of ranges)
      outline.judged.push(await judgeRange(invocation, project.repository.root, from, to))

  const revisions = {
    base: null,
    head: known.stamp.uncommitted ? null : commit,
    reference: pin ?? null,
  }
  const report = await reportOn(
    work,
    { command: 'trend', revisions, started, again: ['measure'] },
    project,
    invocation,
    outline,
  )
  return report.shard ? report : recorded(report, work, outline, { history, directory })
}

async function describe({
  project,
  commit,
  isWorkTree,
  series,
  pin,
}: Subject): Promise<Omit<Outline, 'scenarios'>> {
  const { repository, files, roleOf, settings, runner } = project
  const digestOf = (role: 'source' | 'test') =>
    codeDigest(files, (path) => (roleOf(path) === role ? role : 'other'))
  const digests = { source: digestOf('source'), tests: digestOf('test') }
  const edited = isWorkTree
    ? [...(await compare(repository, commit, undefined, files)).overlay.keys()]
    : []
  const uncommitted = edited.some((path) => roleOf(path) !== 'other')
  const kindOf = (path: string) =>
    isManifest(path) || listsDependencies(path) ? 'dependencies' : roleOf(path)
  const paths = (kind: string) => [...files.keys()].filter((path) => kindOf(path) === kind)
  return {
    stamp: await stampOf(repository, commit, [digests, runner.args, pin], uncommitted),
    series,
    pin,
    digests,
    framework: settings.framework,
    paths: {
      source: paths('source'),
      tests: paths('test'),
      dependencies: paths('dependencies'),
      read: paths('other').filter(project.mayBeRead),
    },
    judged: [],
  }
}

/**
 * The records that a measurement will be compared with, and the ranges of commits that no record
 * has judged.
 */
async function neighboursOf(
  { stamp, series }: Pick<Outline, 'stamp' | 'series'>,
  history: History | undefined,
): Promise<{ matrices: Matrix[]; ranges: [Stamp, Stamp][] }> {
  if (!history) return { matrices: [], ranges: [] }
  return history(async (folder) => {
    const { own, earlier, later } = placeOf(stamp, readSeries(folder, seriesFolder(series)))
    const [previous, next] = [earlier.at(-1), later[0]]
    const [ownMatrix, previousMatrix] = [own, previous].map(
      (one) => one && partOf(folder, one, 'matrix'),
    )
    const isOpen = !ownMatrix || ownMatrix.rows.some(lacksVerdict)
    const ranges: [Stamp, Stamp][] = []
    if (previous && isOpen) ranges.push([previous.point, stamp])
    if (next && !own) ranges.push([stamp, { ...next.point, uncommitted: false }])
    return {
      matrices: [ownMatrix, isOpen ? previousMatrix : undefined].filter((one) => one !== undefined),
      ranges,
    }
  })
}

async function projectAt(commit: string, { directory, overrides }: Invocation): Promise<Project> {
  const repository = await openRepository(directory)
  const files = await readCommit(repository, commit)
  const configuration = configure(files, repository.directory, overrides)
  return {
    ...configuration,
    repository,
    files,
    read: await openReader(configuration.framework.language, files.keys()),
  }
}
