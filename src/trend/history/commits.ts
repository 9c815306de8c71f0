import type { Commit } from '../../model/trend.js'
import { git } from '../../project/git/git.js'
import type { Span } from './outline.js'

/**
 * Asks git about the commits between two records. The newest come first, and null means that git
 * cannot tell.
 */
export interface Commits {
  /** Those that touched the lines, or failing that their files. */
  atLines(spans: readonly Span[]): Promise<Commit[] | null>
  /** Those that added the text to the file or took it out, or failing that touched the file. */
  withText(file: string, text: string): Promise<Commit[] | null>
  inFiles(paths: readonly string[]): Promise<Commit[] | null>
  /** Those of the branch itself, where a merge stands for all that it brought. */
  mainline(): Promise<Commit[] | null>
}

const format = '--format=%x01%H%x02%an%x02%s%x02'

/**
 * `root` is undefined outside a repository. With `uncommitted` edits, line numbers are not those of
 * any commit.
 */
export function commitsBetween(
  root: string | undefined,
  from: string,
  to: string,
  uncommitted: boolean,
): Commits {
  async function log(options: readonly string[], paths: readonly string[] = []) {
    if (root === undefined) return null
    const settings = ['--literal-pathspecs', '-c', 'log.showSignature=false']
    const args = [...settings, 'log', format, ...options, `${from}..${to}`, '--', ...paths]
    const output = await git(root, args).catch(() => null)
    const entries = output?.toString().split('\x01').slice(1)
    return (
      entries?.map((entry) => {
        const [id = '', author = '', subject = '', files = ''] = entry.split('\x02')
        return { commit: { id, author, subject }, files: files.replace(/^\0\n/, '').split('\0') }
      }) ?? null
    )
  }

  let everything: ReturnType<typeof log> | undefined
  async function inFiles(paths: readonly string[]): Promise<Commit[] | null> {
    everything ??= log(['--name-only', '--no-renames', '--no-relative', '-z'])
    const wanted = new Set(paths)
    const touching = (await everything)?.filter(({ files }) =>
      files.some((file) => wanted.has(file)),
    )
    return touching?.map(({ commit }) => commit) ?? null
  }
  const orInFiles = (found: Awaited<ReturnType<typeof log>>, paths: readonly string[]) =>
    found?.length ? found.map(({ commit }) => commit) : inFiles(paths)

  return {
    inFiles,
    mainline: async () => (await log(['--first-parent']))?.map(({ commit }) => commit) ?? null,
    async atLines(spans) {
      // Git misses lines that were deleted from the very end of a range, as a last assertion would
      // be.
      const ranges = spans.map(({ file, line, endLine }) => `-L${line},${endLine + 1}:${file}`)
      const files = spans.map(({ file }) => file)
      return orInFiles(uncommitted ? null : await log(['--no-patch', ...ranges]), files)
    },
    withText: async (file, text) =>
      orInFiles(text ? await log([`-S${text}`], [file]) : null, [file]),
  }
}
