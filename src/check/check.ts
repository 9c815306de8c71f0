import { Session } from '../engine/session.js'
import { unloadable } from '../engine/suite.js'
import type { Broken } from '../engine/workers/broken.js'
import { Evidence } from '../gate/evidence/evidence.js'
import type { Judgement } from '../gate/judge/judge.js'
import { judgementOf, type Work } from '../gate/work.js'
import type { Change } from '../model/change.js'
import { noMutants } from '../model/mutant.js'
import { Problem } from '../model/problem.js'
import type { Report } from '../model/report.js'
import type { Scenario } from '../model/scenario.js'
import { isFeature } from '../model/scenario.js'
import type { Invocation } from '../project/invocation.js'
import { headTree, unparsedNotes } from '../project/project.js'
import type { Tree } from '../project/tree.js'
import { codeDigest } from '../shards/identity.js'
import { reportOn } from '../shards/sharding.js'
import { advise } from './advise.js'
import { changeOfFiles, describeChange } from './describe-change.js'
import { policyNotes } from './policy-notes.js'
import { type PullRequest, readPullRequest } from './pull-request.js'
import { pinnedReference, type Reference, referenceOf, scenariosOf } from './reference.js'
import { settle } from './settle.js'

export interface CheckRequest {
  base: string
  /** The work tree by default. */
  head?: string
  /** A revision or a directory to judge against, in place of the base. */
  reference?: string
  /** Select every scenario. */
  all?: boolean
  /** Make no run that only serves advice. */
  verdictOnly?: boolean
}

/** The gate. */
export async function check(invocation: Invocation, asked: CheckRequest): Promise<Report> {
  const started = performance.now()
  const request = await readPullRequest(invocation, asked)
  const { project } = request
  const report = (result: Work | Judgement, reference: string | null): Promise<Report> => {
    const revisions = { base: request.base.commit, head: request.head ?? null, reference }
    const pin = reference && reference !== 'private' ? ['--reference', reference] : []
    const again = ['check', '--base', request.base.commit, ...pin, ...(asked.all ? ['--all'] : [])]
    return reportOn(result, { command: 'check', revisions, started, again }, project, invocation)
  }
  const idle = judgeUnrun(request, { idle: true })
  const isIdle =
    !request.tests.changed &&
    request.changedSource.size === 0 &&
    !asked.all &&
    !project.firstSettings
  if (isIdle && asked.reference === undefined) return report(idle, null)

  const { everything, watches } = request.tests
  const mayLoadPart = everything.length + watches.head.length + watches.base.length === 0
  const head = { ...headTree(project, request.base), watches: watches.head, mayLoadPart }
  const base = referenceOf('base', request.base.commit, request.base, request, head)
  const pinned =
    asked.reference === undefined
      ? undefined
      : await pinnedReference(asked.reference, invocation.directory, request, head)
  const work = (session: Session) => runOrRecall(session, request, { head, base, pinned }, asked)
  const digest = [
    request.base.commit,
    codeDigest(project.files, project.roleOf),
    asked.all,
    asked.reference,
  ]
  const result = isIdle ? idle : await Session.during(invocation, project, work, digest)
  return report(result, pinned?.revision ?? null)
}

interface Trees {
  head: Tree
  base: Reference
  pinned: Reference | undefined
}

async function runOrRecall(
  session: Session,
  request: PullRequest,
  trees: Trees,
  { all = false, verdictOnly = false }: CheckRequest,
): Promise<Work | Judgement> {
  const { cache, invocation, project, budget } = session
  if (invocation.shard) return run(session, request, trees, all)
  const { head, base, pinned } = trees
  const every = [head, base.tree, base.own, pinned?.tree, pinned?.own].filter(
    (tree) => tree !== undefined,
  )
  const cached = await cache?.judgementOf(every, [
    project.settings,
    base.revision,
    pinned?.revision,
    all,
    verdictOnly,
  ])
  if (cached?.known && !invocation.debug) return cached.known
  const result = await run(session, request, trees, all)
  if (!('change' in result)) return result
  // A run that has used its budget goes on next time. One that only left out extra measures has its
  // answer.
  const isFinal = !result.unfinished || !budget.isSpent
  const verdict = judgementOf(result, project.settings)
  const judgement = verdictOnly ? verdict : await advise(verdict, result.change, session)
  if (isFinal) cached?.keep(judgement)
  return judgement
}

async function run(
  session: Session,
  request: PullRequest,
  { head, base, pinned }: Trees,
  all: boolean,
): Promise<Work | Judgement> {
  const [hadFeatures, hasFeatures] = [request.base.files, head.files].map((files) =>
    [...files.keys()].some((path) => isFeature(path) && head.roleOf(path) === 'test'),
  )
  const listings = await session.open([
    head,
    ...(hadFeatures ? [base.tree] : []),
    ...(pinned ? [pinned.tree] : []),
  ])
  const atHead = listings.get('head') as Scenario[] | Broken
  const atBase = await scenariosOf(base, listings.get('base') ?? [], session)
  if ('broken' in atHead && (hasFeatures || 'broken' in atBase)) {
    if ('broken' in atBase || !hadFeatures) throw unloadable(atHead)
    return judgeUnrun(request, { unloadable: { head: atHead.broken } })
  }
  const atPinned = pinned
    ? await scenariosOf(pinned, listings.get('pinned') as Scenario[] | Broken, session)
    : []
  const privateReference = pinned?.revision === 'private'
  if ('broken' in atPinned) {
    const detail = privateReference ? '' : `\n${atPinned.broken}`
    throw new Problem(
      'environment',
      `The reference's test code does not load.${detail}`,
      'Bring it up to date with the source, or pin another.',
    )
  }

  const suites = {
    head: 'broken' in atHead ? [] : atHead,
    base: 'broken' in atBase ? [] : atBase,
    pinned: atPinned,
  }
  const unloaded = 'broken' in atBase ? { base: atBase.broken } : {}
  const change = describeChange(request, session, {
    suites,
    base,
    unloadable: unloaded,
    privateReference,
    all,
  })
  const unfinished = await settle(change, session)
  const notes = [...unparsedNotes(head.source), ...policyNotes(request)]
  return { change, evidence: session.evidence, unfinished, question: { kind: 'check', notes } }
}

/** For a change of which no scenario need run, or can. */
function judgeUnrun(
  request: PullRequest,
  why: Pick<Partial<Change>, 'idle' | 'unloadable'>,
): Judgement {
  const work: Work = {
    change: { ...changeOfFiles(request), ...why },
    evidence: new Evidence(() => noMutants, 'fast'),
    unfinished: false,
    question: { kind: 'check', notes: policyNotes(request) },
  }
  return judgementOf(work, request.project.settings)
}
