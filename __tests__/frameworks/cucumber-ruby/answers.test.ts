import { expect, test } from 'vitest'
import { adding, featureOf, findingOf, gate, levelsOf } from '../../steps/support.js'

const added = 'features/added.feature'
const steps = 'features/step_definitions/added.rb'

test('added steps fail if they are loose, whatever the type of their answer', async (context) => {
  const cases = {
    exact: ['the exact fee is 5', 'expect(@fee).to eq want.to_i', 'none'],
    existence: ['the given fee is 5', 'expect(@fee).not_to be_nil', 'fail'],
    'exact, unstated': ['the bill is right', 'bill = { fee: @fee }\nexpect(bill).to eq(fee: 5)', 'none'],
    'truth, unstated': ['the fee is correct', 'expect(@fee).to be_truthy', 'fail'],
    'type, unstated': ['the label is correct', 'expect(@fee.to_s).to be_a(String)', 'fail'],
    'itself, unstated': ['the fees are correct', 'fees = [@fee]\nexpect(fees).to eq(fees)', 'fail'],
  }
  const definitions = Object.values(cases).map(
    ([text, body]) =>
      `Then(/^${text.replace('5', '(\\d+)')}$/) do ${text.includes('5') ? '|want|' : ''}\n${body}\nend\n`,
  )
  const scenarios = Object.fromEntries(Object.entries(cases).map(([name, [text]]) => [name, `Then ${text}`]))
  const feature = featureOf(['Given a cart with 1 items at 49', 'When I check out'], scenarios)
  const project = adding(context, 'cucumber-ruby', { [added]: feature, [steps]: definitions.join('') })

  const report = await gate(project, { rules: ['hollow-scenario=off'], 'extra-time': '1h' })

  expect(levelsOf(report)).toEqual(Object.fromEntries(Object.entries(cases).map(([name, one]) => [name, one[2]])))
  expect(findingOf(report, 'truth, unstated').proof).toMatchObject({ of: '@fee', from: '5', to: '6' })
  const derivedOf = (name) => report.scenarios.find((one) => one.name === name).derived
  expect(derivedOf('exact')).toEqual({ recall: 1, killComplete: true, visible: [] })
  expect(derivedOf('type, unstated').killComplete).toBe(false)
})

test('a new function fails the gate if no step reads its response', async (context) => {
  const project = adding(context, 'cucumber-ruby', {
    'src/shop/refund.rb': 'def refund(price)\n  { status: 200, body: { amount: price - 2 } }\nend\n',
    [added]: featureOf([], { small: ['When I ask for a refund of 20', 'Then the status is 200'] }),
    [steps]: `require_relative '../../src/shop/refund'
When(/^I ask for a refund of (.+)$/) { |price| @reply = refund(price.to_i) }
Then(/^the status is (.+)$/) { |want| expect(@reply.fetch(:status)).to eq(want.to_i) }
`,
  })

  const { findings } = await gate(project, { 'extra-time': '1s' })

  const messages = findings.flatMap(({ level, message }) => (level === 'fail' ? [message] : []))
  expect(messages).toEqual([expect.stringMatching(/^No step reads the result of refund\..*"amount":18/s)])
})
