import { join } from 'node:path'
import { expect, test } from 'vitest'
import { apply, expectFailure, faultsOf, feature, gate, onEach, pullRequest, shipping } from './conformance.js'
import { behave } from './spellings/behave.js'
import { cucumberJs } from './spellings/cucumber-js.js'

function expectBoundaryLost(report, scenario = shipping) {
  expectFailure(report, 'lost-kill', scenario)
  expect(faultsOf(report, 'lost-kill')).toContain('>= → >')
}

/** One row keeps the cases that start a process for each mutant quick. */
const oneRow = {
  base: [
    [feature, '      | 49    | 5   |\n', ''],
    [feature, '      | 80    | 0   |\n', ''],
  ],
}

for (const [where, edit] of [
  ['runs in a child process', 'inChildProcess'],
  ['runs in a server that the steps start', 'inServer'],
  ['is built before it is tested', 'built'],
]) {
  onEach(`source that ${where} is mutated`, async (spelling, context) => {
    expectBoundaryLost(await gate(pullRequest(context, spelling, oneRow, spelling[edit], spelling.loosened)))
  })
}

test('a suite that tests a stale build is inconclusive, and is told to set build', async (context) => {
  const project = pullRequest(context, behave, { base: behave.built.base.slice(1) }, behave.loosened)
  project.write({ 'src/shop_built.py': project.read(behave.source) })
  project.git('add', '--force', 'src/shop_built.py')
  project.git('commit', '--quiet', '--message', 'Add the build')

  const report = await gate(project, { flags: { source: ['src/shop'] } })

  expect(report.findings).toContainEqual(
    expect.objectContaining({ rule: 'inconclusive', level: 'fail', message: expect.stringContaining('set build') }),
  )
})

onEach('a suite in a subfolder is gated on source outside it', async (spelling, context) => {
  const project = pullRequest(context, spelling)
  project.write({ 'acceptance/killgate.yml': 'source: ../src\n' })
  project.git('mv', 'features', 'acceptance')
  apply(project, spelling.inSubfolder)
  project.commit()
  for (const [path, ...edit] of spelling.loosened.head) project.edit(`acceptance/${path}`, ...edit)

  const report = await gate(project, {}, { directory: join(project.directory, 'acceptance') })

  expectBoundaryLost(report, `acceptance/${shipping}`)
  expect(report.findings[0].command).toContain('--working-directory=acceptance')
})

onEach('files as Windows saves them, under names with spaces and brackets, are gated', async (spelling, context) => {
  const project = pullRequest(context, spelling)
  const saved = (path) => project.read(path).replaceAll('\n', ' \r\n').trimEnd()
  const moved = 'features/購入 (copy) [2]/cart.feature'
  project.write({
    [moved]: saved(feature).replace('Large', 'Größe 👩‍💻'),
    [feature]: null,
    [spelling.steps]: `\uFEFF${saved(spelling.steps)}`,
    [spelling.source]: `\uFEFF${saved(spelling.source)}`,
    'killgate.yml': '\uFEFFsource: src \r\n',
  })
  project.commit()
  apply(project, spelling.loosened.head)

  const report = await gate(project)

  expectBoundaryLost(report, `${moved}:8`)
  expect(report).toMatchObject({ notes: [], scenarios: [{ name: 'Größe 👩‍💻 orders ship free' }] })
})

test("behave's lower-case keywords and ''' doc strings are gated", async (context) => {
  const text = `Feature: Cart

  Scenario: The limit
    given a cart with 1 items at 50
    when I check out
    then the receipt reads
      '''
      # 0
      '''
`
  const step =
    '\n\n@then("the receipt reads")\ndef reads(context):\n    assert f"# {context.fee}".startswith(context.text)\n'
  const change = { base: [{ [feature]: text }, [behave.steps, step]], head: [[feature, '# 0', '#']] }

  expectBoundaryLost(await gate(pullRequest(context, behave, change)), `${feature}:3`)
})

const { steps, source } = cucumberJs
const typed = (text) =>
  text
    .replace('(total) {', '(total: number): number {')
    .replace('function (amount)', 'function (this: any, amount: number)')
const required = (text) => text.replace(/import (.*) from (.*)/g, 'const $1 = require($2)')

test.for([
  [
    'CommonJS',
    (read) => ({
      'package.json': '{ "devDependencies": { "@cucumber/cucumber": "*" } }',
      [source]: `${read(source).replaceAll('export ', '')}\nmodule.exports = { Cart, shippingFee }\n`,
      [steps]: required(read(steps)),
    }),
  ],
  [
    'TypeScript through tsx',
    (read) => ({
      'package.json': JSON.stringify({
        type: 'module',
        scripts: { test: "node --import tsx node_modules/.bin/cucumber-js --import 'features/**/*.ts'" },
      }),
      'src/cart.ts': typed(read(source)),
      'features/steps/cart.ts': typed(read(steps)),
      [source]: null,
      [steps]: null,
    }),
  ],
  [
    'TypeScript through ts-node',
    (read) => ({
      'package.json': '{}',
      'tsconfig.json': '{ "compilerOptions": { "module": "node16", "target": "es2022", "esModuleInterop": true } }',
      'cucumber.json': '{ "default": { "requireModule": ["ts-node/register"], "require": ["features/**/*.ts"] } }',
      'src/cart.ts': typed(read(source)),
      'features/steps/cart.ts': typed(read(steps)).replace('cart.js', 'cart'),
      [source]: null,
      [steps]: null,
    }),
  ],
])('cucumber-js is gated in %s', async ([, filesOf], context) => {
  const project = pullRequest(context, cucumberJs, oneRow)
  const files = filesOf(project.read)
  project.write(files)
  project.commit()
  const [[, ...loosening]] = cucumberJs.loosened.head
  const path = files[steps] ? steps : 'features/steps/cart.ts'
  project.edit(path, ...loosening)

  const report = await gate(project)

  expectBoundaryLost(report)
  expect(report.scenarios).toHaveLength(1)
  expect(report.findings[0].location).toEqual({ file: path, line: 19 })
})
