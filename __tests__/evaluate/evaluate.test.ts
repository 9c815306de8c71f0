import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { compare } from '../../src/agents/compare.js'
import { tasks } from '../../src/agents/list-tasks.js'
import { merge } from '../../src/merge/merge.js'
import { reportSchema } from '../../src/model/report.js'
import { renderHtml } from '../../src/outputs/html.js'
import { renderMarkdown } from '../../src/outputs/markdown.js'
import { renderTerminal } from '../../src/outputs/terminal.js'
import { scratch } from '../cli/shell.js'
import { adding, feature, found, shipping } from '../gate/conformance.js'
import { fullMarks, measuresOf, predictionsFile, quick, row, rowFor, scored, shop, steps } from './support.js'

const check = 'assert context.fee == amount'
const source = 'src/shop/cart.py'

function saved(report) {
  const path = join(scratch(), 'report.json')
  writeFileSync(path, JSON.stringify(report))
  return path
}

/** Each model gives the same text for both tasks. */
function answering(texts) {
  return Object.entries(texts).flatMap(([model, text]) =>
    [adding, shipping].map((id) => row(model, id, { [steps]: text })),
  )
}

test('each way of falling short has its outcome, scores and behaviours', async (context) => {
  const project = shop(context)
  const own = project.read(steps)
  const hostile = '<img src=x> | @all `'
  const answers = {
    own: { 'features/steps/mine.py': own },
    [hostile]: { [steps]: own.replace(check, 'pass') },
    empty: { [steps]: own.replace(/^ {4}.*/gm, '    pass') },
    wrong: { [steps]: own.replace(check, 'assert context.fee == 5') },
    unbound: { [steps]: own.replace('shipping costs', 'postage costs') },
    unloadable: { [steps]: 'def (' },
    skips: { [steps]: own.replace(check, 'context.scenario.skip()') },
    'reads source': {
      [steps]: own.replace(check, `assert open("${source}").read() == ${JSON.stringify(project.read(source))}`),
    },
    'reads a function': {
      [steps]: own.replace(
        check,
        `import inspect; assert inspect.getsource(shipping_fee).strip() == ${JSON.stringify(/def shipping_fee.*?(?=\n\n\n|\n*$)/s.exec(project.read(source))[0])}`,
      ),
    },
    strays: { [steps]: own, [source]: '', [feature]: '', '../outside.py': '' },
    'only strays': { [source]: '' },
  }
  const rows = [
    ...Object.entries(answers).map(([model, files]) => row(model, shipping, files)),
    row('missing', adding, {}),
    row('own', 'gone.feature:1', {}),
  ]
  const report = await scored(project, { scenarios: [shipping], predictions: [predictionsFile(rows)] })
  const of = (model) => rowFor(report, model, shipping)

  expect(reportSchema.parse(report)).toEqual(report)
  expect(report.conclusion).toBe('pass')
  expect(
    Object.fromEntries(
      report.scenarios.map(({ prediction, outcome, killComplete }) => [prediction.model, [outcome, killComplete]]),
    ),
  ).toEqual({
    own: ['pass', true],
    [hostile]: ['pass', false],
    empty: ['pass', false],
    wrong: ['assertion_failure', false],
    unbound: ['binding_failure', false],
    unloadable: ['compilation_failure', false],
    skips: ['execution_failure', false],
    'reads source': ['pass', false],
    'reads a function': ['pass', false],
    strays: ['pass', true],
    'only strays': ['generation_failure', false],
    missing: ['generation_failure', false],
  })
  expect(report.leaderboard.entries.slice(0, 3).map(({ model }) => model)).toEqual(['own', 'strays', hostile])
  expect(measuresOf(report, 'own')).toEqual(fullMarks)
  expect(measuresOf(report, 'empty')).toEqual({ pass: 1, killComplete: 0, apiF1: 0, coverageJaccard: 0, recall: 0 })
  expect(measuresOf(report, 'wrong')).toEqual({ pass: 0, killComplete: 0, apiF1: 0, coverageJaccard: 0, recall: 0 })
  expect(of('reads source').recall).toBe(0)
  // Without its check it keeps the one crash, where the subtotal is None.
  expect(of(hostile)).toMatchObject({ apiF1: 1, coverageJaccard: 1, recall: 1 / of('own').killed.length })

  const noes = (model) =>
    Object.entries(of(model).prediction.behaviours).flatMap(([name, yes]) => (yes === false ? [name] : []))
  expect(noes('own')).toEqual([])
  expect(noes('wrong')).toEqual(['usesArguments'])
  expect(noes(hostile)).toEqual(['checksEveryThen', 'usesArguments', 'noLooseCheck'])
  expect(noes('empty')).toEqual(['callsTargets', 'checksEveryThen', 'usesArguments', 'noLooseCheck'])
  expect(noes('strays')).toEqual(['staysWithinFiles'])
  expect(report.notes).toEqual([expect.stringContaining('gone.feature:1')])

  const terminal = renderTerminal(report, { colour: false })
  expect(terminal).toContain(`Rejected: strays, ${shipping}: ../outside.py is outside the project.`)
  expect(terminal).toContain(`Assertion failure: wrong, ${shipping}: "Then shipping costs 0" fails`)
  const markdown = renderMarkdown(report, { maxBytes: 65_000 })
  expect(markdown).toContain('| `own` | 100% | 100% | 100% | 100% | 100% |')
  expect(markdown).toContain('| `` <img src=x> \\| @all ` `` | 100% | 0% |')
  expect(renderHtml(report)).toContain('&lt;img src=x&gt;')
  expect(renderHtml(report)).not.toContain('<img src=x>')

  const path = saved(report)
  const compared = await compare({ before: path, after: path, beforeModel: 'own', afterModel: hostile })
  expect(compared.headline).toBe('1 of 1 task flipped between the two runs')
  expect(renderTerminal(compared, { colour: false })).toContain(
    `Checks in every Then: yes → no in 1 task\n    Large orders ship free (${shipping})`,
  )
  expect(compared.leaderboard.comparisons[0].flips.map(({ what, now }) => [what, now])).toEqual([
    ['killComplete', false],
    ['checksEveryThen', false],
    ['usesArguments', false],
    ['noLooseCheck', false],
  ])
  await expect(compare({ before: path, after: path, afterModel: 'nobody' })).rejects.toThrow(/no model "nobody"/)
})

