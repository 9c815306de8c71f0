import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratch } from '../cli/shell.js'

export function saved(reports, folder = scratch()) {
  return reports.map((report, index) => {
    const path = join(folder, `report ${index + 1}.json`)
    writeFileSync(path, typeof report === 'string' ? report : JSON.stringify(report))
    return path
  })
}

/** `run` takes the part of an invocation that names a shard. */
export function inShards(count, run) {
  return Promise.all(Array.from({ length: count }, (_, at) => run({ shard: { index: at + 1, count } })))
}

/** Less what the run cost: each shard tries the wrong values for itself. */
export function timeless(report) {
  const scenarios = report.scenarios.map(({ substitutions: _, ...rest }) => rest)
  // Only a run in one piece proves fixes, and watches survivors.
  const findings = report.findings.map(({ advice: _, ...rest }) => rest)
  const causes = report.causes?.map(({ fix: _, ...rest }) => rest)
  return { ...report, scenarios, findings, causes, summary: { ...report.summary, seconds: 0 } }
}
