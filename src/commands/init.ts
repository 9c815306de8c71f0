import { execFile } from 'node:child_process'
import { existsSync } from 'node:fs'
import { mkdir, writeFile } from 'node:fs/promises'
import { dirname, join, posix } from 'node:path'
import { promisify } from 'node:util'
import { settingsFile } from '../init/settings-file.js'
import { workflowFile } from '../init/workflow-file.js'
import { messageOf, Problem } from '../model/problem.js'
import type { Conclusion, Report } from '../model/report.js'
import { settingsFileNames } from '../settings/file.js'
import type { Invocation } from './invocation.js'
import { measure } from './measure.js'
import { projectSettings } from './project.js'

export interface InitResult {
  conclusion: Conclusion
  proof: Report
  /** The new workflow's path, if it names no real home for the Action yet. */
  workflowToEdit: string | undefined
}

const placeholder = 'OWNER/killgate@v0'

export async function init(invocation: Invocation, { action = placeholder }: { action?: string }): Promise<InitResult> {
  if (!/^[\w.-]+\/[\w.-]+@[\w./-]+$/.test(action)) {
    throw new Problem('usage', `--action ${action} does not name an Action.`, 'Give it as OWNER/REPO@REF.')
  }
  const detected = await projectSettings(invocation)
  const { root, directory } = await locate(invocation.directory)
  const settings = { ...detected, name: detected.name ?? (directory || undefined) }

  async function create(path: string, text: string): Promise<boolean> {
    const written = await writeNew(join(root, path), text)
    invocation.onProgress({ type: 'note', text: written ? `Wrote ${path}` : `Kept ${path} as it was` })
    return written
  }
  const workflow = workflowFile({ name: settings.name, directory, action })
  const fileName = settingsFileNames.find((name) => existsSync(join(root, directory, name))) ?? 'killgate.yml'
  await create(posix.join(directory, fileName), settingsFile(settings, invocation.overrides, action))
  const isNew = await create(workflow.path, workflow.text)

  // It is the file that has to be proved, so no flag may stand in for it.
  const { sandbox } = invocation.overrides
  const proof = await measure({ ...invocation, overrides: sandbox ? { sandbox } : {} }, { scenarios: [], limit: 3 })
  return {
    conclusion: proof.conclusion === 'pass' && proof.summary.score.reached === 0 ? 'inconclusive' : proof.conclusion,
    proof,
    workflowToEdit: isNew && action === placeholder ? workflow.path : undefined,
  }
}

async function locate(cwd: string): Promise<{ root: string; directory: string }> {
  const { stdout } = await promisify(execFile)('git', ['rev-parse', '--show-toplevel', '--show-prefix'], { cwd })
  const [root = '', prefix = ''] = stdout.split('\n')
  return { root, directory: prefix.replace(/\/$/, '') }
}

async function writeNew(path: string, text: string): Promise<boolean> {
  try {
    await mkdir(dirname(path), { recursive: true })
    await writeFile(path, text, { flag: 'wx' })
    return true
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException
    if (code === 'EEXIST' && syscall === 'open') return false
    throw new Problem('environment', `Cannot write ${path}: ${messageOf(error)}.`, 'Make its folder writable.')
  }
}
