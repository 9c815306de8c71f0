import { existsSync } from 'node:fs'
import { mkdir, writeFile } from 'node:fs/promises'
import { dirname, join, posix } from 'node:path'
import { sandboxKind } from '../engine/sandbox/from-settings.js'
import { measure } from '../measure/measure.js'
import { messageOf, Problem } from '../model/problem.js'
import type { Conclusion, Report } from '../model/report.js'
import type { Invocation } from '../project/invocation.js'
import { headTree, openProject, type Project } from '../project/project.js'
import { settingsFileNames, writtenIn } from '../project/settings/file.js'
import type { Settings } from '../project/settings/schema.js'
import { installationOf } from './install-steps.js'
import { settingsFile } from './settings-file.js'
import { workflowFile } from './workflow-file.js'

export interface InitResult {
  conclusion: Conclusion
  proof: Report
  /** The new workflow's path, if it names no real home for the Action yet. */
  workflowToEdit: string | undefined
  /** Where the proof ran. */
  sandbox: 'local' | Settings['tools']
  /**
   * The new workflow's path, if it has install steps, and the workflow that they were taken from.
   */
  installSteps: { path: string; from: string | undefined } | undefined
}

const placeholder = 'OWNER/killgate@v0'
/**
 * Three scenarios of a real project can reach thousands, which would take the whole budget and
 * prove no more.
 */
const provingMutants = 30

export async function init(
  invocation: Invocation,
  { action = placeholder }: { action?: string },
): Promise<InitResult> {
  if (!/^[\w.-]+\/[\w.-]+@[\w./-]+$/.test(action)) {
    throw new Problem(
      'usage',
      `--action ${action} does not name an Action.`,
      'Give it as OWNER/REPO@REF.',
    )
  }
  const project = await openProject(invocation)
  // Settings that find no source are refused here, since a file that is once written is kept.
  headTree(project)
  const { root, directory } = project.repository
  const settings = { ...project.settings, name: project.settings.name ?? (directory || undefined) }

  async function create(path: string, text: string): Promise<boolean> {
    const written = await writeNew(join(root, path), text)
    invocation.onProgress({
      type: 'note',
      text: written ? `Wrote ${path}` : `Kept ${path} as it was`,
    })
    return written
  }
  const tools = toolsFor(project, invocation)
  const installation =
    tools === 'runner'
      ? installationOf(project.files, directory, project.framework)
      : { checkout: {}, steps: [] }
  const workflow = workflowFile({ name: settings.name, directory, action, installation, tools })
  const fileName =
    settingsFileNames.find((name) => existsSync(join(root, directory, name))) ?? 'killgate.yml'
  await create(
    posix.join(directory, fileName),
    settingsFile(settings, invocation.overrides, action),
  )
  const isNew = await create(workflow.path, workflow.text)

  // It is the file that has to be proved, so no flag may stand in for it.
  const { sandbox } = invocation.overrides
  const overrides = { ...(sandbox && { sandbox }), tools, 'max-mutants': String(provingMutants) }
  const proof = await measure({ ...invocation, overrides }, { scenarios: [], limit: 3 })
  const { passing, selected, score } = proof.summary
  return {
    conclusion:
      proof.conclusion === 'pass' && passing === selected && score.reached > 0
        ? 'pass'
        : 'inconclusive',
    proof,
    workflowToEdit: isNew && action === placeholder ? workflow.path : undefined,
    sandbox: sandboxKind(invocation, project) === 'local' ? 'local' : tools,
    installSteps:
      isNew && tools === 'runner' ? { path: workflow.path, from: installation.from } : undefined,
  }
}

/** The job's own, unless the user has said how to make an image. */
function toolsFor(
  { files, repository, settings }: Project,
  { overrides }: Invocation,
): Settings['tools'] {
  const given = { ...writtenIn(files, repository.directory, ''), ...overrides }
  if (given.tools) return settings.tools
  return ['image', 'dockerfile', 'setup'].some((name) => name in given) ? 'image' : 'runner'
}

async function writeNew(path: string, text: string): Promise<boolean> {
  try {
    await mkdir(dirname(path), { recursive: true })
    await writeFile(path, text, { flag: 'wx' })
    return true
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException
    if (code === 'EEXIST' && syscall === 'open') return false
    throw new Problem(
      'environment',
      `Cannot write ${path}: ${messageOf(error)}.`,
      'Make its folder writable.',
    )
  }
}
