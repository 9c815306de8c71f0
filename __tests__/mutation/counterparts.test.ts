import { expect, test } from 'vitest'
import { frameworks } from '../../src/frameworks/frameworks.js'
import { openReader } from '../../src/languages/read.js'
import { patchOf } from '../../src/project/changes/source-change.js'
import { DeferredSource } from '../../src/project/mutants/deferred.js'
import { filesOf } from '../change/support.js'

const byExtension = {
  py: 'behave',
  js: 'cucumber-js',
  go: 'godog',
  java: 'cucumber-jvm',
  php: 'behat',
  rb: 'cucumber-ruby',
}

/** A text stands for one Python file. */
async function sourcesOf(...sides) {
  const [before, after] = sides.map((side) => filesOf(typeof side === 'string' ? { 'shop.py': side } : side))
  const paths = [...before.keys(), ...after.keys()]
  const { language } = frameworks[byExtension[paths[0].split('.').at(-1)]]
  const read = await openReader(language, paths)
  const head = new DeferredSource(after, read, 'default')
  return { head, older: new DeferredSource(before, read, 'default', { source: head, renamed: new Map() }) }
}

/** What each matched mutant replaces, on both sides. */
async function matches(before, after, operator = undefined) {
  const { older, head } = await sourcesOf(before, after)
  return older.mutants
    .filter((mutant) => mutant.matched && (!operator || mutant.operator === operator))
    .map(({ id, original }) => `${original} | ${head.byId.get(id).original}`)
}

async function unmatched(before, after) {
  const { older, head } = await sourcesOf(before, after)
  expect(older.mutants.length).toBeGreaterThan(4)
  expect(older.byId.size).toBe(older.mutants.length)
  return older.mutants.filter(({ id }) => !head.byId.has(id)).map(({ name }) => name)
}

const numbers = (before, after) => matches(before, after, 'ConstantReplacement')
const body = '    if total >= 50:\n        return 0\n    return 5\n'
const fee = `def fee(total):\n${body}`

test.for([
  ['shop.py', fee],
  ['shop.js', 'exports.fee = (total) => {\n  if (total >= 50) return 0\n  return 5\n}\n'],
  ['shop.rb', 'def fee(total)\n  return 0 if total >= 50\n  5\nend\n'],
  ['shop.php', '<?php\nfunction fee(int $total): int {\n  if ($total >= 50) { return 0; }\n  return 5;\n}\n'],
  ['shop.go', 'package shop\nfunc fee(total int) int {\n\tif total >= 50 {\n\t\treturn 0\n\t}\n\treturn 5\n}\n'],
  ['Shop.java', 'class Shop {\n  int fee(int total) {\n    if (total >= 50) return 0;\n    return 5;\n  }\n}\n'],
])('every fault of %s is followed through new names and values', async ([path, text]) => {
  const changed = text.replace('fee', 'shipping').replaceAll('total', 'sum').replace(/\b5\b/, '6')
  expect(await unmatched({ [path]: text }, { [path]: changed })).toEqual([])
  expect((await numbers({ [path]: text }, { [path]: changed })).sort()).toEqual(['0 | 0', '5 | 6', '50 | 50'])
})

test('a function is followed into another file, under another name', async () => {
  const moved = fee.replace('fee', 'shipping').replaceAll('total', 'amount')
  expect(await unmatched(fee, { 'shop.py': '', 'post.py': moved })).toEqual([])
})

test('lines are followed into a helper, and back', async () => {
  const whole = `def fee(cart):\n    total = cart.sum * 2\n${body}`
  const helper = `def tariff(amount):\n${body.replace('total', 'amount')}`
  const split = `def fee(cart):\n    total = cart.sum * 2\n    return tariff(total)\n${helper}`
  expect(await unmatched(whole, split)).toEqual([])
  expect(await numbers(split, whole)).toEqual(['2 | 2', '50 | 50', '0 | 0', '5 | 5'])
})

test('a value is followed into a constant, and into a larger expression', async () => {
  expect(await numbers(fee, `FREE = 50\n${fee.replace('50', 'FREE')}`)).toContain('50 | 50')
  expect(await numbers(fee, fee.replace('return 5', 'return {"fee": 5}'))).toContain('5 | 5')
})

