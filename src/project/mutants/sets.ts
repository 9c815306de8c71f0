import type { Code } from '../../languages/read.js'
import { positionsIn } from '../../languages/syntax/text.js'
import { operators } from '../../model/mutant.js'
import type { Settings } from '../settings/schema.js'
import type { PlacedSite } from './survey.js'

const firstEight = operators.slice(0, 8)
const paperSets = { 'req2test-v1': firstEight, 'req2test-v2': operators.slice(0, 11) }

/**
 * Which of a file's sites belong to the operator set. Given the base's text, only its pragmas
 * count.
 */
export function inSet(
  set: Settings['operators'],
  code: Code,
  settled?: string,
): (placed: PlacedSite) => boolean {
  if (set === 'default') return ({ site, noise }) => !noise && site.only !== 'paper'
  const spans = pragmaSpans(code).filter(
    (span) => settled === undefined || isSettled(span, code.text, settled),
  )
  return ({ site, rule }) =>
    !rule &&
    site.only !== 'default' &&
    paperSets[set].includes(site.operator) &&
    !(
      firstEight.includes(site.operator) &&
      spans.some(([start, end]) => start <= site.start && site.start < end)
    )
}

/** Whether the base has the pragma with all that it covers, and as often. */
function isSettled([start, end]: [number, number], text: string, settled: string): boolean {
  const squeezed = (code: string) => code.replace(/\s+/g, '')
  const countIn = (code: string) => squeezed(code).split(squeezed(text.slice(start, end))).length
  return countIn(text) <= countIn(settled)
}

/** A pragma covers its line, and the block that the line opens. */
function pragmaSpans(code: Code): [number, number][] {
  const { paperPragma } = code.language
  if (!paperPragma?.test(code.text)) return []
  const positionOf = positionsIn(code.text)
  return code.root
    .all((node) => node.isComment && paperPragma.test(node.text))
    .map((comment) => {
      const line = positionOf(comment.start).line
      const opened = code.root.all(
        (node) =>
          node.parent !== undefined && !node.is('block') && positionOf(node.start).line === line,
      )
      return [comment.start - comment.lead.length, Math.max(...opened.map((node) => node.end))]
    })
}
