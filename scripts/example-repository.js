import { execFileSync } from 'node:child_process'
import { cpSync, mkdirSync, symlinkSync } from 'node:fs'
import { devNull } from 'node:os'
import { basename, join } from 'node:path'
import { fileURLToPath } from 'node:url'

const root = fileURLToPath(new URL('..', import.meta.url))

/** Makes `folder` a repository with the shop on `main`, and its pull request checked out. Returns a way to run git there. */
export function makeExampleRepository(folder) {
  // The user's own git settings, such as signing and hooks, have no business here.
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' }
  const identity = ['-c', 'user.name=Killgate', '-c', 'user.email=killgate@example.invalid']
  const git = (...args) => execFileSync('git', [...identity, ...args], { cwd: folder, env, encoding: 'utf8' })

  cpSync(join(root, 'examples/shop'), folder, { recursive: true, filter: (path) => basename(path) !== 'node_modules' })
  mkdirSync(join(folder, 'node_modules/@cucumber'), { recursive: true })
  symlinkSync(join(root, 'node_modules/@cucumber/cucumber'), join(folder, 'node_modules/@cucumber/cucumber'))
  git('init', '--quiet', '--initial-branch=main')
  git('add', '.')
  git('commit', '--quiet', '--message=Open the shop')
  git('switch', '--quiet', '--create', 'relax-shipping-step')
  git('apply', join(root, 'examples/weaken-a-step.patch'))
  git('commit', '--quiet', '--all', '--message=Relax the shipping step')
  return git
}
