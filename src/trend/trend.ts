import { Session } from '../engine/session.js'
import { suiteOf } from '../engine/suite.js'
import { openReader } from '../languages/read.js'
import { measureScenarios } from '../measure/measure.js'
import type { Change } from '../model/change.js'
import type { Report } from '../model/report.js'
import type { Scenario } from '../model/scenario.js'
import type { Series } from '../model/trend.js'
import { hasCheck } from '../project/changes/checks.js'
import { suppressionsIn } from '../project/changes/suppressions.js'
import { type TestCode, testCodeOf } from '../project/changes/units.js'
import { compare } from '../project/git/difference.js'
import { openRepository, resolveCommit } from '../project/git/git.js'
import { readCommit } from '../project/git/trees.js'
import type { Invocation } from '../project/invocation.js'
import { headTree, openProject, type Project } from '../project/project.js'
import { configure } from '../project/settings/load.js'
import { codeDigest } from '../shards/identity.js'
import { reportOn } from '../shards/sharding.js'
import { type Outline, outlineOf } from './history/outline.js'
import { sampleOf, withinSample } from './history/sample.js'
import { stampOf } from './history/stamp.js'
import { readShelf, recordAt, seriesFolder } from './history/store.js'
import { type History, recorded } from './recording.js'

export interface TrendRequest {
  /** A shard needs none, since the merge records. */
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
export async function trend(invocation: Invocation, { history, head, reference }: TrendRequest): Promise<Report> {
  const repository = await openRepository(invocation.directory)
  const commit = await resolveCommit(repository, head ?? 'HEAD')
  const pin = reference === undefined ? undefined : await resolveCommit(repository, reference)
  const isWorkTree = head === undefined
  const project = isWorkTree ? await openProject(invocation) : await projectAt(commit, invocation)
  const { name, operators, 'max-mutants': sample } = project.settings
  const series: Series = { suite: name ?? (repository.directory || null), operators, sample: sample ?? null }

  if (pin && history && !invocation.shard && !(await hasRecord(history, series, pin))) {
    invocation.onProgress({ type: 'note', text: 'The reference has no record yet, so it is measured first.' })
    const then = await projectAt(pin, invocation)
    // Its own settings could put its record in another series.
    const inSeries = { ...then, settings: { ...then.settings, operators, 'max-mutants': sample } }
    await record({ project: inSeries, commit: pin, isWorkTree: false, series, pin: undefined, history }, invocation)
  }
  return record({ project, commit, isWorkTree, series, pin, history }, invocation)
}

async function hasRecord(history: History, series: Series, commit: string): Promise<boolean> {
  const shelf = await history(async (folder) => readShelf(folder, seriesFolder(series)))
  return recordAt(shelf, commit) !== undefined
}

async function record(
  { project, commit, isWorkTree, series, pin, history }: Subject,
  invocation: Invocation,
): Promise<Report> {
  const { repository, settings, files, roleOf, read, framework } = project
  const started = performance.now()
  const tree = headTree(project)
  const code = testCodeOf(files, roleOf, read, framework.language)
  const run = async (session: Session) => {
    const suite = await suiteOf(session, tree)
    const sample = sampleOf(tree.source, settings['max-mutants'])
    const work = await measureScenarios(session, suite, suite, sample)
    return {
      ...work,
      evidence: withinSample(work.evidence, sample),
      change: enriched(work.change, project, code, tree),
    }
  }
  const work = await Session.during(invocation, project, run, 'trend')

  const paths = (role: string) => [...files.keys()].filter((path) => roleOf(path) === role)
  const digestOf = (role: 'source' | 'test') => codeDigest(files, (path) => (roleOf(path) === role ? role : 'other'))
  const digests = { source: digestOf('source'), tests: digestOf('test') }
  const edited = isWorkTree ? [...(await compare(repository, commit, undefined, files)).overlay.keys()] : []
  const uncommitted = edited.some((path) => roleOf(path) !== 'other')
  const scenarios = work.change.scenarios.map(({ id, head }) => [id, outlineOf(head as Scenario, code)])
  const outline: Outline = {
    stamp: await stampOf(repository, commit, [digests, project.runner.args, pin], uncommitted),
    series,
    pin,
    digests,
    paths: { source: paths('source'), tests: paths('test') },
    scenarios: Object.fromEntries(scenarios),
  }
  const revisions = { base: null, head: uncommitted ? null : commit, reference: pin ?? null }
  const report = await reportOn(
    work,
    { command: 'trend', revisions, started, again: ['measure'] },
    project,
    invocation,
    outline,
  )
  return report.shard ? report : recorded(report, work, outline, { history, directory: invocation.directory })
}

async function projectAt(commit: string, { directory, overrides }: Invocation): Promise<Project> {
  const repository = await openRepository(directory)
  const files = await readCommit(repository, commit)
  const configuration = configure(files, repository.directory, overrides)
  return { ...configuration, repository, files, read: await openReader(configuration.framework.language, files.keys()) }
}

/** With what tells a hollow scenario, and what its owners have chosen to ignore. */
function enriched(
  change: Change,
  { files, framework }: Project,
  code: TestCode,
  { source }: ReturnType<typeof headTree>,
): Change {
  const features = change.scenarios.map(({ head }) => (head as Scenario).file)
  const suppressions = suppressionsIn(files, [...new Set(features), ...source.texts.keys()])
  const covered = new Set(suppressions.flatMap(({ file, line, reason }) => (reason ? [`${file}:${line}`] : [])))
  return {
    ...change,
    scenarios: change.scenarios.map((one) => ({ ...one, suppressed: covered.has(one.id) })),
    suppressed: new Set(source.mutants.flatMap(({ id, file, line }) => (covered.has(`${file}:${line}`) ? [id] : []))),
    hasCheck: (scenario) => hasCheck(scenario, code, framework.nestedSteps),
  }
}
