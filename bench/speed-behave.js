// The rows of the speed benchmark that need a real behave project.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { appendFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { agreement, costs } from './comparing.js'
import { showEstimate } from './speed-changes.js'
import { cli, copyOf, reported, repositoryOf, scratchFolder, seededOrder } from './support.js'

const seconds = (value) => `${value.toFixed(1)} s`

function verdictsOf(report) {
  const pairs = report.scenarios.flatMap((scenario) =>
    ['killed', 'survived', 'dropped'].flatMap((verdict) =>
      scenario[verdict].map((id) => [`${scenario.id} ${id}`, verdict]),
    ),
  )
  return new Map(pairs)
}

/** The file has `mutants`, as file:line:column:operator, and for each scenario their indexes by verdict. */
function compareWithFile(file, report) {
  const { mutants, scenarios } = JSON.parse(readFileSync(file, 'utf8'))
  const ids = new Map(
    report.mutants.map(({ id, file, line, column, operator }) => [`${file}:${line}:${column}:${operator}`, id]),
  )
  console.log(
    `  Has ${mutants.filter((place) => ids.has(place)).length} of the file's ${mutants.length} mutants, among its own ${report.mutants.length}.`,
  )
  const expected = Object.entries(scenarios).flatMap(([scenario, verdicts]) =>
    Object.entries(verdicts).flatMap(([verdict, indexes]) =>
      indexes.map((index) => [
        `${scenario} ${ids.get(mutants[index]) ?? mutants[index]}`,
        ['survived', 'dropped'].includes(verdict) ? verdict : 'killed',
      ]),
    ),
  )
  agreement('the file of verdicts', new Map(expected), verdictsOf(report))
}

export async function pairs({ project, verdicts, flags }) {
  const measure = (...args) =>
    reported(project, ['measure', ...flags, '--operators', 'req2test-v1', '--budget', '1h', ...args])
  const fast = await measure()
  const sample = seededOrder(
    fast.report.scenarios.map(({ id }) => id),
    1,
  ).slice(0, 8)
  // The difference between two runs leaves out plain mode's start and baseline, which fast mode's figure includes.
  const few = await measure(...sample, '--mode', 'plain', '--max-mutants', '1')
  const many = await measure(...sample, '--mode', 'plain', '--max-mutants', '70')
  const tried = ({ report }) => report.summary.pairs.tried
  costs(
    { pairs: tried(fast), seconds: fast.seconds },
    { pairs: tried(many) - tried(few), seconds: many.seconds - few.seconds },
  )
  showEstimate(fast)
  console.log(`  The host took ${fast.peakMB.toFixed(0)} MB.`)
  for (const note of fast.report.notes) console.log(`  ${note}`)
  agreement('plain mode', verdictsOf(many.report), verdictsOf(fast.report))
  if (verdicts) compareWithFile(verdicts, fast.report)
}

export async function hook({ project, flags }) {
  const directory = copyOf(project)
  appendFileSync(
    join(directory, 'features/environment.py'),
    '\n\ndef before_scenario(context, scenario):\n    context.title = scenario.name\n',
  )
  const started = performance.now()
  // A longer budget than the default shows by how much a slow machine would miss it.
  const words = [cli, 'check', '--base', 'HEAD', '--no-cache', '--budget', '1h', ...flags]
  const run = spawn(process.execPath, words, { cwd: directory })
  let answered
  let output = ''
  for (const stream of [run.stdout, run.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => {
      output += text
      if (answered || !output.includes('The verdict has its evidence')) return
      answered = (performance.now() - started) / 1000
      run.kill('SIGINT')
    })
  }
  await once(run, 'close')
  console.log(
    answered ? `  The gate's question was answered after ${seconds(answered)}.` : `  It was not answered:\n${output}`,
  )
}

/** 2,400 quick scenarios. Each runs 50 functions that all share and 10 of its area, with 3 mutants in each function. */
function largeProject() {
  const range = (length) => Array.from({ length }, (_, index) => index)
  const module = (length) => {
    const functions = range(length).map((n) => `def add_${n}(total):\n    return total + ${n + 1}\n`)
    return `${functions.join('\n\n')}\n\nall = [${range(length).map((n) => `add_${n}`)}]\n`
  }
  const scenario = (area, n) => `  Scenario: From ${n}\n    Then area ${area} turns ${n} into ${n + 1330}\n`
  const areas = range(200).flatMap((area) => [
    [`src/area_${area}.py`, module(10)],
    [
      `features/area_${area}.feature`,
      `Feature: Area ${area}\n${range(12)
        .map((n) => scenario(area, n))
        .join('')}`,
    ],
  ])
  const steps = `from behave import then
import shared, ${range(200).map((area) => `area_${area}`)}


@then("area {area} turns {total:d} into {wanted:d}")
def turns(context, area, total, wanted):
    for add in shared.all + globals()[f"area_{area}"].all:
        total = add(total)
    assert total == wanted
`
  return { ...Object.fromEntries(areas), 'src/shared.py': module(50), 'features/steps/steps.py': steps }
}

export async function memory() {
  const {
    report,
    seconds: taken,
    peakMB,
  } = await reported(repositoryOf(largeProject()), ['measure', '--budget', '1h'], scratchFolder())
  const work = `${report.scenarios.length} scenarios, ${report.mutants.length} mutants, ${report.summary.pairs.tried} pairs`
  console.log(`  ${work}: ${seconds(taken)}, and ${peakMB.toFixed(0)} MB in the host.`)
}
