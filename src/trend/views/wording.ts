import type { Cause, Change, Effect, Point, Series, Stamp, Trend } from '../../model/trend.js'
import { counted } from '../../model/wording.js'
import { percent, signed } from '../../report/figures.js'
import { erodingRecords, slideOf } from './erosion.js'

export const short = (commit: string): string => commit.slice(0, 8)
export const dayOf = ({ committedAt }: Stamp): string => committedAt.slice(0, 10)
const number = (count: number) => count.toLocaleString('en-US')
const signedPoints = (share: number) => signed(Math.round(share * 1000) / 10)

export function stampPhrase(stamp: Stamp): string {
  return `${short(stamp.commit)}${stamp.uncommitted ? ' with uncommitted edits' : ''} (${dayOf(stamp)})`
}

export function seriesPhrase({ operators, sample }: Series): string {
  return `the ${operators} operators, on ${sample === null ? 'every mutant' : `a sample of ${counted(sample, 'mutant')}`}`
}

export function trendHeadline(trend: Trend): string {
  const last = trend.points.at(-1)
  if (!last) return 'The history holds no record'
  const score = `Score ${percent(last.score)}`
  const hollow = trend.unrestored.flatMap(({ scenarios }) => scenarios.filter(({ state }) => state === 'hollow'))
  if (last.uncaught > 0)
    return `${score}. ${counted(last.uncaught, 'fault')} that the scenarios once caught now ${last.uncaught === 1 ? 'goes' : 'go'} unnoticed`
  if (hollow.length > 0)
    return `${score}. ${counted(new Set(hollow.map(({ id }) => id)).size, 'scenario has', 'scenarios have')} become hollow`
  if (slideOf(trend)) return `${score}, and slowly falling`
  if (last.unrestored > 0) return `${score}. Other scenarios make up for ${counted(last.unrestored, 'lost kill')}`
  return trend.points.length === 1 ? `${score}, in the first record of its series` : `${score}, and no kill is missing`
}

export interface Figure {
  name: string
  value: string
  detail: string
  tone?: 'better' | 'worse' | undefined
}

/** The last record's figures, each with its change since the one before. */
export function figuresOf({ points }: Trend): Figure[] {
  const [last, before] = [points.at(-1), points.at(-2)]
  if (!last) return []
  const toneOf = (change: number) => (change === 0 ? undefined : change > 0 ? 'better' : 'worse')
  const count = (name: string, key: 'assertionKills' | 'hollow', good: number): Figure => {
    const change = before ? last[key] - before[key] : 0
    return { name, value: number(last[key]), detail: before ? signed(change) : '', tone: toneOf(good * change) }
  }
  const move = before?.score != null && last.score !== null ? last.score - before.score : undefined
  const killed = `${number(last.killed)} of ${number(last.reached)}`
  const { against } = last
  const versus = against && `against ${against.pinned ? 'the reference ' : ''}${short(against.commit)}`
  return [
    {
      name: 'Score',
      value: percent(last.score),
      detail: move === undefined ? killed : `${signedPoints(move)} (${killed})`,
      tone: toneOf(Math.round(1000 * (move ?? 0))),
    },
    count('Assertion kills', 'assertionKills', 1),
    count('Hollow scenarios', 'hollow', -1),
    ...(against && against.scored > 0
      ? [
          { name: 'Kill-complete', value: `${against.killComplete} of ${against.scored}`, detail: versus ?? '' },
          { name: 'Recall', value: percent(against.recall), detail: `${against.lost} lost, ${against.gained} gained` },
        ]
      : []),
  ]
}

/** What has added up over several records. */
export function erosionSentences(trend: Trend): string[] {
  const last = trend.points.at(-1) as Point
  const [slide, records] = [slideOf(trend), erodingRecords(trend)]
  return [
    ...(records > 1
      ? [`${counted(last.unrestored, 'kill was', 'kills were')} lost over ${records} records, and never restored.`]
      : []),
    ...(slide
      ? [
          `The score has slid from ${percent(slide.from.score)} at ${stampPhrase(slide.from)} to ${percent(last.score)}, in ${slide.falls} falls: ${splitPhrase(slide)}.`,
        ]
      : []),
  ]
}

