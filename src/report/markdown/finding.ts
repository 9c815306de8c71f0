import type { FileEdit } from '../../model/advice.js'
import type { Place, Report, ScenarioReport } from '../../model/report.js'
import { type Block, diffLines, remedyOf, scopePhrase } from '../blocks.js'
import { faultEdit } from '../fault.js'
import { placeText } from '../findings.js'
import { faultCount, priorityLists } from '../priorities.js'
import { blocks, bullets, clip, code, fenced, folded, passage, prose } from './text.js'

const icons = { fail: '❌', warn: '⚠️', accepted: '☑️' }

function at(place: Place): string {
  return code(placeText(place))
}

export function scenarioTitle(scenario: ScenarioReport): string {
  return `**${prose(scenario.name, 200) || 'Unnamed scenario'}** (${code(scenario.id)})`
}

function diff(edit: FileEdit): string {
  const lines = diffLines(edit).map((line) => clip(line, 240))
  return fenced('diff', lines.join('\n'))
}

/** A command is copied and run, so it is shown exactly or not at all. */
function reproduce(command: string): string {
  if (command.length > 4000) return ''
  return /^(\S+ )*\S+$/.test(command) && command.length <= 100
    ? `Reproduce: ${code(command)}`
    : `Reproduce:\n${fenced('sh', command)}`
}

/** `most` bounds the lists that are folded away. */
export function renderBlock(report: Report, block: Block, most: number): string {
  const { level, rules, title, location, edits, effect, fault, seen, scenarios, faults, lead } =
    block
  const heading = [
    title && `**${prose(title, 200) || 'Unnamed'}**`,
    location && at(location),
    rules.map(code).join(', '),
  ]
  const remedy = remedyOf(block)
  const lists = blocks(
    bullets(scenarios.map(scenarioTitle), most),
    bullets(
      faults.slice(1).map(({ name }) => code(name)),
      most,
    ),
  )
  return blocks(
    `${icons[level]} ${heading.filter(Boolean).join(' · ')}`,
    ...edits.map((edit, index) => (index > 0 ? `${code(edit.file)}:\n${diff(edit)}` : diff(edit))),
    passage(effect),
    fault && `The fault, at ${at(fault)}:\n${diff(faultEdit(report, fault))}`,
    seen && prose(seen),
    remedy && blocks(`**To mend:** ${prose(remedy.text)}`, ...remedy.edits.map(diff)),
    lead.command && reproduce(lead.command),
    most > 0 ? folded(scopePhrase(block), lists) : scopePhrase(block),
  )
}

export function renderPriorities(report: Report, most: number): string {
  const lists = priorityLists(report).map(({ title, items }) => {
    const lines = items.map((item) =>
      [
        `${code(item.name)} at ${at(item.place)}: ${faultCount(item)} ${item.phrase}.`,
        prose(item.seen ?? ''),
      ]
        .join(' ')
        .trim(),
    )
    return blocks(`#### ${title}`, bullets(lines, most))
  })
  return most > 0 ? blocks(...lists) : ''
}
