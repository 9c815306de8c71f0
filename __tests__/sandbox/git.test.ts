import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { openSandbox } from '../../src/engine/sandbox/open.js'
import { open, output } from './support.js'

const files = { 'version.py': 'the secret', 'odd "name"\\.txt': '' }

function gitIn(cwd) {
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false']
  return (...args) => execFileSync('git', [...identity, ...args], { cwd })
}

function release(git, ...tag) {
  git('commit', '--allow-empty', '-m', 'A private message')
  if (tag.length > 0) git('tag', ...tag)
}

test('a copy knows the tags and the paths, is never dirty, and holds no contents and no remote', async (context) => {
  const { sandbox, options } = open(context, 'local', { files })
  const git = gitIn(options.root)
  git('add', '.')
  git('remote', 'add', 'origin', 'https://user:token@example.invalid/shop')
  release(git, '-a', '-m', 'One', 'v1.9')
  release(git, 'v1.10')
  release(git, 'elsewhere')
  git('reset', '--soft', 'HEAD~')
  release(git)
  git('commit', '--amend', '--allow-empty', '-m', 'Later')
  const worker = await sandbox.startWorker(1)
  const ask = (command) => output(worker, `cd project; ${command}`)

  expect(await ask('echo mutant >> version.py; git describe --tags --dirty')).toMatch(/^v1\.10-1-g[0-9a-f]+$/)
  expect(await ask('git describe --abbrev=0; git tag; git status --short; git remote')).toBe(
    'v1.9\nelsewhere\nv1.10\nv1.9',
  )
  expect(await ask('git ls-files -z')).toBe('odd "name"\\.txt\0version.py\0')
  expect(await ask('git fsck; git cat-file --batch-all-objects --batch; cat .git/config')).not.toMatch(
    /secret|private|token/,
  )
})

test('a head that is tagged is that release, and only tags change the identity', async (context) => {
  const { sandbox, options } = open(context, 'local', { files })
  const git = gitIn(options.root)
  const identity = () => openSandbox('local', options).identity()
  release(git)
  const untagged = await identity()
  release(git)
  expect(await identity()).toBe(untagged)
  git('tag', 'v2.0')
  expect(await identity()).not.toBe(untagged)
  expect(await output(await sandbox.startWorker(1), 'cd project; git describe --tags')).toBe('v2.0')
})

test('in Docker, set-up has the repository too', async (context) => {
  const { sandbox, options } = open(context, 'docker', { files, install: 'cp .git/packed-refs seen' })
  release(gitIn(options.root), 'v1.0')
  const worker = await sandbox.startWorker(1)
  expect(await output(worker, 'cd project; grep -c refs/tags/v1.0 seen .git/packed-refs')).toBe(
    'seen:1\n.git/packed-refs:1',
  )
})
