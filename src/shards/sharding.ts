import { Comparison } from '../gate/comparison/comparison.js'
import { shareKills } from '../gate/evidence/shared-kills.js'
import type { Judgement } from '../gate/judge/judge.js'
import { measuresOf } from '../gate/measures/summary.js'
import { judgementOf, type Work } from '../gate/work.js'
import type { Report } from '../model/report.js'
import type { Identity } from '../model/shard.js'
import { resolveCommit } from '../project/git/git.js'
import type { Invocation } from '../project/invocation.js'
import type { Project } from '../project/project.js'
import { type Frame, framed, frameOf, type Occasion, secondsSince } from '../report/assemble.js'
import { asShard } from './envelope.js'
import type { Gathered } from './gather.js'
import { digestOf, projectIdentity } from './identity.js'
import { type PackedChange, packChange, unpackChange } from './packed-change.js'
import { mergeEvidence, type PackedEvidence, packEvidence } from './packed-evidence.js'

type PackedWork = Pick<Work, 'unfinished' | 'question'> & {
  change: PackedChange
  evidence: PackedEvidence
}

/** All that merging needs, so that it reads no repository and runs nothing. */
export interface Payload<Extra = undefined> {
  frame: Frame
  /** A judgement, if one was reached before any scenario ran. */
  result: PackedWork | Judgement
  extra: Extra
}

/**
 * The report of a run, or of a shard if it is one. `extra` is the command's own data for the merge.
 */
export async function reportOn<Extra>(
  result: Work | Judgement,
  occasion: Occasion,
  project: Project,
  invocation: Invocation,
  extra?: Extra,
): Promise<Report> {
  const { shard } = invocation
  const frame = frameOf(occasion, project, invocation)
  const report = (judgement: Judgement) => framed(judgement, frame, secondsSince(occasion.started))
  if (!shard) return report('change' in result ? judgementOf(result, frame.policy) : result)

  const identity = await identityOf(occasion, project)
  if (!('change' in result))
    return asShard(report(result), shard, identity, { frame, result, extra })
  const { change, evidence, unfinished, question } = result
  const packed = {
    change: packChange(change),
    evidence: packEvidence(evidence, change),
    unfinished,
    question,
  }
  const measures = measuresOf(new Comparison(change, evidence), unfinished, [])
  const scenarios = change.scenarios.flatMap(({ id, head }) => [id, head?.rows.length])
  const pinned = change.scenarios.map(({ pinned }) => pinned)
  const listing = { 'list of scenarios': digestOf([scenarios, pinned]) }
  return asShard(
    report({ ...measures, notes: [], drafts: [] }),
    shard,
    { ...identity, ...listing },
    { frame, result: packed, extra },
  )
}

export async function identityOf(
  { revisions, again }: Occasion,
  project: Project,
): Promise<Identity> {
  const { repository } = project
  const head = revisions.head ?? (await resolveCommit(repository, 'HEAD').catch(() => null))
  const commits = Object.entries({
    commit: head,
    base: revisions.base,
    reference: revisions.reference,
  })
  return {
    ...Object.fromEntries(
      commits.flatMap(([name, commit]) => (commit ? [[name, commit.slice(0, 12)]] : [])),
    ),
    'working directory': repository.directory || '.',
    arguments: digestOf(again),
    ...projectIdentity(project),
  }
}

/** The work of all the shards, as if one run had done it. */
export function mergedWork({ parts, trouble }: Gathered<Payload<unknown>>): Work | Judgement {
  const [first, ...rest] = parts.map(({ payload }) => payload.result) as [
    PackedWork | Judgement,
    ...PackedWork[],
  ]
  if (!('change' in first)) return first
  const change = unpackChange(first.change)
  const evidence = mergeEvidence([first.evidence, ...rest.map((one) => one.evidence)])
  shareKills(change, evidence)
  const unfinished = trouble.length > 0 || [first, ...rest].some((one) => one.unfinished)
  return { change, evidence, question: first.question, unfinished }
}

/** The shards ran side by side, so the run took as long as the slowest. */
export function mergedReport(
  { parts }: Gathered<Payload<unknown>>,
  result: Work | Judgement,
): Report {
  const { frame } = parts[0].payload
  const seconds = Math.max(...parts.map(({ report }) => report.summary.seconds))
  return framed('change' in result ? judgementOf(result, frame.policy) : result, frame, seconds)
}
