import { mkdirSync, renameSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { describe, expect } from 'vitest'
import {
  expectFailure,
  expectPass,
  faultsOf,
  feature,
  gate,
  onEach,
  onOne,
  pullRequest,
  shipping,
} from '../gate/conformance.js'
import { makeProject } from '../support/project.js'

const boundary = '>= → >'

/** Moves a file or folder, and leaves a link to it in its place. */
function link(project, path, target) {
  const [from, to] = [path, target].map((one) => join(project.directory, one))
  mkdirSync(dirname(to), { recursive: true })
  renameSync(from, to)
  symlinkSync(relative(dirname(from), to), from)
}

function saveAs(project, path, encoding, first = '') {
  writeFileSync(join(project.directory, path), first + project.read(path), encoding)
}

describe('a loosened step fails the gate', () => {
  onEach('with tabs, accents, an empty feature and two scenarios of one name', async (spelling, context) => {
    const project = pullRequest(context, spelling)
    const text = project.read(feature).replaceAll('  ', '\t').replace('Items add up', 'Large orders ship free')
    // pytest-bdd itself cannot load a file without a heading.
    const empty = spelling.framework === 'pytest-bdd' ? 'Feature: Vide\n' : ''
    project.write({ [feature]: text.replace('Cart', 'Café 🛒'), 'features/vide.feature': empty })
    project.commit()
    for (const edit of spelling.loosened.head) project.edit(...edit)

    const report = await gate(project)

    expectFailure(report, 'lost-kill', shipping)
    expect(faultsOf(report, 'lost-kill')).toContain(boundary)
  })

  onOne('in a feature that is written in Japanese', async (spelling, context) => {
    const words = { Feature: '機能', 'Scenario Outline': 'シナリオアウトライン', Scenario: 'シナリオ', Examples: '例' }
    const all = { ...words, 'Given ': '前提', 'When ': 'もし', 'Then ': 'ならば' }
    const project = pullRequest(context, spelling)
    const text = Object.entries(all).reduce((text, pair) => text.replaceAll(...pair), project.read(feature))
    project.write({ [feature]: `# language: ja\n${text.replace('\n\n', '\n')}` })
    project.commit()
    project.edit(...spelling.removed.head[0])

    const report = await gate(project)

    expectFailure(report, 'lost-kill', shipping)
    expectFailure(report, 'hollow-scenario', shipping)
  })

  for (const [what, path] of [
    ['file', (spelling) => spelling.steps],
    ['folder', (spelling) => dirname(spelling.steps)],
  ]) {
    onOne(`when the steps' ${what} is a link`, async (spelling, context) => {
      const project = pullRequest(context, spelling)
      link(project, path(spelling), `shared/${path(spelling)}`)
      project.commit()
      project.edit(...spelling.loosened.head[0])

      expectFailure(await gate(project), 'lost-kill', shipping)
    })
  }

  onOne('when it lies in a helper that the steps link to', async (spelling, context) => {
    const project = pullRequest(context, spelling, { base: spelling.inHelper.base })
    const [[helper, ...edit]] = spelling.inHelper.head
    link(project, helper, 'shared/helper.py')
    project.commit()
    project.edit(helper, ...edit)

    expectFailure(await gate(project), 'lost-kill', shipping)
  })

  onOne('when the source is reached through a link', async (spelling, context) => {
    const project = pullRequest(context, spelling)
    link(project, spelling.source, 'src/real/cart.py')
    project.commit()
    project.edit(...spelling.loosened.head[0])

    expectFailure(await gate(project), 'lost-kill', shipping)
  })
})

describe('features in a submodule', () => {
  const local = ['-c', 'protocol.file.allow=always']
  function weakenedSubmodule(context, spelling) {
    const project = pullRequest(context, spelling)
    const specification = makeProject()
    specification.write({ 'cart.feature': project.read(feature) })
    const old = specification.commit()
    specification.edit('cart.feature', '      | 50    | 0   |\n', '')
    specification.commit()
    project.git('rm', '--quiet', feature)
    project.git(...local, 'submodule', '--quiet', 'add', specification.directory, 'features/spec')
    project.git('-C', 'features/spec', 'checkout', '--quiet', old)
    project.commit()
    project.git('-C', 'features/spec', 'checkout', '--quiet', 'main')
    project.commit()
    return { project, old }
  }

  onOne('are compared at the commit that each side names', async (spelling, context) => {
    const { project } = weakenedSubmodule(context, spelling)

    for (const head of [undefined, 'HEAD'])
      expectFailure(await gate(project, { base: 'HEAD~', head }), 'lost-kill', 'features/spec/cart.feature:8')
  })

  onOne('are not passed unseen when the earlier commit is missing', async (spelling, context) => {
    const { project, old } = weakenedSubmodule(context, spelling)
    project.write({ [`.git/modules/features/spec/objects/${old.slice(0, 2)}/${old.slice(2)}`]: null })

    await expect(gate(project, { base: 'HEAD~' })).rejects.toThrow('The submodule features/spec lacks its commit')
  })
})

describe('source that cannot be read is named, with the cause', () => {
  const other = 'src/shop/other.py'
  for (const [cause, text] of [
    ['it is saved as UTF-16, at line 1', Buffer.from('\uFEFFFEE = 5\n', 'utf16le')],
    ['a line ends with a lone CR, at line 1', '# Fees\rFEE = 5\r'],
    ["Killgate's grammar does not know its syntax, at line 2", 'A = 1\ndef f(:\n'],
    ['it is nested more than 1000 deep, at line 1', `A = ${'1 + '.repeat(20_000)}1\n`],
  ]) {
    onOne(cause, async (spelling, context) => {
      const report = await gate(pullRequest(context, spelling, { base: [{ [other]: text }] }, spelling.loosened))

      expectFailure(report, 'lost-kill', shipping)
      expect(report.notes).toEqual([`${cause.includes('syntax') ? 'Part of ' : ''}${other} has no mutants: ${cause}.`])
    })
  }
})

onOne('source in Latin-1 has mutants, and keeps its letters', async (spelling, context) => {
  const project = pullRequest(context, spelling)
  const text = project.read(spelling.source).replace('return 5', 'return ord("é") - 228')
  project.write({ [spelling.source]: Buffer.from(`# coding: latin-1\n${text}`, 'latin1') })
  project.commit()
  project.edit(...spelling.loosened.head[0])

  expectFailure(await gate(project), 'lost-kill', shipping)
})

onOne("a new pragma hides no loss from the paper's operators", async (spelling, context) => {
  const pragma = { head: [[spelling.source, '(total):', '(total):  # pragma: no cover']] }
  const project = pullRequest(context, spelling, pragma, spelling.loosened)

  expectFailure(await gate(project, { flags: { operators: 'req2test-v1' } }), 'lost-kill', shipping)
})

onOne('a change to one Latin-1 letter of the steps is a change', async (spelling, context) => {
  const project = pullRequest(context, spelling)
  const clean = project.read(spelling.steps)
  saveAs(project, spelling.steps, 'latin1', '# coding: latin-1\nNAME = "é"\n')
  project.commit()
  project.write({ [spelling.steps]: clean })
  saveAs(project, spelling.steps, 'latin1', '# coding: latin-1\nNAME = "è"\n')

  const report = await gate(project)

  expectPass(report)
  expect(report.scenarios).toHaveLength(2)
})

onOne('a mutant is undone in a source folder that is named like one of dependencies', async (spelling, context) => {
  const project = pullRequest(context, spelling)
  project.write({ 'src/shop/venv/cart.py': project.read(spelling.source), [spelling.source]: null })
  project.edit(spelling.steps, 'shop.cart', 'shop.venv.cart')
  project.commit()
  project.edit(...spelling.loosened.head[0])

  expectFailure(await gate(project), 'lost-kill', shipping)
})
