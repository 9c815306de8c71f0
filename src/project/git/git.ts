import { execFile } from 'node:child_process'
import { realpath } from 'node:fs/promises'
import { Problem } from '../../model/problem.js'

export interface Repository {
  root: string
  /** The working directory from the root, or '' for the root itself. */
  directory: string
}

/**
 * A tracked folder can be laid out as a bare repository, whose configuration names commands for git
 * to run.
 */
export const noBareRepository = ['-c', 'safe.bareRepository=explicit']

export function git(cwd: string, args: readonly string[], input = ''): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const options = { cwd, encoding: 'buffer', maxBuffer: Number.POSITIVE_INFINITY } as const
    const child = execFile(
      'git',
      ['--no-optional-locks', ...noBareRepository, ...args],
      options,
      (error, stdout, stderr) => {
        if (!error) return resolve(stdout)
        if (error.code === 'ENOENT')
          return reject(new Problem('environment', 'git was not found.', 'Install git.'))
        reject(
          new Problem(
            'environment',
            `git ${args[0]} failed: ${stderr.toString().trim()}`,
            'Mend that, and run again.',
          ),
        )
      },
    )
    child.stdin?.on('error', () => {}).end(input)
  })
}

const line = async (output: Promise<Buffer>) => (await output).toString().trimEnd()
export const entries = async (output: Promise<Buffer>) =>
  (await output).toString().split('\0').slice(0, -1)

export async function openRepository(directory: string): Promise<Repository> {
  const cwd = await realpath(directory).catch(() => {
    throw new Problem(
      'usage',
      `The working directory ${directory} does not exist.`,
      "Name the suite's folder.",
    )
  })
  const output = await line(git(cwd, ['rev-parse', '--show-toplevel', '--show-prefix'])).catch(
    (error: Problem) => {
      if (!error.message.includes('not a git repository')) throw error
      throw new Problem(
        'usage',
        `${directory} is not in a git repository.`,
        'Run Killgate in a checkout of the project.',
      )
    },
  )
  const [root = '', prefix = ''] = output.split('\n')
  return { root, directory: prefix.replace(/\/$/, '') }
}

export function resolveCommit({ root }: Repository, revision: string): Promise<string> {
  return line(
    git(root, ['rev-parse', '--verify', '--end-of-options', `${revision}^{commit}`]),
  ).catch(() => {
    throw new Problem(
      'usage',
      `The revision "${revision}" is unknown in this repository.`,
      'Check its spelling, or fetch it first: a shallow clone may lack it.',
    )
  })
}

/**
 * The commit that the head builds on. A shallow clone shows no common history, and then the base
 * stands as given.
 */
export function forkPoint(
  { root }: Repository,
  base: string,
  head: string | undefined,
): Promise<string> {
  return line(git(root, ['merge-base', base, head ?? 'HEAD'])).catch(() => base)
}
