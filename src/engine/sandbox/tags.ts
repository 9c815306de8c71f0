import { groupBy } from '../../model/collections.js'
import { git } from '../../project/git/git.js'

export interface Tag {
  name: string
  annotated: boolean
  /** Of two tags on one commit, `git describe` takes the later. */
  seconds: number
}

/**
 * All that tests learn of the history. It stays the same from one commit to the next, and so does
 * the cache's key.
 */
export interface Tags {
  /** The tags of each commit that leads to HEAD, oldest first. */
  releases: Tag[][]
  /** Whether the last of those commits is HEAD. */
  isReleased: boolean
  others: Tag[]
}

export async function tagsOf(root: string): Promise<Tags> {
  const lines = async (...args: string[]) =>
    (await git(root, args)).toString().split('\n').filter(Boolean)
  const format = '--format=%(refname:strip=2) %(objectname) %(*objectname) %(creatordate:unix)'
  const tags = (await lines('for-each-ref', format, 'refs/tags')).map((line) => {
    const [name = '', object, target, seconds] = line.split(' ')
    return {
      commit: target || object,
      tag: { name, annotated: Boolean(target), seconds: Number(seconds) },
    }
  })
  // A branch with no commit yet has no history to list.
  const history =
    tags.length > 0 ? await lines('rev-list', '--date-order', 'HEAD', '--').catch(() => []) : []
  const byCommit = groupBy(tags, ({ commit }) => commit)
  const releases = history
    .flatMap((commit) => (byCommit.has(commit) ? [byCommit.get(commit) ?? []] : []))
    .reverse()
  const reached = new Set(releases.flat())
  return {
    releases: releases.map((release) => release.map(({ tag }) => tag)),
    isReleased: history.length > 0 && byCommit.has(history[0]),
    others: tags.filter((one) => !reached.has(one)).map(({ tag }) => tag),
  }
}
