import { join } from 'node:path'
import { describe, expect } from 'vitest'
import { readPullRequest } from '../../src/check/pull-request.js'
import { expectFailure, expectPass, feature, gate, onOne, pullRequest, shipping } from '../gate/conformance.js'

const check = 'assert context.fee == amount'
const withSlack = (slack) => `assert abs(context.fee - amount) <= int(${slack})`

describe('a check that is loosened outside the folder of the features loses its kills', () => {
  const cases = {
    'in a helper among the source': ({ steps }) => ({
      base: [
        { 'src/shop/same.py': 'def same(a, b):\n    assert a == b\n' },
        [steps, check, 'from shop.same import same\n    same(context.fee, amount)'],
      ],
      head: [['src/shop/same.py', 'assert a == b', 'assert a >= 0']],
    }),
    'in a file that the steps read': ({ steps }) => ({
      base: [{ '.env': 'SLACK=0' }, [steps, check, withSlack('open(".env").read().split("=")[1]')]],
      head: [{ '.env': 'SLACK=100' }],
    }),
    'by a variable in a first settings file': ({ steps }) => ({
      base: [[steps, check, withSlack('__import__("os").getenv("SLACK", 0)')]],
      head: [{ 'killgate.yml': 'env: SLACK=100' }],
    }),
  }
  for (const [where, change] of Object.entries(cases)) {
    onOne(where, async (spelling, context) => {
      expectFailure(await gate(pullRequest(context, spelling, change(spelling))), 'lost-kill', shipping)
    })
  }

  onOne('by a tag in the command that starts the suite', async (spelling, context) => {
    const tagging = [feature, '\n\n  Scenario Outline', '\n  @slow\n  Scenario Outline']
    const base = [{ 'tox.ini': '[testenv]\ncommands = behave\n' }, tagging]
    const project = pullRequest(context, spelling, { base, head: [['tox.ini', 'behave', 'behave --tags=-slow']] })

    expectFailure(await gate(project), 'lost-kill', `base:${shipping}`)
  })

  onOne('in steps that a sibling folder holds', async (spelling, context) => {
    const project = pullRequest(context, spelling)
    const importing = 'import sys\nsys.path.insert(0, "..")\nfrom shared.steps import *\n'
    project.write({ 'shared/steps.py': project.read(spelling.steps), [spelling.steps]: importing, 'app/.keep': '' })
    project.git('mv', 'features', 'src', 'app')
    project.commit()
    project.edit('shared/steps.py', check, 'assert context.fee >= 0')

    const report = await gate(project, {}, { directory: join(project.directory, 'app') })

    expectFailure(report, 'lost-kill', `app/${shipping}`)
  })
})

describe('source that moves into the folder of the steps', () => {
  function moved(context, spelling) {
    const project = pullRequest(context, spelling)
    project.write({ 'features/steps/basket.py': project.read(spelling.source), [spelling.source]: null })
    project.edit(spelling.steps, 'shop.cart', 'basket')
    return project
  }

  onOne('passes', async (spelling, context) => {
    expectPass(await gate(moved(context, spelling)))
  })

  onOne('keeps its kills, so a check of it cannot be loosened', async (spelling, context) => {
    const project = moved(context, spelling)
    project.edit(...spelling.loosened.head[0])

    expectFailure(await gate(project), 'lost-kill', shipping)
  })
})

onOne('data that changes together with the source that reads it passes', async (spelling, context) => {
  const reading = (key) => `\nFEE = __import__("json").load(open("fees.json"))["${key}"]\n`
  const change = {
    base: [{ 'fees.json': '{ "small": 5 }' }, [spelling.source, reading('small')]],
    head: [{ 'fees.json': '{ "low": 5 }' }, [spelling.source, reading('small'), reading('low')]],
  }

  expectPass(await gate(pullRequest(context, spelling, change)))
})

onOne('files that no run reads are listed, and change no test', async (spelling, context) => {
  const project = pullRequest(context, spelling, { head: [{ 'README.md': '# Shop', 'requirements.txt': 'behave' }] })

  const { exemptFiles, tests, changedSource } = await readPullRequest(project.invocation(), { base: 'HEAD' })

  expect(exemptFiles).toEqual([
    { file: 'README.md', reason: 'not-read' },
    { file: 'requirements.txt', reason: 'dependencies' },
  ])
  expect([tests.changed, changedSource.size]).toEqual([false, 0])
})
