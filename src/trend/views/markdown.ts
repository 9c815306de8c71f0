import type { Explanation, Stamp, Trend } from '../../model/trend.js'
import { counted } from '../../model/wording.js'
import { percent } from '../../report/figures.js'
import { blocks, bullets, code, folded, prose, table } from '../../report/markdown/text.js'
import {
  causeSentence,
  changeSentences,
  commitLines,
  dayOf,
  effectPhrase,
  erosionSentences,
  faultLines,
  figuresOf,
  short,
  stampPhrase,
  weaknessLines,
} from './wording.js'

const mostRecords = 10

function explained(
  explanations: readonly (Explanation & { record: Stamp })[],
  most: number,
): string {
  const items = explanations.slice(0, most).map(({ cause, scenarios, record }) => {
    const effects = scenarios.map((one) => {
      const faults = faultLines(one, most > 5 ? 3 : 1).map((line) => `\n  - ${code(line)}`)
      return (
        `**${prose(one.name, 120) || 'A scenario'}** (${code(one.id)}) ` +
        `${effectPhrase(one)}${faults.join('')}`
      )
    })
    const commits = commitLines(cause, record).map((line) => `> ${prose(line, 200)}`)
    return blocks(prose(causeSentence(cause)), commits.join('\\\n'), bullets(effects, most))
  })
  return blocks(
    ...items,
    explanations.length > most &&
      `${counted(explanations.length - most, 'more cause')} in the full report.`,
  )
}

/** `most` bounds each list. */
export function trendMarkdown(trend: Trend, most: number): string {
  const last = trend.points.at(-1)
  if (!last) return ''
  const figures = table(
    ['', 'Now', ''],
    figuresOf(trend).map(({ name, value, detail }) => [name, value, detail]),
  )
  const erosion = erosionSentences(trend)
  const change = trend.changes.find(({ to }) => to.id === last.id)
  const earlier = trend.unrestored.filter(({ record }) => record.id !== last.id)
  const records = trend.points
    .slice(-mostRecords)
    .reverse()
    .map((one) => [
      `${short(one.commit)} ${dayOf(one)}`,
      percent(one.score),
      one.assertionKills,
      one.hollow,
      one.moved?.lost ?? '–',
      one.moved?.gained ?? '–',
    ])
  const weakest = trend.features.map(
    ({ file, scenarios, hollow, assertionKills }) =>
      `${code(file)}: ${counted(assertionKills, 'assertion kill')} in ` +
      `${counted(scenarios, 'scenario')}${hollow > 0 ? `, ${hollow} hollow` : ''}`,
  )
  const weak = weaknessLines(trend).map((line) => code(line))
  return blocks(
    erosion.length > 0 && `> [!WARNING]\n> **Erosion.** ${erosion.join(' ')}`,
    figures,
    change &&
      blocks(
        `#### From ${stampPhrase(change.from)} to ${stampPhrase(change.to)}`,
        prose(changeSentences(change, trend).join(' '), 2000),
        explained(
          change.explanations.map((one) => ({ ...one, record: change.to })),
          most,
        ),
      ),
    earlier.length > 0 && blocks('#### Lost earlier, and not restored', explained(earlier, most)),
    most > 0 &&
      weak.length > 0 &&
      folded('Loose checks and visible survivors', bullets(weak, most)),
    most > 0 &&
      folded(
        'The latest records',
        table(['Commit', 'Score', 'Assertion kills', 'Hollow', 'Lost', 'Gained'], records),
      ),
    most > 0 && folded('The weakest features', bullets(weakest, Math.min(most, 10))),
  )
}
