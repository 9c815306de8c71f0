import type { Explanation, Stamp, Trend } from '../../model/trend.js'
import { counted } from '../../model/wording.js'
import { columns, type Line, styled } from '../../report/terminal/lines.js'
import {
  causeSentence,
  changeSentences,
  commitLines,
  effectPhrase,
  erosionSentences,
  faultLines,
  figuresOf,
  stampPhrase,
  weaknessLines,
} from './wording.js'

const mostCauses = 5
const mostScenarios = 3
const mostWeaknesses = 5

const more = (count: number, what: string, indent: string) =>
  count > 0 ? [`${indent}… and ${counted(count, what)}`] : []

function explained(explanations: readonly (Explanation & { record: Stamp })[]): Line[] {
  return [
    ...explanations
      .slice(0, mostCauses)
      .flatMap(({ cause, scenarios, record }) => [
        `  ${causeSentence(cause)}`,
        ...commitLines(cause, record).map((line) => styled(`    ${line}`, 'yellow')),
        ...scenarios
          .slice(0, mostScenarios)
          .flatMap((one) => [
            `    ${one.name} (${one.id}) ${effectPhrase(one)}`,
            ...faultLines(one, 2).map((line) => styled(`      ${line}`, 'dim')),
          ]),
        ...more(scenarios.length - mostScenarios, 'more scenario', '    '),
      ]),
    ...more(explanations.length - mostCauses, 'more cause', '  '),
  ]
}

/** The last record, what it changed, and what is still lost from before it. */
export function trendBlocks(trend: Trend): Line[][] {
  const last = trend.points.at(-1)
  const change = trend.changes.find(({ to }) => to.id === last?.id)
  const earlier = trend.unrestored.filter(({ record }) => record.id !== last?.id)
  const weak = weaknessLines(trend)
  return [
    columns(
      figuresOf(trend).map(({ name, value, detail }) => [name, value, detail]),
      [1],
    ),
    erosionSentences(trend).map((sentence) => styled(`Erosion: ${sentence}`, 'bold', 'red')),
    change
      ? [
          styled(`From ${stampPhrase(change.from)} to ${stampPhrase(change.to)}`, 'bold'),
          ...changeSentences(change, trend).map((sentence) => `  ${sentence}`),
          ...explained(change.explanations.map((one) => ({ ...one, record: change.to }))),
        ]
      : [],
    earlier.length > 0
      ? [styled('Lost earlier, and not restored', 'bold'), ...explained(earlier)]
      : [],
    weak.length > 0
      ? [
          styled('Loose checks and visible survivors', 'bold'),
          ...weak.slice(0, mostWeaknesses).map((line) => `  ${line}`),
          ...more(weak.length - mostWeaknesses, 'other', '  '),
        ]
      : [],
  ]
}
