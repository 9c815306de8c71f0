import { inFolder, nearest, nearestText, type ProjectView } from '../project-view.js'
import type { Toolchain } from '../toolchain.js'
import { installed } from './installed.js'

const usualNode = '24'
const oldestNode = 18
const lockFiles = [
  'pnpm-lock.yaml',
  'yarn.lock',
  'bun.lock',
  'bun.lockb',
  'package-lock.json',
  'npm-shrinkwrap.json',
]
/** Each writes a lock file that later ones refuse, or rewrite. */
const pnpmByLockVersion: Record<string, string> = { 5: '7', 6: '8' }

/** The root of the workspace that the project is a member of, or else its own folder. */
function rootOf(project: ProjectView): string {
  if (nearest(project, ...lockFiles) === '') return ''
  const isWorkspace = (folder: string) =>
    project.read(`${folder}pnpm-workspace.yaml`) !== undefined ||
    /"workspaces"\s*:/.test(project.read(`${folder}package.json`) ?? '')
  return project.above.find(isWorkspace) ?? nearest(project, 'package.json') ?? ''
}

function withPnpm(read: (name: string) => string): string {
  const [, named] = /"packageManager"\s*:\s*"pnpm@([\d.]+)/.exec(read('package.json')) ?? []
  const [, lock = ''] = /^lockfileVersion: *'?(\d+)/m.exec(read('pnpm-lock.yaml')) ?? []
  // A project that lists no packages whose scripts may run was written when they all did.
  const hasList = /BuiltDependencies|allowBuilds/.test(
    read('package.json') + read('pnpm-workspace.yaml'),
  )
  const builds = hasList ? 'strict-dep-builds=false' : 'dangerously-allow-all-builds=true'
  const version = named ?? pnpmByLockVersion[lock] ?? '10'
  return (
    `npm install --global --force pnpm@${version} && pnpm install ` +
    `--frozen-lockfile --config.${builds}`
  )
}

function withYarn(read: (name: string) => string): string {
  const [, named] = /"packageManager"\s*:\s*"yarn@([\d.]+)/.exec(read('package.json')) ?? []
  return read('yarn.lock').includes('__metadata:')
    ? `npm install --global --force @yarnpkg/cli-dist@${named ?? 4} && yarn install --immutable`
    : `npm install --global --force yarn@${named ?? 1} && yarn install --frozen-lockfile`
}

function installCommand(project: ProjectView): string {
  const root = rootOf(project)
  const read = (name: string) => project.read(root + name) ?? ''
  const lock = lockFiles.find((name) => project.read(root + name) !== undefined)
  if (lock === 'pnpm-lock.yaml') return inFolder(root, withPnpm(read))
  if (lock === 'yarn.lock') return inFolder(root, withYarn(read))
  if (lock?.startsWith('bun'))
    return inFolder(
      root,
      'npm install --global --allow-scripts=bun bun && bun install --frozen-lockfile',
    )
  return inFolder(root, lock ? 'npm ci' : 'npm install')
}

function nodeVersion(project: ProjectView): string {
  const [, pinned] =
    /^v?(\d+)/.exec(nearestText(project, '.nvmrc') || nearestText(project, '.node-version')) ?? []
  return pinned && Number(pinned) >= oldestNode ? pinned : usualNode
}

export function nodeSetup(project: ProjectView): { image: string; setup: string } {
  return { image: `node:${nodeVersion(project)}`, setup: installCommand(project) }
}

export const nodeToolchain: Toolchain = {
  steps: (project) => [
    { uses: 'actions/setup-node@v6', with: { 'node-version': nodeVersion(project) } },
    { run: installCommand(project) },
  ],
  installed,
}
