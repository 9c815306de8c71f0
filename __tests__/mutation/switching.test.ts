import { execFileSync } from 'node:child_process'
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { ownFile } from '../../src/assets/locate.js'
import { mutated, runtimeFolder, switched, traced } from '../../src/project/mutants/instrument.js'
import { sourceOf } from '../support/source.js'
import { need } from '../support/toolchains.js'

// Each driver loads every case's text with its mutant active, and prints what `observe` gives and the points that it hit.
const drivers = {
  py: `
import json, sys
import killgate_runtime as runtime
runtime.own()
results = []
for text, number in json.load(open(sys.argv[1])):
    runtime.active, runtime.ticks, runtime.max_ticks, names = number, 0, 1000, {}
    try:
        exec(compile(text, "m", "exec"), names)
        result = repr(names["observe"]())
    except BaseException as error:
        result = type(error).__name__
    results.append([result, runtime.take_trace()[0]])
print(json.dumps(results))`,
  js: `
globalThis.__killgateProbe = true
const runtime = require('./killgate-runtime.cjs')
const results = require(process.argv[2]).map(([text, active]) => {
  Object.assign(runtime, { active, ticks: 0, maxTicks: 1000 })
  try {
    return [JSON.stringify(new Function(text.replace(/^#!.*/, '') + ';return observe()')()) ?? 'nothing', runtime.takeTrace().points]
  } catch (error) {
    return [error.name, runtime.takeTrace().points]
  }
})
console.log(JSON.stringify(results))`,
}

async function sample(context, extension, lineEnd) {
  const executable = extension === 'py' ? need(context, 'behave-1.3').executable : process.execPath
  const text = readFileSync(new URL(`samples/awkward.${extension}.txt`, import.meta.url), 'utf8').replaceAll(
    '\n',
    lineEnd,
  )
  const source = await sourceOf({ [`m.${extension}`]: text })
  const folder = mkdtempSync(join(tmpdir(), 'switching-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  copyFileSync(ownFile(source.language.runtime), join(folder, basename(source.language.runtime)))
  const driver = join(folder, extension === 'py' ? 'driver.py' : 'driver.cjs')
  writeFileSync(driver, drivers[extension])
  const run = (cases) => {
    writeFileSync(join(folder, 'cases.json'), JSON.stringify(cases).replaceAll(runtimeFolder, folder))
    return JSON.parse(
      execFileSync(executable, [driver, join(folder, 'cases.json')], { encoding: 'utf8', stdio: 'pipe' }),
    )
  }
  return { ...source, text, file: [...source.files.values()][0], run }
}

const samples = [
  ['py', '\n'],
  ['py', '\r\n'],
  ['js', '\n'],
  ['js', '\r\n'],
]

test.for(samples)(
  'in .%s with %j, each switched mutant does what it does when written into the file',
  async ([extension, lineEnd], context) => {
    const { mutants, file, text, run } = await sample(context, extension, lineEnd)
    const switchable = mutants.filter((mutant) => mutant.switchable)
    const all = switched(file, switchable)
    const [[unmutated], [switchedOff], ...fast] = run([
      [text, 0],
      [all, 0],
      ...switchable.map(({ number }) => [all, number]),
    ])
    // Plain mode has no loop guard, and would wait for the clock.
    const ending = switchable
      .map((mutant, index) => [mutant, fast[index][0]])
      .filter(([, result]) => !/^(EndlessLoop|RangeError)$/.test(result))
    const plain = run(ending.map(([mutant]) => [mutated(file, mutant), 0]))

    expect(switchedOff).toBe(unmutated)
    expect(ending.map(([{ name }, result]) => [name, result])).toEqual(
      ending.map(([{ name }], index) => [name, plain[index][0]]),
    )
    expect(ending.filter(([, result]) => result !== unmutated).length).toBeGreaterThan(50)
    expect(ending.length).toBeLessThan(switchable.length)
  },
)

test.for(samples)(
  'in .%s with %j, tracing changes nothing, and finds every mutant that makes a difference',
  async ([extension, lineEnd], context) => {
    const { mutants, file, text, run } = await sample(context, extension, lineEnd)
    const inFunctions = mutants.filter(({ point, switchable }) => point !== undefined && switchable)
    const all = switched(file, inFunctions)
    const [[unmutated], [result, points], ...results] = run([
      [text, 0],
      [traced(file), 0],
      ...inFunctions.map(({ number }) => [all, number]),
    ])

    expect(result).toBe(unmutated)
    const unseen = inFunctions.filter(({ point, differsAt }) => !points.includes(differsAt ?? point))
    expect(unseen.length).toBeGreaterThan(0)
    expect(
      unseen.filter((mutant) => results[inFunctions.indexOf(mutant)][0] !== unmutated).map(({ name }) => name),
    ).toEqual([])
  },
)
