import { ownVersion } from '../assets/version.js'
import { firmlyInconclusive, keyOf } from '../gate/judge/draft.js'
import { groupBy, sortBy, unique } from '../model/collections.js'
import { messageOf, Problem } from '../model/problem.js'
import type { Finding, Report } from '../model/report.js'
import { headline } from '../report/headline.js'
import { readReport } from '../report/read.js'
import { payloadOf, type ShardReport, versionPart } from './envelope.js'

interface Part<Payload> {
  path: string
  report: ShardReport
  payload: Payload
}

export interface Gathered<Payload = unknown> {
  /** The shards of one run, each once and in order. */
  parts: [Part<Payload>, ...Part<Payload>[]]
  /** A sentence for each shard that is missing, repeated, damaged or of another run. */
  trouble: string[]
}

const remedy = 'Give merge the report that --json wrote in each shard of one run.'
const troubleTopic = 'shards'
const nameOf = ({ report: { shard } }: Part<unknown>) => `${shard.index}/${shard.count}`
const identityOf = ({ report: { shard } }: Part<unknown>): Record<string, string> => ({
  'number of shards': String(shard.count),
  ...shard.identity,
})

async function readPart(path: string): Promise<Part<unknown> | string> {
  const report = await readReport(path).catch(messageOf)
  if (typeof report === 'string') return report
  if (!report.shard) return `${path} is the report of a whole run, and not of a shard.`
  const { index, count, identity } = report.shard
  const name = `Shard ${index}/${count} (${path})`
  if (identity[versionPart] !== ownVersion())
    return `${name} is from another version of Killgate than this one.`
  try {
    if (index > count) throw new Error('there is no such shard')
    return { path, report: report as ShardReport, payload: payloadOf(report as ShardReport) }
  } catch (error) {
    return `${name} is damaged: ${messageOf(error)}.`
  }
}

function stranger(part: Part<unknown>, model: Part<unknown>): string {
  const [own, wanted] = [identityOf(part), identityOf(model)]
  const differing = unique([...Object.keys(wanted), ...Object.keys(own)]).filter(
    (key) => own[key] !== wanted[key],
  )
  const parts = differing.map(
    (key) => `${key} (${own[key] ?? 'none'}, not ${wanted[key] ?? 'none'})`,
  )
  return (
    `Shard ${nameOf(part)} (${part.path}) is from another run, and was left out. ` +
    `It differs in its ${parts.join(', ')}.`
  )
}

/** Reads shards, and keeps those of the run that most of them belong to. */
export async function gather(paths: readonly string[]): Promise<Gathered> {
  const read: (Part<unknown> | string)[] = []
  for (const path of paths) read.push(await readPart(path))
  const unread = read.filter((one) => typeof one === 'string')
  const all = sortBy(
    read.filter((one) => typeof one !== 'string'),
    ({ report }) => report.shard.index,
  )
  const runs = groupBy(all, (part) =>
    JSON.stringify(sortBy(Object.entries(identityOf(part)), ([key]) => key)),
  )
  const [run = [], ...others] = sortBy(runs.values(), (parts) => -unique(parts.map(nameOf)).length)
  const byIndex = groupBy(run, ({ report }) => report.shard.index)
  const [first, ...rest] = [...byIndex.values()].map(([part]) => part as Part<unknown>)
  if (!first)
    throw new Problem('usage', ['There is no shard to merge.', ...unread].join('\n'), remedy)

  const { count } = first.report.shard
  const missing = Array.from({ length: count }, (_, at) => at + 1).filter(
    (index) => !byIndex.has(index),
  )
  const named = missing.map((index) => `${index}/${count}`).join(', ')
  const repeated = [...byIndex.values()].filter(({ length }) => length > 1)
  return {
    parts: [first, ...rest],
    trouble: [
      ...(missing.length > 0
        ? [missing.length > 1 ? `Shards ${named} are missing.` : `Shard ${named} is missing.`]
        : []),
      ...repeated.map(
        (parts) =>
          `Shard ${nameOf(parts[0] as Part<unknown>)} is repeated: ` +
          `${parts.map(({ path }) => path).join(', ')}.`,
      ),
      ...others.flat().map((part) => stranger(part, first)),
      ...unread,
    ],
  }
}

/** What the other shards found stays in view, as warnings. */
export function withTrouble(report: Report, trouble: readonly string[]): Report {
  if (trouble.length === 0) return report
  const named = trouble.map((text) => firmlyInconclusive(troubleTopic, `${text}\n${remedy}`))
  const found = report.findings
    .filter(({ rule }) => rule !== 'inconclusive')
    .map((finding): Finding => ({ ...finding, level: 'warn' }))
  const judged = { ...report, conclusion: 'inconclusive' as const, findings: [...named, ...found] }
  return { ...judged, headline: headline(judged) }
}

export function hasShardTrouble({ findings }: Report): boolean {
  return findings.some(({ key }) => key === keyOf('inconclusive', troubleTopic))
}
