import type { Conclusion, Finding } from '../../model/report.js'

export function conclude(findings: readonly Finding[]): Conclusion {
  const failing = findings.filter((finding) => finding.level === 'fail' && !finding.accepted)
  if (failing.some((finding) => finding.rule !== 'inconclusive')) return 'fail'
  return failing.length > 0 ? 'inconclusive' : 'pass'
}
