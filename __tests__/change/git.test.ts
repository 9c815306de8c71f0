import { createHash } from 'node:crypto'
import { chmodSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readPullRequest } from '../../src/check/pull-request.js'
import { textOf } from '../../src/model/file.js'
import { openRepository } from '../../src/project/git/git.js'
import { makeProject } from '../support/project.js'

const [steps, source] = ['features/steps/cart.py', 'src/shop/cart.py']
const read = (project, revisions) => readPullRequest(project.invocation(), { base: 'HEAD', ...revisions })
const overlayOf = ({ base }) =>
  Object.fromEntries([...base.overlay].map(([path, file]) => [path, file && textOf(file)]))

test('staged, unstaged, untracked and deleted files all count, and ignored ones do not', async () => {
  const project = makeProject('behave')
  project.write({ staged: '1', unstaged: '1', deleted: '1', forgotten: '1' })
  project.commit()
  project.write({ staged: '2' })
  project.git('add', 'staged')
  project.git('rm', '--quiet', '--cached', 'forgotten')
  project.write({ unstaged: '2', deleted: null, 'new "é"\n.txt': '2', '__pycache__/a': '2' })

  expect(overlayOf(await read(project))).toEqual({ staged: '1', unstaged: '1', deleted: '1', 'new "é"\n.txt': null })
})

test('a clone that lacks a file of the base is refused', async () => {
  const project = makeProject('behave')
  const id = project.git('rev-parse', `HEAD:${steps}`)
  project.edit(steps, '==', '>=')
  const head = project.commit()
  project.write({ [`.git/objects/${id.slice(0, 2)}/${id.slice(2)}`]: null })

  await expect(read(project, { base: 'HEAD~', head })).rejects.toThrow(`lacks the content of ${steps}`)
})

test('links and modes are kept', async () => {
  const project = makeProject('behave')
  symlinkSync('nowhere', join(project.directory, 'link'))
  chmodSync(join(project.directory, source), 0o755)
  const head = project.commit()

  const { project: seen, base, changedSource } = await read(project, { base: 'HEAD~', head })

  expect([seen.files.get('link').kind, seen.files.get(source).kind]).toEqual(['link', 'executable'])
  expect(base.files.get(source).kind).toBe('file')
  expect(changedSource.size).toBe(0)
})

test('a renamed file is followed', async () => {
  const project = makeProject('behave')
  project.git('mv', source, 'src/shop/basket.py')

  expect((await read(project)).base.renamed).toEqual(new Map([[source, 'src/shop/basket.py']]))
})

test('a checkout that git converts to CRLF is no change', async () => {
  const project = makeProject('behave')
  project.git('config', 'core.autocrlf', 'true')
  project.write({ [steps]: project.read(steps).replaceAll('\n', '\r\n') })

  expect((await read(project)).tests.changed).toBe(false)
})

test("a change to the runner's arguments selects everything", async () => {
  const project = makeProject('behave')
  project.write({ 'killgate.yml': '' })
  project.commit()
  project.write({ 'killgate.yml': 'env: PYTHONOPTIMIZE=1' })

  expect((await read(project)).tests.everything).toHaveLength(1)
})

test("a suite's folder that is laid out as a bare repository is refused, and its configuration not obeyed", async () => {
  const project = makeProject('behave')
  const config = '[core]\nrepositoryformatversion = 0\nbare = false\nworktree = .\n'
  project.write({ 'a/HEAD': 'ref: refs/heads/main\n', 'a/objects/keep': '', 'a/refs/keep': '', 'a/config': config })
  await expect(openRepository(join(project.directory, 'a'))).rejects.toThrow('cannot use bare repository')
})

test('a file of Git LFS has its content at each commit, if the clone has fetched that', async () => {
  const project = makeProject('behave')
  const pointerTo = (text, isFetched = true) => {
    const id = createHash('sha256').update(text).digest('hex')
    if (isFetched) project.write({ [`.git/lfs/objects/${id.slice(0, 2)}/${id.slice(2, 4)}/${id}`]: text })
    return `version https://git-lfs.github.com/spec/v1\noid sha256:${id}\nsize ${text.length}\n`
  }
  project.write({ large: pointerTo('old'), absent: pointerTo('far', false) })
  const base = project.commit()
  project.write({ large: pointerTo('new') })

  const request = await read(project, { base, head: project.commit() })

  expect(overlayOf(request)).toEqual({ large: 'old' })
  expect(['large', 'absent'].map((path) => textOf(request.project.files.get(path)))).toEqual([
    'new',
    pointerTo('far', false),
  ])
})
