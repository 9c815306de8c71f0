import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import MarkdownIt from 'markdown-it'
import { expect, it, onTestFinished } from 'vitest'
import { git } from '../support/fake-github/git.js'
import { need } from '../support/toolchains.js'

const inFolder = (folder, ending) =>
  readdirSync(folder)
    .filter((name) => ending.test(name))
    .map((name) => join(folder, name))

function workflowsIn(page) {
  return new MarkdownIt()
    .parse(readFileSync(page, 'utf8'), {})
    .filter((token) => token.type === 'fence' && /^ya?ml/.test(token.info) && /^jobs:\n/m.test(token.content))
    .map((token) => [`${page}:${token.map[0] + 1}`, token.content])
}

/** As a local action, ours has its inputs and outputs checked too. */
function lint(context, workflow) {
  const { executable } = need(context, 'actionlint')
  const folder = mkdtempSync(join(tmpdir(), 'killgate-actionlint-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  git(folder, 'init')
  for (const path of ['.github/workflows', 'dist/action']) mkdirSync(join(folder, path), { recursive: true })
  cpSync('action.yml', join(folder, 'action.yml'))
  writeFileSync(join(folder, 'dist/action/index.js'), '')
  writeFileSync(join(folder, '.github/workflows/workflow.yml'), workflow.replace(/\S+\/killgate@\S+/g, './'))
  const { status, stdout, stderr } = spawnSync(executable, ['-no-color'], { cwd: folder, encoding: 'utf8' })
  return { status, output: stdout + stderr }
}

const workflows = [
  ...inFolder('.github/workflows', /\.ya?ml$/).map((path) => [path, readFileSync(path, 'utf8')]),
  ...[...inFolder('.', /\.md$/), ...inFolder('docs', /\.md$/)].flatMap(workflowsIn),
]

it.for(workflows)('actionlint passes %s', ([, workflow], context) => {
  expect(lint(context, workflow)).toEqual({ status: 0, output: '' })
})

it('actionlint notices an input that the Action does not have', (context) => {
  const [[, workflow]] = workflowsIn('docs/recipes.md')
  expect(lint(context, workflow.replace('min-patch-score', 'min-score')).output).toContain('"min-score" is not defined')
})
