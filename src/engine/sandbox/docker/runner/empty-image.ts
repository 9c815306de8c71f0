import { randomUUID } from 'node:crypto'
import { dirname } from 'node:path'
import type Docker from 'dockerode'
import type { Machine } from '../../../../languages/installed.js'
import { type File, isWithin, textFile } from '../../../../model/file.js'
import { yesterday } from '../../layout.js'
import { archiveOf, type User } from '../archive.js'
import { follow } from '../image.js'
import { ownLabels } from '../leftovers.js'
import type { Mounts } from './mounts.js'

interface Plan extends Pick<Mounts, 'mounts' | 'links'> {
  machine: Machine
  user: User
}

/**
 * An image with no programs: an account, and the folders and links that lead to the mounts. All are
 * the user's.
 */
export async function emptyImage(
  docker: Docker,
  { machine, user, mounts, links }: Plan,
): Promise<string> {
  const name = user.uid === 0 ? 'root' : 'runner'
  const files = new Map<string, File>([
    ['/etc/passwd', textFile(`${name}:x:${user.uid}:${user.gid}::${machine.home}:/bin/sh\n`)],
    ['/etc/group', textFile(`${name}:x:${user.gid}:\n`)],
    ['/etc/nsswitch.conf', textFile('passwd: files\ngroup: files\nhosts: files dns\n')],
    // The engine puts its own init in /sbin, so that cannot be a link into /usr.
    ['/sbin/ldconfig', textFile('/usr/sbin/ldconfig', 'link')],
    ...[...links]
      .filter(([path]) => path !== '/sbin')
      .map(([path, to]): [string, File] => [path, textFile(to, 'link')]),
  ])
  const folders = [
    '/tmp',
    '/var/tmp',
    '/killgate',
    machine.home,
    ...mounts.map(({ to }) => dirname(to)),
  ].filter(
    (folder) => folder !== '/' && ![...links.keys()].some((link) => isWithin(`${folder}/`, link)),
  )
  const relative = new Map([...files].map(([path, file]) => [path.slice(1), file]))
  const archive = archiveOf(
    relative,
    yesterday(),
    user,
    folders.map((folder) => folder.slice(1)),
  )
  const changes = Object.entries(ownLabels()).map(([key, value]) => `LABEL ${key}=${value}`)
  const image = { repo: 'killgate-empty', tag: randomUUID() }
  await follow(
    docker,
    await docker.importImage(archive, { ...image, changes: changes.join('\n') }),
    () => {},
  )
  return `${image.repo}:${image.tag}`
}
