// Each recipe's inputs are read from the manual, so that it cannot promise what the Action does not do.
import { readFileSync } from 'node:fs'
import { data, Evaluator, Lexer, Parser } from '@actions/expressions'
import { beforeAll, expect, it } from 'vitest'
import { parse } from 'yaml'
import { bundleTimeout, freshBundle } from '../support/bundle.js'
import { bundleStep, runJob } from '../support/fake-github.js'
import { openPullRequest } from './harness.js'
import { inDocker, openOnShop, shop, source, weakened, withAssertion } from './shop.js'

let bundle = ''
beforeAll(async () => {
  bundle = await freshBundle()
}, bundleTimeout)

function evaluated(fields, contexts) {
  const values = JSON.parse(JSON.stringify(contexts), data.reviver)
  const evaluate = (_, expression) => {
    const tree = new Parser(new Lexer(expression).lex().tokens, Object.keys(contexts), []).parse()
    return new Evaluator(tree, values).evaluate().coerceString()
  }
  const filled = Object.entries(fields).map(([name, text]) => [
    name,
    String(text).replace(/\$\{\{(.*?)\}\}/g, evaluate),
  ])
  return Object.fromEntries(filled)
}

function follow(title, context, github, contexts = {}) {
  const [, section] = readFileSync('docs/recipes.md', 'utf8').split(`## ${title}\n`)
  const job = parse(/```yaml\n(.*?)```/s.exec(section)[1]).jobs.killgate
  const step = job.steps.find(({ uses }) => uses.includes('/killgate@'))
  const given = evaluated(step.with ?? {}, { ...contexts, env: evaluated(job.env ?? {}, contexts) })
  const { env, inputs } = inDocker(context)
  return runJob(github, bundleStep(bundle), { env, inputs: { ...inputs, ...given } })
}

it("a survivor on a changed line stops a bot's pull request, and not a person's", async (context) => {
  const { github } = await openOnShop({ 'src/cart.py': source.replace('return 5', 'return 6') })
  const by = (type) =>
    follow('Gate agents more strictly than people', context, github, {
      github: { event: { pull_request: { user: { type } } } },
    })

  const [bot, person] = [await by('Bot'), await by('User')]

  expect([bot.outputs.conclusion, person.outputs.conclusion], bot.log + person.log).toEqual(['fail', 'pass'])
})

it('with the rules at warn, a weakened step is told and the job passes', async (context) => {
  const { github } = await openOnShop(weakened)

  const { status, log } = await follow('Comment, and never block', context, github)

  expect([status, github.checks[0].conclusion], log).toEqual([0, 'success'])
  expect(github.comments[0].body).toContain('**Then shipping costs 0**')
})

it("the steps learn a service's address", async (context) => {
  const check = 'assert fee == amount and os.environ["DATABASE_URL"].endswith("@db/postgres")'
  const { github } = await openOnShop(withAssertion(check))

  const { outputs, log } = await follow('Services', context, github, { job: { container: { network: 'none' } } })

  expect(outputs, log).toMatchObject({ conclusion: 'pass', passing: '1' })
})

it('each suite of a monorepo has a verdict and a check of its own', async (context) => {
  const within = (suite, files) =>
    Object.fromEntries(Object.entries(files).map(([path, text]) => [`services/${suite}/${path}`, text]))
  const base = { ...within('billing', shop), ...within('storefront', shop) }
  const { github } = await openPullRequest({ base, change: within('billing', weakened) })

  for (const suite of ['billing', 'storefront']) await follow('Monorepos', context, github, { matrix: { suite } })

  expect(github.checks.map(({ name, conclusion }) => [name, conclusion])).toEqual([
    [expect.stringContaining('billing'), 'failure'],
    [expect.stringContaining('storefront'), 'success'],
  ])
})

it('a failed gate still leaves a file for code scanning', async (context) => {
  const { github } = await openOnShop(weakened)

  const { outputs } = await follow('Code scanning', context, github)

  const { results } = JSON.parse(readFileSync(outputs.sarif, 'utf8')).runs[0]
  expect(results.map(({ ruleId }) => ruleId)).toContain('lost-kill')
})

it('the protected workflow fails a weakened step, and saves no cache', async (context) => {
  const { github } = await openOnShop(weakened)

  const { outputs, log } = await follow('Protect the workflow', context, github)

  expect([outputs.conclusion, github.caches], log).toEqual(['fail', []])
})
