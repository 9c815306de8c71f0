import type { Place, Report } from '../model/report.js'
import { type Block, blocksOf } from '../report/blocks.js'
import { caughtPhrase, placeText } from '../report/findings.js'
import { clip } from '../report/markdown/text.js'
import { blockBody } from '../report/terminal/findings.js'

export interface Annotation extends Place {
  level: 'failure' | 'warning'
  title: string
  message: string
}

const mostAnnotations = 200

function annotate(report: Report, block: Block, marked: Set<string>): Annotation[] {
  const { level, rules, title, location, fault, lead, effect } = block
  const at = ({ file, line }: Place, lines: string[]): Annotation => ({
    file,
    line,
    level: level === 'fail' ? 'failure' : 'warning',
    title: clip([rules.join(', '), title].filter(Boolean).join(': '), 255),
    message: clip(lines.join('\n'), 4000),
  })
  const body = blockBody(report, block).map((line) =>
    (typeof line === 'string' ? line : line.text).slice(2),
  )
  const own = location ? [at(location, body)] : []
  if (!fault || marked.has(fault.id)) return own
  marked.add(fault.id)
  if (location && placeText(fault) === placeText(location)) return own
  const caught = caughtPhrase(lead, fault.id)
  return [...own, at(fault, [caught ? `${fault.name}, ${caught}.` : fault.name, effect])]
}

/** One at each cause, and one on the source line of its clearest fault. Failures come first. */
export function annotationsOf(report: Report): Annotation[] {
  const marked = new Set<string>()
  return blocksOf(report)
    .filter(({ level }) => level !== 'accepted')
    .slice(0, mostAnnotations)
    .flatMap((block) => annotate(report, block, marked))
    .slice(0, mostAnnotations)
}
