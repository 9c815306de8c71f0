import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { measure } from '../../src/measure/measure.js'
import { expectFailure, faultsOf, gate, shipping } from '../gate/conformance.js'
import { temporaryFolder } from '../sandbox/support.js'
import { makeProject } from '../support/project.js'
import { need } from '../support/toolchains.js'

const steps = 'features/steps/cart.py'

test('behave-django needs no settings, and a loosened check fails on a fault in the view', async (context) => {
  const project = makeProject('django', need(context, 'django'))
  project.edit(steps, 'context.bill["fee"] == amount', 'context.bill["fee"] >= 0')

  const report = await gate(project, { flags: { jobs: '1' } })

  expectFailure(report, 'lost-kill', shipping)
  expect(faultsOf(report, 'lost-kill')).toContain('>= → >')
})

test('a new field and its migration are a change of source, under which the old steps run', async (context) => {
  const project = makeProject('django', need(context, 'django'))
  project.edit('shop/models.py', '    price =', '    note = models.TextField(null=True)\n    price =')
  project.write({
    'shop/migrations/0002_note.py': `from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("shop", "0001_lines")]
    operations = [migrations.AddField("Line", "note", models.TextField(null=True))]
`,
  })

  const { conclusion, findings, scenarios } = await gate(project, { flags: { jobs: '1' } })

  expect(conclusion).toBe('pass')
  expect(findings.map(({ rule }) => rule)).not.toContain('behaviour-changed')
  expect(scenarios).toEqual([])
})

test("pytest-django's database is made ahead of the forks, and the verdicts are those of plain mode", async (context) => {
  const project = makeProject('django', need(context, 'django'))
  const module = `import pytest
from pytest_bdd import given, parsers, scenarios, then, when
from shop.models import Line

pytestmark = pytest.mark.django_db
scenarios("cart.feature")


@given(parsers.parse("a cart with {quantity:d} items at {price:d}"))
def a_cart(quantity, price):
    Line.objects.create(price=price, quantity=quantity)


@when("I check out", target_fixture="bill")
def check_out(client):
    return client.get("/checkout").json()


@then(parsers.parse("the subtotal is {amount:d}"))
def subtotal_is(bill, amount):
    assert bill["subtotal"] == amount


@then(parsers.parse("shipping costs {amount:d}"))
def shipping_costs(bill, amount):
    assert bill["fee"] == amount
`
  project.write({
    'features/steps': null,
    'features/test_cart.py': module,
    'pytest.ini': '[pytest]\nDJANGO_SETTINGS_MODULE = shop.settings\npythonpath = .\n',
  })
  const counter = join(temporaryFolder(), 'migrations')
  project.edit(
    'shop/migrations/0001_lines.py',
    'FIELDS =',
    `open(${JSON.stringify(counter)}, "a").write("x")\nFIELDS =`,
  )
  const run = async (mode) => {
    writeFileSync(counter, '')
    const flags = { mode, jobs: '1', operators: 'req2test-v1', confinement: 'off' }
    const { mutants } = await measure(project.invocation(flags), { scenarios: [] })
    return { verdicts: mutants.map(({ id, status }) => [id, status]), migrations: readFileSync(counter).length }
  }

  const [fast, plain] = [await run('fast'), await run('plain')]

  expect(fast.verdicts).toEqual(plain.verdicts)
  expect(fast.verdicts.length).toBeGreaterThan(5)
  expect(fast.migrations).toBeLessThan(fast.verdicts.length)
})

const seeding = (counter, price) => `from django.db import migrations


def seed(apps, _editor):
    open(${JSON.stringify(counter)}, "a").write("x")
    apps.get_model("shop", "Line").objects.create(price=${price}, quantity=1)


class Migration(migrations.Migration):
    dependencies = [("shop", "0001_lines")]
    operations = [migrations.RunPython(seed)]
`

