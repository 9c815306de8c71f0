import { lstatSync, realpathSync } from 'node:fs'
import { ownFile } from '../../../../assets/locate.js'
import { matching } from '../../../../languages/installed.js'
import { unique } from '../../../../model/collections.js'
import { isWithin } from '../../../../model/file.js'
import type { Mount } from './mounts.js'

/** Where tools keep passwords inside their own installations. */
const inInstallations = [
  '{.npmrc,.netrc,.condarc,pip.conf,settings.xml,gradle.properties,' +
    'auth.json,credentials,credentials.toml}',
  '{etc,conf}/{npmrc,yarnrc,gemrc,gitconfig,pip.conf,settings.xml}',
  'lib/node_modules/npm/{npmrc,.npmrc}',
  'init.d/*.{gradle,kts}',
  '.git/config',
  'src/*/.git/config',
  // Go's clones of private modules.
  'cache/vcs/*/config',
]
/** The folders below a mount that are installations too. */
const nested = [
  'local',
  'share/{maven,apache-maven*,gradle*,miniconda}',
  'versions/*',
  'envs/*',
  'dists/*/*',
  'dists/*/*/*',
]
/** A dependency that was cloned keeps its address, which can hold a token. */
const inDependencies = [
  '*/.git/config',
  '*/*/.git/config',
  'ruby/*/bundler/gems/*/.git/config',
  'ruby/*/cache/bundler/git/*/config',
]

/** Blank files to lay over those that may hold a credential. */
export function masksOver(mounts: readonly Mount[], dependencies: readonly string[]): Mount[] {
  const installations = mounts.flatMap(({ from }) => [
    from,
    ...nested.flatMap((one) => matching(from, one)),
  ])
  const files = [
    ...installations.flatMap((folder) =>
      inInstallations.flatMap((pattern) => matching(folder, pattern)),
    ),
    ...dependencies.flatMap((folder) =>
      inDependencies.flatMap((pattern) => matching(folder, pattern)),
    ),
    ...dependencies.flatMap((folder) =>
      folder.endsWith('/.bundle') ? matching(folder, 'config') : [],
    ),
  ]
  const real = unique(files.flatMap(realFile))
  return real.flatMap((path) =>
    mounts
      .filter(({ from }) => isWithin(path, from))
      .map(({ from, to }) => ({ from: blankFor(path), to: to + path.slice(from.length) })),
  )
}

function realFile(path: string): string[] {
  try {
    return lstatSync(realpathSync(path)).isFile() ? [realpathSync(path)] : []
  } catch {
    return []
  }
}

function blankFor(path: string): string {
  const name = path.endsWith('settings.xml') ? 'blank-settings.xml' : 'blank.txt'
  return ownFile(`engine/sandbox/docker/runner/${name}`)
}
