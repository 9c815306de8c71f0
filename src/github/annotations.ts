import type { Finding, Place, Report } from '../model/report.js'
import { byUrgency, caughtPhrase, placeText } from '../report/findings.js'
import { clip } from '../report/markdown/text.js'

export interface Annotation extends Place {
  level: 'failure' | 'warning'
  title: string
  message: string
}

const mostFaults = 3
const mostAnnotations = 200

function annotate(report: Report, finding: Finding, marked: Set<string>): Annotation[] {
  const scenario = report.scenarios.find((one) => one.id === finding.scenario)
  const faults = finding.mutants.slice(0, mostFaults).flatMap((id) => report.mutants.find((one) => one.id === id) ?? [])
  const at = ({ file, line }: Place, lines: string[]): Annotation => ({
    file,
    line,
    level: finding.level === 'fail' ? 'failure' : 'warning',
    title: clip(scenario ? `${finding.rule}: ${scenario.name}` : finding.rule, 255),
    message: clip([...lines, ...(finding.command ? [`Reproduce: ${finding.command}`] : [])].join('\n'), 4000),
  })

  const { location } = finding
  const onSource = faults
    .filter((fault) => !marked.has(fault.id))
    .filter((fault) => !location || placeText(fault) !== placeText(location))
    .map((fault) => {
      const caught = caughtPhrase(finding, fault.id)
      return at(fault, [caught ? `${fault.name}, ${caught}.` : fault.name, finding.message])
    })
  for (const fault of faults) marked.add(fault.id)
  return location ? [at(location, [finding.message, ...faults.map((fault) => fault.name)]), ...onSource] : onSource
}

/** One where each finding points, and one on the source line of each of its first faults. Failures come first. */
export function annotationsOf(report: Report): Annotation[] {
  const marked = new Set<string>()
  return byUrgency(report.findings)
    .filter((finding) => !finding.accepted)
    .slice(0, mostAnnotations)
    .flatMap((finding) => annotate(report, finding, marked))
    .slice(0, mostAnnotations)
}
