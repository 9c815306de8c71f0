import type { FileEdit } from '../../model/advice.js'
import type { Report } from '../../model/report.js'
import { counted } from '../../model/wording.js'
import { type Block, blocksOf, diffLines, remedyOf, scopePhrase } from '../blocks.js'
import { faultEdit } from '../fault.js'
import { placeText } from '../findings.js'
import { faultCount, priorityLists } from '../priorities.js'
import { type Line, linesOf, styled } from './lines.js'

const blocksShown = 10
const prioritiesShown = 5

export function findingBlocks(report: Report): Line[][] {
  const blocks = blocksOf(report)
  const more = blocks.length - blocksShown
  return [
    ...blocks.slice(0, blocksShown).map((block) => blockLines(report, block)),
    more > 0 ? [`… and ${counted(more, 'more finding')}. --html and --json have them all.`] : [],
  ]
}

function editLines(edit: FileEdit): Line[] {
  return diffLines(edit).map((line) =>
    styled(`    ${line}`, line[0] === '-' ? 'red' : line[0] === '+' ? 'green' : 'dim'),
  )
}

/** All of a block but its heading. */
export function blockBody(report: Report, block: Block): Line[] {
  const { edits, effect, fault, seen, scenarios, lead } = block
  const remedy = remedyOf(block)
  const scope = scopePhrase(block)
  const example = scenarios[0] && `(${scenarios[0].id}${scenarios.length > 1 ? ', …' : ''})`
  return [
    ...edits.flatMap((edit, index) => [
      ...(index > 0 ? [styled(`    ${edit.file}`, 'dim')] : []),
      ...editLines(edit),
    ]),
    ...linesOf(effect, '  '),
    ...(fault
      ? [`  The fault, at ${placeText(fault)}:`, ...editLines(faultEdit(report, fault))]
      : []),
    ...(seen ? linesOf(seen, '  ') : []),
    ...(remedy
      ? [...linesOf(`To mend: ${remedy.text}`, '  '), ...remedy.edits.flatMap(editLines)]
      : []),
    ...(lead.command === null ? [] : [`  Reproduce: ${lead.command}`]),
    ...(scope
      ? [styled(`  It concerns ${[scope, example].filter(Boolean).join(' ')}`, 'dim')]
      : []),
  ]
}

function blockLines(report: Report, block: Block): Line[] {
  const { level, rules, title, location } = block
  const colour = ({ fail: 'red', warn: 'yellow', accepted: 'dim' } as const)[level]
  const heading = [`${level} ${rules.join(', ')}`, location && placeText(location), title]
    .filter(Boolean)
    .join('  ')
  return [styled(heading, 'bold', colour), ...blockBody(report, block)]
}

export function priorityBlocks(report: Report): Line[][] {
  return priorityLists(report).map(({ title, items }) => [
    styled(title, 'bold'),
    ...items
      .slice(0, prioritiesShown)
      .flatMap((item) => [
        `  ${placeText(item.place)}  ${item.name}: ${faultCount(item)} ${item.phrase}`,
        ...(item.seen
          ? [styled(`    ${item.seen} Reproduce: killgate replay ${item.faults[0]}`, 'dim')]
          : []),
      ]),
    ...(items.length > prioritiesShown
      ? [`  … and ${items.length - prioritiesShown} more, in --html and --json`]
      : []),
  ])
}