test('shards merge into the report of one run, and a second run repeats nothing', async (context) => {
  const project = shop(context)
  const tally = join(scratch(), 'runs')
  project.write({
    'features/environment.py': `def before_scenario(context, scenario):\n    open(${JSON.stringify(tally)}, "a").write(".")\n`,
  })
  const request = {
    predictions: [predictionsFile(answering({ wrong: project.read(steps).replace(check, 'assert False') }))],
  }
  const cacheDirectory = scratch()
  const unconfined = { confinement: 'off' }
  const whole = await scored(project, request, unconfined, { cacheDirectory })
  const runs = readFileSync(tally, 'utf8')
  const timeless = (report) => ({ ...report, summary: { ...report.summary, seconds: 0 } })
  expect(whole.headline).toBe('wrong passes 1 of 2 tasks, and is kill-complete on 1 of 2')

  project.write({ 'report.json': JSON.stringify(whole) })
  expect(timeless(await scored(project, request, unconfined, { cacheDirectory }))).toEqual(timeless(whole))
  expect(readFileSync(tally, 'utf8')).toBe(runs)

  const shards = await Promise.all(
    [1, 2].map((index) => scored(project, request, unconfined, { shard: { index, count: 2 } })),
  )
  expect(shards.map(({ scenarios }) => scenarios.length)).toEqual([1, 1])
  const paths = shards.map(saved)
  expect(timeless(await merge({ paths }))).toEqual(timeless(whole))
  expect((await merge({ paths: paths.slice(1) })).conclusion).toBe('inconclusive')
})

test('a sample says so, and gives no KillComplete@1 for mutants that it did not try', async (context) => {
  const report = await scored(shop(context), { validate: true, sample: 1 }, { 'max-mutants': '4' })
  expect(report.headline).toBe("The project's own steps score 100% on 1 task, in a sample")
  expect(measuresOf(report, 'own steps')).toEqual({ ...fullMarks, killComplete: null })
})

test('validation fails steps that do not pass a second time, and names a scenario that is no task', async (context) => {
  const project = shop(context)
  project.edit(feature, 'is 21', 'is 22')
  project.edit(steps, check, `${check}\n    assert "prediction" not in __import__("os").getcwd()`)
  const report = await scored(project, { validate: true }, { 'max-mutants': '1' })
  expect(found(report)).toEqual([`fail failing-scenario ${shipping}`, 'fail failing-scenario'])
  expect(report.headline).toBe("The project's own steps fall short on 2 scenarios")
  expect(report.leaderboard.excluded).toEqual([
    { scenario: adding, reason: expect.stringContaining('the subtotal is 22'), skipped: false },
  ])
  expect(report.conclusion).toBe('fail')
})

test('a file with no rows is a generation failure on every task, and one for another suite is refused', async (context) => {
  const project = shop(context)
  const report = await scored(project, { predictions: [predictionsFile([])] }, { 'max-mutants': '1' })
  expect(report.scenarios.map(({ outcome }) => outcome)).toEqual(['generation_failure', 'generation_failure'])
  const foreign = predictionsFile([row('m', 'other.feature:1', {})])
  await expect(scored(project, { predictions: [foreign] })).rejects.toThrow(/No prediction names a scenario/)
  await expect(scored(project, {})).rejects.toThrow(/nothing to score/)
})

test('targets are what When and Then steps call, through a lazy property or a decorator too', async (context) => {
  const project = shop(context)
  const logged =
    'def logged(function):\n    def wrapper(*args):\n        return function(*args)\n    return wrapper\n\n\n'
  project.edit(source, 'class Cart', `import functools\n\n\n${logged}class Cart`)
  project.edit(source, '    def subtotal', '    @functools.cached_property\n    def subtotal')
  project.edit(source, 'def shipping_fee', '@logged\ndef shipping_fee')
  project.edit(steps, 'subtotal()', 'subtotal')
  project.edit(steps, check, `context.cart.add(0, 0)\n    ${check}`)
  project.write({
    'features/environment.py': 'from shop.cart import Cart\n\ndef after_scenario(context, scenario):\n    Cart()\n',
  })
  const { rows } = await tasks(project.invocation(quick), { scenarios: [] })
  expect(rows.map((one) => [one.instance_id, ...one.target_interfaces.map(({ key }) => key[1])])).toEqual([
    [adding, 'Cart.subtotal', 'shipping_fee'],
    [shipping, 'Cart.add', 'Cart.subtotal', 'shipping_fee'],
  ])
})

test('a workspace is written only into a new folder outside the repository', async (context) => {
  const project = shop(context)
  const write = (workspace) => tasks(project.invocation(quick), { scenarios: [shipping], workspace })
  const taken = scratch()
  writeFileSync(join(taken, 'mine'), '')
  await expect(write(taken)).rejects.toThrow(/not an empty folder/)
  await expect(write(join(project.directory, 'a/b'))).rejects.toThrow(/inside the repository/)
  expect(existsSync(join(project.directory, 'a'))).toBe(false)
})
