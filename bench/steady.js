// Repeatability: runs one pull request many times, with a core kept busy, and counts the different verdicts.
import { spawn } from 'node:child_process'
import { commandLine, reported } from './support.js'

const { project, flags, runs } = commandLine('node bench/steady.js PROJECT [--runs 20] -- --base REV [FLAGS]', {
  runs: { type: 'string', default: '20' },
})

const busy = spawn(process.execPath, ['--eval', 'for (;;);'], { stdio: 'ignore' })
process.on('exit', () => busy.kill())
const verdicts = new Map()
for (let run = 0; run < Number(runs); run++) {
  const { report } = await reported(project, ['check', ...flags])
  const findings = report.findings.map(
    ({ level, rule, scenario, mutants }) => `${level} ${rule} ${scenario} ${mutants.toSorted()}`,
  )
  const verdict = [report.conclusion, ...findings].join('\n\t')
  verdicts.set(verdict, (verdicts.get(verdict) ?? 0) + 1)
}
busy.kill()
for (const [verdict, times] of verdicts) console.log(`${times} of ${runs} runs: ${verdict}`)
