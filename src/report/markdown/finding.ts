import type { Finding, Place, Report, ScenarioReport } from '../../model/report.js'
import { counted } from '../../model/wording.js'
import { faultDiff } from '../fault.js'
import { caughtPhrase, placeText } from '../findings.js'
import { blocks, clip, code, fenced, passage, prose } from './text.js'

const mostSteps = 3
const mostDiffLines = 8

function at(place: Place): string {
  return code(placeText(place))
}

export function scenarioTitle(scenario: ScenarioReport): string {
  return `**${prose(scenario.name, 200) || 'Unnamed scenario'}** (${code(scenario.id)})`
}

/** Those that the message does not already quote. */
function changedSteps(scenario: ScenarioReport, message: string): string {
  const steps = scenario.steps
    .filter((step) => step.changed && !message.includes(`"${step.keyword} ${step.text}" changed at`))
    .map((step) => `${code(`${step.keyword} ${step.text}`)}${step.definition ? ` at ${at(step.definition)}` : ''}`)
  const rest = steps.length > mostSteps ? `, and ${steps.length - mostSteps} more` : ''
  return steps.length > 0 ? `Changed: ${steps.slice(0, mostSteps).join(', ')}${rest}.` : ''
}

function diffSide(sign: string, lines: readonly string[]): string[] {
  const shown = lines.slice(0, mostDiffLines).map((line) => `${sign} ${clip(line, 240)}`)
  return lines.length > mostDiffLines ? [...shown, `${sign} …`] : shown
}

function fault(report: Report, finding: Finding, id: string): string {
  const mutant = report.mutants.find((one) => one.id === id)
  if (!mutant) return ''
  const { before, after } = faultDiff(report, id)
  const caught = caughtPhrase(finding, id, code)
  const diff = [...diffSide('-', before), ...diffSide('+', after)].join('\n')
  return `In ${at(mutant)}${caught ? `, ${caught}` : ''}:\n${fenced('diff', diff)}`
}

/** A command is copied and run, so it is shown exactly or not at all. */
function reproduce(command: string): string {
  if (command.length > 4000) return ''
  return /^(\S+ )*\S+$/.test(command) && command.length <= 100
    ? `Reproduce: ${code(command)}`
    : `Reproduce:\n${fenced('sh', command)}`
}

/** A gutted scenario breaks two rules with the same evidence, which is shown once. */
function repeats(finding: Finding, earlier: Finding): boolean {
  return (
    finding.mutants.length > 0 &&
    finding.scenario === earlier.scenario &&
    finding.mutants.every((id) => earlier.mutants.includes(id))
  )
}

export function renderFinding(report: Report, finding: Finding, mostFaults: number, above: readonly Finding[]): string {
  const scenario = report.scenarios.find((one) => one.id === finding.scenario)
  const subject = scenario ? scenarioTitle(scenario) : finding.location && at(finding.location)
  const icon = finding.accepted ? '☑️' : finding.level === 'fail' ? '❌' : '⚠️'
  const statement = blocks(`${icon} ${subject ? `${subject} · ` : ''}${code(finding.rule)}`, passage(finding.message))
  const same = above.find((earlier) => repeats(finding, earlier))
  if (same) return blocks(statement, `Its faults are among those of ${code(same.rule)} above.`)

  const faults = finding.mutants.slice(0, mostFaults).map((id) => fault(report, finding, id))
  const rest = finding.mutants.length - faults.length
  return blocks(
    statement,
    scenario && scenario.change !== 'added' && changedSteps(scenario, finding.message),
    ...faults,
    rest > 0 && `${counted(rest, faults.length > 0 ? 'more fault' : 'fault')} in the full report.`,
    finding.command && reproduce(finding.command),
  )
}