test('values that change in place are not taken to have moved', async () => {
  const raised = fee.replace('return 5', 'return 7').replace('return 0', 'return 5')
  expect(await numbers(fee, raised)).toEqual(['50 | 50', '0 | 5', '5 | 7'])
})

test('an inverted condition keeps its branches, and none of its own faults', async () => {
  const inverted = 'def fee(total):\n    if total < 50:\n        return 5\n    return 0\n'
  const found = await matches(fee, inverted)
  expect(found).toEqual(['50 | 50', 'return 0 | return 0', '0 | 0', 'return 5 | return 5', '5 | 5'])
})

test('the entries of a table are known by their keys', async () => {
  const table = (entries) => `def rate(kind):\n    return {${entries}}[kind]\n`
  expect(await numbers(table('"a": 1, "b": 2'), table('"b": 3, "a": 4'))).toEqual(['1 | 4', '2 | 3'])
  expect(await numbers(table('"a": 1, "b": 2'), table('"b": 2, "c": 3'))).toEqual(['2 | 2'])
})

test('a call is the same only if its function is, or was renamed', async () => {
  const calling = (name) => `def pay(order):\n    ${name}(order)\n`
  const removals = (before, after) => matches(before, after, 'MethodCallRemoval')
  expect(await removals(calling('save'), calling('notify'))).toEqual([])
  const renamed = calling('shipping') + fee.replace('fee', 'shipping')
  expect(await removals(calling('fee') + fee, renamed)).toEqual(['fee(order) | shipping(order)'])
})

test('nothing is matched in unrelated code, or where two functions fit equally well', async () => {
  expect(await matches(fee, 'def count(items):\n    for item in items:\n        item.mark()\n    return 0\n')).toEqual(
    [],
  )
  expect(await matches(fee, fee.replace('fee', 'post') + fee.replace('fee', 'freight'))).toEqual([])
})

test('routes with anonymous handlers are known by their paths', async () => {
  const route = (path, status) => `app.get('/${path}', (request, response) => response.status(${status}))\n`
  const [before, after] = [route('a', 200) + route('b', 201), route('b', 202) + route('a', 203)]
  expect(await numbers({ 'app.js': before }, { 'app.js': after })).toEqual(['200 | 203', '201 | 202'])
})

test('values that are fixed at load are followed with their function or class', async () => {
  const route = `@app.post("/fee", status_code=201)\ndef fee(total=1):\n${body}`
  expect(await unmatched(route, route.replace('def fee', 'def shipping'))).toEqual([])
  const model = 'class Order(Model):\n    size: int = Field(gt=0, le=9)\n'
  const grown = `${model}    def weight(self, unit):\n        return sum(line.weight * unit for line in self.lines if line.ships)\n`
  expect(await numbers(model, grown)).toEqual(['0 | 0', '9 | 9'])
})

test('a thousand functions are followed through one rename of them all', async () => {
  const all = (name) => Array.from({ length: 1000 }, (_, n) => `def ${name}${n}(total):\n    return total * ${n}\n`)
  expect(await unmatched(all('fee').join(''), all('cost').reverse().join(''))).toEqual([])
})

test('a matched mutant is in the patch if its line changed, and has one id everywhere', async () => {
  const { older, head } = await sourcesOf(fee, fee.replace('return 5', 'return 6'))
  const patch = patchOf(new Set(['shop.py']), older, head, new Map())
  expect([...patch].map((id) => older.byId.get(id).original)).toEqual(['return 5', '5'])
  const reached = [...older.points.values()].flatMap(({ mutants }) => mutants.map(({ id }) => id))
  expect(new Set(reached)).toEqual(new Set(head.byId.keys()))
})

test("what is cached of older source does not outlive the head's source", async () => {
  const [one, other] = [await sourcesOf(fee, fee.replace('50', '60')), await sourcesOf(fee, fee.replace('50', '70'))]
  expect(one.older.recipe).not.toBe(other.older.recipe)
})
