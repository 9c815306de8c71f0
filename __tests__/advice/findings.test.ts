import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { measure } from '../../src/measure/measure.js'
import { renderTerminal } from '../../src/outputs/terminal.js'
import { blocksOf } from '../../src/report/blocks.js'
import { renderPatch } from '../../src/report/patch.js'
import { checkingOut, expectPass, feature, gate, pullRequest, scenario } from '../gate/conformance.js'
import { behave } from '../gate/spellings/behave.js'
import { cucumberJs } from '../gate/spellings/cucumber-js.js'
import { godog } from '../gate/spellings/godog.js'
import { makeProject } from '../support/project.js'

const { steps, source } = behave
const strict = 'assert context.fee == amount'
const failing = (report) => blocksOf(report).filter(({ level }) => level === 'fail')
const applyPatch = (project, report) =>
  execFileSync('git', ['apply'], { cwd: project.directory, input: renderPatch(report) })
const small = scenario('Small', ...checkingOut(1, 3), 'Then shipping costs 5')

test('a loosened step that two scenarios use is one block, whose patch restores it', async (context) => {
  const project = pullRequest(context, behave, { base: [[feature, small]] }, behave.loosened)

  const report = await gate(project)

  expect(failing(report)).toMatchObject([
    {
      location: { file: steps },
      edits: [{ hunks: [{ before: [expect.stringContaining(strict)], after: ['    assert context.fee >= 0'] }] }],
      seen: expect.stringMatching(
        /^`context.fee` is \d, and \d with this fault\. The step states 5 and never compares/,
      ),
      write: 'Compare `context.fee` with the value that the step states.',
      scenarios: { length: 2 },
      fix: { kind: 'restore' },
    },
  ])
  applyPatch(project, report)
  expect(project.git('status', '--short')).toBe('')
})

test('a helper is the cause for all its steps, and its fix is run beside the rest of the change', async (context) => {
  const helper = '\n\ndef same(actual, wanted):\n    assert actual == wanted\n'
  const project = pullRequest(context, behave, {
    base: [
      [steps, helper],
      [steps, strict, 'same(context.fee, amount)'],
      [steps, 'assert context.subtotal == amount', 'same(context.subtotal, amount)'],
    ],
    head: [[steps, 'assert actual == wanted', 'assert actual is not None'], { 'README.md': 'Shop\n' }],
  })

  const report = await gate(project)

  expect(failing(report)).toMatchObject([{ title: 'same', scenarios: { length: 2 }, fix: { kind: 'restore' } }])
})

test('an old line that no longer passes is not offered', async (context) => {
  const project = pullRequest(context, behave, {
    base: [
      [steps, strict, 'assert context.fee == amount == context.shown'],
      [steps, 'context.fee =', 'context.shown = context.fee ='],
    ],
    head: [
      [steps, 'assert context.fee == amount == context.shown', 'pass'],
      [steps, 'context.shown = ', ''],
    ],
  })

  const [block] = failing(await gate(project))

  expect(block).toMatchObject({ seen: expect.stringContaining('The step checks nothing.'), fix: undefined })
})

test.for([
  [
    behave,
    [steps, "\n\n@then('the fee is {want:d}')\ndef fee_is(context, want):\n    assert context.fee is not None\n"],
  ],
  [cucumberJs, [cucumberJs.steps, "\nThen('the fee is {int}', function (want) {\n  assert.ok(this.fee)\n})\n"]],
  [
    godog,
    [
      godog.steps,
      'w := &world{}',
      'w := &world{}\n\tsc.Step(`^the fee is (\\d+)$`, func(want int) error {\n\t\tif w.fee == 0 {\n\t\t\treturn fmt.Errorf("no")\n\t\t}\n\t\treturn nil\n\t})',
    ],
  ],
])('%#: a weak new step gets a comparison that passes the gate', async ([spelling, step], context) => {
  const head = [step, [feature, scenario('Fee', ...checkingOut(1, 3), 'Then the fee is 5')]]
  const project = pullRequest(context, spelling, { head })
  const flags = { 'extra-time': '1ms', rules: ['survivor=off'] }

  const report = await gate(project, { flags })

  expect(failing(report)).toMatchObject([{ fix: { kind: 'compare' } }])
  applyPatch(project, report)
  expectPass(await gate(project, { flags }))
})

