import { execFileSync } from 'node:child_process'
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ownFile } from '../../../src/assets/locate.js'
import { ruby } from '../../../src/languages/ruby/ruby.js'
import { applyEdits } from '../../../src/languages/syntax/text.js'
import { mutated, runtimeFolder, switched, traced } from '../../../src/project/mutants/instrument.js'
import { scratch } from '../../cli/shell.js'
import { need } from '../../support/toolchains.js'
import { sourceOf } from './support.js'

// Loads each case into a module of its own with its mutant active, and prints what `observe` gives and what it hit.
const driver = `
require 'json'
require_relative 'killgate_runtime'
$killgate.own
$killgate.max_ticks = 1000
texts, cases = JSON.parse(File.read(File.join(__dir__, 'cases.json'), encoding: 'UTF-8'))
results = cases.map do |index, number|
  $killgate.activate(number)
  $killgate.ticks = 0
  begin
    space = Module.new
    space.module_eval(texts[index])
    result = Object.new.extend(space).observe.inspect
  rescue Exception => e
    result = e.class.name
  end
  [result, $killgate.take_trace.first]
end
puts JSON.generate(results)`

/** A case is a text and the number to switch on. */
function run(context, cases) {
  const folder = scratch()
  const texts = [...new Set(cases.map(([text]) => text))]
  const indexed = cases.map(([text, number]) => [texts.indexOf(text), number])
  copyFileSync(ownFile(ruby.runtime), join(folder, 'killgate_runtime.rb'))
  writeFileSync(join(folder, 'driver.rb'), driver)
  writeFileSync(join(folder, 'cases.json'), JSON.stringify([texts, indexed]).replaceAll(runtimeFolder, folder))
  const options = { encoding: 'utf8', stdio: 'pipe' }
  return JSON.parse(execFileSync(need(context, 'ruby').executable, [join(folder, 'driver.rb')], options))
}

const awkward = readFileSync(new URL('awkward.rb.txt', import.meta.url), 'utf8')

test('each switched mutant does what it does when written into the file, and tracing finds those that differ', (context) => {
  const { mutants, files } = sourceOf(awkward)
  const file = files.get('m.rb')
  const switchable = mutants.filter((mutant) => mutant.switchable)
  const all = switched(file, switchable)
  const [[unmutated], [switchedOff], [whenTraced, points], ...fast] = run(context, [
    [awkward, 0],
    [all, 0],
    [traced(file), 0],
    ...switchable.map(({ number }) => [all, number]),
  ])
  const results = switchable.map((mutant, index) => [mutant, fast[index][0]])
  // Plain mode has no loop guard, and would wait for the clock.
  const ending = results.filter(([, result]) => !result.endsWith('EndlessLoop'))
  const unswitchable = mutants.filter((mutant) => !mutant.switchable)
  const written = [...ending.map(([mutant]) => mutant), ...unswitchable]
  const plain = run(
    context,
    written.map((mutant) => [mutated(file, mutant), 0]),
  )

  expect(unmutated).toContain('größe 2')
  expect([switchedOff, whenTraced]).toEqual([unmutated, unmutated])
  expect(ending.map(([{ name }, result]) => [name, result])).toEqual(
    ending.map(([{ name }], index) => [name, plain[index][0]]),
  )
  expect(written.filter((_, index) => plain[index][0] === 'SyntaxError').map(({ name }) => name)).toEqual([])
  expect(ending.filter(([, result]) => result !== unmutated).length).toBeGreaterThan(100)
  expect(ending.length).toBeLessThan(switchable.length)
  const holders = new Set(unswitchable.filter(({ point }) => point).map(({ name }) => name.split('.').at(-1)))
  expect([...holders].join(' ')).toBe('shadowing block_local captured report numbered')

  const unseen = results.filter(([{ point, differsAt }]) => point && !points.includes(differsAt ?? point))
  expect(unseen.length).toBeGreaterThan(2)
  expect(unseen.filter(([, result]) => result !== unmutated).map(([{ name }]) => name)).toEqual([])
})

test('with CRLF there are the same mutants, and instrumenting changes nothing', (context) => {
  const text = awkward.replaceAll('\n', '\r\n')
  const { mutants, files } = sourceOf(text)
  const file = files.get('m.rb')
  const switchable = mutants.filter((mutant) => mutant.switchable)
  const texts = [awkward, switched(file, switchable), traced(file)]

  const [unmutated, ...instrumented] = run(
    context,
    texts.map((one) => [one, 0]),
  ).map(([result]) => result)

  expect(instrumented).toEqual([unmutated, unmutated])
  expect(mutants.map(({ id }) => id)).toEqual(sourceOf(awkward).mutants.map(({ id }) => id))
})

test.for([
  'def observe\n  # the answer\n  1 # the answer\nrescue\n  :answer\nend',
  'def observe() :answer end',
  'def observe; end',
  'def observe = :answer',
  'def observe = <<~TEXT\n  the answer\nTEXT\n',
])('hiding %j leaves a method that only fails', (text, context) => {
  const [method] = sourceOf(text).files.get('m.rb').code.root.parts

  const hidden = applyEdits(text, ruby.hide(ruby.scopeAt(method), "it's hidden"))

  expect(hidden).not.toContain('answer')
  expect(run(context, [[hidden, 0]])).toEqual([['NotImplementedError', []]])
})
