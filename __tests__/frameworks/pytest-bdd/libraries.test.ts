import { join } from 'node:path'
import { expect, test } from 'vitest'
import { check as gate } from '../../../src/check/check.js'
import { measure } from '../../../src/measure/measure.js'
import { makeProject } from '../../support/project.js'
import { need } from '../../support/toolchains.js'

/** Measures a suite whose test module imports the source and an installed library, in the order given. */
async function measured(context, { source, library, imports, check }) {
  const project = makeProject(undefined, need(context, 'pytest-bdd-9'))
  const log = join(project.directory, '.git/imports')
  project.write({
    'src/m.py': source,
    '.git/site-packages/library.py': `open(${JSON.stringify(log)}, "a").write("x")\n${library}`,
    'tests/f.feature': 'Feature: F\n  Scenario: S\n    Then it holds\n',
    'tests/test_f.py': `import ${imports}\nfrom pytest_bdd import scenarios, then\n\nscenarios("f.feature")\n
@then("it holds")\ndef holds():\n    assert ${check}\n`,
  })
  project.env.PYTHONPATH = join(project.directory, '.git/site-packages')
  const invocation = project.invocation({ jobs: '1', confinement: 'off' })
  const { scenarios, mutants, notes } = await measure(invocation, { scenarios: [] })
  // The audit would put a wrong verdict right, and leave a note.
  expect(notes).toEqual([])
  const killed = mutants.flatMap(({ id, original }) => (scenarios[0].killed.includes(id) ? original : []))
  return { killed, imports: project.read('.git/imports').length }
}

test('a library is not imported again for each mutant that acts at load time', async (context) => {
  const fees = '[11, 12, 13, 14, 15, 16, 17, 18, 19, 20]'
  const { killed, imports } = await measured(context, {
    source: `FEES = ${fees}\n`,
    library: '',
    imports: 'library, m',
    check: `m.FEES == ${fees}`,
  })
  expect(killed.length).toBeGreaterThanOrEqual(10)
  expect(imports).toBeLessThan(10)
})

test('a library that imports the source hides none of its mutants', async (context) => {
  const { killed } = await measured(context, {
    source: 'FEE = 5\n',
    library: 'import m\n',
    imports: 'library, m',
    check: 'm.FEE == 5',
  })
  expect(killed).toContain('5')
})

test('a library sees the variable that the source sets before importing it', async (context) => {
  const { killed } = await measured(context, {
    source: 'import os\n\nDEPTH = 5\nos.environ["DEPTH"] = str(DEPTH)\n',
    library: 'import os\n\ndepth = os.environ.get("DEPTH", "5")\n',
    imports: 'm, library',
    check: 'm.DEPTH and library.depth == "5"',
  })
  expect(killed).toContain('5')
})

test('a check does not collect the unit tests again for each mutant that acts at load time', async (context) => {
  const project = makeProject(undefined, need(context, 'pytest-bdd-9'))
  const fees = JSON.stringify(Array.from({ length: 12 }, (_, index) => 11 + index))
  project.write({
    'src/m.py': `FEES = ${fees}\n`,
    'tests/test_unit.py': `open(${JSON.stringify(join(project.directory, '.git/imports'))}, "a").write("x")\n`,
    'tests/f.feature': 'Feature: F\n  Scenario: S\n    Then it holds\n',
    'tests/test_f.py': `import m\nfrom pytest_bdd import scenarios, then\n\nscenarios("f.feature")\n
@then("it holds")\ndef holds():\n    assert m.FEES == ${fees}\n`,
  })
  project.commit()
  project.edit('tests/test_f.py', `== ${fees}`, `== ${fees}, "The fees differ"`)

  const report = await gate(project.invocation({ jobs: '1', confinement: 'off' }), { base: 'HEAD' })

  expect([report.conclusion, report.scenarios[0].killed.length]).toEqual(['pass', 12])
  expect(project.read('.git/imports').length).toBeLessThan(24)
})
