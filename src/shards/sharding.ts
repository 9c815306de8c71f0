import { Comparison } from '../gate/comparison.js'
import { type Judgement, measuresOf } from '../gate/judge.js'
import { draftFor } from '../gate/rules/draft.js'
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

type PackedWork = Pick<Work, 'left' | 'question'> & { change: PackedChange; evidence: PackedEvidence }

/** All that merging needs, so that it reads no repository and runs nothing. */
export interface Payload<Extra = undefined> {
  frame: Frame
  /** A judgement, if one was reached before any scenario ran. */
  result: PackedWork | Judgement
  extra: Extra
}

/** The report of a run, or of a shard if it is one. `extra` is the command's own data for the merge. */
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
  if (!('change' in result)) return asShard(report(result), shard, identity, { frame, result, extra })
  const { change, evidence, left, question } = result
  const packed = { change: packChange(change), evidence: packEvidence(evidence, change), left, question }
  const measures = measuresOf(new Comparison(change, evidence), left !== undefined, [])
  const scenarios = change.scenarios.flatMap(({ id, head }) => [id, head?.rows.length])
  const pinned = change.scenarios.map(({ pinned }) => pinned)
  const listing = { 'list of scenarios': digestOf([scenarios, pinned]) }
  return asShard(
    report({ ...measures, notes: [] }),
    shard,
    { ...identity, ...listing },
    { frame, result: packed, extra },
  )
}

export async function identityOf({ revisions, again }: Occasion, project: Project): Promise<Identity> {
  const { repository } = project
  const head = revisions.head ?? (await resolveCommit(repository, 'HEAD').catch(() => null))
  const commits = Object.entries({ commit: head, base: revisions.base, reference: revisions.reference })
  return {
    ...Object.fromEntries(commits.flatMap(([name, commit]) => (commit ? [[name, commit.slice(0, 12)]] : []))),
    'working directory': repository.directory || '.',
    arguments: digestOf(again),
    ...projectIdentity(project),
  }
}

/** The work of all the shards, as if one run had done it. */
export function mergedWork({ parts, trouble }: Gathered<Payload<unknown>>): Work | Judgement {
  const [first, ...rest] = parts.map(({ payload }) => payload.result) as [PackedWork | Judgement, ...PackedWork[]]
  if (!('change' in first)) return first
  const change = unpackChange(first.change)
  const evidence = mergeEvidence([first.evidence, ...rest.map((one) => one.evidence)])
  const unfinished = [first, ...rest].flatMap(({ left }) => left ?? [])
  if (trouble.length > 0) return { change, evidence, question: first.question, left: {} }
  // A note says how far the work got, so it holds only if every shard got that far.
  if (unfinished.length > 0)
    return { change, evidence, question: first.question, left: unfinished.find(({ note }) => !note) ?? unfinished[0] }

  const open = new Comparison(change, evidence).selected.filter(({ tally }) => tally.untried.length > 0)
  const distrusted = open.filter(
    ({ measured }) => measured && evidence.mode === 'fast' && evidence.wayOf(measured) !== 'warm',
  )
  const message =
    "One shard found that the scenario cannot share a process, so the other shards' results for it do not count. Mend what it leaves behind, or set mode to plain."
  const mild = first.question.kind !== 'check'
  const varying = open.filter((one) => !distrusted.includes(one)).map(({ id }) => id)
  const question = {
    ...first.question,
    drafts: [...first.question.drafts, ...distrusted.map((one) => draftFor(one, 'inconclusive', message, { mild }))],
    notes: [
      ...first.question.notes,
      ...varying.map((id) => `${id} reached different source in different shards, and did not try all of it.`),
    ],
  }
  return { change, evidence, question, left: undefined }
}

/** The shards ran side by side, so the run took as long as the slowest. */
export function mergedReport({ parts }: Gathered<Payload<unknown>>, result: Work | Judgement): Report {
  const { frame } = parts[0].payload
  const seconds = Math.max(...parts.map(({ report }) => report.summary.seconds))
  return framed('change' in result ? judgementOf(result, frame.policy) : result, frame, seconds)
}
