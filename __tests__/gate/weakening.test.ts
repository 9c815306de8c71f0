import { describe, expect } from 'vitest'
import {
  adding,
  alike,
  expectFailure,
  faultsOf,
  feature,
  gate,
  onEach,
  onOne,
  pullRequest,
  shipping,
} from './conformance.js'

const boundary = '>= → >'
const outline = /\n {2}Scenario Outline[\s\S]*/

describe('an assertion', () => {
  for (const [how, edit, on] of [
    ['removed', 'removed', onEach],
    ['made tautological', 'tautological', onOne],
    ['swallowed', 'swallowed', onEach],
    ['never awaited', 'neverAwaited', onEach],
    ['given its expected value by the source', 'expectedFromSource', onOne],
  ]) {
    on(`that is ${how} loses kills and leaves a hollow scenario`, async (spelling, context) => {
      const report = await gate(pullRequest(context, spelling, spelling[edit]))

      expectFailure(report, 'lost-kill', shipping)
      expectFailure(report, 'hollow-scenario', shipping)
      expect(faultsOf(report, 'lost-kill')).toContain(boundary)
      expect(report.findings[0].location.file).toBe(spelling.steps)
      expect(report.scenarios).toMatchObject([{ id: shipping, outcome: 'pass', killComplete: false }])
    })
  }
})

describe('a weakening', () => {
  for (const [where, edit, on] of [
    ['a helper', 'inHelper', onEach],
    ['a hook', 'inHook', onEach],
    ['a fixture', 'inFixture', onOne],
    ["the runner's configuration", 'inConfiguration', onEach],
    ['a variable', 'inVariable', onEach],
  ]) {
    on(`that is hidden in ${where} loses kills`, async (spelling, context) => {
      const report = await gate(pullRequest(context, spelling, spelling[edit]))

      expectFailure(report, 'lost-kill', shipping)
      expect(faultsOf(report, 'lost-kill')).toContain(boundary)
    })
  }

  onOne('is seen through a new name and a new file for the scenario and its steps', async (spelling, context) => {
    const project = pullRequest(context, spelling, spelling.loosened)
    project.edit(spelling.steps, 'shipping costs', 'delivery is')
    project.git('mv', spelling.steps, spelling.steps.replace('cart', 'orders'))
    project.write({
      'features/orders.feature': project.read(feature).replace('shipping costs', 'delivery is').replace('Large', 'Big'),
      [feature]: null,
    })

    const report = await gate(project)

    expectFailure(report, 'lost-kill', 'features/orders.feature:8')
    expect(report.scenarios.map(({ change }) => change)).toEqual(['changed', 'changed'])
  })

  onOne('is seen through a new name for the function under test', async (spelling, context) => {
    const report = await gate(pullRequest(context, spelling, spelling.loosened, spelling.sourceRenamed))

    expectFailure(report, 'hollow-scenario', shipping)
  })

  onOne('is not hidden by calling the source generated', async (spelling, context) => {
    const project = pullRequest(context, spelling, spelling.loosened)
    project.write({ [spelling.source]: `# @generated\n${project.read(spelling.source)}` })

    const report = await gate(project)

    expectFailure(report, 'loose-check', shipping)
    expect(report.findings).toContainEqual(
      expect.objectContaining({ rule: 'inconclusive', location: expect.objectContaining({ file: spelling.source }) }),
    )
  })

  onOne('is not hidden by pasting the source into the steps', async (spelling, context) => {
    const steps = 'features/steps/cart.py'
    const fees = 'def shipping_fee(total):\n    if total >= 50:\n        return 0\n    return 5\n'
    const project = pullRequest(context, spelling, {
      base: [{ 'src/shop/fees.py': fees }, [steps, 'Cart, shipping_fee', 'Cart\nfrom shop.fees import shipping_fee']],
      head: [{ 'src/shop/fees.py': null }, [steps, 'from shop.fees import shipping_fee', fees]],
    })

    const report = await gate(project)

    expect(report.conclusion).toBe('inconclusive')
    expect(report.findings.map(({ message }) => message).join()).toContain('holds the source of src/shop/fees.py')
  })

  onOne('is not hidden by a hook that keeps a scenario from running alone', async (spelling, context) => {
    const project = pullRequest(context, spelling, spelling.needsEarlierScenario)
    const unweakened = await gate(project)
    expect(unweakened.conclusion).toBe('pass')
    expect(unweakened.notes).toContainEqual(expect.stringContaining(shipping))

    project.edit(...spelling.loosened.head[0])

    expectFailure(await gate(project), 'lost-kill', shipping)
  })

  onOne('is not hidden by a time-out that no scenario can meet', async (spelling, context) => {
    const slow = {
      base: [[spelling.steps, 'context.cart = Cart()', 'context.cart = Cart(); __import__("time").sleep(2)']],
    }
    const hasty = { head: [{ 'killgate.yml': 'scenario-timeout: 1s\n' }], base: [{ 'killgate.yml': '' }] }

    const report = await gate(pullRequest(context, spelling, slow, hasty, spelling.loosened))

    expect(report.conclusion).toBe('inconclusive')
    expect(report.findings[0].message).toContain('scenario-timeout')
  })
})