/** Measures a shop with values fixed at load, and a migration that puts a line in each cart. */
async function measureSeeded(context, price, header = '', settings = '') {
  const project = makeProject('django', need(context, 'django'))
  const counter = join(temporaryFolder(), 'migrations')
  project.write({
    'shop/rules.py': 'GIFT = 0\nFREE_FROM = 50\nFEE = 5\nWAIVED = 0\n\n\ndef gift():\n    return GIFT\n',
    'shop/settings.py': project.read('shop/settings.py') + settings,
    'shop/migrations/0002_gift.py': header + seeding(counter, price),
  })
  project.edit('shop/views.py', 'from shop.models', 'from shop import rules\nfrom shop.models')
  project.edit('shop/views.py', '>= 50', '>= rules.FREE_FROM')
  project.edit('shop/views.py', 'return 0', 'return rules.WAIVED')
  project.edit('shop/views.py', 'return 5', 'return rules.FEE')
  project.edit('shop/views.py', '{"subtotal"', '{"gift": rules.GIFT, "subtotal"')
  const flags = { jobs: '1', operators: 'req2test-v2', confinement: 'off' }
  const { mutants } = await measure(project.invocation(flags), { scenarios: [] })
  const values = mutants.filter(({ file, line }) => file === 'shop/rules.py' && line < 5)
  const killed = values.filter(({ status }) => status === 'killed').map(({ line }) => line)
  return { killed: killed.sort(), migrations: readFileSync(counter).length }
}

test('values fixed at load share one migration, unless it uses the code that they are in', async (context) => {
  const apart = await measureSeeded(context, '0')
  const importing = await measureSeeded(context, 'GIFT', 'from shop.rules import GIFT\n')
  const calling = await measureSeeded(context, '__import__("shop.rules").rules.gift()')
  const imports = ['from django.conf import settings\n', 'from shop.rules import GIFT\n']
  const throughSettings = await measureSeeded(context, 'settings.GIFT', ...imports)

  expect([apart.killed, importing.killed, calling.killed, throughSettings.killed]).toEqual([
    [2, 3, 4],
    [1, 2, 3, 4],
    [1, 2, 3, 4],
    [1, 2, 3, 4],
  ])
  expect(apart.migrations).toBeLessThan(importing.migrations - 2)
})

test('a value that only a migration reads counts for every scenario', async (context) => {
  const project = makeProject('django', need(context, 'django'))
  project.write({
    'shop/rules.py': 'GIFT = 0\nUNUSED = 0\n',
    'shop/migrations/0002_gift.py': `from shop.rules import GIFT\n${seeding('/dev/null', 'GIFT')}`,
  })

  const { mutants } = await measure(project.invocation({ source: ['shop/rules.py'] }), { scenarios: [] })

  expect(mutants.filter(({ status }) => status === 'killed').map(({ line }) => line)).toEqual([1])
})

test('a Python server that runs beside the tests takes each fault without starting again', async (context) => {
  const project = makeProject('django', need(context, 'django'))
  project.edit('shop/settings.py', '"behave_django", ', '')
  project.edit(
    'shop/views.py',
    'sum(line.price * line.quantity for line in Line.objects.all())',
    'int(request.GET["sum"])',
  )
  project.edit(steps, 'from shop.models import Line', 'import json\nfrom urllib.request import urlopen')
  project.edit(steps, 'Line.objects.create(price=price, quantity=quantity)', 'context.sum = price * quantity')
  project.edit(
    steps,
    'context.test.client.get("/checkout").json()',
    'json.load(urlopen(f"http://127.0.0.1:8123/checkout?sum={context.sum}"))',
  )
  const flags = { serve: 'python manage.py runserver 127.0.0.1:8123', operators: 'req2test-v1' }

  const { scenarios, mutants, notes } = await measure(project.invocation(flags), { scenarios: [] })

  const killedBy = ({ killed }) => mutants.filter(({ id }) => killed.includes(id)).map(({ original }) => original)
  expect(scenarios.map((one) => killedBy(one).includes('>='))).toEqual([false, true])
  expect(notes).toEqual([])
})
