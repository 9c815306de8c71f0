import { hash } from '../../model/hash.js'
import type { Stamp } from '../../model/trend.js'
import { shortened } from '../../model/wording.js'
import { git, type Repository } from '../../project/git/git.js'

/** `measured` is what else tells two records of one commit apart. The same again is a re-run. */
export async function stampOf(
  { root }: Repository,
  commit: string,
  measured: unknown,
  uncommitted: boolean,
): Promise<Stamp> {
  const ask = async (...args: string[]) => (await git(root, args)).toString().trim()
  const [seconds, ...subject] = (
    await ask('log', '-1', '--no-show-signature', '--format=%ct %s', commit, '--')
  ).split(' ')
  const isShallow = (await ask('rev-parse', '--is-shallow-repository')) === 'true'
  return {
    id: `${commit.slice(0, 12)}-${hash(JSON.stringify(measured)).slice(0, 8)}`,
    commit,
    subject: shortened(subject.join(' '), 120),
    committedAt: new Date(1000 * Number(seconds)).toISOString(),
    depth: isShallow ? null : Number(await ask('rev-list', '--count', commit, '--')),
    uncommitted,
  }
}