function splitPhrase({ kept, changed }: { kept: number; changed: number }): string {
  return `${signedPoints(kept)} points on source that stayed the same, and ${signedPoints(changed)} from new or deleted source`
}

export function changeSentences({ to, added, deleted }: Change, { points }: Trend): string[] {
  const { moved, series } = points.find(({ id }) => id === to.id) ?? {}
  const orSample = (how: string) => (series?.sample ? `, or what ${how} the sample` : '')
  const part = (what: string, { killed, reached }: Change['added']) =>
    reached > 0 ? [`${what}: ${counted(reached, 'mutant')} reached, ${number(killed)} killed.`] : []
  return [
    ...(moved && (moved.kept !== 0 || moved.changed !== 0)
      ? [`Score ${signedPoints(moved.kept + moved.changed)}: ${splitPhrase(moved)}.`]
      : []),
    ...(moved && moved.kept < 0 && moved.lost === 0
      ? ['No kill was lost: the scenarios now reach faults that they do not catch.']
      : []),
    ...part(`New or edited source${orSample('entered')}`, added),
    ...part(`Deleted or replaced source${orSample('left')}`, deleted),
  ]
}

const causes: Record<Cause['kind'], string> = {
  steps: 'Step definitions changed',
  gherkin: "The scenario's Gherkin changed",
  added: 'A scenario was added',
  removed: 'A scenario was deleted or tagged out',
  elsewhere: 'No step changed, but other test code or source did',
  source: 'Only source changed',
  rerouted: 'The source now takes another path',
  nothing: 'Neither source nor test code changed, so a dependency did, or the result varies',
}

export function causeSentence({ kind, steps }: Cause): string {
  const listed = steps.map(({ text, file, line }) => `"${text}" changed at ${file}:${line}`)
  if (listed.length === 0) return `${causes[kind]}.`
  const more = listed.length > 3 ? `, and ${counted(listed.length - 3, 'more step')}` : ''
  return `The step ${listed.slice(0, 3).join(', and ')}${more}.`
}

export function commitLines({ kind, commits, moreCommits }: Cause, record: Stamp): string[] {
  if (kind === 'nothing') return []
  if (!commits) return ['Its commits are unknown: the clone lacked one of the two records.']
  return [
    ...(record.uncommitted ? ['Edits that were not committed'] : []),
    ...commits.map(({ id, subject, author }) => `${short(id)} ${subject} (${author})`),
    ...(moreCommits > 0 ? [`and ${counted(moreCommits, 'more commit')}`] : []),
  ]
}

export function effectPhrase({ lost, gained, uncaught, state }: Effect): string {
  const states = { hollow: 'is now hollow', failing: 'does not pass', removed: 'is gone', passing: false }
  const unnoticed =
    uncaught > 0 ? ` (${uncaught === lost ? (lost === 1 ? 'it is' : 'all are') : `${uncaught} of them`} uncaught)` : ''
  const parts = [
    lost > 0 && `lost ${counted(lost, 'kill')}${unnoticed}`,
    gained > 0 && `gained ${counted(gained, 'kill')}`,
    states[state],
  ]
  return parts.filter(Boolean).join(', ')
}

export function faultLines({ lostFaults, gainedFaults }: Effect, most: number): string[] {
  return [
    ...lostFaults.slice(0, most).map(({ name }) => `− ${name}`),
    ...gainedFaults.slice(0, most).map(({ name }) => `+ ${name}`),
  ]
}

export function damageNotes({ damaged }: Pick<Trend, 'damaged'>): string[] {
  return damaged.map(
    ({ file, why }) => `The record ${file} is damaged or unreadable: ${why}. It was kept, and left out.`,
  )
}
