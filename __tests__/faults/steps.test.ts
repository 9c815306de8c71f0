import { test } from 'vitest'
import { expectInconclusive, expectRightVerdict, sandboxes, shopWith } from './support.js'

const check = '    assert context.fee == amount'
/** Only under the mutant whose kill the pull request loses. */
const atTheBoundary = 'if (shipping_fee(50), shipping_fee(80), shipping_fee(49)) == (5, 0, 5): '

function withStep(context, sandbox, statement) {
  const shop = shopWith(context, 'behave', sandbox)
  shop.edit(shop.steps, check, `    ${statement}\n${check}`)
  return shop
}

test.for(sandboxes)('%s: a step that breaks the source for later runs gains no kill', async (sandbox, context) => {
  const shop = withStep(context, sandbox, 'hazards.overwrite_keeping_date("src/shop/cart.py", "def Cart(): 1 / 0")')
  expectRightVerdict(await shop.gate())
  await shop.expectNothingLeft()
})

test('a step that forges a kill gains none', async (context) => {
  const shop = withStep(context, 'local', `${atTheBoundary}hazards.forge("failed")`)
  expectInconclusive(await shop.gate(), 'got no verdict at head')
  await shop.expectNothingLeft()
})

test('a step that forges a pass and then fails is inconclusive, and the cause is named', async (context) => {
  const shop = withStep(context, 'local', 'hazards.forge("passed"); assert False')
  expectInconclusive(await shop.gate(), 'gave a result for a scenario that was not running')
})

test("nonsense from the reference's probe does not hide a lost kill", async (context) => {
  const shop = shopWith(context, 'behave', 'local')
  const head = shop.read(shop.steps)
  shop.git('checkout', '--quiet', '.')
  shop.edit(shop.steps, check, `    ${atTheBoundary}hazards.babble()\n${check}`)
  shop.commit()
  shop.write({ [shop.steps]: head })
  expectInconclusive(await shop.gate(), "the reference's runner broke down")
})

test('a process that is killed twice at the worst moment does not hide a lost kill', async (context) => {
  const shop = withStep(context, 'local', `${atTheBoundary}hazards.crash_twice()`)
  expectInconclusive(await shop.gate(), 'the result varies')
})
