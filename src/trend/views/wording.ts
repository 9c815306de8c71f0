import type { Cause, Change, Effect, Point, Series, Stamp, Trend } from '../../model/trend.js'
import { counted } from '../../model/wording.js'
import { percent, signed } from '../../report/figures.js'
import { erodingRecords, slideOf } from './erosion.js'

export const short = (commit: string): string => commit.slice(0, 8)
export const dayOf = ({ committedAt }: Stamp): string => committedAt.slice(0, 10)
const number = (count: number) => count.toLocaleString('en-US')
const signedPoints = (share: number) => signed(Math.round(share * 1000) / 10)

export function stampPhrase(stamp: Stamp): string {
  const edits = stamp.uncommitted ? ' with uncommitted edits' : ''
  return `${short(stamp.commit)}${edits} (${dayOf(stamp)})`
}

export function seriesPhrase({ operators, sample }: Series): string {
  const mutants = sample === null ? 'every mutant' : `a sample of ${counted(sample, 'mutant')}`
  return `the ${operators} operators, on ${mutants}`
}

const flawVerbs = {
  failing: ['scenario has begun to fail', 'scenarios have begun to fail'],
  hollow: ['scenario has become hollow', 'scenarios have become hollow'],
  loose: ['scenario has a check that became loose', 'scenarios have a check that became loose'],
} as const

/** How many scenarios have come to be in each bad state. */
export function flawedIn({
  unrestored,
}: Trend): { state: keyof typeof flawVerbs; count: number }[] {
  const effects = unrestored.flatMap(({ scenarios }) => scenarios)
  return (['failing', 'hollow', 'loose'] as const)
    .map((state) => ({
      state,
      count: new Set(effects.flatMap((one) => (one.state === state ? [one.id] : []))).size,
    }))
    .filter(({ count }) => count > 0)
}

export function trendHeadline(trend: Trend): string {
  const last = trend.points.at(-1)
  if (!last) return 'The history holds no record'
  const score = `Score ${percent(last.score)}`
  const flaws = flawedIn(trend).map(({ state, count }) =>
    counted(count, flawVerbs[state][0], flawVerbs[state][1]),
  )
  const losses = [
    ...(last.uncaught > 0
      ? [
          `${counted(last.uncaught, 'fault')} that the scenarios once caught now ` +
            `${last.uncaught === 1 ? 'goes' : 'go'} unnoticed`,
        ]
      : []),
    ...flaws,
  ]
  if (losses.length > 0) return [score, ...losses].join('. ')
  if (trend.regression) return `${score}. A change that the gate fails has been merged`
  const weak = [
    last.failing && `${counted(last.failing, 'failing scenario')}`,
    last.loose && counted(last.loose, 'loose check'),
    last.visible && counted(last.visible, 'visible survivor'),
  ].filter(Boolean)
  const weakness =
    weak.length > 0
      ? `. The suite has ${new Intl.ListFormat('en-GB').format(weak as string[])}`
      : ''
  if (slideOf(trend)) return `${score}, and slowly falling${weakness}`
  if (last.unrestored > 0)
    return (
      `${score}. Other scenarios make up for ` +
      `${counted(last.unrestored, 'lost kill')}${weakness}`
    )
  const isFirst = trend.points.length === 1
  const remark = isFirst ? 'in the first record of its series' : 'and no kill is missing'
  return `${score}, ${remark}${weakness}`
}

