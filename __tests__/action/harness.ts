import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { summary } from '@actions/core'
import { onTestFinished, vi } from 'vitest'
import { run } from '../../src/action/run.js'
import { measure } from '../../src/measure/measure.js'
import { merge } from '../../src/merge/merge.js'
import { trend } from '../../src/trend/trend.js'
import { git } from '../support/fake-github/git.js'
import { runJob, startGitHub } from '../support/fake-github.js'

// The plugin spaces writes seconds apart, which a test that runs several jobs would spend asleep.
vi.mock('@octokit/plugin-throttling', async (original) => {
  const { throttling } = await original()
  const unpaced = { key: () => ({ schedule: async () => {} }) }
  const throttle = (options) => ({ ...options.throttle, write: unpaced, notifications: unpaced })
  return { throttling: (octokit, options) => throttling(octokit, { ...options, throttle: throttle(options) }) }
})

export const numbered = (count, word = 'line') => Array.from({ length: count }, (_, n) => `${word} ${n + 1}\n`).join('')

/** The Action in this process, with `check` in place of the command. */
export function stepWith(check, signal = new AbortController().signal) {
  return async (env) => {
    const before = { ...process.env }
    const become = (variables) => {
      for (const name of Object.keys(process.env)) delete process.env[name]
      Object.assign(process.env, variables)
    }
    let log = ''
    const write = vi.spyOn(process.stdout, 'write').mockImplementation((text) => {
      log += text
      return true
    })
    become(env)
    // The toolkit remembers the first summary file that it wrote to.
    Object.assign(summary, { _filePath: undefined })
    try {
      const status = await run({ check, measure, trend, merge }, signal)
      return { status, log }
    } finally {
      write.mockRestore()
      become(before)
    }
  }
}

const sampleBase = { 'src/cart.py': numbered(20), 'features/steps/cart.py': numbered(40) }
const sampleChange = { 'features/steps/cart.py': numbered(39) }

/** A fake GitHub with an open pull request. By default its files are those that the sample reports name. */
export async function openPullRequest({ base = sampleBase, change = sampleChange, ...options } = {}) {
  const github = await startGitHub(options)
  onTestFinished(github.close)
  const local = join(github.folder, 'local')
  git(github.folder, 'init', '--initial-branch=main', 'local')

  const commit = (branch, files) => {
    git(local, 'symbolic-ref', 'HEAD', `refs/heads/${branch}`)
    git(local, 'reset', '--hard')
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(local, path)), { recursive: true })
      writeFileSync(join(local, path), text)
    }
    git(local, 'add', '--all')
    git(local, 'commit', '--allow-empty', '--message', `Change ${branch}`)
    return git(local, 'rev-parse', 'HEAD')
  }
  const push = (branch = 'topic', files = {}) => {
    commit(branch, files)
    return github.push(local, 'main', 'topic')
  }
  const root = commit('main', base)
  commit('main', { 'shop/README': 'A second suite' })
  git(local, 'branch', 'topic')
  const commits = { root, ...push('topic', change) }

  /** `outcome` is the report that `check` gives, or a function to stand for it. */
  const job = async (outcome, { signal = new AbortController().signal, ...rest } = {}) => {
    const check = vi.fn(typeof outcome === 'function' ? outcome : async () => structuredClone(outcome))
    const inputs = { cache: false, artifact: false, ...rest.inputs }
    const result = await runJob(github, stepWith(check, signal), { ...rest, inputs })
    const [invocation, request] = check.mock.calls[0] ?? []
    return { ...result, invocation, request }
  }
  return { github, local, commits, push, job }
}

export function mergeGroup({ base, merge }) {
  const merge_group = { base_sha: base, head_sha: merge, head_ref: `refs/heads/gh-readonly-queue/main/pr-7-${base}` }
  return { event: 'merge_group', payload: { merge_group } }
}
