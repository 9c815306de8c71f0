// The rows of the speed benchmark that run on cucumber-js projects.
import { readFileSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { generatedProject, weakened } from './generated.js'
import { copyOf, failingRules, git, reported, repositoryOf, timed, writeAll } from './support.js'

/** As many scenarios as python-docx has. */
const usualAreas = 48
const seconds = (value) => `${value.toFixed(1)} s`

async function runStryker(directory, source) {
  const settings = {
    testRunner: 'cucumber',
    mutate: source,
    disableBail: true,
    concurrency: availableParallelism(),
    reporters: ['json'],
  }
  writeAll(directory, {
    'stryker.config.json': JSON.stringify({ ...settings, plugins: ['@stryker-mutator/cucumber-runner'] }),
  })
  const run = await timed(join(directory, 'node_modules/.bin/stryker'), ['run'], directory)
  if (run.status !== 0) throw new Error(run.output)
  const { files } = JSON.parse(readFileSync(join(directory, 'reports/mutation/mutation.json'), 'utf8'))
  const mutants = Object.values(files).flatMap((file) => file.mutants.filter(({ status }) => status !== 'NoCoverage'))
  return {
    seconds: run.seconds,
    mutants: mutants.length,
    killed: mutants.filter(({ status }) => ['Killed', 'Timeout'].includes(status)).length,
  }
}

/** The project has both tools in its node_modules, and the patch weakens one step. */
export async function stryker({ project, patch, source = ['src/**'] }) {
  const [ours, theirs] = [copyOf(project), copyOf(project)]
  const flags = ['--budget', '1h', ...source.flatMap((glob) => ['--source', glob])]
  const whole = await reported(ours, ['measure', ...flags])
  const before = await runStryker(theirs, source)
  const { reached } = whole.report.summary.score
  const [oursMs, theirsMs] = [whole.seconds / reached, before.seconds / before.mutants].map((value) => value * 1000)
  console.log(
    `  ${whole.report.scenarios.length} scenarios. Killgate: ${reached} mutants in ${seconds(whole.seconds)}. StrykerJS: ${before.mutants} in ${seconds(before.seconds)}.`,
  )
  console.log(
    `  Per mutant ${oursMs.toFixed(1)} ms against ${theirsMs.toFixed(1)} ms: ${(theirsMs / oursMs).toFixed(1)} times as fast.`,
  )

  for (const directory of [ours, theirs]) git(directory, 'apply', patch)
  const gate = await reported(ours, ['check', '--base', 'HEAD', ...flags])
  const after = await runStryker(theirs, source)
  const both = before.seconds + after.seconds
  console.log(
    `  One step: ${gate.report.conclusion} in ${seconds(gate.seconds)}. Two Stryker runs see ${before.killed - after.killed} kills go in ${seconds(both)}.`,
  )
  console.log(`  That is ${(both / gate.seconds).toFixed(1)} times as fast.`)
}

/** It and `slow` generate their source and scenarios, and take only cucumber-js from the project. */
export async function scale({ project }) {
  const costs = []
  for (const areas of [usualAreas, 10 * usualAreas]) {
    const {
      report,
      seconds: taken,
      peakMB,
    } = await reported(repositoryOf(generatedProject(areas), join(project, 'node_modules')), [
      'measure',
      '--budget',
      '1h',
    ])
    const { tried } = report.summary.pairs
    costs.push(taken / tried)
    console.log(
      `  ${report.scenarios.length} scenarios, ${report.mutants.length} mutants: ${tried} pairs in ${seconds(taken)}, host ${peakMB.toFixed(0)} MB.`,
    )
  }
  console.log(`  At ten times the size, a pair costs ${(costs[1] / costs[0]).toFixed(2)} times as much.`)
}

export async function slow({ project }) {
  const files = generatedProject(100, 5)
  const directory = repositoryOf(files, join(project, 'node_modules'))
  writeAll(directory, weakened(files))
  const { report, seconds: taken, secondsToFailure, output } = await reported(directory, ['check', '--base', 'HEAD'])
  console.log(`  ${output.split('\n').find((line) => line.includes('to run first'))}`)
  console.log(`  The first failure is confirmed after ${seconds(secondsToFailure)}.`)
  console.log(`  ${report.conclusion} (${failingRules(report).join(', ')}) after ${seconds(taken)}.`)
  for (const line of [...report.findings.map(({ message }) => message), ...report.notes]) console.log(`  ${line}`)
}