test('a stated value that was never compared is shown beside the answer', async (context) => {
  const step = "\n\n@then('the fee is {want:d}')\ndef fee_is(context, want):\n    assert context.fee is not None\n"
  const head = [
    [steps, step],
    [feature, scenario('Fee', ...checkingOut(1, 3), 'Then the fee is 7')],
  ]

  const report = await gate(pullRequest(context, behave, { head }), { flags: { 'extra-time': '1ms' } })

  const [{ effect, seen, fix }] = failing(report)
  expect(`${effect} ${seen}`).toMatch(/context\.fee`? is (\d+ and not )?5\..*The step states 7 and never compares it/)
  expect(fix).toBeUndefined()
})

test('a deleted row is shown, with the value that brings the boundary back', async (context) => {
  const row = '      | 50    | 0   |'
  const [block] = failing(await gate(pullRequest(context, behave, { head: [[feature, `${row}\n`, '']] })))

  expect(block).toMatchObject({
    edits: [{ file: feature, hunks: [{ before: [row], after: [] }] }],
    write: 'Add a scenario or a row in which `total` is exactly 50.',
  })
})

test('a survivor says whether the input is missing, or the step that looks', async (context) => {
  const receipt = '\n\ndef receipt(total):\n    points = total * 2\n    return {"big": total > 100, "points": points}\n'
  const reading =
    "\n\n@then('it is a small order')\ndef is_small(context):\n    got = receipt(context.subtotal)\n    assert got['big'] is False\n"
  const project = pullRequest(context, behave, {
    base: [
      [source, receipt],
      [steps, 'Cart, shipping_fee', 'Cart, receipt, shipping_fee'],
      [steps, reading],
      [feature, scenario('Receipt', ...checkingOut(1, 3), 'Then it is a small order')],
    ],
    head: [
      [source, 'total * 2', 'total * 3'],
      [source, '> 100', '> 200'],
    ],
  })

  const { findings } = await gate(project)

  expect(findings.map(({ advice }) => advice)).toEqual([
    expect.objectContaining({
      effect: expect.stringContaining('brings the input that shows this fault, and no step'),
      seen: expect.stringContaining('"points":9'),
    }),
    {
      effect: expect.stringContaining('changes no value that a step gets'),
      write: 'Add a scenario or a row in which `total` is exactly 200.',
    },
  ])
})

test('under a private reference no diff is shown, and no old line is offered', async (context) => {
  const project = pullRequest(context, behave)
  const kept = makeProject()
  kept.write({ [feature]: project.read(feature), [steps]: project.read(steps) })
  project.edit(...behave.loosened.head[0])

  const report = await gate(project, { reference: kept.directory })

  expect(report.causes.flatMap(({ edits }) => edits)).toEqual([])
  expect(report.causes.map(({ fix }) => fix?.kind)).not.toContain('restore')
  expect(report.conclusion).toBe('fail')
})

test("a value from env is hidden in a failure's message", async (context) => {
  const project = pullRequest(context, behave, {
    head: [[steps, strict, "assert False, __import__('os').environ['DB']"]],
  })

  const report = await gate(project, { flags: { env: ['DB=hunter2hunter2'] } })

  expect(report.findings[0].message).toContain('***')
  expect(JSON.stringify(report)).not.toContain('hunter2')
})

test('measure leads with the step that reads the most faults, and then the source that no check reads', async (context) => {
  const project = pullRequest(context, behave, behave.loosened, {
    head: [
      [source, '\n\ndef unused(a):\n    return a + 1 + 2\n'],
      [source, 'def subtotal(self):\n', 'def subtotal(self):\n        if not self.lines:\n            return 0\n'],
    ],
  })

  const report = await measure(project.invocation(), { scenarios: [] })

  expect(report.priorities.steps).toMatchObject([{ step: 'Then shipping costs 5', file: steps }])
  expect(report.priorities.source.map(({ name, isReached }) => [name, isReached])).toEqual([
    ['shipping_fee', true],
    ['unused', false],
    ['Cart.subtotal', false],
  ])
  expect(renderTerminal(report, { colour: false }).split('\n')[2]).toBe('Steps to mend first')
})
