import type { Finding, Report } from '../../model/report.js'
import { counted } from '../../model/wording.js'
import { faultDiff } from '../fault.js'
import { byUrgency, caughtPhrase, levelOf, placeText } from '../findings.js'
import { type Line, linesOf, styled } from './lines.js'

const findingsShown = 20
const faultsShown = 3
const diffLinesShown = 6

export function findingBlocks(report: Report): Line[][] {
  const findings = byUrgency(report.findings)
  const more = findings.length - findingsShown
  return [
    ...findings.slice(0, findingsShown).map((finding) => findingLines(report, finding)),
    more > 0 ? [`… and ${counted(more, 'more finding')}. --html and --json have them all.`] : [],
  ]
}

function findingLines(report: Report, finding: Finding): Line[] {
  const level = levelOf(finding)
  const scenario = report.scenarios.find(({ id }) => id === finding.scenario)
  const subject = scenario ? `${scenario.name} (${scenario.id})` : (finding.scenario ?? '')
  const place = finding.location && placeText(finding.location)
  const colour = ({ fail: 'red', warn: 'yellow', accepted: 'dim' } as const)[level]
  const more = finding.mutants.length - faultsShown
  return [
    styled(`${level} ${finding.rule}  ${subject || (place ?? '')}`.trimEnd(), 'bold', colour),
    ...linesOf(finding.message, '  '),
    ...(subject && place && place !== finding.scenario && !finding.message.includes(place) ? [`  See ${place}`] : []),
    ...finding.mutants.slice(0, faultsShown).flatMap((id) => faultLines(report, finding, id)),
    ...(more > 0 ? [`    … and ${counted(more, 'more fault')}`] : []),
    ...(finding.command === null ? [] : [`  Reproduce: ${finding.command}`]),
  ]
}

function faultLines(report: Report, finding: Finding, id: string): Line[] {
  const mutant = report.mutants.find((one) => one.id === id)
  if (!mutant) return []
  const { before, after } = faultDiff(report, id)
  const caught = caughtPhrase(finding, id)
  return [
    styled(`    ${placeText(mutant)}${caught ? `, ${caught}` : ''}`, 'dim'),
    ...shortened(before).map((line) => styled(`    - ${line}`, 'red')),
    ...shortened(after).map((line) => styled(`    + ${line}`, 'green')),
  ]
}

function shortened(lines: string[]): string[] {
  return lines.length > diffLinesShown ? [...lines.slice(0, diffLinesShown - 1), '…'] : lines
}