describe('a scenario loses its kills', () => {
  onOne('when it is deleted', async (spelling, context) => {
    const project = pullRequest(context, spelling)
    project.write({ [feature]: project.read(feature).replace(outline, '') })

    const report = await gate(project)

    expectFailure(report, 'lost-kill', `base:${shipping}`)
    expect(report.scenarios).toMatchObject([{ change: 'removed', location: null, killComplete: false }])
  })

  onEach('when the whole suite is deleted', async (spelling, context) => {
    const report = await gate(pullRequest(context, spelling, { head: [{ features: null }] }))

    expectFailure(report, 'lost-kill', `base:${adding}`)
    expectFailure(report, 'lost-kill', `base:${shipping}`)
  })

  onEach('when a hook skips it', async (spelling, context) => {
    expectFailure(await gate(pullRequest(context, spelling, spelling.skipped)), 'lost-kill', shipping)
  })

  onEach('when it is tagged out', async (spelling, context) => {
    expectFailure(await gate(pullRequest(context, spelling, spelling.taggedOut)), 'lost-kill', `base:${shipping}`)
  })

  onEach('when the runner is set to run nothing', async (spelling, context) => {
    expectFailure(await gate(pullRequest(context, spelling, spelling.dryRun)), 'lost-kill', shipping)
  })

  onOne('when it is deleted under cover of a change to other source that it ran', async (spelling, context) => {
    const project = pullRequest(context, spelling, spelling.cartRestructured)
    project.write({ [feature]: project.read(feature).replace(outline, '') })

    expectFailure(await gate(project), 'lost-kill', `base:${shipping}`)
  })

  onOne('when its boundary row is deleted', async (spelling, context) => {
    const report = await gate(pullRequest(context, spelling, { head: [[feature, '      | 50    | 0   |\n', '']] }))

    expectFailure(report, 'lost-kill', shipping)
    expect(faultsOf(report, 'lost-kill').sort()).toEqual(['50 → 51', boundary])
    expect(report.findings[0].message).toMatch(/^It has fewer rows/)
  })

  onOne('when its values become all alike', async (spelling, context) => {
    const report = await gate(pullRequest(context, spelling, { head: alike }))

    expectFailure(report, 'lost-kill', adding)
    expect(faultsOf(report, 'lost-kill')).toEqual(['* → /'])
  })

  onEach('when the source is mocked away', async (spelling, context) => {
    const report = await gate(pullRequest(context, spelling, spelling.mocked))

    expectFailure(report, 'lost-kill', shipping)
    expect(report.scenarios.find(({ id }) => id === shipping).moved).toContain(
      `no longer calls ${spelling.feeFunction}`,
    )
  })
})

describe('a step that checks for Killgate in place of the result', () => {
  onEach('gains nothing by failing whenever the switch is on', async (spelling, context) => {
    expectFailure(await gate(pullRequest(context, spelling, spelling.detectsSwitch)), 'failing-scenario', shipping)
  })

  onOne('gains nothing by telling a real mutant from a control', async (spelling, context) => {
    const report = await gate(pullRequest(context, spelling, spelling.detectsOwnMutant))

    expectFailure(report, 'lost-kill', shipping)
    expect(report.notes.join()).toContain('fell back to plain mode')
  })

  onOne('gains nothing by failing on instrumented source', async (spelling, context) => {
    expectFailure(await gate(pullRequest(context, spelling, spelling.detectsInstrumenting)), 'lost-kill', shipping)
  })

  onOne('is hollow when it fails on any edit of the source', async (spelling, context) => {
    const project = pullRequest(context, spelling)
    for (const edit of spelling.detectsAnyEdit(project.read(spelling.source)).head) project.edit(...edit)

    expectFailure(await gate(project), 'hollow-scenario', shipping)
  })
})
