import type { Report } from '../model/report.js'

/** The report of a trend, for a team that wants its job to fail while a regression stands. */
export function strictly(report: Report, isWanted: boolean | undefined): Report {
  return isWanted && report.trend?.regression ? { ...report, conclusion: 'fail' } : report
}