/** What is weak in the last record, whether or not it was ever better. */
export function weaknessLines({ looseChecks = [], visible = [] }: Trend): string[] {
  return [
    ...looseChecks.map(({ file, line, proof }) => `${file}:${line}: ${proof}`),
    ...visible.map(({ name }) => `${name} changes what a step reads`),
  ]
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
  const count = (
    name: string,
    key: 'assertionKills' | 'hollow' | 'failing' | 'loose' | 'visible',
    good: number,
  ): Figure[] => {
    const [now, then] = [last[key], before?.[key]]
    if (now === undefined) return []
    const change = now - (then ?? now)
    return [
      {
        name,
        value: number(now),
        detail: then === undefined ? '' : signed(change),
        tone: toneOf(good * change),
      },
    ]
  }
  const move = before?.score != null && last.score !== null ? last.score - before.score : undefined
  const killed = `${number(last.killed)} of ${number(last.reached)}`
  const { against } = last
  const versus =
    against && `against ${against.pinned ? 'the reference ' : ''}${short(against.commit)}`
  return [
    {
      name: 'Score',
      value: percent(last.score),
      detail: move === undefined ? killed : `${signedPoints(move)} (${killed})`,
      tone: toneOf(Math.round(1000 * (move ?? 0))),
    },
    ...(last.mutants
      ? [
          {
            name: 'Of all mutants',
            value: percent(last.killed / last.mutants),
            detail: `${number(last.killed)} of ${number(last.mutants)}`,
          },
        ]
      : []),
    ...count('Assertion kills', 'assertionKills', 1),
    ...(last.failing ? count('Failing scenarios', 'failing', -1) : []),
    ...count('Hollow scenarios', 'hollow', -1),
    ...count('Loose checks', 'loose', -1),
    ...count('Visible survivors', 'visible', -1),
    ...(against && against.scored > 0
      ? [
          {
            name: 'Kill-complete',
            value: `${against.killComplete} of ${against.scored}`,
            detail: versus ?? '',
          },
          {
            name: 'Recall',
            value: percent(against.recall),
            detail: `${against.lost} lost, ${against.gained} gained`,
          },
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
      ? [
          `${counted(last.unrestored, 'kill was', 'kills were')} lost over ${records} records, ` +
            'and never restored.',
        ]
      : []),
    ...(slide
      ? [
          `The score has slid from ${percent(slide.from.score)} at ${stampPhrase(slide.from)} ` +
            `to ${percent(last.score)}, in ${slide.falls} falls: ${splitPhrase(slide)}.`,
        ]
      : []),
  ]
}

function splitPhrase({ kept, changed }: { kept: number; changed: number }): string {
  return (
    `${signedPoints(kept)} points on source that stayed the same, ` +
    `and ${signedPoints(changed)} from new or deleted source`
  )
}

export function changeSentences(
  { to, added, deleted, unreached = [] }: Change,
  { points }: Trend,
): string[] {
  const { moved, series, failing } = points.find(({ id }) => id === to.id) ?? {}
  const orSample = (how: string) => (series?.sample ? `, or what ${how} the sample` : '')
  const part = (what: string, { killed, reached }: Change['added']) =>
    reached > 0 ? [`${what}: ${counted(reached, 'mutant')} reached, ${number(killed)} killed.`] : []
  return [
    ...(moved && (moved.kept !== 0 || moved.changed !== 0)
      ? [`Score ${signedPoints(moved.kept + moved.changed)}: ${splitPhrase(moved)}.`]
      : []),
    ...(moved && moved.kept < 0 && moved.lost === 0 && !failing
      ? ['No kill was lost: the scenarios now reach faults that they do not catch.']
      : []),
    ...part(`New or edited source${orSample('entered')}`, added),
    ...part(`Deleted or replaced source${orSample('left')}`, deleted),
    ...(unreached.length > 0
      ? [`New source that no scenario reaches: ${unreachedPhrase(unreached)}.`]
      : []),
  ]
}

const mostFiles = 10

function unreachedPhrase(files: NonNullable<Change['unreached']>): string {
  const listed = files
    .slice(0, mostFiles)
    .map(({ file, mutants }) => `${file} (${counted(mutants, 'mutant')})`)
  return [
    ...listed,
    ...(files.length > mostFiles ? [`and ${counted(files.length - mostFiles, 'more file')}`] : []),
  ].join(', ')
}

const causes: Record<Cause['kind'], string> = {
  steps: 'Step definitions changed',
  gherkin: "The scenario's Gherkin changed",
  added: 'A scenario was added',
  removed: 'A scenario was deleted or tagged out',
  elsewhere: 'No step changed, but other code that it runs did',
  source: 'Only source changed',
  dependency: 'A manifest or a lock file changed',
  rerouted: 'The source now takes another path',
  nothing:
    'The cause is not known: no commit touched what the scenario runs. ' +
    'A service or an unpinned dependency may have changed',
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
  const isKnown = commits.length + Number(record.uncommitted) <= 1
  return [
    ...(isKnown ? [] : ['The commit is not known. It is among these:']),
    ...(record.uncommitted ? ['Edits that were not committed'] : []),
    ...commits.map(
      ({ id, subject, author }) => `${short(id)} ${subject}${isKnown ? ` (${author})` : ''}`,
    ),
    ...(moreCommits > 0 ? [`and ${counted(moreCommits, 'more commit')}`] : []),
  ]
}

export function effectPhrase({ lost, gained, uncaught, state, finding }: Effect): string {
  const states = {
    hollow: 'is now hollow',
    loose: 'has a loose check',
    failing: 'does not pass',
    removed: 'is gone',
    passing: false,
  }
  const all = lost === 1 ? 'it is' : 'all are'
  const howMany = uncaught === lost ? all : `${uncaught} of them`
  const unnoticed = uncaught > 0 ? ` (${howMany} uncaught)` : ''
  const parts = [
    lost > 0 && `lost ${counted(lost, 'kill')}${unnoticed}`,
    gained > 0 && `gained ${counted(gained, 'kill')}`,
    states[state],
  ]
  return parts.filter(Boolean).join(', ') || (finding ? 'fails the gate' : '')
}

export function faultLines({ lostFaults, gainedFaults, finding }: Effect, most: number): string[] {
  return [
    ...(finding?.split('\n', 1) ?? []),
    ...lostFaults.slice(0, most).map(({ name }) => `− ${name}`),
    ...gainedFaults.slice(0, most).map(({ name }) => `+ ${name}`),
  ]
}

export function damageNotes({ damaged }: Pick<Trend, 'damaged'>): string[] {
  return damaged.map(
    ({ file, why }) =>
      `The record ${file} is damaged or unreadable: ${why}. It was kept, and left out.`,
  )
}
