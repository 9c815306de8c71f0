import assert from 'node:assert/strict'
import { Then } from '@cucumber/cucumber'
import { parse } from 'yaml'
import { nameOf } from '../support/shop.js'

const listed = (ids) => ids.map(nameOf).sort().join(', ')

/** Compares the named fields, in which a dot goes one level down, and faults stand by name. */
function assertFields(actual, table) {
  const shown = (value) => (Array.isArray(value) && /^[\da-f]{12}$/.test(value[0]) ? value.map(nameOf).sort() : value)
  for (const [path, expected] of table.raw()) {
    const value = path.split('.').reduce((holder, key) => holder[key], actual)
    assert.deepEqual({ [path]: shown(value) }, { [path]: parse(expected) })
  }
}

Then('it passes, with nothing to say', function () {
  assert.deepEqual([this.report.conclusion, this.report.findings, this.report.notes], ['pass', [], []])
})

Then('the conclusion is pass, with no finding', function () {
  assert.deepEqual([this.report.conclusion, this.report.findings], ['pass', []])
})

Then(/^the conclusion is (\w+), with:$/, function (conclusion, table) {
  const rows = this.report.findings.map(({ level, rule, scenario, mutants }) => [
    `${level} ${rule}`,
    scenario ?? '',
    listed(mutants),
  ])
  assert.deepEqual([this.report.conclusion, rows], [conclusion, table.raw()])
})

Then(/^the first finding says: (.*)$/, function (words) {
  assert.ok(this.report.findings[0].message.includes(words), this.report.findings[0].message)
})

Then(/^the first finding points at (.*):(\d+)$/, function (file, line) {
  assert.deepEqual(this.report.findings[0].location, { file, line })
})

Then('its {int} findings can be told apart by their keys', function (count) {
  assert.equal(new Set(this.report.findings.map(({ key }) => key)).size, count)
})

Then(/^the only note is: (.*)$/, function (note) {
  assert.deepEqual(this.report.notes, [note])
})

Then(/^the headline is: (.*)$/, function (text) {
  assert.equal(this.report.headline, text)
})

Then(/^a note says: (.*)$/, function (note) {
  assert.ok(this.report.notes.includes(note), this.report.notes.join('\n'))
})

Then('the summary has:', function (table) {
  assertFields(this.report.summary, table)
})

Then('the scenario {string} has:', function (name, table) {
  assertFields(
    this.report.scenarios.find(({ id }) => id === name),
    table,
  )
})

Then('the outcome is {word}', function (outcome) {
  assert.equal(this.report.scenarios[0].outcome, outcome)
})

Then('{string} never ran by itself', function (name) {
  assert.deepEqual(
    this.evidence.log.filter(({ scenario, trial }) => scenario === name && !trial),
    [],
  )
})

Then(
  /^at (base|head) "(.*)" met (.*) (\d+) times, (\d+) of them in plain mode$/,
  function (tree, name, fault, all, plain) {
    const runs = this.evidence.log.filter(
      (run) => run.tree === tree && run.scenario === name && run.mutant && nameOf(run.mutant) === fault,
    )
    assert.deepEqual([runs.length, runs.filter(({ way }) => way === 'plain').length], [all, plain])
  },
)

Then('the fault {word} was tried {int} times at base, and {int} at head', function (name, atBase, atHead) {
  const runs = this.evidence.log.filter(({ mutant, way }) => mutant && nameOf(mutant) === name && way !== 'plain')
  const countAt = (side) => runs.filter(({ tree }) => tree === side).length
  assert.deepEqual([countAt('base'), countAt('head')], [atBase, atHead])
})

Then('the first finding lists its faults in the order {}', function (order) {
  assert.equal(this.report.findings[0].mutants.map(nameOf).join(', '), order)
})

Then('{string} had run {int} times when every other scenario had run', function (name, count) {
  const order = this.evidence.log.map(({ scenario }) => scenario)
  const last = Math.max(...this.scenarios.map((one) => order.indexOf(one.name)))
  assert.equal(order.slice(0, last).filter((id) => id === name).length, count)
})

Then('{string} met no fault', function (name) {
  assert.deepEqual(
    this.evidence.log.filter(({ scenario, mutant }) => scenario === name && mutant),
    [],
  )
})

Then('the head never ran with the fault {word}', function (name) {
  assert.ok(!this.ran.some(({ tree, mutant }) => tree === 'head' && mutant && nameOf(mutant.id) === name))
})
